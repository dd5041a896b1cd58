// Proofs that no layout fits a position which is too tangled to count. Each is sound: where none is found, nothing is claimed.
import { range, sum } from '../../../core/lists.js';
import { type Logic, UNKNOWN } from './logic.js';

/** A number that still has unknown neighbours: where it is, which they are, and how many of them are mines. */
interface UnmetNumber {
	readonly at: number;
	readonly cells: readonly number[];
	readonly need: number;
}

/** The work limits: visits to a number while weighing, the most rounds of it, and cells tried in one patch and in all. */
const MOST_VISITS = 300_000;
const MOST_ROUNDS = 600;
const PATCH_TRIES = 3000;
const ALL_TRIES = 300_000;

/** The side of a patch, in cells. Patches overlap by half. */
const PATCH = 8;

/** More than rounding can add to a bound. */
const ROUNDING = 1e-6;

/**
 * Whether the numbers need more mines than there are (`sign` 1), or have room for fewer (`sign` -1).
 * Give each number any weight. Every layout then holds the weighted sum of the needs, plus, for each mine, what the weights
 * round it leave of 1. Taking that remainder at its worst bounds the count, and the weights are nudged to tighten the bound.
 */
function countFails(logic: Logic, clues: readonly UnmetNumber[], sign: 1 | -1): boolean {
	const unknown = logic.all(UNKNOWN);
	const weights = new Float64Array(clues.length);
	const remainders = new Float64Array(logic.cells.length).fill(sign);
	const rounds = Math.min(MOST_ROUNDS, MOST_VISITS / clues.length);
	for (let round = 0; round < rounds; round++) {
		let bound = sum(unknown.map((cell) => Math.min(0, remainders[cell])));
		for (const [at, { need }] of clues.entries()) bound += weights[at] * need;
		if (bound > sign * logic.mines + ROUNDING) return true;
		const step = 0.2 * (1 - round / rounds) ** 2;
		for (const [at, { cells, need }] of clues.entries()) {
			let taken = 0;
			for (const cell of cells) if (remainders[cell] < 0) taken++;
			const change = step * (need - taken);
			weights[at] += change;
			for (const cell of cells) remainders[cell] -= change;
		}
	}
	return false;
}

/** Whether some numbers contradict each other, found by trying every layout of their cells; false if the tries run out. */
function contradict(clues: readonly UnmetNumber[], tries: number): boolean {
	const cells = [...new Set(clues.flatMap((clue) => clue.cells))];
	const tallies = clues.map((clue) => ({ cells: clue.cells, mines: clue.need, safe: clue.cells.length - clue.need }));
	const touching = cells.map((cell) => tallies.filter((tally) => tally.cells.includes(cell)));
	let left = tries;
	const mayFit = (at: number): boolean =>
		at === cells.length ||
		left-- <= 0 ||
		(['safe', 'mines'] as const).some((kind) => {
			if (touching[at].some((tally) => tally[kind] === 0)) return false;
			for (const tally of touching[at]) tally[kind]--;
			const found = mayFit(at + 1);
			for (const tally of touching[at]) tally[kind]++;
			return found;
		});
	return !mayFit(0);
}

/** Whether the numbers in some small patch of the field contradict each other. */
function patchFails({ shape: { width, height } }: Logic, clues: readonly UnmetNumber[]): boolean {
	const starts = (length: number): number[] => range(Math.ceil(length / (PATCH / 2))).map((at) => (at * PATCH) / 2);
	const within = (place: number, start: number): boolean => place >= start && place < start + PATCH;
	const patches = starts(height).flatMap((top) => {
		const band = clues.filter(({ at }) => within(Math.floor(at / width), top));
		return starts(width).map((left) => band.filter(({ at }) => within(at % width, left)));
	});
	return patches.some((patch) => contradict(patch, Math.min(PATCH_TRIES, ALL_TRIES / patches.length)));
}

/** Whether a position is proved impossible, by its count of mines or by a patch of its numbers. */
export function refuted(logic: Logic): boolean {
	const clues = logic.clues().map((at) => ({ at, cells: logic.unknownAround(at), need: logic.needs[at] }));
	return countFails(logic, clues, 1) || countFails(logic, clues, -1) || patchFails(logic, clues);
}
