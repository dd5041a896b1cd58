// The same field again, and the way back from it to new ones.
import type { MinesOptions } from './options.js';
import type { MinesView } from './rules.js';

/** The options for another try at a finished game's field. One that needs no guess does so only from its first cell, which starts open. */
export function sameAgain(options: MinesOptions, { width, height, layout, firstCell }: MinesView): MinesOptions {
	if (options.board || !layout) return options;
	const start = options.noGuess && firstCell !== undefined && { start: firstCell };
	return { ...options, board: { width, height, layout, ...start }, retry: true };
}

/** The options for a new game. After another try at a field they are those of the first try, and a given board stays. */
export function again(options: MinesOptions): MinesOptions {
	const { board: _, retry, ...firstTry } = options;
	return retry ? firstTry : options;
}
