// Rows and columns as numbered states, one for each list of heights that turns up. What each end of a state sees, and the state
// that one more floor leads to, are worked out once. After that a move costs two look-ups.
import { range } from '../../../core/lists.js';
import { SIDE, seenAlong } from '../city.js';

/** Room for more states than any search meets; the memory is lent only as it is touched. */
export const MOST_STATES = 2 ** 18;

/** Each state's heights. */
export const heights = new Uint8Array(MOST_STATES * SIDE);

/** For each state: the buildings seen from its first cell, plus 256 times those seen from its last. */
export const sights = new Int16Array(MOST_STATES);

/** The state after each cell rises by one, or 0 until it is needed. */
export const raised = new Int32Array(MOST_STATES * SIDE);

/** The states by their heights, read as the digits of a number. */
const states = new Map<number, number>();

/** The state of the five heights that start at `from`, with the one at `risen` a floor higher. */
export function stateOf(source: ArrayLike<number>, from = 0, risen = -1): number {
	const fresh = states.size + 1;
	let key = 0;
	for (let at = 0; at < SIDE; at++) {
		heights[fresh * SIDE + at] = source[from + at] + Number(at === risen);
		key = key * 128 + heights[fresh * SIDE + at];
	}
	const known = states.get(key);
	if (known) return known;
	states.set(key, fresh);
	const line = range(SIDE).map((at) => heights[fresh * SIDE + at]);
	sights[fresh] = seenAlong(line, range(SIDE)).length + 256 * seenAlong(line, range(SIDE).reverse()).length;
	return fresh;
}

/** The state after one of a line's cells rises by one. */
export function raise(state: number, at: number): number {
	raised[state * SIDE + at] ||= stateOf(heights, state * SIDE, at);
	return raised[state * SIDE + at];
}

/** How many states there are. */
export function stateCount(): number {
	return states.size;
}

/** Forgets every state. */
export function forgetStates(): void {
	raised.fill(0, 0, (states.size + 1) * SIDE);
	states.clear();
}
