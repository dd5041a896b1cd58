// Counts the fleets of a tight sea, where ships laid at random almost never leave room for the rest. It sweeps the cells in
// reading order: each is left as water, or starts a ship. Part-laid fleets that leave the same cells to the same ships are
// counted as one, and those that leave too little area are dropped. If too many remain they are thinned by lot, and the
// survivors weigh as much more. So the count is unbiased, and where nothing was thinned it is exact: none is then a proof.
import { bitCount } from '../../../core/bits.js';
import { range, sum } from '../../../core/lists.js';
import type { Random } from '../../../core/random.js';
import { CELLS, haloOf, placementsOf, SEA, type ShipKind } from '../fleets.js';
import { HIT, marked, type TargetGrid } from '../target-grid.js';
import { fittingPlacements, type LayoutCounts } from './layouts.js';
import { KIND_OF, KINDS, PLACEMENTS } from './placement-index.js';

/** A set of cells is the bits of a bigint, with a spare column after each row for what spills over the edge. */
const ROW = SEA.width + 1;

/** All the part-laid fleets that leave the same cells open to the same ships. */
interface SweepStage {
	readonly open: bigint;
	/** How many ships of each kind are left, and how much more area is open than they need. */
	readonly left: readonly number[];
	readonly slack: number;
	/** The weight of the ways to get here, and of the ways to finish from here. */
	reached: number;
	finishes: number;
	/** How much more it weighs for having survived a lot. */
	boost: number;
	/** Where it leads, and by which placement; water has none. */
	readonly next: { readonly stage: SweepStage; readonly number?: number }[];
}

/** Some cells as bits. */
function bitsOf(cells: readonly number[]): bigint {
	return cells.reduce((bits, cell) => bits | (1n << BigInt(cell + Math.floor(cell / SEA.width))), 0n);
}

/** Each cell alone, as bits. */
const CELL_BITS = range(CELLS).map((cell) => bitsOf([cell]));

/** The area of some cells. Ships that may not touch each own a margin too, to their right and below, and these never overlap. */
function areaOf(cells: bigint, noTouch: boolean): number {
	const wide = cells | (cells << 1n);
	let area = 0;
	for (let rest = noTouch ? wide | (wide << BigInt(ROW)) : cells; rest > 0n; rest >>= 32n)
		area += bitCount(Number(BigInt.asIntN(32, rest)));
	return area;
}

/** The orders in which twins can be told apart. */
function twinOrders(left: readonly number[]): number {
	let orders = 1;
	for (const count of left) for (let twin = 2; twin <= count; twin++) orders *= twin;
	return orders;
}

/** A guess at a stage's share of the whole fleets, as if its ships and its slack stood in one line. It only steers the lots. */
function promiseOf({ reached, left, slack }: SweepStage): number {
	let ways = reached / twinOrders(left);
	for (let ship = sum(left); ship > 0; ship--) ways *= slack + ship;
	return ways;
}

/** About `width` of the stages, the more promising the likelier, each boosted to make up for its chance of being dropped. */
function thin(stages: readonly SweepStage[], width: number, random: Random): SweepStage[] {
	// The root evens the chances out, since the guess is rough.
	const leanings = stages.map((stage) => Math.sqrt(promiseOf(stage)));
	const all = sum(leanings);
	return stages.filter((stage, at) => {
		stage.boost = Math.max(1, all / (width * leanings[at]));
		return random.fraction() * stage.boost < 1;
	});
}

/** Adds up, from the last stage back to the first, the weight of the whole fleets that use each placement. */
function weightsOf(visited: readonly SweepStage[]): Float64Array {
	const weights = new Float64Array(PLACEMENTS.length);
	for (const stage of visited.toReversed()) {
		for (const { stage: after, number } of stage.next) {
			stage.finishes += stage.boost * after.finishes;
			if (number !== undefined) weights[number] += stage.reached * stage.boost * after.finishes;
		}
	}
	return weights;
}

/** Counts the ways to lay some ships on a target grid, following about `width` stages at each cell. */
export function sweep(grid: TargetGrid, kinds: readonly ShipKind[], width: number, random: Random): LayoutCounts {
	const { noTouch } = grid;
	const hits = bitsOf(marked(grid, HIT));
	const areas = KINDS.map((kind) => areaOf(bitsOf(placementsOf(kind)[0].cells), noTouch));
	const ships = fittingPlacements(grid, kinds).map((number) => {
		const { cells } = PLACEMENTS[number];
		return { number, first: cells[0], body: bitsOf(cells), closes: bitsOf(noTouch ? [...new Set(haloOf(cells))] : cells) };
	});
	/** The stages that wait at each cell, which is their first open one. */
	const waiting = range(CELLS).map(() => new Map<string, SweepStage>());

	/** The stage with these cells and ships left, none of the cells before `from`; undefined where it cannot be finished. */
	const stageOf = (open: bigint, left: readonly number[], from: number): SweepStage | undefined => {
		const needed = left.reduce((area, count, kind) => area + count * areas[kind], 0);
		const slack = areaOf(open, noTouch) - needed;
		// A whole fleet counts only if it has explained every hit.
		if (slack < 0 || (needed === 0 && (open & hits) !== 0n)) return undefined;
		const stage: SweepStage = { open, left, slack, reached: 0, finishes: Number(needed === 0), boost: 1, next: [] };
		if (needed === 0) return stage;
		let first = from;
		while ((open & CELL_BITS[first]) === 0n) first++;
		const key = `${open.toString(32)} ${left.join()}`;
		const known = waiting[first].get(key);
		if (!known) waiting[first].set(key, stage);
		return known ?? stage;
	};

	const fleet = KINDS.map((name) => kinds.filter((kind) => kind === name).length);
	const usable = ships.reduce((bits, { body }) => bits | body, 0n);
	const start = stageOf(usable | hits, fleet, 0);
	if (start) start.reached = twinOrders(fleet);
	const visited: SweepStage[] = [];
	let sampled = false;
	for (const [cell, here] of waiting.entries()) {
		const starting = ships.filter(({ first }) => first === cell);
		sampled ||= here.size > width;
		for (const stage of here.size > width ? thin([...here.values()], width, random) : here.values()) {
			const { open, left } = stage;
			// A cell that was hit is no water.
			const water = grid.marks[cell] === HIT ? undefined : stageOf(open & ~CELL_BITS[cell], left, cell);
			if (water) stage.next.push({ stage: water });
			for (const { number, body, closes } of starting) {
				const kind = KIND_OF[number];
				if (left[kind] === 0 || (open & body) !== body) continue;
				const laid = stageOf(open & ~closes, left.with(kind, left[kind] - 1), cell);
				if (laid) stage.next.push({ stage: laid, number });
			}
			for (const { stage: after } of stage.next) after.reached += stage.reached * stage.boost;
			visited.push(stage);
		}
		here.clear();
	}
	const weights = weightsOf(visited);
	return { weights, total: start ? start.reached * start.finishes : 0, sampled };
}
