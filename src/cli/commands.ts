// Each command: its checked flags in, one call out. What a command does not need is never loaded.
import { type Game, optionsOf } from '../core/game.js';
import { choiceList, type Flags, flagOf, givenSource } from '../core/options.js';
import type { GameOptions } from '../core/rules.js';
import { allGames, findListedGame, GAME_WORDS } from '../games/index.js';
import { seatsFriend } from '../host/table-choices.js';
import { createMatch, releaseIfUnplayable } from '../node/local-game.js';
import { freshSeed } from '../node/ports.js';
import { withSources } from '../node/sources.js';
import type { OwnedMatch } from '../node/storage/saves.js';
import { hasBoard } from '../terminal/boards/index.js';
import { type Context, drained, failure, print, printJson } from '../terminal/context.js';
import type { Arrival } from '../terminal/online/arrival.js';
import { type CallOf, type CommandCall, valueOrFail } from './call.js';
import { COMMAND_NAMES } from './choose-command.js';
import { CLASS_FLAGS, type CommandName, pickFlags, TABLE_FLAGS } from './flags.js';
import { programSettingsFrom, seatsFrom } from './players.js';

/** A game's options from the flags. A refusal names the file that it is about. */
async function optionsFrom(call: CommandCall, game: Game, forced?: Flags): Promise<GameOptions> {
	// A game's flag may have the name of one that the command has taken for itself, as `analyze` has `--level`.
	const specs = game.options.filter((spec) => call.specs.includes(spec));
	const flags = { ...pickFlags(specs, call.flags), ...forced };
	const source = givenSource(specs, flags);
	const path = source && String(flagOf(flags, source));
	const read = valueOrFail(call, await withSources(game, flags), path);
	return valueOrFail(call, optionsOf(game, read), source && flagOf(read, source) instanceof Uint8Array ? path : undefined);
}

/** The options of a roster's games, and of those that check a player for one. */
function classOptions(call: CommandCall, game: Game): Promise<GameOptions> {
	return optionsFrom({ ...call, flags: { ...CLASS_FLAGS, ...call.flags } }, game, game.arenaFlags);
}

/** The game that a command's argument names, if it has one. */
async function gameArgument({ context, rest: [name] }: CommandCall): Promise<Game | undefined> {
	const game = name === undefined ? undefined : await findListedGame(name);
	if (name !== undefined && !game) throw failure(context, { code: 'unknown-game', text: name, ...choiceList(GAME_WORDS) });
	return game;
}

/** Plays a game in the way that suits the terminal. */
async function start(context: Context, owned: OwnedMatch): Promise<void> {
	const refusal = releaseIfUnplayable(owned, context.programSettings);
	if (refusal) throw failure(context, refusal);
	if (context.mode === 'screen' && hasBoard(owned.match.game))
		await (await import('../terminal/fullscreen/run.js')).runFullScreen(context, { to: 'play', owned });
	else await (await import('../terminal/lines/play.js')).playByLines(context, owned);
}

/** Goes on from where a link or a ticket has led, in the way that suits the terminal. */
async function visit(context: Context, arrival: Arrival): Promise<void> {
	// A private link needs one answer, and no whole screen.
	if (context.mode === 'screen' && !('take' in arrival) && (!('table' in arrival) || hasBoard(arrival.table.game)))
		await (await import('../terminal/fullscreen/run.js')).runFullScreen(context, { to: 'online', arrival });
	else await (await import('../terminal/lines/online.js')).onlineByLines(context, arrival);
}

/** A command: the most words that may follow its name, and what it does. Only one that follows a game's name has a `game`. */
interface Command<Name extends CommandName> {
	readonly most: number;
	run(call: CallOf<Name>, game: Game): Promise<void>;
}

