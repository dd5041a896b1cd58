// Which command a command line asks for, and the flags that it takes.
import type { Game } from '../core/game.js';
import { choiceList, type OptionSpec } from '../core/options.js';
import { withPreset } from '../core/presets.js';
import { ok, type Result, refuse } from '../core/result.js';
import { fold, meaningOf } from '../core/text.js';
import { findListedGame, GAME_WORDS } from '../games/index.js';
import { COMMAND_FLAGS, COMMON_FLAGS, type CommandName, PROGRAM_FLAGS, splitArgs } from './flags.js';

/** The commands that need no game, and those that follow a game's name. */
const GENERAL = {
	join: ['entrar'],
	room: ['sala'],
	me: ['eu'],
	daily: ['desafio', 'diario'],
	puzzles: ['problemas', 'problema', 'puzzle'],
	resume: ['continuar'],
	replay: ['rever'],
	scores: ['placar'],
	serve: ['servir', 'web'],
	help: ['ajuda'],
};
const OF_A_GAME = { analyze: ['analisar', 'analyse'], arena: [], starter: ['modelo'], check: ['verificar'] };

/** What a command line may start with, as a refusal lists it. */
export const COMMAND_NAMES = choiceList({ ...GAME_WORDS, ...GENERAL });

/** A command. One of a game's own, such as `generate`, has its name in `ownName`. */
export interface ChosenCommand {
	readonly command: CommandName;
	readonly game?: Game;
	readonly ownName?: string;
	/** Its flags, without the common ones. */
	readonly specs: readonly OptionSpec[];
	/** How many of the first words name it. */
	readonly length: number;
}

/** The command that follows a game's name; none plays the game. */
function commandOfGame(game: Game, word?: string): Result<ChosenCommand> {
	/** The game's options that have some names. */
	const optionsNamed = (names: readonly string[]): OptionSpec[] => game.options.filter(({ name }) => names.includes(name));
	if (word === undefined)
		return ok({ command: 'play', game, specs: [...withPreset(game.options), ...COMMAND_FLAGS.play], length: 1 });
	const command = meaningOf(fold(word), OF_A_GAME);
	if (command) {
		const all = withPreset(game.options);
		const options = { analyze: optionsNamed(game.analyzeOptions), arena: all, starter: [], check: all }[command];
		return ok({ command, game, specs: [...COMMAND_FLAGS[command], ...options], length: 2 });
	}
	const ownCommands = Object.entries(game.commands ?? {});
	const found = ownCommands.find(([name, { aliases }]) => [name, ...aliases].includes(fold(word)));
	const choices = { ...OF_A_GAME, ...Object.fromEntries(ownCommands.map(([name, { aliases }]) => [name, aliases])) };
	if (!found) return refuse('unknown-name', { text: word, ...choiceList(choices) });
	const [ownName, { options, uses }] = found;
	return ok({ command: 'own', game, ownName, specs: [...options, ...optionsNamed(uses)], length: 2 });
}

/** The command that a command line asks for. */
export async function chooseCommand(args: readonly string[]): Promise<Result<ChosenCommand>> {
	const { words } = splitArgs(args, PROGRAM_FLAGS);
	if (words.length === 0) return ok({ command: 'menu', specs: [], length: 0 });
	const command = meaningOf(fold(words[0]), GENERAL);
	if (command) return ok({ command, specs: COMMAND_FLAGS[command], length: 1 });
	const game = await findListedGame(words[0]);
	if (!game) return refuse('unknown-name', { text: words[0], ...COMMAND_NAMES });
	// Only with every flag of the game in hand can its second word be told from a flag's value.
	const own = Object.values(game.commands ?? {}).flatMap(({ options }) => options);
	const { analyze, play, arena } = COMMAND_FLAGS;
	const all = [...COMMON_FLAGS, ...analyze, ...play, ...arena, ...own, ...withPreset(game.options)];
	const line = splitArgs(args, all);
	const chosen = commandOfGame(game, line.words[1]);
	// A word that is no command may be the value of a flag that is unknown or lacks its own, and that is then the thing to report.
	const suspect = Object.entries(line.flags).some(
		([name, value]) => !all.some((spec) => spec.name === name) || String(value).startsWith('--'),
	);
	return !chosen.ok && suspect ? commandOfGame(game) : chosen;
}
