// Which command a command line asks for, and the flags that it takes.
import type { Game } from '../core/game.js';
import type { OptionSpec } from '../core/options.js';
import { ok, type Result, refuse } from '../core/result.js';
import { fold, meaningOf } from '../core/text.js';
import { findListedGame, GAME_IDS } from '../games/index.js';
import { ADVISER, ARENA, COMMON, ENTRANTS, NAME, NAMES, PROGRAMS, SEATS, SERVE, split, TABLE } from './flags.js';

/** The commands that need no game, and those that follow a game's name. */
const GENERAL = {
	join: ['entrar'],
	resume: ['continuar'],
	replay: ['rever'],
	scores: ['placar'],
	serve: ['web', 'servir'],
	help: ['ajuda'],
};
const OF_A_GAME = { analyze: ['analyse', 'analisar'], arena: [] };

/** The flags of those general commands that have any. */
const GENERAL_FLAGS: Partial<Record<keyof typeof GENERAL, readonly OptionSpec[]>> = {
	serve: SERVE,
	join: [NAME],
	resume: PROGRAMS,
};

export const COMMAND_NAMES = [...GAME_IDS, ...Object.keys(GENERAL)].join(', ');

/** A command. A game's own tool goes by its name. */
export interface Route {
	readonly command: 'menu' | 'play' | 'tool' | keyof typeof GENERAL | keyof typeof OF_A_GAME;
	readonly game?: Game;
	readonly tool?: string;
	/** Its flags, without the common ones. */
	readonly specs: readonly OptionSpec[];
	/** How many of the first words name it. */
	readonly length: number;
}

/** The command that follows a game's name; none plays the game. */
export function routeIn(game: Game, word?: string): Result<Route> {
	if (word === undefined)
		return ok({ command: 'play', game, specs: [...game.options, SEATS, ...NAMES, ...PROGRAMS, ...TABLE], length: 1 });
	const tools = Object.entries(game.tools ?? {});
	const command = meaningOf(fold(word), OF_A_GAME);
	if (command === 'arena') return ok({ command, game, specs: [...ARENA, ENTRANTS, ...PROGRAMS, ...game.options], length: 2 });
	if (command)
		return ok({
			command,
			game,
			specs: [ADVISER, ...game.options.filter(({ name }) => game.analyzeOptions.includes(name))],
			length: 2,
		});
	const found = tools.find(([name, { aliases }]) => [name, ...aliases].includes(fold(word)));
	if (!found)
		return refuse('unknown-name', {
			text: word,
			allowed: [...Object.keys(OF_A_GAME), ...tools.map(([name]) => name)].join(', '),
		});
	const [tool, { options, uses }] = found;
	return ok({
		command: 'tool',
		game,
		tool,
		specs: [...options, ...game.options.filter(({ name }) => uses.includes(name))],
		length: 2,
	});
}

/** The command that a command line asks for. */
export async function routeOf(args: readonly string[]): Promise<Result<Route>> {
	const { words } = split(args, [...COMMON, ...PROGRAMS]);
	if (words.length === 0) return ok({ command: 'menu', specs: [], length: 0 });
	const command = meaningOf(fold(words[0]), GENERAL);
	if (command) return ok({ command, specs: GENERAL_FLAGS[command] ?? [], length: 1 });
	const game = await findListedGame(words[0]);
	if (!game) return refuse('unknown-name', { text: words[0], allowed: COMMAND_NAMES });
	// Only with every flag of the game in hand can its second word be told from a flag's value.
	const tools = Object.values(game.tools ?? {}).flatMap(({ options }) => options);
	const all = [...COMMON, ADVISER, SEATS, ...NAMES, ...PROGRAMS, ...TABLE, ...ARENA, ...tools, ...game.options];
	const read = split(args, all);
	const route = routeIn(game, read.words[1]);
	// A word that is no command may be the value of a flag that is unknown or lacks its own, and that is then the thing to report.
	const suspect = Object.entries(read.flags).some(
		([name, value]) => !all.some((spec) => spec.name === name) || String(value).startsWith('--'),
	);
	return !route.ok && suspect ? routeIn(game) : route;
}
