// Walks through the whole fleets that agree with a target grid: first ships to explain each hit, then the rest where they fit.
// Each choice gets a share of a budget of fleets. A choice whose share is under one is taken only by lot, and then weighs as much
// more, so the result is unbiased with any budget, and exact with enough.
import { bitCount, lowestBit } from '../../../core/bits.js';
import type { Random } from '../../../core/random.js';
import { CELLS, maskOf, meets, type ShipKind } from '../fleets.js';
import { HIT, marked, type TargetGrid, UNSHOT } from '../target-grid.js';
import { clashes, FIRST_WORDS, KIND_OF, KINDS, OVER, PLACEMENTS, WORDS } from './placement-index.js';

/** About how much likelier a ship is for each further hit that it explains. It steers the lots, and never the result. */
export const PER_HIT = 6;

/** What a search for whole fleets found, twins told apart. */
export interface LayoutCounts {
	/** The weight of all fleets found, and of those that use each placement. */
	readonly total: number;
	readonly weights: Float64Array;
	/** Whether some fleets may have been passed over. */
	readonly sampled: boolean;
}

/** The placements that agree with a target grid, each taken alone. */
function fitting(grid: TargetGrid, kinds: readonly ShipKind[]): Int32Array {
	const { marks, noTouch } = grid;
	const hits = marked(grid, HIT);
	const wrecks = maskOf(marks.flatMap((mark, cell) => (mark >= '1' ? cell : [])));
	const set = new Int32Array(WORDS);
	PLACEMENTS.forEach(({ kind, cells, halo }, number) => {
		if (!kinds.includes(kind)) return;
		let struck = 0;
		for (const cell of cells) {
			if (marks[cell] === HIT) struck++;
			else if (marks[cell] !== UNSHOT) return;
		}
		// A ship hit in every cell would have sunk; without touching, none lies beside a wreck or another ship's hit.
		if (struck === cells.length) return;
		if (noTouch && (meets(halo, wrecks) || hits.filter((cell) => (halo[cell >> 5] >>> cell) & 1).length > struck)) return;
		set[number >> 5] |= 1 << number;
	});
	return set;
}

/** The numbers of the placements that agree with a target grid, each taken alone. */
export function fittingPlacements(grid: TargetGrid, kinds: readonly ShipKind[]): number[] {
	const set = fitting(grid, kinds);
	return PLACEMENTS.flatMap((_, number) => ((set[number >> 5] >>> number) & 1 ? number : []));
}

export class Layouts implements LayoutCounts {
	/** The weight of all fleets found, and of those that use each placement. */
	total = 0;
	readonly weights = new Float64Array(PLACEMENTS.length);
	/** The sum of the squared weights, which tells how many fleets the sample is worth. */
	squares = 0;
	/** Whether any choice was left to lot. */
	sampled = false;
	/** The steps that may still be taken. */
	steps = Number.POSITIVE_INFINITY;
	/** Called with each fleet found, as placement numbers; it may change as soon as the call ends. */
	onFleet?: (fleet: readonly number[]) => void;

	private readonly hits: number[];
	private readonly clashes: Int32Array;
	/** The placements still possible after each ship laid. */
	private readonly open: Int32Array;
	/** The ships laid, and how many of each kind are left. */
	private readonly fleet: number[];
	private readonly left: number[];
	private readonly covered = new Uint8Array(CELLS);
	/** For each kind, how many placements it has, and a weight that belongs to every one of those that touch no hit. */
	private readonly room: number[];
	private readonly spread = new Float64Array(KINDS.length);
	/** The placements that touch no hit; those that one of the ships laid rules out; and those that two or more do. */
	private readonly clear: Int32Array;
	private readonly twice = new Int32Array(WORDS);

	/** Prepares to lay some ships on a target grid. */
	constructor(
		grid: TargetGrid,
		kinds: readonly ShipKind[],
		private readonly random: Random,
	) {
		this.hits = marked(grid, HIT);
		this.clashes = clashes(grid.noTouch);
		this.open = new Int32Array((kinds.length + 1) * WORDS);
		this.open.set(fitting(grid, kinds));
		this.clear = this.open.slice(0, WORDS);
		for (const hit of this.hits) for (const number of OVER[hit]) this.clear[number >> 5] &= ~(1 << number);
		this.fleet = kinds.map(() => 0);
		this.left = KINDS.map((name) => kinds.filter((kind) => kind === name).length);
		this.room = KINDS.map((_, kind) => this.count(0, kind));
	}

	/** Adds about `budget` more fleets to the weights. */
	explore(budget: number): void {
		this.extend(0, 1, budget);
		PLACEMENTS.forEach((_, number) => {
			if ((this.clear[number >> 5] >>> number) & 1) this.weights[number] += this.spread[KIND_OF[number]];
		});
		this.spread.fill(0);
	}

