// `check`: builds a student's program, plays a few games with it, and says what is wrong.
import { readdirSync } from 'node:fs';
import { basename, resolve } from 'node:path';
import { Arena } from '../arena/arena.js';
import { creditText } from '../arena/credit.js';
import { logLines, problemLines } from '../arena/lines.js';
import type { ArenaPlan, ProgramEntrant } from '../arena/plan.js';
import { build } from '../arena/prepare.js';
import { problemsOf } from '../arena/problems.js';
import { ArenaResults, type Standing } from '../arena/results.js';
import { readSubmission } from '../arena/roster/submission.js';
import { choiceText } from '../arena/verdict.js';
import { type Problem, winsText } from '../client/league.js';
import type { Game } from '../core/game.js';
import type { Language } from '../core/language.js';
import type { GameOptions } from '../core/rules.js';
import { excerptOf } from '../node/programs/log.js';
import { stateLines } from '../node/programs/protocols.js';
import { complain, Failure, print, printJson } from '../terminal/context.js';
import { words } from './arena-words.js';
import { type CallOf, valueOrFail } from './call.js';
import { folderFailure, sandboxFrom } from './entrants.js';
import { CHECK_GAMES } from './flags.js';
import { timesFrom } from './players.js';
import { withProgress } from './progress.js';

/** The seed of the games unless it is told. It stays the same, so that a fault comes again until it is mended. */
const USUAL_SEED = 1;

/** The player in the folder that a command line names, built. */
async function playerFrom({ context, rest: [folder] }: CallOf<'check'>, game: Game, wrap?: string): Promise<ProgramEntrant> {
	if (!folder) throw new Failure(words[context.language].checkUsage(game.id));
	try {
		readdirSync(folder);
	} catch (error) {
		throw folderFailure(context, folder, error);
	}
	const submission = readSubmission(folder);
	const program = { ...submission, name: submission.name ?? basename(resolve(folder)) };
	return { ...program, broken: program.broken ?? (await build(program, wrap)) };
}

/** The program's results, one game at a time, up to the first in which it does wrong. */
async function play(call: CallOf<'check'>, plan: ArenaPlan): Promise<Standing> {
	const results = new ArenaResults(plan);
	const [own] = results.players;
	const arena = new Arena(plan, {
		jobs: 1,
		recording: false,
		onGame(pairing, finished) {
			results.add(pairing, finished);
			if (own.forfeits + own.refusals > 0) arena.stop();
		},
	});
	valueOrFail(call, await withProgress(call.context, { total: plan.games, done: () => results.games }, arena.run()));
	return results.byPlayer()[0];
}

/** The state of the first problem, and then the problems, so that they are what stays on the screen. */
function problemsLines(problems: readonly Problem[], language: Language): string[] {
	const state = problems[0]?.state;
	return [
		...(state ? [words[language].stateSent, ...stateLines(state).map((line) => `  ${line}`), ''] : []),
		...problems.flatMap((problem) => [...problemLines(problem, language), '']),
	];
}

/** How a program that did no wrong has played. */
function passedLines(plan: ArenaPlan, { games, wins, credit, firstLog }: Standing, language: Language): string[] {
	const messages = words[language];
	const won = messages.won(winsText(wins, language), plan.players.length > 1);
	const mean = credit && `${plan.terms?.credit.words[language].title}: ${creditText(plan, credit.mean, language)}.`;
	const log = firstLog ? [messages.logOf(firstLog.game), ...logLines(excerptOf(firstLog.log)), ''] : [];
	return [...log, messages.passed(games), `${won} ${mean ?? ''}`.trim()];
}

/** Checks the player that a command line names, against `easy`. The exit code is 1 unless it plays with no refusal or forfeit. */
export async function checkPlayer(call: CallOf<'check'>, game: Game, options: GameOptions): Promise<void> {
	const { context, flags } = call;
	const { language } = context;
	const messages = words[language];
	// With this, Python would flush by itself here, and not on the teacher's computer.
	delete process.env.PYTHONUNBUFFERED;
	const wrap = await sandboxFrom(call);
	const program = await playerFrom(call, game, wrap);
	const plan: ArenaPlan = {
		...{ game, options },
		terms: await game.league?.(),
		players: game.arenaPlayers.map((_, seat) => (seat === 0 ? program : 'easy')),
		games: flags.games ?? CHECK_GAMES,
		seed: context.seed ?? USUAL_SEED,
		settings: { ...timesFrom(flags), wrap, tolerant: true },
	};
	const choice = choiceText(program, language);
	if (choice) complain(context, choice);
	const standing = program.broken ? undefined : await play(call, plan);
	const problems = problemsOf(game, program, standing, language);
	const passed = standing !== undefined && standing.forfeits + standing.refusals === 0;
	if (!passed) process.exitCode = 1;
	if (context.mode === 'json') {
		const { games = 0, wins = 0, credit } = standing ?? {};
		return printJson({
			ok: passed,
			build: program.build,
			run: program.command || undefined,
			games,
			wins,
			credit: credit?.mean ?? null,
			problems,
			log: standing?.firstLog?.log,
		});
	}
	print(context, [
		...(program.build ? [`${messages.build}: ${program.build}`] : []),
		...(program.command ? [`${messages.run}: ${program.command}`, ''] : []),
		...problemsLines(problems, language),
		...(passed ? passedLines(plan, standing, language) : [messages.failed]),
	]);
}