const COMMANDS: { readonly [Name in Exclude<CommandName, 'help'>]: Command<Name> } = {
	menu: {
		most: 0,
		async run({ context, flags }) {
			if (context.mode === 'json') throw failure(context, { code: 'needs-game', ...COMMAND_NAMES });
			const { readSettings, updateSettings } = await import('../node/storage/settings.js');
			if (flags.lang) updateSettings(context.store, { language: context.language });
			else context.language = readSettings(context.store).language ?? context.language;
			if (context.mode === 'screen')
				await (await import('../terminal/fullscreen/run.js')).runFullScreen(context, { to: 'menu' });
			else await (await import('../terminal/menu/lines.js')).menuByLines(context);
		},
	},
	play: {
		most: 0,
		async run(call, game) {
			const { context, flags } = call;
			context.programSettings = programSettingsFrom(call);
			if (seatsFriend(flags.players ?? ''))
				return visit(context, await (await import('./online.js')).tableFromFlags(call, game));
			const stray = TABLE_FLAGS.find(({ name }) => flags[name] !== undefined);
			if (stray) throw failure(context, { code: 'needs-friend', name: stray.name });
			const options = await optionsFrom(call, game, flags.program && game.programTerms?.flags);
			const seated = seatsFrom(call, game, context.programSettings.programs);
			return start(context, createMatch(context.store, game, { options, ...seated, seed: context.seed }));
		},
	},
	join: {
		most: Number.POSITIVE_INFINITY,
		async run(call) {
			await visit(call.context, await (await import('./online.js')).arrivalFromLink(call));
		},
	},
	room: {
		most: Number.POSITIVE_INFINITY,
		async run(call) {
			await visit(call.context, await (await import('./online.js')).roomFromFlags(call));
		},
	},
	me: {
		most: Number.POSITIVE_INFINITY,
		async run(call) {
			if (call.rest.length > 0) await visit(call.context, await (await import('./online.js')).offerFromLink(call));
			else await (await import('../terminal/lines/private-link.js')).printPrivateLinks(call.context);
		},
	},
	daily: {
		most: 1,
		async run(call) {
			const { context, flags } = call;
			const [game, { localDate, parsePastDate }] = await Promise.all([gameArgument(call), import('../core/dates.js')]);
			const date = valueOrFail(call, parsePastDate(flags.date ?? localDate(), localDate()));
			if (game) await start(context, await (await import('../terminal/daily/open.js')).openDaily(context, game, date));
			else if (context.mode === 'screen')
				await (await import('../terminal/fullscreen/run.js')).runFullScreen(context, { to: 'daily', date });
			else await (await import('../terminal/daily/lines.js')).printDay(context, date);
		},
	},
	puzzles: {
		most: 1,
		async run(call) {
			const { context, flags, rest } = call;
			const asked = { game: rest[0], pattern: flags.pattern, mistakes: flags.mistakes, seed: context.seed };
			const { requestOf } = await import('../client/puzzles/request.js');
			const request = valueOrFail(call, await requestOf(context.ports.runner, asked));
			if (context.mode === 'screen')
				await (await import('../terminal/fullscreen/run.js')).runFullScreen(context, { to: 'puzzles', request });
			else await (await import('../terminal/puzzles/lines.js')).puzzlesByLines(context, request);
		},
	},
	resume: {
		most: 1,
		async run(call) {
			const { context } = call;
			context.programSettings = programSettingsFrom(call);
			const found = await (await import('./resume.js')).newestGame(context, await gameArgument(call));
			return 'table' in found ? visit(context, found) : start(context, found);
		},
	},
	replay: {
		most: 1,
		async run(call) {
			await (await import('./replay.js')).replay(call);
		},
	},
	scores: {
		most: 1,
		async run(call) {
			const { context } = call;
			const game = await gameArgument(call);
			const games = game ? [game] : await allGames();
			const scores = await (await import('../node/storage/records.js')).shownScores(context.store, games);
			if (context.mode === 'json') printJson((await import('../client/scores.js')).scoresJson(games, scores));
			else print(context, (await import('../terminal/scores.js')).scoreLines(games, scores, context.language));
		},
	},
	serve: {
		most: 0,
		async run({ context, flags }) {
			await (await import('./serve.js')).serve(context, flags);
		},
	},
	analyze: {
		most: Number.POSITIVE_INFINITY,
		async run(call, game) {
			const { context, rest, flags } = call;
			if (rest.length === 0) throw failure(context, { code: 'needs-file', name: `${game.id} analyze` });
			const request = { options: await optionsFrom(call, game), level: flags.level ?? 'hard', seed: context.seed ?? 0 };
			if (!(await (await import('./analyze.js')).analyzeFiles(context, game, rest, request))) process.exitCode = 2;
		},
	},
	arena: {
		most: 0,
		async run(call, game) {
			const options = await (call.flags.roster === undefined
				? optionsFrom(call, game, game.arenaFlags)
				: classOptions(call, game));
			await (await import('./arena.js')).printArena(call, game, options);
		},
	},
	starter: {
		most: 2,
		async run(call, game) {
			await (await import('./starter.js')).writeStarter(call, game);
		},
	},
	check: {
		most: 1,
		async run(call, game) {
			await (await import('./check.js')).checkPlayer(call, game, await classOptions(call, game));
		},
	},
	own: {
		most: 0,
		async run(call, game) {
			const { context, flags, ownName } = call;
			const pieces = game.commands?.[String(ownName)].run(await optionsFrom(call, game), flags, context.seed ?? freshSeed());
			for (const piece of pieces ?? []) {
				process.stdout.write(valueOrFail(call, piece));
				await drained();
			}
		},
	},
};

/** Runs a command with flags that have been checked against its own declarations. */
export function runCommand<Name extends keyof typeof COMMANDS>(
	name: Name,
	call: Omit<CommandCall, 'flags'>,
	flags: Flags,
): Promise<void> {
	const { most, run } = COMMANDS[name];
	if (call.rest.length > most) throw failure(call.context, { code: 'extra-argument', text: call.rest[most] });
	return run({ ...call, flags } as CallOf<Name>, call.game as Game);
}
