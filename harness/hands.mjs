// Hands on a touch screen: seeded gestures that are no move, and a way to make them in Chromium.
// A gesture is a list of steps, each `{ type, id, x, y, ms }`: a finger goes `down`, makes a `move`, comes `up` or is taken away by
// the system (`cancel`), `ms` after the step before.
import { setTimeout as sleep } from 'node:timers/promises';

/** A gesture of some kind that begins in a box, made from `random()`, which gives numbers from 0 to 1. */
export function clumsyGesture(kind, box, random) {
	const between = (least, most) => least + random() * (most - least);
	const spot = (margin = 0) => ({
		x: Math.max(1, between(box.x - margin, box.x + box.width + margin)),
		y: Math.max(1, between(box.y - margin, box.y + box.height + margin)),
	});
	const step = (type, id, { x, y }, ms = between(0, 20)) => ({ type, id, x, y, ms });
	const slide = (id, from, far) => {
		const angle = between(0, 2 * Math.PI);
		const along = (share) => ({ x: from.x + Math.cos(angle) * far * share, y: from.y + Math.sin(angle) * far * share });
		return [0.2, 0.6, 1].map((share) => step('move', id, along(share)));
	};
	const start = spot();
	if (kind === 'cancel') return [step('down', 0, start), step('cancel', 0, start, between(10, 450))];
	if (kind === 'pinch') {
		// Either finger may be off the board, come first, stay still and lift first.
		const places = random() < 0.5 ? [start, spot(60)] : [spot(60), start];
		const slides = places.map((place, id) => slide(id, place, random() < 0.3 ? 0 : between(0, 70)));
		const lifts = slides.map((moves, id) => step('up', id, moves.at(-1), between(0, 80)));
		const downs = places.map((place, id) => step('down', id, place, id * between(0, 200)));
		// Two fingers that barely move, and are down together for only an instant, are thumbs that tap in turn.
		if (slides.every((moves, id) => Math.hypot(moves[2].x - places[id].x, moves[2].y - places[id].y) < 12))
			slides[0][0].ms += 70;
		return [...downs, ...slides.flat(), ...(random() < 0.5 ? lifts : lifts.reverse())];
	}
	const moves = slide(0, start, between(18, 120));
	if (kind === 'rest') moves[0].ms = between(380, 700);
	// Some come back to where they began.
	if (random() < 0.3) moves.push(step('move', 0, start));
	return [step('down', 0, start), ...moves, step('up', 0, moves.at(-1))];
}

/** Two quick taps at a point, the second a little off. */
export function doubleTap({ x, y }, gap = 120, off = 3) {
	const tap = (at, ms) => [
		{ type: 'down', id: 0, ...at, ms },
		{ type: 'up', id: 0, ...at, ms: 30 },
	];
	return [...tap({ x, y }, 0), ...tap({ x: x + off, y }, gap)];
}

/** The middle of something on a page. */
export async function middle(locator) {
	const { x, y, width, height } = await locator.boundingBox();
	return { x: x + width / 2, y: y + height / 2 };
}

/**
 * In the page: keeps the time of its input events, so that the machine's speed never decides whether two presses make a double.
 * Each press counts as made a second later than it was, but for the later ones of a run.
 */
export function keepInputTime() {
	const { get: realTime } = Object.getOwnPropertyDescriptor(Event.prototype, 'timeStamp');
	let [shift, last] = [0, 0];
	const onInput = (event) => {
		const { runOfPresses: run } = window;
		const gap = realTime.call(event) - last;
		last += gap;
		if (run?.begun) shift -= Math.max(0, gap - run.longestGap);
		else if (event.type.endsWith('down') && event.isPrimary !== false && !event.repeat) {
			shift += 1000;
			if (run) run.begun = true;
		}
	};
	for (const type of ['pointerdown', 'pointerup', 'keydown', 'keyup']) addEventListener(type, onInput, true);
	Object.defineProperty(Event.prototype, 'timeStamp', {
		get() {
			return realTime.call(this) + shift;
		},
	});
}

/** Makes some presses as one run. However busy the machine is, the page sees no more than so many milliseconds between two inputs. */
export async function inOneRun(page, presses, longestGap = 60) {
	await page.evaluate((runOfPresses) => void Object.assign(window, { runOfPresses }), { longestGap });
	await presses();
	await page.evaluate(() => delete window.runOfPresses);
}

const TOUCH_TYPES = { down: 'touchStart', move: 'touchMove', up: 'touchEnd', cancel: 'touchCancel' };

/** Gives a function that makes a gesture on a page. Each step carries the time that it was meant for, however busy the machine is. */
export async function handOn(page) {
	const session = await page.context().newCDPSession(page);
	const down = new Map();
	const make = async (steps) => {
		let time = Date.now();
		for (const { type, id = 0, x, y, ms = 0 } of steps) {
			time += ms;
			await sleep(Math.max(0, time - Date.now()));
			down.set(id, { id, x, y });
			const touchPoints = type === 'cancel' ? [] : type === 'up' ? [down.get(id)] : [...down.values()];
			await session.send('Input.dispatchTouchEvent', { type: TOUCH_TYPES[type], touchPoints, timestamp: time / 1000 });
			if (type === 'up' || type === 'cancel') down.delete(id);
		}
	};
	return (steps) => inOneRun(page, () => make(steps), Infinity);
}
