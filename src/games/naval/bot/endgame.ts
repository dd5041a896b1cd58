// The exact endgame: with few fleets left, every order of shots is tried against all of them, for the fewest misses on average.
import { bitCount, lowestBit } from '../../../core/bits.js';
import { range } from '../../../core/lists.js';
import type { Random } from '../../../core/random.js';
import { CELLS } from '../fleets.js';
import { type TargetGrid, UNSHOT } from '../target-grid.js';
import { Layouts } from './layouts.js';
import { laidKinds } from './odds.js';
import { PLACEMENTS } from './placement-index.js';

/** The most fleets that are searched; a set of them is the bits of one number. */
export const MOST_FLEETS = 24;

/** The work limit, in positions. */
const MOST_POSITIONS = 1500;

/** The cells that some fleet holds and that are not yet shot, the fleets that hold each, and each fleet's ships among them. */
interface Puzzle {
	readonly cells: number[];
	readonly holders: number[];
	readonly fleets: { number: number; cells: number[] }[][];
}

/** The distinct fleets of a target grid, or undefined if there are too many. */
function puzzleOf(grid: TargetGrid, random: Random): Puzzle | undefined {
	const found = new Map<string, number[]>();
	const layouts = new Layouts(grid, laidKinds(grid), random);
	layouts.steps = 40 * MOST_FLEETS;
	layouts.onFleet = (fleet): void => void found.set(fleet.toSorted().join(), [...fleet]);
	layouts.explore(Number.POSITIVE_INFINITY);
	if (layouts.steps < 0 || found.size > MOST_FLEETS) return undefined;
	const all = [...found.values()];
	const holding = (cell: number): number =>
		all.reduce((bits, fleet, at) => bits | (Number(fleet.some((ship) => PLACEMENTS[ship].cells.includes(cell))) << at), 0);
	const cells = range(CELLS).filter((cell) => grid.marks[cell] === UNSHOT && holding(cell) !== 0);
	const places = (number: number): number[] =>
		PLACEMENTS[number].cells.map((cell) => cells.indexOf(cell)).filter((at) => at >= 0);
	return {
		cells,
		holders: cells.map(holding),
		fleets: all.map((fleet) => fleet.map((number) => ({ number, cells: places(number) }))),
	};
}

class ShotSearch {
	positions = 0;
	best = -1;
	private readonly shot: Uint8Array;
	/** Misses by set of fleets. Sure hits are always taken first, so the set alone decides which cells have been hit. */
	private readonly known = new Map<number, number>();

	/** A search of one puzzle. */
	constructor(private readonly puzzle: Puzzle) {
		this.shot = new Uint8Array(puzzle.cells.length);
	}

	/** The misses to come after a hit, summed over the fleets that hold the cell; a sinking tells them apart by the ship. */
	private afterHit(set: number, cell: number): number {
		const { shot } = this;
		const groups = new Map<number, number>();
		shot[cell] = 1;
		for (let bits = set; bits !== 0; bits &= bits - 1) {
			const fleet = lowestBit(bits);
			const sunk =
				this.puzzle.fleets[fleet].find(({ cells }) => cells.includes(cell) && cells.every((each) => shot[each]))?.number ??
				-1;
			groups.set(sunk, (groups.get(sunk) ?? 0) | (1 << fleet));
		}
		let misses = 0;
		for (const group of groups.values()) misses += this.misses(group);
		shot[cell] = 0;
		return misses;
	}

	/** The misses of the best play, summed over a set of fleets. */
	misses(set: number, top = false): number {
		const { holders } = this.puzzle;
		if (!top && ((set & (set - 1)) === 0 || ++this.positions > MOST_POSITIONS)) return 0;
		const options: number[] = [];
		for (let cell = 0; cell < holders.length; cell++) {
			const hit = this.shot[cell] ? 0 : holders[cell] & set;
			// A sure hit costs nothing and can only tell more.
			if (hit === set && top) this.best = cell;
			if (hit === set) return top ? 0 : this.afterHit(set, cell);
			if (hit !== 0) options.push((bitCount(set ^ hit) << 8) | cell);
		}
		let least = this.known.get(set) ?? (options.length > 0 ? Number.POSITIVE_INFINITY : 0);
		if (Number.isFinite(least)) return least;
		for (const option of options.sort((a, b) => a - b)) {
			const [missing, cell] = [option >> 8, option & 255];
			if (missing >= least) break;
			let total = missing + this.misses(set & ~holders[cell]);
			if (total < least) total += this.afterHit(set & holders[cell], cell);
			if (total < least && top) this.best = cell;
			least = Math.min(least, total);
		}
		this.known.set(set, least);
		return least;
	}
}

/** The shot that leads to the fewest misses, or undefined if too many fleets are left to be sure. */
export function solveEndgame(grid: TargetGrid, random: Random): number | undefined {
	const puzzle = puzzleOf(grid, random);
	if (!puzzle) return undefined;
	const search = new ShotSearch(puzzle);
	search.misses((1 << puzzle.fleets.length) - 1, true);
	return search.positions > MOST_POSITIONS ? undefined : puzzle.cells[search.best];
}
