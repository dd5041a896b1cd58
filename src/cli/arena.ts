// `arena`: its plan, its games until they end or a signal comes, and its results on the terminal, in a report and on a projector.
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { Arena } from '../arena/arena.js';
import { arenaJson } from '../arena/json.js';
import { arenaLines } from '../arena/lines.js';
import { type ArenaPlan, fairGames, isRoster, seatCountOf } from '../arena/plan.js';
import { keepRecord, prepareFolder } from '../arena/records.js';
import { CSV_FILE, INDEX_FILE, ReportFolder } from '../arena/report/folder.js';
import { leagueGame, leagueSummary, RecentGames } from '../arena/report/summary.js';
import { ArenaResults, type FinishedGame } from '../arena/results.js';
import type { Pairing } from '../arena/schedule.js';
import { warningsBefore } from '../arena/verdict.js';
import { type LeagueSummary, LIVE_MS } from '../client/league.js';
import type { Game } from '../core/game.js';
import type { GameOptions } from '../core/rules.js';
import { freshSeed } from '../node/ports.js';
import { codeOf } from '../node/storage/files.js';
import { type Context, complain, Failure, print, printJson } from '../terminal/context.js';
import { words } from './arena-words.js';
import { type CallOf, valueOrFail } from './call.js';
import { entrantsFrom, sandboxFrom } from './entrants.js';
import { WATCH_PORT } from './flags.js';
import { programSettingsFrom } from './players.js';
import { inReport, prepare, reportFailure } from './preparing.js';
import { withProgress } from './progress.js';

/** How many games an arena without a roster plays unless it is told. */
const USUAL_GAMES = 100;

/** The exit code of an arena that was stopped: the one that a shell gives a command ended by Ctrl+C. */
const INTERRUPTED = 130;

/** A league as one run knows it. */
interface League {
	readonly plan: ArenaPlan;
	readonly results: ArenaResults;
	readonly recent: RecentGames;
	readonly report?: ReportFolder;
	/** The numbers of the games that earlier runs have played. */
	readonly played?: ReadonlySet<number>;
}

/** The arena that a command line asks for. Its programs have yet to be built. */
async function planFrom(call: CallOf<'arena'>, game: Game, options: GameOptions): Promise<ArenaPlan> {
	const { context, flags } = call;
	const { programs, ...settings } = programSettingsFrom(call);
	const entrants = await entrantsFrom(call, game, programs);
	const usual = flags.roster === undefined ? USUAL_GAMES : fairGames(entrants.players.length, seatCountOf({ game }));
	return {
		...{ game, options, ...entrants },
		terms: await game.league?.(),
		games: flags.games ?? usual,
		seed: context.seed ?? freshSeed(),
		settings: { ...settings, wrap: await sandboxFrom(call) },
	};
}

/** Does something in the folder of records. An error ends the command, with the folder's name. */
function inRecords<Value>({ language }: Context, folder: string, work: () => Value): Value {
	try {
		return work();
	} catch (error) {
		throw new Failure(words[language].unwritable(folder, codeOf(error)));
	}
}

/** A league with the games that its report has already. The report can be opened from the start, whatever ends this run. */
async function openLeague(context: Context, plan: ArenaPlan, folder?: string): Promise<League> {
	const results = new ArenaResults(plan);
	if (folder === undefined) return { plan, results, recent: new RecentGames() };
	try {
		const report = new ReportFolder(folder, plan, results);
		const played = await report.recall();
		if (played.size > 0) complain(context, words[context.language].goingOn(played.size, plan.games));
		return { plan, results, report, played, recent: await report.write(context.language) };
	} catch (error) {
		throw reportFailure(context, folder, error);
	}
}

