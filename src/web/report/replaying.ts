// A league's game as a replay.
import type { LeagueGame } from '../../client/league.js';
import type { ClientPorts } from '../../client/ports.js';
import { Match } from '../../core/match.js';
import { loadGame } from '../../games/index.js';
import { runJob } from '../../host/tasks.js';
import type { WebBoard } from '../boards/board.js';
import { loadBoard } from '../boards/index.js';
import { pageClock } from '../ports.js';
import { language } from '../settings.js';
import { league, nameOf } from './data.js';

/** A game that has been played through, and its board. */
export interface OpenGame {
	readonly number: number;
	readonly players: readonly number[];
	readonly whole: Match;
	readonly board: WebBoard;
}

/** A game, ready to be shown; undefined if there is none, or it breaks the rules. */
export async function openGame(stored: LeagueGame | undefined): Promise<OpenGame | undefined> {
	if (!stored) return undefined;
	const { number, players, seed, elapsed } = stored;
	const { game: id, options } = league.value;
	const [game, board] = await Promise.all([loadGame(id), loadBoard(id)]);
	const moves = stored.moves.map((move) => (typeof move === 'string' ? { move } : move));
	// The computer's levels sit as programs do, so that the board calls everyone by their name in the league.
	const seats = { players: players.map(() => 'program' as const), names: players.map((id) => nameOf(id, 'shortName')) };
	const whole = Match.restore(game, { game: id, options, seed, elapsed, moves, practice: true, ...seats });
	return whole.ok ? { number, players, whole: whole.value, board } : undefined;
}

/** The ports of a replay, with or without the coach's marks. A page on the disk can start no worker, so the coach thinks here. */
export function replayPorts(coached: boolean): ClientPorts {
	return {
		clock: pageClock,
		runner: {
			async run(job) {
				// The board is drawn first.
				await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
				return coached ? runJob(job) : [];
			},
		},
		language: () => language.peek(),
		onError: reportError,
	};
}
