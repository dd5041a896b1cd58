// Telling the second press of a double, or a key that is held down, from a press of its own. A terminal reports no key going up.
import type { KeyEvent } from './sequences.js';

/** How soon a click follows another to make a double. */
const DOUBLE_CLICK_MS = 500;

/** The same for a key. It is longer than the wait before a held key repeats, which is 660 ms on X11. */
export const DOUBLE_KEY_MS = 680;

export class Doubles {
	private last?: { readonly event: KeyEvent; readonly at: number };

	/** Notes a key or a click, and says whether it repeats the one before. Every repeat of a held key does. */
	repeats(event: KeyEvent, now: number): boolean {
		const { last } = this;
		this.last = { event, at: now };
		if (last?.event.key !== event.key) return false;
		if (event.x === undefined) return now - last.at < DOUBLE_KEY_MS;
		// A hand may slip by a column between two clicks.
		const near = event.y === last.event.y && Math.abs(event.x - (last.event.x ?? 0)) <= 1;
		return near && now - last.at < DOUBLE_CLICK_MS;
	}
}
