// `arena`: its players, its progress on a terminal, its records, and its report.
import { Arena } from '../arena/arena.js';
import { arenaJson } from '../arena/json.js';
import { type ArenaPlan, type Entrant, nameOf } from '../arena/plan.js';
import { keepRecord, prepareFolder } from '../arena/records.js';
import { arenaLines } from '../arena/report.js';
import { ArenaResults, type FinishedGame } from '../arena/results.js';
import type { Pairing } from '../arena/schedule.js';
import { words } from '../arena/words.js';
import type { Game } from '../core/game.js';
import { isLevel, LEVELS, PLAYER_NAMES, parsePlayers, playerNamed, playerWords } from '../core/players.js';
import { explain } from '../core/refusals.js';
import type { GameOptions } from '../core/rules.js';
import { quoted } from '../core/text.js';
import { freshSeed } from '../node/ports.js';
import { type Program, programNamed } from '../node/programs/program.js';
import { codeOf } from '../node/storage/files.js';
import { type Context, complain, Failure, failure, print, printJson } from '../terminal/context.js';
import { type CallOf, valueOrFail } from './call.js';
import { programSettingsFrom } from './players.js';

/** How many games an arena plays unless it is told. */
const USUAL_GAMES = 100;

/** The columns of the progress bar, and the milliseconds between its drawings. */
const BAR = 30;
const PROGRESS_MS = 100;

/** The exit code that a shell gives a command ended by Ctrl+C. */
const INTERRUPTED = 130;

/** The players that `--players` lists. Without it every program plays, and the usual players take any seats that are left. */
function entrantsFrom(call: CallOf<'arena'>, { arenaPlayers }: Game, programs: readonly Program[]): Entrant[] {
	const { context, flags } = call;
	const messages = words[context.language];
	const seats = arenaPlayers.length;
	const entrantNamed = (word: string): Entrant => {
		const player = playerNamed(word);
		if (player === 'human') throw failure(context, { code: 'arena-people' });
		const entrant = player && isLevel(player) ? player : programNamed(programs, word);
		if (!entrant)
			throw new Failure(
				messages.unknownPlayer(
					quoted(word),
					[...LEVELS.map((level) => PLAYER_NAMES[context.language][level]), ...programs.map(nameOf)].join(', '),
				),
			);
		return entrant;
	};
	if (flags.players === undefined)
		return [...programs, ...arenaPlayers.map(entrantNamed)].slice(0, Math.max(seats, programs.length));
	const text = flags.players;
	// A number counts people, as it does in a game, so 0 leaves every seat to `normal`.
	const entrants = (/^\s*\d+\s*$/.test(text) ? valueOrFail(call, parsePlayers(text, seats)) : playerWords(text)).map(
		entrantNamed,
	);
	if (entrants.length < seats) throw new Failure(messages.tooFew(entrants.length, seats));
	// One list of programs may serve several arenas, so one that is left out is only mentioned.
	for (const { name } of programs.filter((program) => !entrants.includes(program)))
		complain(context, explain({ code: 'program-unseated', name }, context.language));
	return entrants;
}

/** Does something in the folder of records. An error ends the command, with the folder's name. */
function inFolder<Value>({ language }: Context, folder: string, work: () => Value): Value {
	try {
		return work();
	} catch (error) {
		throw new Failure(words[language].unwritable(folder, codeOf(error)));
	}
}

/** The line that shows how far the games have got, where there is a terminal to show it on. */
function progressLine({ abilities, language, mode }: Context, games: number): { show(done: number): void; wipe(): void } {
	const shown = process.stderr.isTTY && !(mode === 'lines' && process.stdout.isTTY);
	const [full, empty] = abilities.ascii ? '#.' : '━─';
	const text = (done: number): string =>
		`${full.repeat((BAR * done) / games).padEnd(BAR, empty)} ${words[language].progress(done, games)}`;
	return {
		show: (done) => void (shown && process.stderr.write(`\r${text(done)}`)),
		// The terminal may have echoed ^C after the text.
		wipe: () => void (shown && process.stderr.write(`\r${' '.repeat(text(games).length + 2)}\r`)),
	};
}

/** Plays the arena that a command line asks for, and prints its results: all of them, or those so far at Ctrl+C. */
export async function printArena(call: CallOf<'arena'>, game: Game, options: GameOptions): Promise<void> {
	const { context, flags } = call;
	const { programs, moveMs } = programSettingsFrom(call);
	const players = entrantsFrom(call, game, programs);
	const games = flags.games ?? USUAL_GAMES;
	const plan: ArenaPlan = { game, options, players, games, seed: context.seed ?? freshSeed(), moveMs };
	const folder = flags.records;
	if (folder !== undefined) inFolder(context, folder, () => prepareFolder(folder));

	const results = new ArenaResults(plan);
	const onGame = (pairing: Pairing, finished: FinishedGame): void => {
		const { history, outcome } = finished;
		const record = folder && history && inFolder(context, folder, () => keepRecord(folder, plan, pairing, history, outcome));
		results.add(pairing, finished, record);
	};
	const arena = new Arena(plan, { jobs: flags.jobs, recording: folder !== undefined, onGame });
	const progress = progressLine(context, games);
	const timer = setInterval(() => progress.show(results.games), PROGRESS_MS);
	// This stays until the exit: a launcher such as npx passes the signal on, so it can come twice.
	process.on('SIGINT', () => arena.stop());
	progress.show(0);
	const result = await arena.run().finally(() => {
		clearInterval(timer);
		progress.wipe();
	});
	valueOrFail(call, result);

	if (results.games < games) process.exitCode = INTERRUPTED;
	if (context.mode === 'json') return printJson(arenaJson(plan, results, context.language));
	print(context, arenaLines(plan, results, context.language));
	if (folder !== undefined) print(context, ['', words[context.language].recordsIn(folder)]);
}
