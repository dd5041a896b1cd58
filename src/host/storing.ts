// What the stores of Node and of the browser have in common.
import { ok } from '../core/result.js';

/** A saver's answer to a change that it has kept, or will keep as soon as it can. */
export const KEPT = ok(undefined);

/** How many of a player's latest games `hard` remembers, for each topic. */
export const MOST_LESSONS = 40;

/** Eight letters and digits that no other window will pick. They are no secret. */
export function randomTag(): string {
	return Math.random().toString(36).slice(2, 10).padEnd(8, '0');
}

/** Sorts finished games, the oldest first. */
export function byFinish(a: { readonly finished: string }, b: { readonly finished: string }): number {
	return Number(a.finished > b.finished) - Number(a.finished < b.finished);
}