	/** How many placements a kind has after so many ships. */
	private count(depth: number, kind: number): number {
		let count = 0;
		for (let word = FIRST_WORDS[kind]; word < FIRST_WORDS[kind + 1]; word++) count += bitCount(this.open[depth * WORDS + word]);
		return count;
	}

	/** Goes on from `depth` ships laid. */
	private extend(depth: number, weight: number, budget: number): void {
		if (--this.steps < 0) return;
		for (const hit of this.hits) {
			if (this.covered[hit]) continue;
			if (depth < this.fleet.length) this.coverHit(hit, depth, weight, budget);
			return;
		}
		if (depth < this.fleet.length) this.scatter(depth, weight, budget);
		else this.tally(weight);
	}

	/** Lays a ship, and goes on. */
	private lay(number: number, depth: number, weight: number, budget: number): void {
		const { open, clashes, covered } = this;
		const { cells } = PLACEMENTS[number];
		for (let word = 0; word < WORDS; word++)
			open[(depth + 1) * WORDS + word] = open[depth * WORDS + word] & ~clashes[number * WORDS + word];
		this.fleet[depth] = number;
		this.left[KIND_OF[number]]--;
		for (let at = 0; at < cells.length; at++) covered[cells[at]] = 1;
		this.extend(depth + 1, weight, budget);
		for (let at = 0; at < cells.length; at++) covered[cells[at]] = 0;
		this.left[KIND_OF[number]]++;
	}

	/** Tries the ships that could lie over a hit. Any of a kind's twins could, so each placement counts once for each. */
	private coverHit(hit: number, depth: number, weight: number, budget: number): void {
		const { left, open, hits } = this;
		const choices: number[] = [];
		const leanings: number[] = [];
		let all = 0;
		for (const number of OVER[hit]) {
			const kind = KIND_OF[number];
			if (left[kind] === 0 || !((open[depth * WORDS + (number >> 5)] >>> number) & 1)) continue;
			const { body } = PLACEMENTS[number];
			let leaning = left[kind] / this.room[kind];
			for (const other of hits) if ((body[other >> 5] >>> other) & 1) leaning *= PER_HIT;
			choices.push(number);
			leanings.push(leaning);
			all += leaning;
		}
		let lot = this.random.fraction();
		for (let at = 0; at < choices.length; at++) {
			const share = (budget * leanings[at]) / all;
			if (share < 1) {
				this.sampled = true;
				lot -= share;
				if (lot >= 0) continue;
				lot++;
			}
			this.lay(choices[at], depth, (weight * left[KIND_OF[choices[at]]]) / Math.min(1, share), Math.max(1, share));
		}
	}

	/** Tries the placements of the largest ship left, evenly spaced where the budget is too small for all. */
	private scatter(depth: number, weight: number, budget: number): void {
		let kind = 0;
		while (this.left[kind] === 0) kind++;
		const count = this.count(depth, kind);
		const stride = Math.max(1, count / budget);
		if (stride > 1) this.sampled = true;
		let wanted = stride > 1 ? this.random.fraction() * stride : 0;
		let passed = 0;
		for (let word = FIRST_WORDS[kind]; wanted < count; word++) {
			let bits = this.open[depth * WORDS + word];
			const end = passed + bitCount(bits);
			for (; wanted < end; wanted += stride) {
				for (; passed + 1 <= wanted; passed++) bits &= bits - 1;
				this.lay(word * 32 + lowestBit(bits), depth, weight * stride, Math.max(1, budget / count));
			}
			passed = end;
		}
	}

	/** Counts a whole fleet. A ship that explains no hit is counted in every place that the others leave it, which steadies a sample. */
	private tally(weight: number): void {
		const { fleet, clashes, clear, open, twice, weights } = this;
		this.total += weight;
		this.squares += weight * weight;
		this.onFleet?.(fleet);
		for (let word = 0; word < WORDS; word++) {
			if (clear[word] === 0) continue;
			twice[word] = 0;
			for (let ship = 1; ship < fleet.length; ship++)
				twice[word] |= ~open[ship * WORDS + word] & clashes[fleet[ship] * WORDS + word];
		}
		const last = fleet.length * WORDS;
		for (const number of fleet) {
			if (!((clear[number >> 5] >>> number) & 1)) {
				weights[number] += weight;
				continue;
			}
			const kind = KIND_OF[number];
			let count = 0;
			for (let word = FIRST_WORDS[kind]; word < FIRST_WORDS[kind + 1]; word++) {
				count += bitCount(clear[word] & (open[last + word] | (clashes[number * WORDS + word] & ~twice[word])));
			}
			// Most places are free, so it is quicker to give to all and take back from those that are not.
			const each = weight / count;
			this.spread[kind] += each;
			for (let word = FIRST_WORDS[kind]; word < FIRST_WORDS[kind + 1]; word++) {
				let barred = clear[word] & ~(open[last + word] | (clashes[number * WORDS + word] & ~twice[word]));
				for (; barred !== 0; barred &= barred - 1) weights[word * 32 + lowestBit(barred)] -= each;
			}
		}
	}
}
