// The gesture machine, with no browser: a board of 10×10 cells of 30 pixels.
import { describe, expect, test } from 'vitest';
import { clumsyGesture, doubleTap } from '../../harness/hands.mjs';
import { seeded } from '../../src/core/random.js';
import { Gestures } from '../../src/web/boards/gestures.js';
import { FakeClock } from '../host/fakes.js';

const BOX = { x: 0, y: 0, width: 300, height: 300 };
const onBoard = ({ x, y }) => x >= 0 && y >= 0 && x < 300 && y < 300;
const [LEFT, RIGHT, MIDDLE] = [1, 2, 4];

/** A machine, all that it has told its board, and `make`, which takes it through some steps. */
function machine(board = {}, device = 'touch') {
	const clock = new FakeClock();
	const told = { presses: [], holds: [], drags: [], ends: [], pinches: [] };
	const listener = {
		cellAt: (point) => (onBoard(point) ? Math.floor(point.y / 30) * 10 + Math.floor(point.x / 30) : undefined),
		holdMs: () => 350,
		startsDrag: () => true,
		onPress: ({ cell, kind, second }) => told.presses.push(`${kind} ${cell}${second ? ' second' : ''}`),
		onHold: (press) => told.holds.push(press?.kind),
		onDrag: (_, to) => told.drags.push(to),
		onDragEnd: (point) => told.ends.push(point),
		onPinch: (factor) => told.pinches.push(factor),
		...board,
	};
	const gestures = new Gestures(listener, (ms, callback) => clock.after(ms, callback));
	const make = async (steps) => {
		for (const { type, id = 0, x = 15, y = 15, ms = 0, buttons = type === 'up' ? 0 : LEFT, ...more } of steps) {
			await clock.pass(ms);
			gestures.take({ type, id, device, point: { x, y }, time: clock.now(), buttons, inside: onBoard({ x, y }), ...more });
		}
		return told;
	};
	return { make, clock };
}

const down = (more) => ({ type: 'down', ...more });
const move = (more) => ({ type: 'move', ...more });
const up = (more) => ({ type: 'up', ...more });

test('2,000 seeded pans, rests, pinches and cancelled touches press nothing, and a tap after each does', async () => {
	const random = seeded(Number(process.env.TEST_SEED ?? 1));
	for (let count = 0; count < 2000; count++) {
		const { make } = machine({ startsDrag: () => count % 8 < 4, twoThumbs: true });
		const steps = clumsyGesture(['pan', 'rest', 'pinch', 'cancel'][count % 4], BOX, random.fraction);
		expect((await make(steps)).presses).toEqual([]);
		expect((await make([down(), up()])).presses).toEqual(['tap 0']);
	}
});

describe('a finger', () => {
	test.each([
		['that slips a little taps the cell where it came down', [down({ x: 28 }), move({ x: 35 }), up({ x: 35 })], ['tap 0']],
		['that stays makes a long press as it lifts', [down(), up({ ms: 400 })], ['hold 0']],
		['that stays does nothing until it lifts', [down(), move({ ms: 2000 })], []],
		['that has rested for seconds does nothing', [down(), up({ ms: 3000 })], []],
		['that lifts far away, with no move told, does nothing', [down(), up({ x: 100 })], []],
		['that the page has ruled out does nothing', [down({ ignored: true }), up()], []],
		['whose lifting was never told holds up no other', [down(), down({ id: 1, primary: true }), up({ id: 1 })], ['tap 0']],
		['that taps twice makes a second press', doubleTap({ x: 15, y: 15 }), ['tap 0', 'tap 0 second']],
		['whose second tap falls just over a border makes one too', doubleTap({ x: 28, y: 15 }), ['tap 0', 'tap 1 second']],
		['that taps the next cell at once makes two first ones', doubleTap({ x: 15, y: 15 }, 10, 30), ['tap 0', 'tap 1']],
		['that taps again after a look makes two first ones', doubleTap({ x: 15, y: 15 }, 300), ['tap 0', 'tap 0']],
	])('%s', async (_, steps, presses) => {
		expect((await machine().make(steps)).presses).toEqual(presses);
	});

	test('shows its press, then that it is a long one, and in the end that it has lapsed', async () => {
		expect((await machine().make([down(), move({ ms: 3000 })])).holds).toEqual(['tap', 'hold', undefined]);
	});

	test('taps, though a busy page hears late of its lifting', async () => {
		expect((await machine().make([down(), up({ ms: 900, time: 60 })])).presses).toEqual(['tap 0']);
	});

	test('taps slowly on a board that has no long press', async () => {
		expect((await machine({ holdMs: undefined }).make([down(), up({ ms: 900 })])).presses).toEqual(['tap 0']);
	});

	test('ends a drag where it lifts, unless a second finger calls the drag off', async () => {
		const drag = [down(), move({ x: 90 })];
		expect((await machine().make([...drag, up({ x: 90 })])).ends).toEqual([{ x: 90, y: 15 }]);
		expect((await machine().make([...drag, down({ id: 1 }), up(), up({ id: 1 })])).ends).toEqual([undefined]);
	});

	test('taps beside a thumb that holds the device, but not if that thumb then slides', async () => {
		const [thumb, finger] = [{ id: 1, x: -50 }, { ms: 2000 }];
		const taps = [down(finger), move({ ...thumb, x: -53 }), up(), down({ x: 45 }), up({ x: 45 })];
		expect((await machine().make([down(thumb), ...taps])).presses).toEqual(['tap 0', 'tap 1']);
		const { presses, pinches } = await machine().make([
			down(thumb),
			down(finger),
			...[-70, -90].map((x) => move({ ...thumb, x })),
			up(),
		]);
		expect([presses, pinches.length]).toEqual([[], 1]);
	});

	test('pinches with one that began off the board, but not if both did', async () => {
		const pinch = (x) => [down({ x: -50 }), down({ id: 1, x }), move({ x: -150 })];
		expect((await machine().make(pinch(50))).pinches).toEqual([2]);
		expect((await machine().make(pinch(-10))).pinches).toEqual([]);
	});
});

