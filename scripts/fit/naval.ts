// Fits the weights by which Batalha Naval's `hard` searches for ships, by simultaneous perturbation (SPSA). Each random layout is
// sunk twice: with every weight raised or lowered by lot, and with the opposite. The weights move towards the quicker of the two.
import type { Random } from '../../src/core/random.js';
import { must } from '../../src/core/result.js';
import { hardShot } from '../../src/games/naval/bot/hard.js';
import { weights } from '../../src/games/naval/bot/hunt.js';
import { fittingPlacements } from '../../src/games/naval/bot/layouts.js';
import { PLACEMENTS } from '../../src/games/naval/bot/placement-index.js';
import { FLEETS, type Ship } from '../../src/games/naval/fleets.js';
import type { NavalOptions } from '../../src/games/naval/options.js';
import { configure } from '../../src/games/naval/options.js';
import { randomFleet } from '../../src/games/naval/placing.js';
import { resolveShot, type Shot } from '../../src/games/naval/rules.js';
import { HIT, MISS, type TargetGrid, targetGridOf } from '../../src/games/naval/target-grid.js';

/** The round numbers that the weights start from. */
const START: typeof weights = {
	oneLonger: 0.3,
	twoLonger: 0.3,
	threeLonger: 0.3,
	onLattice: 0.3,
	onLatticeFinishing: 0.3,
	onNextLattice: 0.3,
	fading: 0.3,
	searching: 1,
};
const NAMES = Object.keys(START) as (keyof typeof weights)[];

/** The layouts take turns between the fleets that have ships to search for. */
const VARIANTS = (['international', 'classic'] as const).map((fleet) => must(configure({ fleet })));

/** A trial multiplies or divides each weight by this. */
const SPREAD = 2;

/** How far a weight's logarithm moves for each shot saved. It falls evenly from this to 0. */
const FIRST_RATE = 0.0008;

/** The cells that `hard` tries for a last ship for as long as it misses, and how many of them it takes on average. */
export function searchFor(grid: TargetGrid, random: Random): { cells: number[]; mean: number } {
	const all = fittingPlacements(grid, grid.afloat);
	const marks = [...grid.marks];
	const cells: number[] = [];
	let mean = 0;
	for (let left = all; left.length > 0; ) {
		const cell = hardShot({ ...grid, marks }, random);
		mean += left.length / all.length;
		cells.push(cell);
		marks[cell] = MISS;
		left = left.filter((number) => !PLACEMENTS[number].cells.includes(cell));
	}
	return { cells, mean };
}

/**
 * The shots that `hard` needs for some ships, none of them a submarine. Most of the luck is in finding the last ship, so that
 * search counts as its mean over every place where the ship could be.
 */
export function shotsToSink(options: NavalOptions, ships: readonly Ship[], random: Random): number {
	const shots: Shot[] = [];
	let luck = 0;
	for (;;) {
		const seen = targetGridOf(options, shots);
		const grid = { ...seen, afloat: seen.afloat.filter((kind) => kind !== 1) };
		if (grid.afloat.length === 0) return shots.length + luck;
		if (grid.afloat.length > 1 || grid.marks.includes(HIT)) {
			shots.push(resolveShot(ships, shots, 0, hardShot(grid, random)));
			continue;
		}
		const { cells, mean } = searchFor(grid, random);
		const taken = 1 + cells.findIndex((cell) => ships.some((ship) => ship.cells.includes(cell)));
		for (const cell of cells.slice(0, taken)) shots.push(resolveShot(ships, shots, 0, cell));
		luck = mean - taken;
	}
}

/** Fits the player's weights, in place, over so many layouts. */
export function fitNaval(games: number, random: Random, onGame: (played: number) => void): void {
	const centre = { ...START };
	Object.assign(weights, centre);
	for (let played = 1; played <= games; played++) {
		const options = VARIANTS[played % VARIANTS.length];
		// No order of shots finds a submarine sooner than another, so they are left out.
		const kinds = FLEETS[options.fleet].filter((kind) => kind !== 1);
		const ships = randomFleet(kinds, [], options.noTouch, random) as Ship[];
		const signs = NAMES.map(() => random.pick([1, -1]));
		const [along, against] = [1, -1].map((side) => {
			for (const [at, name] of NAMES.entries()) weights[name] = centre[name] * SPREAD ** (side * signs[at]);
			return shotsToSink(options, ships, random);
		});
		const rate = FIRST_RATE * (1 - (played - 1) / games);
		for (const [at, name] of NAMES.entries()) centre[name] *= Math.exp(rate * (against - along) * signs[at]);
		Object.assign(weights, centre);
		onGame(played);
	}
}
