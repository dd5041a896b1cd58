// One whole game among outside programs and the computer's levels, with nobody watching and nothing saved.
import type { Game } from '../../core/game.js';
import type { Credit } from '../../core/league.js';
import type { Match } from '../../core/match.js';
import { isLevel, type Level } from '../../core/players.js';
import { must, ok, type Refusal, type Result } from '../../core/result.js';
import type { GameOptions } from '../../core/rules.js';
import { Host } from '../../host/host.js';
import { newMatch } from '../../host/new-match.js';
import type { Runner, Saver } from '../../host/ports.js';
import { runTask } from '../../host/thinking.js';
import { systemClock } from '../ports.js';
import type { Conduct, Forfeit } from './conduct.js';
import type { Program, RunSettings } from './program.js';
import { ProgramPlayers } from './program-players.js';
import type { ProgramSeat } from './seat.js';

/** A game to be played. With `credit`, each seat's is counted. */
export interface UnattendedGame {
	readonly options: GameOptions;
	readonly seed: number;
	readonly seats: readonly (Level | Program)[];
	readonly settings: RunSettings;
	readonly credit?: Credit;
}

/** A game that was played. Only the seats whose programs ran have a conduct. */
export interface UnattendedResult {
	readonly match: Match;
	readonly forfeits: Forfeit[];
	readonly conduct: Conduct[];
	readonly credits?: (number | null)[];
}

/** The answer of a store that keeps nothing. */
const kept = (): Result<undefined> => ok(undefined);
const NO_SAVER: Saver = { append: kept, clock: kept, replace: kept, finish: kept, close: kept };

/** Has the broken programs forfeit before the first move. Each counts, even if an earlier one has ended the game. */
function forfeitBroken(match: Match, seats: UnattendedGame['seats']): Forfeit[] {
	return seats.flatMap((player, seat) => {
		if (typeof player === 'string' || !player.broken) return [];
		const { reason, detail } = player.broken;
		if (match.toMove !== null) must(match.resign(seat, { reason, detail }));
		return { seat, reason, detail, log: '' };
	});
}

/** The credit of a seat in a finished game, given its program if that is still playing. */
async function creditAt(
	match: Match,
	seat: number,
	credit: Credit,
	runner: Runner,
	program?: ProgramSeat,
): Promise<number | undefined> {
	const { game, setup, state } = match;
	const level = setup.players[seat];
	if (isLevel(level) && credit.playOn?.(state, seat))
		return runTask(runner, 'credit', game, { state, seat, level, seed: setup.seed });
	const reached = program ? await program.playOn(match, credit) : state;
	return reached ? credit.count(reached, seat) : credit.forfeited;
}

/** Every seat's credit in a finished game. */
function creditsOf(
	match: Match,
	credit: Credit,
	runner: Runner,
	forfeits: readonly Forfeit[],
	programs: readonly ProgramSeat[] = [],
): Promise<(number | null)[]> {
	return Promise.all(
		match.setup.players.map(async (_, seat) => {
			if (forfeits.some((forfeit) => forfeit.seat === seat))
				return credit.forfeited ?? credit.count(match.state, seat) ?? null;
			const program = programs.find(({ conduct }) => conduct.seat === seat);
			return (await creditAt(match, seat, credit, runner, program)) ?? null;
		}),
	);
}

/** Plays a game to its end, by when every process of its programs is gone. It refuses if one of them stops it by not starting. */
export async function playUnattended(
	game: Game,
	{ options, seed, seats, settings, credit }: UnattendedGame,
	runner: Runner,
): Promise<Result<UnattendedResult>> {
	const programs = seats.filter((seat) => typeof seat !== 'string');
	const players = seats.map((seat) => (typeof seat === 'string' ? seat : 'program'));
	const names = programs.length > 0 ? seats.map((seat) => (typeof seat === 'string' ? null : seat.name)) : undefined;
	const match = newMatch(game, { options, players, names }, seed);
	const forfeits = forfeitBroken(match, seats);
	if (match.toMove === null)
		return ok({ match, forfeits, conduct: [], credits: credit && (await creditsOf(match, credit, runner, forfeits)) });

	let fail: (error: unknown) => void;
	const host = new Host(match, { saver: NO_SAVER, runner, clock: systemClock, onError: (error) => fail(error) });
	const programPlayers = new ProgramPlayers(host, match, { ...settings, programs }, credit !== undefined);
	let stopped: Refusal | undefined;
	let credits: UnattendedResult['credits'];
	try {
		stopped = await new Promise<Refusal | undefined>((resolve, reject) => {
			fail = reject;
			programPlayers.begin();
			host.connect([]).listen((update) => (update.turn === 'over' || update.stopped) && resolve(update.stopped));
		});
		forfeits.push(...programPlayers.forfeits);
		if (credit && !stopped) credits = await creditsOf(match, credit, runner, forfeits, programPlayers.seats);
	} finally {
		host.close();
		await programPlayers.close();
	}
	const refusal = programPlayers.failure ?? stopped;
	return refusal
		? { ok: false, refusal }
		: ok({ match, forfeits, credits, conduct: programPlayers.seats.map(({ conduct }) => conduct) });
}
