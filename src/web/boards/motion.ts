// For a board that moves by itself.

/** Whether the person asked for no motion. */
export function isStill(): boolean {
	return matchMedia('(prefers-reduced-motion: reduce)').matches;
}
