// For a board that moves by itself, or follows a finger.

/** Whether the person asked for no motion. */
export function isStill(): boolean {
	return matchMedia('(prefers-reduced-motion: reduce)').matches;
}

/** Handles `touchmove`. Chromium would take a quick drag for a fling, and then swallow the next tap as one that stops it. */
export function preventFling(event: TouchEvent): void {
	if (event.cancelable) event.preventDefault();
}
