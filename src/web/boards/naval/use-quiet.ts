// Tells the next player's press from the last player's: between the two, the hands come off the device.
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { pageClock } from '../../ports.js';

/** How many milliseconds must pass after each event of a press. A key's double may be slow, and always falls on the button. */
const AFTER_PRESS_MS = { pointerdown: 1500, keydown: 1500, pointerup: 550, pointercancel: 550, keyup: 650 };

/** The same after the page opens or is turned round, and after the notice shows, however late that is. */
const AFTER_PAGE_MS = 550;
const AFTER_NOTICE_MS = 300;

/**
 * Whether a notice is `shown` and the page has been left alone for a moment. Until then each press starts the wait again, so
 * no run of presses gets through, however long it is. It must listen from before the press that brings the notice.
 */
export function useQuiet(shown: boolean): boolean {
	const [quiet, setQuiet] = useState(false);
	const until = useRef(performance.now() + AFTER_PAGE_MS);
	useLayoutEffect(() => {
		const listening = new AbortController();
		const options = { signal: listening.signal, capture: true };
		let cancel: (() => void) | undefined;
		let waiting = true;
		const settle = (still: boolean): void => {
			waiting = !still;
			setQuiet(still);
		};
		const wait = (ms: number): void => {
			cancel?.();
			settle(false);
			until.current = performance.now() + ms;
			if (shown) cancel = pageClock.after(ms, () => settle(true));
		};
		wait(Math.max(AFTER_NOTICE_MS, until.current - performance.now()));
		for (const [type, ms] of Object.entries(AFTER_PRESS_MS)) addEventListener(type, () => waiting && wait(ms), options);
		addEventListener('resize', () => wait(AFTER_PAGE_MS), options);
		return () => {
			listening.abort();
			cancel?.();
		};
	}, [shown]);
	return shown && quiet;
}
