// Games played out at random, as fast as they can be: the state is in local variables, and nothing branches on the move.
import { SIDE } from '../city.js';
import { raise } from './lines.js';
import { ALL, BUILT, CLOSED, FEWEST, type Sandbox, STOCKS } from './sandbox.js';

/** The state of a xorshift generator; it must not be 0. */
export type Luck = Int32Array;

/** Plays a game to its end with every legal move as likely as another. Afterwards the sandbox is good only for `count`. */
export function playOut(box: Sandbox, luck: Luck): void {
	const { data, first } = box;
	let { turn } = box;
	let bits = luck[0];
	let built = data[BUILT];
	let open = ~data[CLOSED] & ALL;
	let ending = data[FEWEST] === 0;
	for (; !ending || turn !== first; turn = (turn + 1) & 3) {
		const stock = STOCKS + 3 * turn;
		// Minus a stock, shifted down, is all ones while there is any left.
		const floors = open & (-data[stock] >> 31);
		const closings = open & ((built & (-data[stock + 1] >> 31)) | (~built & (-data[stock + 2] >> 31)));
		if ((floors | closings) === 0) {
			ending = true;
			continue;
		}
		// Five moves are drawn at once and the last legal one is kept, so that drawing again is rare.
		let move = -1;
		do {
			bits ^= bits << 13;
			bits ^= bits >>> 17;
			bits ^= bits << 5;
			for (let shift = 0; shift < 30; shift += 6) {
				const drawn = (bits >>> shift) & 63;
				const legal = -(((floors ^ ((floors ^ closings) & -(drawn >> 5))) >> drawn) & 1);
				move ^= (move ^ drawn) & legal;
			}
		} while (move < 0);
		const cell = move & 31;
		const closing = move >> 5;
		const park = closing & ~(built >> cell);
		data[stock + closing + park]--;
		ending ||= data[stock] === 0;
		open &= ~(closing << cell);
		if (park) continue;
		built |= 1 << cell;
		const row = (cell * 13) >> 6;
		const column = cell - row * SIDE;
		data[row] = raise(data[row], column);
		data[SIDE + column] = raise(data[SIDE + column], row);
	}
	luck[0] = bits;
}
