/** The integers from 0 to `count` - 1. */
export function range(count: number): number[] {
	const result: number[] = [];
	for (let at = 0; at < count; at++) result.push(at);
	return result;
}

/** The total of some numbers. */
export function sum(values: Iterable<number>): number {
	let total = 0;
	for (const value of values) total += value;
	return total;
}

/** The first of the items with the highest score. There must be at least one item. */
export function bestBy<Item>(items: readonly Item[], score: (item: Item) => number): Item {
	let best = items[0];
	let highest = Number.NEGATIVE_INFINITY;
	for (const item of items) {
		const value = score(item);
		if (value > highest) [best, highest] = [item, value];
	}
	return best;
}

/** Cuts a flat list into rows. */
export function chunk<Item>(items: readonly Item[], width: number): Item[][] {
	return range(Math.ceil(items.length / width)).map((row) => items.slice(row * width, (row + 1) * width));
}

/** The value, moved into the range from `low` to `high`. */
export function clamp(value: number, low: number, high: number): number {
	return Math.max(low, Math.min(high, value));
}

/** The item `by` places after the current one, going round the ends. */
export function cycle<Item>(items: readonly Item[], current: Item, by: number): Item {
	return items[(items.indexOf(current) + by + items.length) % items.length];
}
