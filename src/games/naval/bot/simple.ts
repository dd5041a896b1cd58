// The two simple shooters.
import type { Random } from '../../../core/random.js';
import { type Chart, HIT, marked, UNSHOT } from '../chart.js';
import { SEA } from '../fleets.js';

/** `easy` fires anywhere. */
export function randomShot(chart: Chart, random: Random): number {
	return random.pick(marked(chart, UNSHOT));
}

/** The longest run of hits that starts next to a cell and goes straight away from it. */
function longestRun({ marks }: Chart, cell: number): number {
	const runs = [
		[1, 0],
		[-1, 0],
		[0, 1],
		[0, -1],
	].map(([dx, dy]) => {
		let [x, y, run] = [(cell % SEA.width) + dx, Math.floor(cell / SEA.width) + dy, 0];
		for (; x >= 0 && x < SEA.width && marks[y * SEA.width + x] === HIT; x += dx, y += dy) run++;
		return run;
	});
	return Math.max(...runs);
}

/** `normal` finishes off what it has hit, following a line of hits where there is one, and otherwise fires anywhere. */
export function finishingShot(chart: Chart, random: Random): number {
	const open = marked(chart, UNSHOT);
	const runs = open.map((cell) => longestRun(chart, cell));
	const longest = Math.max(...runs);
	return random.pick(open.filter((_, at) => runs[at] === longest));
}
