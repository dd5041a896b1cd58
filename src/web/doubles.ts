// The second tap, click or key of a double never acts on whatever has just come under it. One guard serves the whole page.
import { distance, type Point, QUICK_DOUBLE } from './boards/gestures.js';

/** The second press of a double comes within this many milliseconds. */
const DOUBLE_MS = 500;

/** How far from the first it may land, in CSS pixels: a mouse's, a finger's, and a finger's where the screen has changed. */
const REACH = { mouse: 8, finger: 10, newScreen: 44 };

/** What a press can land on. */
const CONTROLS = 'button, a, label, summary, [role="gridcell"]';

/** What is under a pointer or has the focus: an element, and what it is called. */
interface Target {
	readonly element: Element | null;
	readonly label?: string | null;
}

/** A press: with a pointer at some point, or with a key. */
interface PagePress extends Target {
	readonly point?: Point;
	/** When it was last seen down, and whether it has made a move. */
	time: number;
	moved?: boolean;
}

let last: PagePress | undefined;

/** Whether the press that is under way is being swallowed. */
let swallowing = false;

/** What a press at some point would land on or, with no point, what a key would. */
function targetAt(point?: Point, hit = point ? document.elementFromPoint(point.x, point.y) : document.activeElement): Target {
	const control = hit?.closest(CONTROLS);
	return control ? { element: control, label: control.getAttribute('aria-label') ?? control.textContent } : { element: hit };
}

/** Whether a press is the second of a double whose first has changed what lies there. */
function isSecond(first: PagePress, second: PagePress, byFinger: boolean): boolean {
	const ms = second.time - first.time;
	if (ms >= DOUBLE_MS || !first.point !== !second.point) return false;
	// A field is played fast, so there a key has less time, and the field's own gestures judge the pointers.
	const field = first.element?.closest('[data-fast]');
	if (field?.contains(second.element)) return !second.point && first.moved === true && ms < QUICK_DOUBLE.ms;
	if (second.element === first.element) return first.moved || second.label !== first.label;
	const apart = first.point && second.point ? distance(first.point, second.point) : 0;
	if (apart > (byFinger ? REACH.newScreen : REACH.mouse)) return false;
	const replaced = targetAt(first.point).element !== first.element;
	// A player who goes on pressing has still not seen the new screen.
	if (replaced) first.time = second.time;
	return replaced || (first.moved === true && apart <= REACH.finger);
}

/** Keeps an event from the page. */
function swallow(event: Event): void {
	event.preventDefault();
	event.stopPropagation();
}

/** A pointer goes down. A board's gestures still hear of a swallowed one, since it may be the start of a pinch. */
function onPointerDown(event: PointerEvent): void {
	const point = { x: event.clientX, y: event.clientY };
	const press = { ...targetAt(point, event.target as Element), point, time: event.timeStamp };
	swallowing = last !== undefined && isSecond(last, press, event.pointerType !== 'mouse');
	if (swallowing) event.preventDefault();
	else last = press;
}

/** A key goes down. A held key is one long press, and any key but Space and Enter ends a double. */
function onKeyDown(event: KeyboardEvent): void {
	const press = event.key === ' ' || event.key === 'Enter' ? { ...targetAt(), time: event.timeStamp } : undefined;
	if (last && event.repeat) last.time = event.timeStamp;
	swallowing = last !== undefined && press !== undefined && isSecond(last, press, false);
	if (swallowing) swallow(event);
	else last = press;
}

/** A pointer or a key comes up. The time of a double runs from here. */
function onRelease(event: Event): void {
	if (last && !swallowing) last.time = event.timeStamp;
	if (swallowing && event.type === 'keyup') swallow(event);
}

/** Says that the press under way has made a move, whose result may not show yet. */
export function noteMove(): void {
	if (last) last.moved = true;
}

/** Starts the guard. It must listen before anything else does. */
export function guardDoubles(): void {
	addEventListener('pointerdown', onPointerDown, true);
	addEventListener('keydown', onKeyDown, true);
	for (const type of ['pointerup', 'keyup']) addEventListener(type, onRelease, true);
	// A click with no count comes from a key or a screen reader.
	for (const type of ['mousedown', 'click'] as const)
		addEventListener(type, (event) => swallowing && event.detail > 0 && swallow(event), true);
}
