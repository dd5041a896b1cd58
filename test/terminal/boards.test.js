// How the boards look, drawn on a canvas of any size and at any instant of a moment.
import xterm from '@xterm/headless';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { coloursOf } from '../../harness/svg.mjs';
import { cellName } from '../../src/core/grid.js';
import { range } from '../../src/core/lists.js';
import { loadGame } from '../../src/games/index.js';
import { CELLS, CENTRE, PLAN, seenBy } from '../../src/games/skyliners/city.js';
import { loadBoard } from '../../src/terminal/boards/index.js';
import { drawFront } from '../../src/terminal/boards/skyliners/front.js';
import { sceneOf } from '../../src/terminal/boards/skyliners/scene.js';
import { streetOf } from '../../src/terminal/boards/skyliners/street.js';
import { Canvas } from '../../src/terminal/device/canvas.js';
import { after, begin, open } from '../helpers.js';
import { find } from './screen.js';

/** The room that a board has in windows of 80×24, 120×30 and 160×50. */
const [SMALL, MIDDLE, LARGE] = [
	{ width: 80, height: 20 },
	{ width: 120, height: 25 },
	{ width: 160, height: 45 },
];

/** Every kind of terminal. */
const KINDS = [256, 16, 0].flatMap((depth) => [false, true].map((ascii) => ({ depth, ascii })));
const [FULL] = KINDS;

/** What a terminal shows of a drawing: its text, its cells, and the canvas with its targets. */
async function drawn(size, abilities, draw) {
	const canvas = new Canvas(size, abilities);
	draw(canvas.surface());
	const emulator = new xterm.Terminal({ cols: size.width, rows: size.height, allowProposedApi: true });
	await new Promise((resolve) => emulator.write(`\x1b[?7l${canvas.changesFrom()}`, resolve));
	const lines = range(size.height).map((y) => emulator.buffer.active.getLine(y));
	const cells = lines.flatMap((line) => range(size.width).map((x) => line.getCell(x)));
	return { canvas, cells, text: lines.map((line) => line.translateToString()).join('\n') };
}

/** A game after some moves: how long the last one's moment lasts, and a way to draw it. */
async function position(id, flags, moves, seed = 1) {
	const game = await loadGame(id);
	const board = await loadBoard(game);
	const before = after(game, begin(game, flags, seed), ...moves.slice(0, -1));
	const [old, view] = [before, after(game, before, moves.at(-1))].map((state) => game.rules.view(state, 0));
	const base = { view, events: game.events(old, view), ui: board.start(view, 1), language: 'en', handOver: false };
	const show = ({ age = Number.POSITIVE_INFINITY, size = SMALL, abilities = FULL } = {}) => {
		const frame = { ...base, age, active: false, players: ['human', 'easy', 'easy', 'easy'] };
		const ui = board.fit(frame, { ...size, ...abilities });
		return drawn(size, abilities, (surface) => board.draw(surface, { ...frame, ui }));
	};
	return { ms: board.moment(base), show };
}

/** Any city, also with towers taller than the picture. */
const cities = fc
	.array(fc.tuple(fc.oneof(fc.nat(3), fc.nat(7), fc.constant(0)), fc.boolean()), { minLength: CELLS, maxLength: CELLS })
	.chain((plots) => fc.tuple(fc.nat(CELLS - 1), fc.nat(40)).map(([cell, tower]) => plots.with(cell, [tower, false])))
	.map((plots) => plots.with(CENTRE, [0, true]))
	.map((plots) => ({ heights: plots.map(([height]) => height), closed: plots.map(([height, shut]) => shut && height !== 1) }));

test('the street has one sign for each building that a side sees, and no other, in any terminal', async () => {
	const sizes = fc.constantFrom({ width: 44, height: 18 }, { width: 84, height: 24 }, { width: 109, height: 44 });
	const property = fc.asyncProperty(cities, fc.nat(3), sizes, fc.constantFrom(...KINDS), async (city, side, size, abilities) => {
		const { text } = await drawn(size, abilities, (surface) => drawFront(surface, city, { side, language: 'en' }));
		const seen = seenBy(city, side).flatMap((cells) => cells.map((cell) => cellName(cell, PLAN)));
		expect((text.match(/[A-E][1-5]/g) ?? []).sort()).toEqual(seen.sort());
		expect(text).toMatch(/seen.*hidden.*roof.*park/);
	});
	await fc.assert(property, { numRuns: 150 });
});

test('in the street the higher of two seen buildings rises higher, and a hidden one stands aside and no higher than what hides it', () => {
	fc.assert(
		fc.property(cities, fc.nat(3), (city, side) => {
			const { buildings } = streetOf(sceneOf(city, side), { width: 44, height: 15 });
			expect(buildings).toHaveLength(city.heights.filter(Boolean).length);
			const seen = buildings.filter(({ plot }) => plot.lit);
			for (const one of seen) {
				expect(one.rows).toBeLessThanOrEqual(15);
				for (const other of seen)
					expect(Math.sign(one.rows - other.rows)).toBe(Math.sign(one.plot.height - other.plot.height));
			}
			for (const { plot, x, rows } of buildings.filter((one) => !one.plot.lit)) {
				const before = seen.filter((other) => other.plot.line === plot.line && other.plot.depth < plot.depth);
				expect(x).toBeGreaterThan(Math.max(...before.map((other) => other.x)));
				expect(rows).toBeLessThanOrEqual(Math.max(...before.map((other) => other.rows)));
			}
		}),
	);
});

