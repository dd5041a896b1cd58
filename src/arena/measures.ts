// What a game measures of each player, such as the shots that it needs: as counts, and as a histogram.
import { bars } from '../core/chart.js';
import { chunk, range, sum } from '../core/lists.js';

/** A histogram has a bar for every two values up to the highest measure, and is so many rows high. */
const BIN = 2;
const HIGHEST = 100;
const ROWS = 4;

/** A measure's count for every value. */
export function countsOf(measure: readonly number[]): number[] {
	return range(HIGHEST + 1).map((value) => measure[value] ?? 0);
}

/** A measure's histogram over its scale. */
export function histogram(measure: readonly number[]): string[] {
	const bins = chunk(countsOf(measure), BIN).map(sum);
	const scale = range(HIGHEST / 10 + 1).map((tick) => String(tick * 10).padEnd(10 / BIN));
	return [...bars(bins, Math.max(...bins), ROWS), scale.join('')].map((row) => `  ${row}`.trimEnd());
}
