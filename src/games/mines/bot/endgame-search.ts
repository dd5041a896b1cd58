// The search behind the exact endgame: every way of playing on, against every layout that is left.
//
// It meets millions of small sets of layouts, so it makes no list for any. A set is a stretch of one stack, and its subsets go
// just above it; the cells that are still worth opening lie on a second stack in the same way.

import { scramble } from '../../../core/random.js';
import { SetScores } from './set-scores.js';

/** What a cell shows in a layout where it is a mine; elsewhere it shows its count of unknown mines, 0 to 8. */
export const BLAST = 9;

/** A cell's number takes so many bits, so the search knows fewer than `MOST_CELLS` of them. */
const CELL_BITS = 10;
export const MOST_CELLS = 1 << CELL_BITS;

/** What a set of layouts costs in itself, in looks at a cell. */
const NODE_WORK = 50;

export class EndgameSearch {
	/** The first move of the best play found. */
	best = -1;
	/** The layouts won from each set of layouts; a negative number is only an upper bound. */
	private readonly known = new SetScores();
	/** A random number for each layout. Their sum is a set's hash. */
	private readonly hashes: Float64Array;
	/** The stack of sets. */
	private readonly sets: Int32Array;
	/** The stack of cells, each with its count of mines in the bits above it; and the stretch of it that is in use. */
	private readonly ranks: Int32Array;
	private firstRank = 0;
	private endRank: number;

	/** A search that may look so many times at `shows`: what each cell shows in each layout, cell after cell. */
	constructor(
		private readonly shows: Uint8Array,
		private readonly layouts: number,
		public budget: number,
	) {
		const cells = shows.length / layouts;
		// Each step down the search opens a cell and rules out a layout.
		const depth = Math.min(cells, layouts) + 1;
		this.hashes = new Float64Array(layouts);
		this.sets = new Int32Array(depth * layouts + 1);
		this.ranks = new Int32Array(depth * cells);
		this.endRank = cells;
		for (let cell = 0; cell < cells; cell++) this.ranks[cell] = cell;
		for (let layout = 0; layout < layouts; layout++) {
			this.sets[layout] = layout;
			this.hashes[layout] = scramble(2 * layout + 1) * 256 + (scramble(2 * layout + 2) & 255);
		}
	}

	/** In how many of all the layouts the best play wins. The result is void if the budget has gone below zero. */
	run(): number {
		if (this.layouts === 1) return 1;
		this.budget -= 2 * this.layouts + NODE_WORK;
		return this.guess(0, this.layouts, 0);
	}

	/**
	 * In how many layouts of a set the best play wins.
	 * A result up to `bar` is of no use to the caller, so it may be just an upper bound.
	 */
	private wins(start: number, end: number, bar: number): number {
		const count = end - start;
		if (count === 1 || this.budget < 0) return 1;
		// Two layouts are both won only if a safe cell tells them apart.
		if (count === 2) return this.findSafe(start, end) < 0 ? 1 : 2;
		const { sets, hashes } = this;
		let hash = 0;
		for (let at = start; at < end; at++) hash += hashes[sets[at]];
		const known = this.known.get(hash);
		if (known > 0 || (known < 0 && -known <= bar)) return Math.abs(known);
		this.budget -= 2 * count + NODE_WORK;
		const safe = this.findSafe(start, end);
		// Opening a safe cell can never hurt, so nothing else need be tried.
		const most = safe < 0 ? this.guess(start, end, bar) : this.winsAfter(start, end, safe, count, bar);
		this.known.set(hash, most > bar ? most : -most);
		return most;
	}

	/** A cell that is safe in all layouts of a set and does not show the same in all, or -1. */
	private findSafe(start: number, end: number): number {
		const { shows, sets, ranks, layouts, endRank } = this;
		let work = 0;
		let found = -1;
		for (let place = this.firstRank; place < endRank && found < 0; place++) {
			const cell = ranks[place] & (MOST_CELLS - 1);
			const row = cell * layouts;
			let values = 0;
			let at = start;
			for (; at < end && values >> BLAST === 0; at++) values |= 1 << shows[row + sets[at]];
			work += at - start + 2;
			if (values >> BLAST === 0 && (values & (values - 1)) !== 0) found = cell;
		}
		this.budget -= work;
		return found;
	}

	/** Stacks the cells that may be worth a risk in a set, the safest first, and makes them the ones in use. */
	private rank(start: number, end: number): void {
		const { shows, sets, ranks, layouts, firstRank, endRank } = this;
		let top = endRank;
		this.budget -= (end - start + 4) * (endRank - firstRank);
		for (let from = firstRank; from < endRank; from++) {
			const cell = ranks[from] & (MOST_CELLS - 1);
			const row = cell * layouts;
			let values = 0;
			let mines = 0;
			for (let at = start; at < end; at++) {
				const bit = 1 << shows[row + sets[at]];
				values |= bit;
				mines += bit >> BLAST;
			}
			values &= ~(1 << BLAST);
			// A cell that can show only one number tells nothing.
			if ((values & (values - 1)) === 0) continue;
			const rank = (mines << CELL_BITS) | cell;
			let place = top++;
			for (; place > endRank && ranks[place - 1] > rank; place--) ranks[place] = ranks[place - 1];
			ranks[place] = rank;
		}
		this.firstRank = endRank;
		this.endRank = top;
	}

	/** The wins of the best guess in a set, with `bar` as for `wins`. */
	private guess(start: number, end: number, bar: number): number {
		const { ranks, firstRank, endRank } = this;
		let most = 1;
		this.rank(start, end);
		for (let place = this.firstRank; place < this.endRank; place++) {
			const cell = ranks[place] & (MOST_CELLS - 1);
			const hope = end - start - (ranks[place] >> CELL_BITS);
			// No later cell is safer, so none can do better either.
			if (hope <= Math.max(most, bar)) {
				most = Math.max(most, hope);
				break;
			}
			const wins = this.winsAfter(start, end, cell, hope, Math.max(most, bar));
			if (wins > most && start === 0) this.best = cell;
			most = Math.max(most, wins);
		}
		this.firstRank = firstRank;
		this.endRank = endRank;
		return most;
	}

	/** The layouts won by opening a cell that is safe in `hope` of a set; or, if those are no more than `bar`, some bound up to it. */
	private winsAfter(start: number, end: number, cell: number, hope: number, bar: number): number {
		const { shows, sets } = this;
		const row = cell * this.layouts;
		let most = hope;
		let left = hope;
		let taken = 1 << BLAST;
		// The layouts in which the cell shows the same number stay together.
		for (let first = start; left > 0 && most > bar; first++) {
			const value = shows[row + sets[first]];
			if ((taken >> value) & 1) continue;
			taken |= 1 << value;
			let top = end;
			for (let at = first; at < end; at++) {
				sets[top] = sets[at];
				top += Number(shows[row + sets[at]] === value);
			}
			const count = top - end;
			left -= count;
			// A group may lose only as many layouts as there are still to spare.
			most -= count - this.wins(end, top, count - (most - bar));
		}
		return most;
	}
}