describe('two thumbs', () => {
	const other = { id: 1, x: 105 };
	/** The second comes down after the first, then the first lifts, and then the second, each so many milliseconds later. */
	const inTurn = (comes, together, stays, ...between) => [
		down(),
		down({ ...other, ms: comes }),
		...between,
		up({ ms: together }),
		up({ ...other, ms: stays }),
	];
	test.each([
		['that tap in turn both count, though they overlap', inTurn(50, 10, 50), ['tap 0', 'tap 3']],
		['that come down together do nothing', inTurn(10, 10, 50), []],
		['that lift together do nothing', inTurn(50, 10, 10), []],
		['that stay down together do nothing', inTurn(50, 80, 50), []],
		['do nothing if the first was resting', inTurn(400, 10, 50), []],
		['do nothing if the second stays', inTurn(50, 10, 400), []],
		['do nothing if one slides and comes back', inTurn(50, 10, 50, move({ ...other, x: 140 }), move(other)), []],
		['do nothing with a third finger', inTurn(50, 10, 50, down({ id: 2, x: 200 }), up({ id: 2, x: 200 })), []],
		[
			'do nothing if the second lifts first',
			[down(), down({ ...other, ms: 50 }), up({ ...other, ms: 30 }), up({ ms: 50 })],
			[],
		],
	])('%s', async (_, steps, presses) => {
		expect((await machine({ twoThumbs: true }).make(steps)).presses).toEqual(presses);
	});

	test('do nothing on a board that is not played so fast', async () => {
		expect((await machine().make(inTurn(50, 10, 50))).presses).toEqual([]);
	});
});

test.each([
	['its side button is the right button', RIGHT, ['right 0']],
	['its eraser does nothing', 32, []],
])('with a pen, %s', async (_, buttons, presses) => {
	expect((await machine({}, 'pen').make([down({ buttons }), up()])).presses).toEqual(presses);
});

describe('a mouse', () => {
	const still = { startsDrag: () => false };
	test.each([
		['clicks however slowly', [down(), up({ ms: 5000 })], ['tap 0']],
		['clicks on the move, across a border', [down({ x: 28 }), move({ x: 33 }), up({ x: 33 })], ['tap 0']],
		['calls a click off by leaving the cell', [down(), move({ x: 70 }), up({ x: 70 })], []],
		['takes it up again by coming back', [down(), move({ x: 70 }), move(), up()], ['tap 0']],
		['has a middle button', [down({ buttons: MIDDLE }), up()], ['middle 0']],
		[
			'makes one press of both buttons',
			[down(), move({ buttons: LEFT + RIGHT }), move({ buttons: RIGHT }), up()],
			['middle 0'],
		],
		['clicks with Shift', [down({ modifier: 'shift' }), up()], ['shift 0']],
		['has the right button of a Mac', [down({ modifier: 'control' }), up()], ['right 0']],
		['does nothing with its back button', [down({ buttons: 8 }), up()], []],
	])('%s', async (_, steps, presses) => {
		expect((await machine(still, 'mouse').make(steps)).presses).toEqual(presses);
	});

	test('acts as a button goes down where the board asks, and not again as it comes up', async () => {
		const { make } = machine({ actsAtOnce: () => true }, 'mouse');
		expect((await make([down({ buttons: RIGHT })])).presses).toEqual(['right 0']);
		expect((await make([up()])).presses).toEqual(['right 0']);
	});
});
