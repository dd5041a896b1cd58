// How `hard` shoots.
import { bestBy } from '../../../core/lists.js';
import type { Random } from '../../../core/random.js';
import { type Chart, HIT, marked, UNSHOT } from '../chart.js';
import { MOST_FLEETS, solveEndgame } from './endgame.js';
import { huntWorth } from './hunt.js';
import { chancesOf, type Effort, laidKinds, oddsOf, type SeaOdds } from './odds.js';

/** The work behind one of `hard`'s shots, and behind odds that are shown. */
export const PLAYING: Effort = { sample: 400, exact: 1500 };
export const SHOWING: Effort = { sample: 4000, exact: 30_000 };

/** What the search for other ships counts beside the chance of a hit, while a ship is being finished off. */
const SEARCHING = 1.2;

/** How much a cell's worth is jittered, so that nobody can learn the order of the shots. */
const JITTER = 0.01;

/** The best shot by some odds. */
export function bestShot(chart: Chart, { places, chances, exact, fleets }: SeaOdds, random: Random): number {
	const open = marked(chart, UNSHOT);
	const sure = open.find((cell) => chances[cell] === 1);
	if (sure !== undefined && exact) return sure;
	// Twins are told apart in the count, so it may be a few times the number of distinct fleets.
	const solved = exact && fleets <= 2 * MOST_FLEETS ? solveEndgame(chart, random) : undefined;
	if (solved !== undefined) return solved;
	const finishing = chart.marks.includes(HIT);
	// Where ships may touch, any cell is as good as another for a submarine, so the hunt is for the others alone.
	// Where they may not, the last ship found is a submarine, and the plain odds are the best guide.
	const laid = laidKinds(chart);
	const hunt = laid.length === 0 || laid.includes(1) ? undefined : huntWorth({ ...chart, afloat: laid }, places, finishing);
	const worth = (cell: number): number =>
		hunt ? (finishing ? chances[cell] + SEARCHING * hunt[cell] : hunt[cell] + 1e-6 * chances[cell]) : chances[cell];
	return bestBy(open, (cell) => worth(cell) * (1 + JITTER * random.fraction()));
}

/** `hard`'s shot. `habit` reshapes the odds by what is known of the opponent. */
export function admiralShot(chart: Chart, random: Random, habit?: (places: Float64Array) => Float64Array): number {
	const odds = oddsOf(chart, PLAYING, random);
	if (!odds) return random.pick(marked(chart, UNSHOT));
	if (!habit) return bestShot(chart, odds, random);
	const places = habit(odds.places);
	return bestShot(chart, { ...odds, places, chances: chancesOf(chart, places), exact: false }, random);
}
