// What a shot is worth to the search for ships not yet hit. The game lasts until the last ship is found, and that is usually the
// smallest, so the smallest counts most; and shots on one lattice leave it nowhere to hide in the fewest shots.
import { range } from '../../../core/lists.js';
import { CELLS, SEA, sizeOf } from '../fleets.js';
import { type TargetGrid, UNSHOT } from '../target-grid.js';
import { KIND_OF, KINDS, PLACEMENTS } from './placement-index.js';
import fitted from './weights.json' with { type: 'json' };

/** What guides the search. `npm run fit -- naval` finds these; the other constants of `hard` are settings, and are not fitted. */
export const weights: {
	/** What finding a ship is worth beside finding the smallest, when it is one, two or three cells longer. */
	oneLonger: number;
	twoLonger: number;
	threeLonger: number;
	/** The bonus for a cell on the smallest ship's best lattice, while hunting and while finishing a ship; and on the next ship's. */
	onLattice: number;
	onLatticeFinishing: number;
	onNextLattice: number;
	/** How fast a lattice loses favour for each more cell that it would take to finish. */
	fading: number;
	/** What the search for other ships counts beside the probability of a hit, while a ship is being finished off. */
	searching: number;
} = { ...fitted };

/** For each length, the sets of diagonals that every straight ship of that length crosses. */
const LATTICES = range(6).map((length) => {
	const slopes = range(length).filter((slope) => slope === 1 || (slope > 0 && length % slope > 0));
	return slopes.flatMap((slope) =>
		range(length).map((offset) =>
			range(CELLS).filter((cell) => ((cell % SEA.width) + slope * Math.floor(cell / SEA.width)) % length === offset),
		),
	);
});

/** For each cell, from 0 to 1, how good the best lattice through it is: the fewer of its cells can still hold the ship, the better. */
function latticeFavour(length: number, density: Float64Array): Float64Array {
	const costs = LATTICES[length].map((cells) => cells.filter((cell) => density[cell] > 0).length);
	const least = Math.min(...costs);
	const favour = new Float64Array(CELLS);
	for (const [at, cells] of LATTICES[length].entries()) {
		const weight = Math.exp(weights.fading * (least - costs[at]));
		for (const cell of cells) favour[cell] = Math.max(favour[cell], weight);
	}
	return favour;
}

/** Each cell's worth to the search, given the ships expected on each placement. */
export function huntWorth(grid: TargetGrid, places: Float64Array, finishing: boolean): Float64Array {
	const densities = KINDS.map(() => new Float64Array(CELLS));
	PLACEMENTS.forEach(({ cells }, number) => {
		if (places[number] === 0 || cells.some((cell) => grid.marks[cell] !== UNSHOT)) return;
		for (const cell of cells) densities[KIND_OF[number]][cell] += places[number];
	});
	const kinds = range(KINDS.length)
		.filter((kind) => grid.afloat.includes(KINDS[kind]))
		.reverse();
	const [smallest, next] = kinds.map((kind) => sizeOf(KINDS[kind]));
	const longer = [1, weights.oneLonger, weights.twoLonger, weights.threeLonger];
	const worth = new Float64Array(CELLS);
	for (const kind of kinds)
		for (let cell = 0; cell < CELLS; cell++) worth[cell] += longer[sizeOf(KINDS[kind]) - smallest] * densities[kind][cell];
	// The carrier's bar is three cells long, and a ship of four is caught by half of the lattice of two.
	const favour = latticeFavour(KINDS[kinds[0]] === 'T' ? 3 : smallest, densities[kinds[0]]);
	const second = smallest === 2 && next ? latticeFavour(Math.min(next, 4), densities[kinds[1]]) : undefined;
	const bonus = finishing ? weights.onLatticeFinishing : weights.onLattice;
	return worth.map((value, cell) => value * (1 + bonus * favour[cell]) * (1 + weights.onNextLattice * (second?.[cell] ?? 0)));
}
