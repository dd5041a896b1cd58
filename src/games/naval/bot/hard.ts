// How `hard` shoots.
import { bestBy } from '../../../core/lists.js';
import type { Random } from '../../../core/random.js';
import { CELLS } from '../fleets.js';
import { HIT, marked, type TargetGrid, UNSHOT } from '../target-grid.js';
import { MOST_FLEETS, solveEndgame } from './endgame.js';
import { huntWorth, weights } from './hunt.js';
import { fittingPlacements, PER_HIT } from './layouts.js';
import { type Effort, laidKinds, oddsOf, probabilitiesOf, type SeaOdds } from './odds.js';
import { PLACEMENTS } from './placement-index.js';

/** The work behind one of `hard`'s shots, and behind odds that are shown. */
export const PLAYING: Effort = { sample: 400, exact: 1500 };
export const SHOWING: Effort = { sample: 4000, exact: 30_000 };

/** How much a cell's worth is jittered, so that nobody can learn the order of the shots. */
const JITTER = 0.01;

/** The best shot by some odds. */
export function bestShot(grid: TargetGrid, { places, probabilities, exact, fleets }: SeaOdds, random: Random): number {
	const open = marked(grid, UNSHOT);
	const sure = open.find((cell) => probabilities[cell] === 1);
	if (sure !== undefined && exact) return sure;
	// Twins are told apart in the count, so it may be a few times the number of distinct fleets.
	const solved = exact && fleets <= 2 * MOST_FLEETS ? solveEndgame(grid, random) : undefined;
	if (solved !== undefined) return solved;
	const finishing = grid.marks.includes(HIT);
	// Where ships may touch, any cell is as good as another for a submarine, so the hunt is for the others alone.
	// Where they may not, the last ship found is a submarine, and the plain odds are the best guide.
	const laid = laidKinds(grid);
	const hunt = laid.length === 0 || laid.includes(1) ? undefined : huntWorth({ ...grid, afloat: laid }, places, finishing);
	const worth = (cell: number): number => {
		if (!hunt) return probabilities[cell];
		// While hunting, the probability of a hit only breaks ties.
		return finishing ? probabilities[cell] + weights.searching * hunt[cell] : hunt[cell] + 1e-6 * probabilities[cell];
	};
	return bestBy(open, (cell) => worth(cell) * (1 + JITTER * random.fraction()));
}

/** The shot where no whole fleet was found: the cell that most ships could cover, each taken alone, those over hits first. */
export function roomiestShot(grid: TargetGrid): number {
	const room = new Float64Array(CELLS);
	for (const number of fittingPlacements(grid, grid.afloat)) {
		const { cells } = PLACEMENTS[number];
		const weight = PER_HIT ** cells.filter((cell) => grid.marks[cell] === HIT).length;
		for (const cell of cells) room[cell] += weight;
	}
	return bestBy(marked(grid, UNSHOT), (cell) => room[cell]);
}

/** `hard`'s shot. `habit` reshapes the odds by what is known of the opponent. */
export function hardShot(grid: TargetGrid, random: Random, habit?: (places: Float64Array) => Float64Array): number {
	const odds = oddsOf(grid, PLAYING, random);
	if (!odds) return roomiestShot(grid);
	if (!habit) return bestShot(grid, odds, random);
	const places = habit(odds.places);
	return bestShot(grid, { ...odds, places, probabilities: probabilitiesOf(grid, places), exact: false }, random);
}
