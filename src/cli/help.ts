// `--help`, for the program and for each command of a game.
import { valuesOf } from '../client/forms/options.js';
import type { Game } from '../core/game.js';
import { LINE_WIDTH } from '../core/grid.js';
import type { Language } from '../core/language.js';
import { flagOf, type OptionSpec, type StoredFlags } from '../core/options.js';
import { glossary, wrap } from '../core/text.js';
import { allGames } from '../games/index.js';
import type { Context } from '../terminal/context.js';
import type { ChosenCommand } from './choose-command.js';
import {
	CHECK_GAMES_FLAG,
	CLASS_FLAGS,
	COMMON_FLAGS,
	ENTRANTS_FLAG,
	LEVEL_FLAG,
	PLAYERS_FLAG,
	placeholderOf,
	WATCH_PORT_FLAG,
} from './flags.js';
import { words } from './words.js';

/** A flag's value is shown beside its name up to this width, and before its meaning beyond it. */
const WIDEST_FLAG = 24;

/** What a flag means, in the game's own words if it is one of the game's. */
function meaningOfFlag(spec: OptionSpec, language: Language, game?: Game): string {
	const messages = words[language];
	if (spec === ENTRANTS_FLAG) return messages.arenaPlayers;
	if (spec === CHECK_GAMES_FLAG) return messages.checkGames;
	if (spec === WATCH_PORT_FLAG) return messages.watchPort;
	const common: Readonly<Record<string, string>> = messages.flags;
	return (spec === LEVEL_FLAG ? undefined : game?.words[language].options[spec.name]?.help) ?? common[spec.name];
}

/** What a game takes for its players or for one of its choices when the flag is not given. */
function defaultOf(spec: OptionSpec, game: Game, defaults: StoredFlags): string | undefined {
	if (spec === PLAYERS_FLAG) return game.players.join();
	if (spec === ENTRANTS_FLAG) return game.arenaPlayers.join();
	if (spec.kind !== 'choice' || !game.options.includes(spec)) return undefined;
	return valuesOf(game, defaults)[spec.name]?.toString();
}

/** Some flags and what they mean, given any that the command sets unless it is told. */
function flagLines(specs: readonly OptionSpec[], language: Language, game?: Game, defaults: StoredFlags = {}): string[] {
	const { byDefault, placeholders } = words[language];
	const entries = specs.map((spec): [string, string] => {
		const usual = game && defaultOf(spec, game, defaults);
		const meaning = meaningOfFlag(spec, language, game) + (usual ? `; ${byDefault} ${usual}` : '');
		const value = placeholderOf(spec).replace(/[A-Z]+/g, (word) => placeholders[word] ?? word);
		const whole = `--${spec.name} ${value}`.trim();
		return whole.length <= WIDEST_FLAG
			? [whole, meaning]
			: [`--${spec.name} ${spec.name[0].toUpperCase()}`, `${value}: ${meaning}`];
	});
	return glossary(entries, LINE_WIDTH);
}

/** The commands that follow any game's name, each with what it does. */
function sharedUsage(name: string, language: Language): [string, string][] {
	const { commands, file, placeholders } = words[language];
	const { LANG = 'LANG', FOLDER = 'FOLDER' } = placeholders;
	return [
		[`recreio ${name} analyze ${file}...`, commands.analyze],
		[`recreio ${name} arena`, commands.arena],
		[`recreio ${name} starter ${LANG} ${FOLDER}`, commands.starter],
		[`recreio ${name} check ${FOLDER}`, commands.check],
	];
}

/** A game's own commands, each with what it does. */
function ownUsage({ id, commands = {} }: Game, language: Language): [string, string][] {
	return Object.entries(commands).map(([name, { help }]) => [`recreio ${id} ${name}`, help[language]]);
}

/** The ways to call a game, each with what it does. */
function gameUsage(game: Game, language: Language): [string, string][] {
	return [[`recreio ${game.id}`, game.words[language].blurb], ...sharedUsage(game.id, language), ...ownUsage(game, language)];
}

/** The commands that need no game: the way to call each, and what it does. */
function generalUsage(language: Language): Map<ChosenCommand['command'], [string, string]> {
	const { commands, game, file, code } = words[language];
	return new Map([
		['daily', [`recreio daily [${game}]`, commands.daily]],
		['puzzles', [`recreio puzzles [${game}]`, commands.puzzles]],
		['serve', ['recreio serve', commands.serve]],
		['join', ['recreio join LINK', commands.join]],
		['room', [`recreio room [LINK|${code}]`, commands.room]],
		['me', ['recreio me [LINK]', commands.me]],
		['resume', [`recreio resume [${game}]`, commands.resume]],
		['replay', [`recreio replay ${file}|last`, commands.replay]],
		['scores', [`recreio scores [${game}]`, commands.scores]],
	]);
}

/** The help for a command, or else for the whole program. */
export async function helpFor({ language, store }: Context, { game, specs, command, ownName }: ChosenCommand): Promise<string[]> {
	const messages = words[language];
	const everywhere = ['', `${messages.everywhere}:`, ...flagLines(COMMON_FLAGS, language)];
	if (game) {
		const usage = gameUsage(game, language).filter(([call]) => command === 'play' || call.includes(` ${ownName ?? command}`));
		// The arena sets some of a game's options itself.
		const forced = (command === 'arena' || command === 'check') && game.arenaFlags;
		const offered = specs.filter((spec) => !forced || flagOf(forced, spec) === undefined);
		const flags = flagLines(offered, language, game, command === 'check' ? CLASS_FLAGS : {});
		const options = flags.length > 0 ? ['', `${messages.options}:`, ...flags] : [];
		return [game.words[language].title, '', `${messages.usage}:`, ...glossary(usage, LINE_WIDTH), ...options, ...everywhere];
	}
	const general = generalUsage(language);
	const own = general.get(command);
	const newRoom: [string, string] = ['recreio room new', messages.commands.newRoom];
	if (own) {
		const options = specs.length > 0 ? ['', `${messages.options}:`, ...flagLines(specs, language)] : [];
		return [
			`${messages.usage}:`,
			...glossary(command === 'room' ? [newRoom, own] : [own], LINE_WIDTH),
			...options,
			...everywhere,
		];
	}
	const games = await allGames();
	const usage: [string, string][] = [
		['recreio', messages.commands.menu],
		...games.map((each): [string, string] => [`recreio ${each.id}`, each.words[language].title]),
		...[...general].flatMap(([name, way]) => (name === 'room' ? [newRoom, way] : [way])),
		...sharedUsage(messages.game, language),
		...games.flatMap((each) => ownUsage(each, language)),
	];
	return [
		messages.intro(games.map((each) => each.words[language].title)),
		'',
		`${messages.usage}:`,
		...glossary(usage, LINE_WIDTH),
		...everywhere,
		'',
		...messages.aliases.flatMap((line) => wrap(line, LINE_WIDTH)),
		messages.more(games[0].id),
		...wrap(messages.home(store.home), LINE_WIDTH),
	];
}
