import { bestBy } from '../../../core/lists.js';
import type { Random } from '../../../core/random.js';
import { build, type City, isEnding, isOver, leadAfter, legalMoves, type SkylinersMove, scoresOf } from '../city.js';

/** The lead that the learner of a guided game is allowed to keep. */
const LEARNERS_MARGIN = 3;

/** The moves that share the highest value. */
function bestOf(moves: readonly SkylinersMove[], worth: (move: SkylinersMove) => number): SkylinersMove[] {
	const values = moves.map(worth);
	const best = Math.max(...values);
	return moves.filter((_, at) => values[at] === best);
}

/** `normal` takes the best immediate lead, and any of the moves that tie for it. */
export function greedyMove(city: City, random: Random, moves: readonly SkylinersMove[] = legalMoves(city)): SkylinersMove {
	return random.pick(bestOf(moves, (move) => leadAfter(city, move)));
}

/** How far North is ahead of its nearest rival. */
function marginOf(city: City): number {
	const [learner, ...rivals] = scoresOf(city);
	return learner - Math.max(...rivals);
}

/** North's margin at the end of the last round, if each seat still to move makes the move kindest to it. */
function finalMargin(city: City): number {
	if (isOver(city)) return marginOf(city);
	const cities = legalMoves(city).map((move) => build(city, move));
	return finalMargin(bestBy(cities, marginOf));
}

/** In a guided game `normal` goes easy: it chooses only among the moves that leave North ahead, or come nearest to it. */
export function gentleMove(city: City, random: Random, moves: readonly SkylinersMove[]): SkylinersMove {
	const margin = isEnding(city) ? finalMargin : marginOf;
	const gentle = bestOf(moves, (move) => Math.min(LEARNERS_MARGIN, margin(build(city, move))));
	return greedyMove(city, random, gentle);
}
