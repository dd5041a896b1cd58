// Caça-Minas in a real browser, by mouse, touch and keyboard.
import { describe, expect } from 'vitest';
import { browserTest, expectAccessible, PHONE, ready, visit } from '../../harness/browser.mjs';
import { doubleTap, handOn, inOneRun, middle } from '../../harness/hands.mjs';
import { cellName } from '../../src/core/grid.js';
import { toHex } from '../../src/games/mines/tatham.js';

const ROWS = ['....*.', '......', '*.....', '......', '...*..', '*....*'];
const LAYOUT = [...ROWS.join('')].map((mark) => Number(mark === '*'));
const MINES = LAYOUT.flatMap((mine, at) => (mine ? [cellName(at, { width: 6 })] : []));
/** That field, opened at A1. */
const FIELD = `mines?board=${encodeURIComponent(`6x6:0,0,u${toHex(LAYOUT)}`)}`;
const HUGE = 'mines?big&width=100&height=100&mines=1500&seed=1';

const cell = (page, name) => page.locator(`[role="gridcell"][aria-label^="${name},"]`);
const button = (page, name) => page.getByRole('button', { name, exact: true });
const shows = (page, label) => page.waitForSelector(`[role="gridcell"][aria-label="${label}"]`, { state: 'attached' });
const ends = (page, status) => page.waitForSelector(`main[data-status="${status}"]`);
const touched = (page) => page.locator('[role="gridcell"]:not([aria-label$="hidden"])').count();

/** Gives a function that puts fingers down, moves them or lifts them. */
async function fingers(page) {
	const session = await page.context().newCDPSession(page);
	return (type, ...points) =>
		session.send('Input.dispatchTouchEvent', {
			type: `touch${type}`,
			touchPoints: points.map((point, id) => ({ ...point, id })),
		});
}

/** The face that the drawing shows on a cell: that of the last path over its middle. */
function faceOn(page, name) {
	return cell(page, name).evaluate((element) => {
		const { x, y, width, height } = element.getBoundingClientRect();
		const drawing = document.querySelector('.mines-drawing');
		const point = new DOMPoint(x + width / 2, y + height / 2).matrixTransform(drawing.getScreenCTM().inverse());
		const top = [...drawing.querySelectorAll('path[fill^="url"]')].findLast((path) => path.isPointInFill(point));
		return /mines-(\w+)/.exec(top.getAttribute('fill'))[1];
	});
}

/** A cell's label, and the label of the cell that has the cursor. */
const labelOf = (page, name) => cell(page, name).getAttribute('aria-label');
const cursorOf = (page) =>
	page.getByRole('grid').evaluate((grid) => document.getElementById(grid.getAttribute('aria-activedescendant')).ariaLabel);

/** Whether the whole of a cell is in sight. */
async function inSight(page, locator) {
	const [box, all] = [await locator.boundingBox(), await page.locator('.mines-viewport').boundingBox()];
	const fits = (start, length) => box[start] >= all[start] - 1 && box[start] + box[length] <= all[start] + all[length] + 1;
	return fits('x', 'width') && fits('y', 'height');
}

