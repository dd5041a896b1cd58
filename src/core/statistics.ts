// Rates and means, with their 95% intervals.

/** How many standard errors a 95% interval reaches each way. */
const Z = 1.96;

/** How many standard deviations a normal value exceeds with some small chance, to within 0.003 (Abramowitz and Stegun, 26.2.22). */
export function deviationsFor(chance: number): number {
	const t = Math.sqrt(-2 * Math.log(chance));
	return t - (2.30753 + 0.27061 * t) / (1 + 0.99229 * t + 0.04481 * t * t);
}

/** Wilson's interval for a rate, which stays true near 0 and 1. */
export function rateInterval(wins: number, games: number): [number, number] {
	const middle = (wins + (Z * Z) / 2) / (games + Z * Z);
	const reach = (Z * Math.sqrt((wins * (games - wins)) / games + (Z * Z) / 4)) / (games + Z * Z);
	return [wins === 0 ? 0 : middle - reach, wins === games ? 1 : middle + reach];
}

/** The mean of some whole numbers, given how often each occurred, and how far its interval reaches each way. The list may have holes. */
export function meanOf(counts: readonly number[]): { mean: number; reach: number } {
	const totalOf = (term: (value: number) => number): number =>
		counts.reduce((all, count, value) => all + term(value) * count, 0);
	const total = totalOf(() => 1);
	const mean = totalOf((value) => value) / total;
	const variance = totalOf((value) => (value - mean) ** 2) / Math.max(1, total - 1);
	return { mean, reach: Z * Math.sqrt(variance / total) };
}