const SEA_FLEET = ['A1 right', 'B1 right', 'C1 right', 'D1 right', 'E1 right'];
const SHOTS = [5, 4, 3, 3, 2].flatMap((length, row) => range(length).map((column) => `${'ABCDE'[row]}${column + 1}`));

/** Both fleets, and the first player's first shots, which are all hits. */
const battle = (shots) => [
	'naval',
	{ fleet: 'international', again: true },
	[...SEA_FLEET, ...SEA_FLEET, ...SHOTS.slice(0, shots)],
];
const field = (...moves) => ['mines', { board: Buffer.from('*........\n........*\n........*\n'), time: 'off' }, moves];
const FLOORS = ['skyliners', {}, range(48).map((at) => `floor ${'AB'[at % 2]}${1 + (at % 5)}`)];

test.each([
	['a field', field('C1'), 27],
	['a sea', battle(1), 100],
	['a city', ['skyliners', {}, ['floor A1']], CELLS],
])('%s grows with the window, and the mouse reaches each of its cells', async (name, game, count) => {
	const { show } = await position(...game);
	const areas = [];
	for (const size of [{ width: 80, height: name === 'a field' ? 7 : 20 }, MIDDLE, LARGE]) {
		const { canvas } = await show({ size });
		const targets = range(size.width * size.height).flatMap(
			(at) => canvas.targetAt(at % size.width, Math.floor(at / size.width)) ?? [],
		);
		expect(new Set(targets).size).toBe(count);
		areas.push(targets.length);
	}
	expect(areas).toEqual(areas.toSorted((a, b) => a - b));
	expect(areas[2]).toBeGreaterThan(2 * areas[0]);
});

/** How a screen looks, colours and all. */
const lookOf = ({ cells }) => cells.map((cell) => `${cell.getChars()}${coloursOf(cell, 'dark')}`).join();

test.each([
	['a flood', field('C1')],
	['a blast', field('A1')],
	['a won field', field('x A1', 'x B9', 'x C9')],
	['a sinking', battle(5)],
	['a won battle', battle(17)],
])('%s has a short moment, also without colour, which ends on the position itself', async (_, game) => {
	const { ms, show } = await position(...game);
	expect(ms).toBeLessThan(1500);
	for (const abilities of [FULL, KINDS.at(-1)]) {
		const [early, late, ended, skipped] = await Promise.all(
			[0.1 * ms, 0.6 * ms, ms, undefined].map((age) => show({ age, abilities })),
		);
		expect(new Set([early, late, ended].map(lookOf)).size).toBe(3);
		expect(lookOf(ended)).toBe(lookOf(skipped));
	}
});

test('the final count walks through the four sides, and names the winner at the last', async () => {
	const { ms, show } = await position(...FLOORS);
	for (const [at, side] of ['North', 'East', 'South', 'West'].entries()) {
		const { text } = await show({ age: ((at + 0.5) * ms) / 4 });
		expect(text).toContain(`From the ${side} you can see:`);
		expect(text.match(/^..\w+ sees \d+ buildings/gm)).toHaveLength(at + 1);
		expect(text.includes('wins')).toBe(side === 'West');
	}
});

/** The contrast between two colours, as WCAG defines it. */
function contrast(colours) {
	const [dark, light] = colours
		.map((hex) => [1, 3, 5].map((at) => Number.parseInt(hex.slice(at, at + 2), 16) / 255))
		.map((channels) => channels.map((level) => (level <= 0.04045 ? level / 12.92 : ((level + 0.055) / 1.055) ** 2.4)))
		.map(([red, green, blue]) => 0.2126 * red + 0.7152 * green + 0.0722 * blue)
		.sort((a, b) => a - b);
	return (light + 0.05) / (dark + 0.05);
}

test.each(['dark', 'light'])('every letter and digit of a board, and a warning, stands out on a %s theme', async (theme) => {
	const eights = [
		'mines',
		{ board: Buffer.from('***.*.*\n*.*.*.*\n***.***\n.*..*.*\n*.*****\n'), time: 'off' },
		['B2', 'B4', 'A6', 'B6', 'D1', 'D3', 'D4', 'D6', 'E2', 'A4'],
	];
	for (const game of [
		eights,
		battle(7),
		['naval', {}, ['auto', 'auto', 'A1']],
		FLOORS,
		[...FLOORS.slice(0, 2), FLOORS[2].slice(0, 30)],
	]) {
		const { show } = await position(...game);
		for (const size of [SMALL, LARGE]) {
			const written = (await show({ size })).cells.filter((cell) => /[\p{L}\d]/u.test(cell.getChars()));
			expect(Math.min(...written.map((cell) => contrast(coloursOf(cell, theme))))).toBeGreaterThan(3);
		}
	}
	const window = open(['skyliners', '--players', 4, '--seed', 1]);
	await window.shows('ESC');
	await window.type('j ').shows('is a park');
	expect(contrast(coloursOf(window.cell(...find(window, 'is a park')), theme))).toBeGreaterThan(7);
});