describe('with a mouse', () => {
	browserTest('flagging every mine, however fast, wins and shows the figures, and one click starts again', async () => {
		const page = await visit(FIELD);
		await cell(page, 'D1').click();
		await inOneRun(page, async () => {
			for (const name of MINES) await cell(page, name).click({ button: 'right' });
		});
		await ends(page, 'won');
		expect(await page.locator('.mines-figures').textContent()).toMatch(
			/^Time\d+\.\d{3} s3BV1\/\d+3BV\/s[\d.]+Clicks6Wasted0Efficiency17%$/,
		);
		await button(page, 'New field').click();
		await ends(page, 'playing');
		await shows(page, 'D1, hidden');
	});

	browserTest('a cell looks pressed until the release, and dragging away cancels', async () => {
		const page = await visit(FIELD);
		await cell(page, 'C1').hover();
		await page.mouse.down();
		expect(await faceOn(page, 'C1')).toBe('pressed');
		await cell(page, 'F1').hover();
		expect(await faceOn(page, 'C1')).toBe('hidden');
		await page.mouse.up();
		await cell(page, 'D1').click();
		await shows(page, 'D1, 1');
		await shows(page, 'C1, hidden');
		await shows(page, 'F1, hidden');
	});

	browserTest.each([
		['a click', ['left']],
		['the middle button', ['middle']],
		['both buttons', ['left', 'right']],
		['both buttons, the right one first', ['right', 'left']],
	])('a number with its flags opens round itself under %s', async (_, buttons) => {
		const page = await visit(FIELD);
		await cell(page, 'F1').click({ button: 'middle' });
		await cell(page, 'C1').click({ button: 'right' });
		await cell(page, 'B1').hover();
		for (const each of buttons) await page.mouse.down({ button: each });
		for (const each of buttons) await page.mouse.up({ button: each });
		await shows(page, 'C2, 1');
		await shows(page, 'F1, hidden');
	});

	browserTest('a loss shows every mine, the wrong flags and the cell that was safe', async () => {
		const page = await visit(FIELD);
		for (const name of ['F2', 'F6']) await cell(page, name).click({ button: 'right' });
		await cell(page, 'F1').click();
		await ends(page, 'lost');
		for (const label of ['F1, exploded mine', 'F2, wrong flag', 'F6, flagged mine', 'E4, mine']) await shows(page, label);
		await page.waitForSelector('.mines-target');
		expect(await Promise.all(['F1', 'F2', 'F6', 'E4', 'B1'].map((name) => faceOn(page, name)))).toEqual([
			'blast',
			'wrong',
			'found',
			'mine',
			'1',
		]);
	});

	browserTest('Shift and a click flag a closed cell, and open round a number', async () => {
		const page = await visit(FIELD);
		for (const name of ['C1', 'B1']) await cell(page, name).click({ modifiers: ['Shift'] });
		await shows(page, 'C2, 1');
		await shows(page, 'C1, flag');
	});

	browserTest('a number whose flags are short gets a nudge, and the click counts among the figures of a loss', async () => {
		const page = await visit(FIELD);
		await cell(page, 'B1').click();
		await page.waitForSelector('.play-status[data-tone="nudge"]');
		await page.waitForSelector('.mines-nudge', { state: 'attached' });
		await cell(page, 'F1').click();
		expect(await page.locator('.mines-figures').textContent()).toMatch(/Clicks1Wasted1Efficiency0%$/);
	});

	browserTest('the same field can be tried again, as practice', async () => {
		const page = await visit('mines?level=beginner&first=any');
		await page.getByRole('button', { name: 'Menu' }).click();
		await button(page, 'Resign').click();
		await page.getByText('Resign this game?').waitFor();
		await page.keyboard.press('Tab');
		await page.keyboard.press('Enter');
		await ends(page, 'lost');
		const mines = await page
			.locator('[aria-label$=", mine"]')
			.evaluateAll((cells) => cells.map(({ ariaLabel }) => ariaLabel.split(',')[0]));
		await button(page, 'Same field').click();
		await ends(page, 'playing');
		for (const name of mines) await cell(page, name).click({ button: 'right' });
		await ends(page, 'won');
		expect(await page.getByRole('heading', { level: 1 }).textContent()).toContain('practice');
	});

	browserTest("a pen's side button flags", async () => {
		const page = await visit(FIELD);
		const session = await page.context().newCDPSession(page);
		const pen = { ...(await middle(cell(page, 'C1'))), pointerType: 'pen', button: 'right', clickCount: 1 };
		await session.send('Input.dispatchMouseEvent', { ...pen, type: 'mousePressed', buttons: 2 });
		await session.send('Input.dispatchMouseEvent', { ...pen, type: 'mouseReleased', buttons: 0 });
		await shows(page, 'C1, flag');
	});

	browserTest('the wheel pans a large field, and zooms with Control', async () => {
		const page = await visit(HUGE);
		const grid = page.getByRole('grid');
		await page.locator('.mines-viewport').hover();
		const before = await grid.boundingBox();
		await page.mouse.wheel(0, 200);
		await expect.poll(async () => (await grid.boundingBox()).y).toBeCloseTo(before.y - 200);
		await page.keyboard.down('Control');
		await page.mouse.wheel(0, -100);
		await expect.poll(async () => (await grid.boundingBox()).width).toBeGreaterThan(before.width);
	});
});

