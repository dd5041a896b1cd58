// Partial credit as people read it: a figure, and a histogram.
import { bars } from '../core/chart.js';
import { decimal, type Language } from '../core/language.js';
import { chunk, range, sum } from '../core/lists.js';
import type { ArenaPlan } from './plan.js';

/** A histogram has a bar for every two values up to the highest credit, and is so many rows high. */
const BIN = 2;
const HIGHEST = 100;
const ROWS = 4;

/** A mean credit, or its reach: a share in per cent, or else a count. */
export function creditText({ terms }: Pick<ArenaPlan, 'terms'>, value: number, language: Language): string {
	return terms?.credit.whole ? `${decimal(100 * value, 1, language)}%` : decimal(value, 1, language);
}

/** How often a credit had each value that a histogram has. */
export function countsOf(credits: readonly number[]): number[] {
	return range(HIGHEST + 1).map((value) => credits[value] ?? 0);
}

/** A credit's histogram over its scale. */
export function histogram(credits: readonly number[]): string[] {
	const bins = chunk(countsOf(credits), BIN).map(sum);
	const scale = range(HIGHEST / 10 + 1).map((tick) => String(tick * 10).padEnd(10 / BIN));
	return [...bars(bins, Math.max(...bins), ROWS), scale.join('')].map((row) => `  ${row}`.trimEnd());
}
