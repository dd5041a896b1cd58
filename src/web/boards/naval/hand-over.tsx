// Between two turns at one device. It draws only what both players know, so no hidden ship is in the page.
import type { VNode } from 'preact';
import { useId, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { nameOf } from '../../../games/naval/narrator.js';
import { Icon } from '../../icon.js';
import { pageClock } from '../../ports.js';
import { BattleSea } from './battle-sea.js';
import type { NavalProps } from './props.js';
import { words } from './words.js';

/** How many milliseconds the hands must be off the device before its button takes a press. */
const QUIET_MS = 500;

/** The events with which a press begins, and those with which it ends. */
const PRESSES = ['pointerdown', 'keydown'];
const RELEASES = ['pointerup', 'pointercancel', 'keyup'];

/**
 * Whether the page has been left alone for a moment since `shown` came true, or since it was last turned round. Until then
 * each press starts the wait again, so that whoever is still pressing, however long, is not taken for the next player.
 */
function useQuiet(shown: boolean): boolean {
	const [quiet, setQuiet] = useState(false);
	useLayoutEffect(() => {
		if (!shown) return undefined;
		const listening = new AbortController();
		const options = { signal: listening.signal, capture: true };
		let cancel: (() => void) | undefined;
		let waiting = true;
		const wait = (): void => {
			cancel?.();
			waiting = true;
			setQuiet(false);
			cancel = pageClock.after(QUIET_MS, () => {
				waiting = false;
				setQuiet(true);
			});
		};
		wait();
		for (const type of PRESSES) addEventListener(type, () => cancel?.(), options);
		for (const type of RELEASES) addEventListener(type, () => waiting && wait(), options);
		matchMedia('(orientation: portrait)').addEventListener('change', wait, options);
		return () => {
			listening.abort();
			cancel?.();
			setQuiet(false);
		};
	}, [shown]);
	return quiet;
}

/** What the last shots did, and a button for the next player. That button never lies where a shot or Start was pressed. */
export function HandOver(props: NavalProps): VNode {
	const { view, events, language, active, onTakeDevice } = props;
	const messages = words[language];
	const quiet = useQuiet(active);
	const button = useRef<HTMLButtonElement>(null);
	const heading = useId();
	useLayoutEffect(() => {
		// A page that opens, or goes on after a pause, puts the focus on its first grid, so this comes after that.
		if (active) queueMicrotask(() => button.current?.focus({ preventScroll: true }));
	}, [active]);
	const notice = (
		<div class="naval-notice">
			<Icon name="people" />
			<h2 id={heading}>{messages.handOver(nameOf(view.seat, props))}</h2>
			<button
				ref={button}
				type="button"
				class="button primary"
				aria-describedby={heading}
				aria-disabled={!quiet}
				onClick={() => quiet && onTakeDevice?.()}
				onKeyDown={(event) => (event.repeat || !quiet) && [' ', 'Enter'].includes(event.key) && event.preventDefault()}
			>
				<Icon name="eye" />
				{messages.reveal}
			</button>
		</div>
	);
	const shooter = view.shots.at(-1)?.by;
	if (shooter === undefined) return <div class="naval-placing">{notice}</div>;
	const title = messages.fleetOf(nameOf(1 - shooter, props));
	return (
		<div class="naval-battle">
			<div class="naval-target">
				<h2>{title}</h2>
				<BattleSea {...{ view, events, language }} label={title} shooter={shooter} />
			</div>
			{notice}
		</div>
	);
}
