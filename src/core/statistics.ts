// Rates and means, with their 95% intervals.
import { sum } from './lists.js';

/** How many standard errors a 95% interval reaches each way. */
const Z = 1.96;

/** Wilson's interval for a rate, which stays true near 0 and 1. */
export function rateInterval(wins: number, games: number): [number, number] {
	const middle = (wins + (Z * Z) / 2) / (games + Z * Z);
	const reach = (Z * Math.sqrt((wins * (games - wins)) / games + (Z * Z) / 4)) / (games + Z * Z);
	return [wins === 0 ? 0 : middle - reach, wins === games ? 1 : middle + reach];
}

/** The mean of some whole numbers, given how often each occurred, and how far its interval reaches each way. */
export function meanOf(counts: readonly number[]): { mean: number; reach: number } {
	const total = sum(counts);
	const mean = sum(counts.map((count, value) => value * count)) / total;
	const variance = sum(counts.map((count, value) => (value - mean) ** 2 * count)) / Math.max(1, total - 1);
	return { mean, reach: Z * Math.sqrt(variance / total) };
}