describe('by touch', () => {
	browserTest('the switch makes a tap flag, however fast, to the end of the game', async () => {
		const page = await visit(FIELD, { device: PHONE });
		await cell(page, 'D1').tap();
		await shows(page, 'D1, 1');
		await button(page, 'Flag').tap();
		await inOneRun(page, async () => {
			for (const name of MINES) await cell(page, name).tap();
		});
		await ends(page, 'won');
	});

	browserTest('a long press buzzes and shows the other tool, which acts as the finger lifts', async () => {
		const page = await visit(FIELD, { device: PHONE });
		await page.evaluate(() => {
			window.buzzes = 0;
			navigator.vibrate = ([ms]) => ms === 25 && window.buzzes++;
		});
		const touch = await fingers(page);
		const hold = async (name, preview, label) => {
			await touch('Start', await middle(cell(page, name)));
			await expect.poll(() => faceOn(page, name)).toBe(preview);
			expect(await labelOf(page, name)).toBe(`${name}, hidden`);
			await touch('End');
			await shows(page, label);
		};
		await hold('C1', 'flag', 'C1, flag');
		await button(page, 'Flag').tap();
		await hold('D1', 'target', 'D1, 1');
		await shows(page, 'C1, flag');
		expect(await page.evaluate(() => window.buzzes)).toBe(2);
	});

	browserTest.each(['Dig', 'Flag'])('with the switch on %s, a rest and then a pan only pans', async (tool) => {
		const page = await visit('mines?level=max&seed=1', { device: PHONE });
		await button(page, tool).tap();
		const [grid, hand] = [page.getByRole('grid'), await handOn(page)];
		const before = await grid.boundingBox();
		await hand([
			{ type: 'down', x: 200, y: 300 },
			{ type: 'move', x: 120, y: 300, ms: 600 },
			{ type: 'up', x: 120, y: 300 },
		]);
		await ready(page);
		expect([Math.round(before.x - (await grid.boundingBox()).x), await touched(page)]).toEqual([80, 0]);
	});

	browserTest.each([
		['the ruler', 4, 300],
		['the bar', 180, 20],
	])('a pinch with a finger on %s zooms, and digs nothing', async (_, x, y) => {
		const page = await visit('mines?level=max&seed=1', { device: PHONE });
		const [grid, hand] = [page.getByRole('grid'), await handOn(page)];
		const before = await grid.boundingBox();
		const [outside, far] = [
			{ id: 0, x, y },
			{ id: 1, x: 300, y: 380 },
		];
		await hand([
			{ type: 'down', ...outside },
			{ type: 'down', id: 1, x: 200, y: 300 },
			{ type: 'move', ...far },
			{ type: 'up', ...outside },
			{ type: 'up', ...far },
		]);
		await ready(page);
		expect((await grid.boundingBox()).width).toBeGreaterThan(before.width * 1.2);
		expect(await touched(page)).toBe(0);
	});

	browserTest('a double tap neither opens round the number that it has uncovered, nor takes its flag back', async () => {
		const page = await visit(FIELD, { device: PHONE });
		const hand = await handOn(page);
		await button(page, 'Flag').tap();
		await hand(doubleTap(await middle(cell(page, 'C1'))));
		await button(page, 'Dig').tap();
		await hand(doubleTap(await middle(cell(page, 'D1'))));
		await ready(page);
		expect(await Promise.all(['C1', 'D1', 'E1'].map((name) => labelOf(page, name)))).toEqual([
			'C1, flag',
			'D1, 1',
			'E1, hidden',
		]);
	});

	browserTest('two thumbs that tap in turn both flag, though one comes down before the other has lifted', async () => {
		const page = await visit(FIELD, { device: PHONE });
		await button(page, 'Flag').tap();
		const [left, right] = [await middle(cell(page, 'C1')), { id: 1, ...(await middle(cell(page, 'F6'))) }];
		await (await handOn(page))([
			{ type: 'down', ...left },
			{ type: 'down', ...right, ms: 50 },
			{ type: 'up', ...left, ms: 10 },
			{ type: 'up', ...right, ms: 50 },
		]);
		for (const label of ['C1, flag', 'F6, flag']) await shows(page, label);
	});

	browserTest('a pause leaves the field where it was, and a new field keeps the zoom', async () => {
		const page = await visit('mines?level=max&seed=1', { device: PHONE });
		const grid = page.getByRole('grid');
		await page.touchscreen.tap(200, 300);
		await page.waitForURL(/#\/mines\/\w+$/);
		await button(page, 'Zoom in').tap();
		await page.locator('.mines-viewport').hover();
		await page.mouse.wheel(-4000, -4000);
		await expect.poll(() => inSight(page, cell(page, 'A1'))).toBe(true);
		const left = await grid.boundingBox();
		for (const name of ['Pause', 'Go on']) await button(page, name).tap();
		expect(await grid.boundingBox()).toEqual(left);
		await button(page, 'New field').tap();
		await expect.poll(() => touched(page)).toBe(0);
		expect((await grid.boundingBox()).width).toBe(left.width);
	});

	browserTest('a question mark is put on by its tool, and taken off by its key', async () => {
		const page = await visit(FIELD, { device: PHONE });
		await button(page, 'Question mark').tap();
		await cell(page, 'F1').tap();
		await shows(page, 'F1, hidden, question mark');
		expect(await faceOn(page, 'F1')).toBe('question');
		await page.keyboard.press('z');
		await shows(page, 'F1, hidden');
	});

	browserTest('the tool and the zoom outlast a reload and a look at the rules, also before the first move', async () => {
		const page = await visit('mines?level=max', { device: PHONE });
		for (const name of ['Flag', 'Zoom in']) await button(page, name).tap();
		// With no timers, the reload comes before the field has rested.
		await page.evaluate(() => void Object.assign(window, { setTimeout: () => 1 }));
		await (await handOn(page))([
			{ type: 'down', x: 200, y: 300 },
			{ type: 'move', x: 120, y: 250 },
			{ type: 'up', x: 120, y: 250 },
		]);
		const setting = async () => [
			await button(page, 'Flag').getAttribute('aria-pressed'),
			await page.getByRole('grid').boundingBox(),
		];
		const left = await setting();
		await page.reload();
		expect(await setting()).toEqual(left);
		await page.touchscreen.tap(200, 300);
		await page.waitForURL(/#\/mines\/\w+$/);
		await page.keyboard.press('?');
		await page.waitForURL(/#\/rules/);
		await page.goBack();
		expect(await setting()).toEqual(left);
	});

	browserTest('the mine that went off stays in sight, wherever the coach points', async () => {
		const layout = Array.from({ length: 400 }, (_, at) => Number([1, 38, 39, 78, 79, 399].includes(at)));
		const page = await visit(`mines?board=${encodeURIComponent(`40x10:20,5,u${toHex(layout)}`)}`, { device: PHONE });
		for (const key of ['Shift+A', '3', '9', 'Space']) await page.keyboard.press(key);
		await page.waitForSelector('.mines-target', { state: 'attached' });
		await expect.poll(() => inSight(page, cell(page, 'A39'))).toBe(true);
		await page.reload();
		await page.waitForSelector('.mines-target', { state: 'attached' });
		await expect.poll(() => inSight(page, cell(page, 'A39'))).toBe(true);
	});

	browserTest.each(['mines?level=max&seed=1', HUGE])(
		'a pan or a pinch never digs, and a tap after them does: %s',
		async (route) => {
			// The longest delay, so that a busy machine cannot turn the start of a pan into a long press.
			const before = (page) => page.addInitScript(() => localStorage.setItem('recreio.settings', '{"longPressMs":1000}'));
			const page = await visit(route, { device: PHONE, before });
			const grid = page.getByRole('grid');
			const start = await grid.boundingBox();
			const { x, y } = await middle(page.locator('.mines-viewport'));
			const touch = await fingers(page);
			await touch('Start', { x, y });
			for (const step of [40, 80]) await touch('Move', { x: x - step, y });
			await expect.poll(async () => (await grid.boundingBox()).x).toBeCloseTo(start.x - 80);
			// A pan that comes back to where it began is still a pan.
			await touch('Move', { x, y });
			await touch('End');
			await touch('Start', { x: x - 40, y }, { x: x + 40, y });
			await touch('Move', { x: x - 60, y }, { x: x + 60, y });
			await touch('End');
			await expect.poll(async () => (await grid.boundingBox()).width / start.width).toBeCloseTo(1.5, 1);
			await ready(page);
			expect(await touched(page)).toBe(0);
			expect(await page.getByRole('gridcell').count()).toBeLessThanOrEqual(800);
			await page.touchscreen.tap(x + 9, y + 9);
			const under = () => page.evaluate((at) => document.elementFromPoint(...at).ariaLabel, [x + 9, y + 9]);
			await expect.poll(under, { timeout: 15_000 }).toMatch(/, (\d|empty)$/);
		},
	);
});

describe('by keyboard and screen reader', () => {
	browserTest('the keys play a game to its end', async () => {
		const page = await visit(FIELD);
		await shows(page, 'A1, empty');
		for (const key of ['ArrowDown', 'ArrowDown', 'ArrowDown', 'Space']) await page.keyboard.press(key);
		await shows(page, 'D1, 1');
		expect(await page.locator('.mines-cursor').evaluate((element) => getComputedStyle(element).stroke)).not.toBe('none');
		expect(await cursorOf(page)).toBe('D1, 1');
		await inOneRun(page, async () => {
			for (const [at, name] of MINES.entries())
				for (const key of [`Shift+${name[0]}`, name[1], at % 2 ? 'x' : 'f']) await page.keyboard.press(key);
		});
		await ends(page, 'won');
	});

	browserTest('the view follows the cursor and a hint', async () => {
		const page = await visit(HUGE, { device: PHONE });
		await page.getByRole('grid').press('Enter');
		await expect.poll(() => cursorOf(page)).not.toMatch(/hidden$/);
		for (const key of ['End', 'PageDown', 'PageDown']) await page.keyboard.press(key);
		expect(await inSight(page, cell(page, 'BS100'))).toBe(true);
		await button(page, 'Hint').click();
		await expect.poll(() => inSight(page, page.locator('[aria-label$="pick"]'))).toBe(true);
	});

	browserTest('a click that no pointer made acts on its cell', async () => {
		const page = await visit(FIELD);
		await cell(page, 'D1').dispatchEvent('click');
		await shows(page, 'D1, 1');
	});
});

browserTest('the legend stays from one move to the next, and goes with the odds', async () => {
	const page = await visit(FIELD);
	await button(page, 'Odds').click();
	const legend = await page.waitForSelector('.mines-legend');
	await cell(page, 'D1').click();
	await shows(page, 'D1, 1');
	expect(await legend.evaluate((element) => element.isConnected)).toBe(true);
	await button(page, 'Odds').click();
	await page.waitForSelector('.mines-legend', { state: 'detached' });
});

browserTest('a tap gives the keys to the field, with the cursor on its cell', async () => {
	const page = await visit(FIELD, { device: PHONE });
	await button(page, 'Odds').focus();
	await cell(page, 'D1').tap();
	await page.waitForSelector('[role="grid"]:focus');
	await expect.poll(() => cursorOf(page)).toBe('D1, 1');
});

browserTest.each(['light', 'dark'])('hints and odds are spoken, and axe finds nothing in the %s theme', async (theme) => {
	const page = await visit(FIELD, { theme });
	await button(page, 'Odds').click();
	await page.waitForSelector('.mines-legend');
	await button(page, 'Hint').click();
	expect(await page.locator('[aria-label$="pick"]').getAttribute('aria-label')).toMatch(
		/hidden, 0% chance of a mine, the coach/,
	);
	expect(await page.locator('[aria-label$="proof"]').first().getAttribute('aria-label')).toMatch(/, \d, part of the proof$/);
	expect(await page.locator('.mines-proof').count()).toBe(await page.locator('[aria-label$="proof"]').count());
	await expectAccessible(page);
	for (const name of MINES) await cell(page, name).click({ button: 'right' });
	await ends(page, 'won');
	await expectAccessible(page);
});
