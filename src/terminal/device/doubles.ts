// Telling the second press of a double, or a key that is held down, from a press of its own. A terminal reports no key going up.
import type { KeyEvent } from './sequences.js';

/** How soon a click follows another to make a double. */
const DOUBLE_CLICK_MS = 500;

/** The same for a key. It is longer than the wait before a held key repeats, which is 660 ms on X11. */
export const DOUBLE_KEY_MS = 680;

/** A double in the very same place within this time is a quick one: its hand has not seen what the first press did. */
const QUICK_MS = 300;

export type Double = 'slow' | 'quick';

export class Doubles {
	private last?: { readonly event: KeyEvent; readonly at: number };

	/** Notes a key or a click, and says what kind of double it makes with the one before, if any. Every repeat of a held key does. */
	repeats(event: KeyEvent, now: number): Double | undefined {
		const { last } = this;
		this.last = { event, at: now };
		if (last?.event.key !== event.key || last.event.y !== event.y) return undefined;
		const [ms, columns] = [now - last.at, Math.abs((event.x ?? 0) - (last.event.x ?? 0))];
		if (ms < QUICK_MS && columns === 0) return 'quick';
		// A hand may slip by a column between two clicks.
		return columns <= 1 && ms < (event.x === undefined ? DOUBLE_KEY_MS : DOUBLE_CLICK_MS) ? 'slow' : undefined;
	}
}
