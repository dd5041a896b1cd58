// Tells the next player's press from the last player's: between the two, the hands come off the device.
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { pageClock } from '../../ports.js';
import { useWindowEvent } from '../../use-event.js';

/** How many milliseconds must pass after each thing that starts the wait. */
const QUIET_MS = {
	/** A press whose end is never heard of. */
	press: 1500,
	/** A pointer lifts, or the screen turns. */
	pointer: 550,
	/** A key comes up. Its double may be slow, and always falls on the button. */
	key: 650,
	/** The notice shows, however late that is. */
	notice: 300,
};

/**
 * Whether a notice is `shown` and the page has been left alone for a moment. Until then each press starts the wait again, so
 * no run of presses gets through, however long it is. It must listen from before the press that brings the notice.
 */
export function useQuiet(shown: boolean): boolean {
	const [quiet, setQuiet] = useState(false);
	const wait = useRef<{ until: number; cancel?(): void }>({ until: performance.now() + QUIET_MS.pointer }).current;
	const restart = (ms: number): void => {
		wait.cancel?.();
		wait.until = performance.now() + ms;
		setQuiet(false);
		if (shown) wait.cancel = pageClock.after(ms, () => setQuiet(true));
	};
	const prolong = (ms: number) => (): void => void (quiet || restart(ms));
	useWindowEvent('pointerdown', prolong(QUIET_MS.press));
	useWindowEvent('keydown', prolong(QUIET_MS.press));
	useWindowEvent('pointerup', prolong(QUIET_MS.pointer));
	useWindowEvent('pointercancel', prolong(QUIET_MS.pointer));
	useWindowEvent('keyup', prolong(QUIET_MS.key));
	useWindowEvent('resize', () => restart(QUIET_MS.pointer));
	useLayoutEffect(() => {
		restart(Math.max(QUIET_MS.notice, wait.until - performance.now()));
		return () => wait.cancel?.();
	}, [shown]);
	return shown && quiet;
}