/** Serves the projector's page, says where, and gives its address. */
async function watch({ context, flags }: CallOf<'arena'>, { plan, results, recent }: League): Promise<string> {
	const [{ serveLive }, { openInBrowser }] = await Promise.all([import('../arena/report/live.js'), import('./desktop.js')]);
	const messages = words[context.language];
	const summary = (): LeagueSummary => leagueSummary(plan, results, recent, context.language);
	const url = await serveLive(summary, flags.port ?? WATCH_PORT).catch((error) => {
		if (flags.port === undefined) return serveLive(summary, 0);
		throw new Failure(messages.noPort(flags.port, codeOf(error)), 1);
	});
	if (context.mode === 'json') printJson({ url });
	else print(context, [messages.watchAt(url)]);
	if (!flags['no-open']) openInBrowser(url);
	return url;
}

/** Plays a league's games until all have ended or a signal comes, and writes any report. */
async function play(
	call: CallOf<'arena'>,
	{ plan, results, recent, report, played }: League,
	signalled: Promise<unknown>,
): Promise<void> {
	const { context, flags } = call;
	const { records, jobs, watch: watched } = flags;
	const onGame = (pairing: Pairing, finished: FinishedGame): void => {
		const { history, outcome } = finished;
		const record =
			records && history && inRecords(context, records, () => keepRecord(records, plan, pairing, history, outcome));
		if (watched && history) recent.add(leagueGame(pairing, history));
		if (report) inReport(context, report.path, () => report.add(pairing, finished));
		else results.add(pairing, finished, record);
	};
	const arena = new Arena(plan, { jobs, played, recording: Boolean(records || report || watched), onGame });
	const running = arena.run();
	void signalled.then(() => arena.stop());
	valueOrFail(call, await withProgress(context, { total: plan.games, done: () => results.games }, running));
	// The report was written as the league was opened, and only a new game changes it.
	if (!report || results.games === played?.size) return;
	await report.write(context.language).catch((error) => Promise.reject(reportFailure(context, report.path, error)));
}

/** Prints a league's results, and where its files are. */
function printResults({ context, flags }: CallOf<'arena'>, { plan, results, report }: League): void {
	const { language } = context;
	const messages = words[language];
	const stopped = results.games < plan.games;
	if (stopped) process.exitCode = INTERRUPTED;
	const files = [
		...(flags.records === undefined ? [] : [messages.recordsIn(flags.records)]),
		...(report ? messages.reportIn(join(report.path, INDEX_FILE), join(report.path, CSV_FILE)) : []),
		...(report && stopped ? [messages.toGoOn] : []),
	];
	if (context.mode === 'json') printJson(arenaJson(plan, results, language));
	else print(context, [...arenaLines(plan, results, language), ...(files.length > 0 ? ['', ...files] : [])]);
}

/** Plays the arena that a command line asks for, and prints its results: all of them, or those so far at Ctrl+C or SIGTERM. */
export async function printArena(call: CallOf<'arena'>, game: Game, options: GameOptions): Promise<void> {
	const { context, flags } = call;
	const { records } = flags;
	// These stay until the exit: a launcher such as npx passes the signal on, so it can come twice.
	const signalled = new Promise<undefined>((resolve) => {
		for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => resolve(undefined));
	});
	const planned = await planFrom(call, game, options);
	if (records !== undefined) inRecords(context, records, () => prepareFolder(records));
	// A roster's league is long, so whatever may spoil it is said at its start too.
	if (isRoster(planned)) for (const { message } of warningsBefore(planned, context.language)) complain(context, message);
	const plan = await Promise.race([prepare(context, planned, flags.report), signalled]);
	if (!plan) {
		process.exitCode = INTERRUPTED;
		if (context.mode === 'json') printJson(arenaJson(planned, new ArenaResults(planned), context.language));
		else print(context, [words[context.language].stoppedEarly]);
		return;
	}

	const league = await openLeague(context, plan, flags.report);
	const url = flags.watch && (await watch(call, league));
	await play(call, league, signalled);
	printResults(call, league);
	if (!url) return;
	// A teacher at a terminal keeps the final standings up. Otherwise the command ends, once the page has had the time to ask for them.
	const stays = league.results.games === plan.games && context.mode !== 'json' && process.stdout.isTTY;
	if (stays) print(context, [words[context.language].stillServing(url)]);
	await (stays ? signalled : sleep(1.25 * LIVE_MS));
}
