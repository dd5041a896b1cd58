// Feeds the page's pointers to the gesture machine, for one element of a board.
import type { RefObject } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { pageClock } from '../ports.js';
import { type GestureListener, Gestures, type Point, type PointerInput } from './gestures.js';

/** The machine's name for each of the browser's events. */
const TYPES = { pointerdown: 'down', pointermove: 'move', pointerup: 'up', pointercancel: 'cancel' } as const;

/** A click that comes within this many milliseconds of a pointer's release belongs to it. */
const SAME_CLICK_MS = 100;

/** Where an event happened, from an element's corner. */
export function pointIn(element: Element, { clientX, clientY }: MouseEvent): Point {
	const { left, top } = element.getBoundingClientRect();
	return { x: clientX - left, y: clientY - top };
}

/** A pointer's event as the machine takes it. */
function inputOf(element: Element, type: PointerInput['type'], event: PointerEvent): PointerInput {
	const { pointerId: id, pointerType, timeStamp: time, buttons, isPrimary: primary, defaultPrevented: ignored } = event;
	const device = pointerType === 'mouse' || pointerType === 'pen' ? pointerType : 'touch';
	const modifier = event.ctrlKey ? 'control' : event.shiftKey ? 'shift' : undefined;
	const inside = element.contains(event.target as Node);
	return { type, id, device, point: pointIn(element, event), time, buttons, modifier, inside, primary, ignored };
}

/** Keeps the browser from acting on an event. */
function prevent(event: Event): void {
	if (event.cancelable) event.preventDefault();
}

/** Connects an element to a new machine, and gives the way to undo that. */
function connect(element: HTMLElement, listener: GestureListener): () => void {
	const gestures = new Gestures(listener, pageClock.after);
	const listening = new AbortController();
	const options = { signal: listening.signal, capture: true, passive: false };
	let releasedAt = -Infinity;
	// The whole page is listened to, since a pinch may have a finger off the board.
	for (const [name, type] of Object.entries(TYPES)) {
		const take = (event: Event): void => {
			if (type === 'up') releasedAt = event.timeStamp;
			if (type === 'down' || gestures.busy) gestures.take(inputOf(element, type, event as PointerEvent));
		};
		document.addEventListener(name, take, options);
	}
	addEventListener('blur', (event) => event.target === window && gestures.reset(), options);
	// A click that no pointer made, such as a screen reader's, taps the cell that it is sent to.
	const click = ({ detail, target, timeStamp }: MouseEvent): void => {
		const cell = (target as HTMLElement).closest<HTMLElement>('[data-cell]')?.dataset.cell;
		if (detail === 0 && cell && timeStamp - releasedAt > SAME_CLICK_MS)
			listener.onPress({ cell: Number(cell), kind: 'tap', byFinger: false });
	};
	element.addEventListener('click', click, options);
	// Chromium would take a quick drag for a fling and swallow the next tap, and would make up a mouse's events after a tap.
	for (const name of ['contextmenu', 'touchmove', 'touchend']) element.addEventListener(name, prevent, options);
	// The middle button would start the browser's own scrolling.
	element.addEventListener('mousedown', (event) => event.button === 1 && prevent(event), options);
	element.style.touchAction = 'none';
	return () => {
		listening.abort();
		gestures.reset();
	};
}

/**
 * Tells the listener of the latest drawing what the pointers do on an element. Points are measured from its corner, and a
 * cell's element has its number in `data-cell`. A tap moves no focus by itself.
 */
export function useGestures(element: RefObject<HTMLElement | null>, listener: GestureListener): void {
	const latest = useRef({ ...listener }).current;
	Object.assign(latest, listener);
	useLayoutEffect(() => connect(element.current as HTMLElement, latest), []);
}
