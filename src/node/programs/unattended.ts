// One whole game among outside programs and the computer's levels, with nobody watching and nothing saved.
import type { Game } from '../../core/game.js';
import type { Match } from '../../core/match.js';
import type { Level } from '../../core/players.js';
import { ok, type Refusal, type Result } from '../../core/result.js';
import type { GameOptions } from '../../core/rules.js';
import { Host } from '../../host/host.js';
import { newMatch } from '../../host/new-match.js';
import type { Runner, Saver } from '../../host/ports.js';
import { systemClock } from '../ports.js';
import type { Forfeit } from './forfeit.js';
import type { Program } from './program.js';
import { ProgramPlayers } from './program-players.js';
import type { ProgramTiming } from './seat.js';

/** A game to be played. */
export interface UnattendedGame {
	readonly options: GameOptions;
	readonly seed: number;
	readonly seats: readonly (Level | Program)[];
	readonly moveMs: number;
}

/** A game that was played. Only the programs' seats have timings. */
export interface UnattendedResult {
	readonly match: Match;
	readonly forfeits: Forfeit[];
	readonly timings: ProgramTiming[];
}

/** The answer of a store that keeps nothing. */
const kept = (): Result<undefined> => ok(undefined);
const NO_SAVER: Saver = { append: kept, clock: kept, replace: kept, finish: kept, close: kept };

/** Plays a game to its end, by when every process of its programs is gone. It refuses if one of them cannot start. */
export async function playUnattended(
	game: Game,
	{ options, seed, seats, moveMs }: UnattendedGame,
	runner: Runner,
): Promise<Result<UnattendedResult>> {
	const programs = seats.filter((seat) => typeof seat !== 'string');
	const players = seats.map((seat) => (typeof seat === 'string' ? seat : 'program'));
	const names = programs.length > 0 ? seats.map((seat) => (typeof seat === 'string' ? null : seat.name)) : undefined;
	const match = newMatch(game, { options, players, names }, seed);
	let fail: (error: unknown) => void;
	const host = new Host(match, { saver: NO_SAVER, runner, clock: systemClock, onError: (error) => fail(error) });
	const programPlayers = new ProgramPlayers(host, match, { programs, moveMs });
	const stopped = await new Promise<Refusal | undefined>((resolve, reject) => {
		fail = reject;
		programPlayers.begin();
		host.connect([]).listen((update) => (update.turn === 'over' || update.stopped) && resolve(update.stopped));
	}).finally(() => {
		host.close();
		return programPlayers.close();
	});
	const refusal = programPlayers.failure ?? stopped;
	return refusal ? { ok: false, refusal } : ok({ match, forfeits: programPlayers.forfeits, timings: programPlayers.timings });
}
