import type { Random } from '../../../core/random.js';
import { type City, leadAfter, legalMoves, type SkylinersMove } from '../city.js';

/** `normal` takes the best immediate lead, and any of the moves that tie for it. */
export function greedyMove(city: City, random: Random): SkylinersMove {
	const moves = legalMoves(city);
	const leads = moves.map((move) => leadAfter(city, move));
	const best = Math.max(...leads);
	return random.pick(moves.filter((_, at) => leads[at] === best));
}
