// Each seat's chance of winning after every legal move, by the network. A move changes one row and one column,
// so the city is summed once and each move only swaps those two lines.
import { CELLS, SEATS, SIDE } from '../city.js';
import { type Network, ORDERS, OWN, PLACES, SCORES, STAGES, STOCK_KINDS, STOCKS } from './network.js';
import { LINES, PASS, Sandbox, shareOf } from './sandbox.js';

/** The seats that look along a row and along a column: from its first cell, then from its last. */
export const VIEWERS = [3, 1, 0, 2];

/** How far a seat is in the order of the round. */
function placeOf(box: Sandbox, seat: number): number {
	return (seat - box.first) & 3;
}

/** The weight of each point of score. */
export function scoreWeight(box: Sandbox): number {
	return SCORES + STAGES[box.fewestFloors] * 4 + placeOf(box, box.turn);
}

/** The weight for a seat's place in the round, given whose turn it is. */
export function orderWeight(box: Sandbox, seat: number): number {
	return ORDERS + (STAGES[box.fewestFloors] * 4 + placeOf(box, box.turn)) * 4 + placeOf(box, seat);
}

/** The weight for a seat's stock: its floors over the fewest, its roofs and its park. */
export function stockWeight(box: Sandbox, seat: number): number {
	const spare = Math.min(3, box.stock(seat, 0) - box.fewestFloors);
	return STOCKS + STAGES[box.fewestFloors] * STOCK_KINDS + (spare * 4 + box.stock(seat, 1)) * 2 + box.stock(seat, 2);
}

export class Judge {
	/** The legal moves of the city last weighed, and after each the four seats' chances. */
	readonly moves = new Uint8Array(PASS);
	readonly chances = new Float64Array(PASS * SEATS.length);
	/** The scores that the seats bring from earlier games. */
	carried: readonly number[] = [0, 0, 0, 0];
	/** The seat that is thinking, which the network expects more of than of its rivals; -1 for none. */
	seat = -1;
	private readonly next = new Sandbox();
	/** The stage that the city was last summed for: each line's two values, and each seat's total. */
	private stage = -1;
	private readonly values = new Float64Array(2 * LINES);
	private readonly totals = new Float64Array(SEATS.length);

	/** A judge that asks a network. */
	constructor(readonly network: Network) {}

	/** Where the network holds the two values of one of a city's lines. */
	private valueAt(box: Sandbox, line: number): number {
		const viewers = line < SIDE ? 0 : 2;
		const own = VIEWERS[viewers] === this.seat ? 1 : VIEWERS[viewers + 1] === this.seat ? 2 : 0;
		return this.network.valueAt(box.data[line], box.closedIn(line), this.stage * 3 + PLACES[line % SIDE], own);
	}

	/** Sums a city's lines as they count at a stage. */
	private sum(box: Sandbox, stage: number): void {
		const { network, values, totals } = this;
		this.stage = stage;
		for (let seat = 0; seat < SEATS.length; seat++) totals[seat] = 0;
		for (let line = 0; line < LINES; line++) {
			const at = this.valueAt(box, line);
			for (let end = 0; end < 2; end++) {
				values[2 * line + end] = network.values[at + end];
				totals[VIEWERS[(line < SIDE ? 0 : 2) + end]] += network.values[at + end];
			}
		}
	}

	/** Adds the change of one line of the next city to the strengths that start at `into`. */
	private swap(line: number, into: number): void {
		const { network, next, values, chances } = this;
		const at = this.valueAt(next, line);
		const viewers = line < SIDE ? 0 : 2;
		chances[into + VIEWERS[viewers]] += network.values[at] - values[2 * line];
		chances[into + VIEWERS[viewers + 1]] += network.values[at + 1] - values[2 * line + 1];
	}

	/** Writes the four chances after one move. */
	private weighMove(box: Sandbox, move: number, into: number): void {
		const { next, chances, carried } = this;
		const { weights } = this.network;
		next.copy(box);
		next.play(move);
		next.count();
		for (let seat = 0; seat < SEATS.length; seat++) next.scores[seat] += carried[seat];
		if (next.over) {
			for (let seat = 0; seat < SEATS.length; seat++) chances[into + seat] = shareOf(next.scores, seat);
			return;
		}
		if (STAGES[next.fewestFloors] !== this.stage) this.sum(box, STAGES[next.fewestFloors]);
		const perPoint = scoreWeight(next);
		for (let seat = 0; seat < SEATS.length; seat++) {
			const own = seat === this.seat ? OWN : 0;
			const extras = weights[own + orderWeight(next, seat)] + weights[own + stockWeight(next, seat)];
			chances[into + seat] = this.totals[seat] + weights[own + perPoint] * next.scores[seat] + extras;
		}
		this.swap(((move % CELLS) / SIDE) | 0, into);
		this.swap(SIDE + (move % SIDE), into);
		// A seat's chance grows with the exponential of its strength.
		let all = 0;
		for (let seat = 0; seat < SEATS.length; seat++) {
			chances[into + seat] = Math.exp(chances[into + seat]);
			all += chances[into + seat];
		}
		for (let seat = 0; seat < SEATS.length; seat++) chances[into + seat] /= all;
	}

	/** The four chances after one legal move. */
	after(box: Sandbox, move: number): Float64Array {
		this.stage = -1;
		this.weighMove(box, move, 0);
		return this.chances.slice(0, SEATS.length);
	}

	/** Weighs every legal move of a city, and gives their count. */
	weigh(box: Sandbox): number {
		const count = box.list(this.moves);
		this.stage = -1;
		for (let at = 0; at < count; at++) this.weighMove(box, this.moves[at], at * SEATS.length);
		return count;
	}
}
