// Batalha Naval under clumsy hands: only a deliberate act is a move, no fleet shows by accident, and nothing set is lost.
import { expect, onTestFinished } from 'vitest';
import { PHONE, ready, browserTest as test } from '../../harness/browser.mjs';
import { doubleTap, handOn, inOneRun, middle } from '../../harness/hands.mjs';
import { startServer } from '../../harness/server.mjs';
import { range } from '../../src/core/lists.ts';
import {
	aim,
	button,
	cell,
	cellsOf,
	cellsWith,
	fleetsOf,
	HANDS,
	meet,
	open,
	said,
	shipCells,
	start,
	touchScreen,
} from './naval-page.js';

const TWO = 'fleet=international&players=2&name=Ana&name=Bia';
const [MINE] = fleetsOf({ fleet: 'international' });

/** Waits until a hand-over's button takes a press, which shows that every press before it has had its effect. */
const awake = (page) => page.waitForSelector('.naval-notice [aria-disabled="false"]');

/** Checks that the device is still on its way to somebody, with no ship in the page. */
async function expectCovered(page, name) {
	await awake(page);
	expect(await page.locator('.naval-notice h2').textContent()).toBe(`Pass the device to ${name}.`);
	expect(await page.locator('.naval-ship, .naval-outline').count()).toBe(0);
}

/** Presses some buttons in turn. */
async function press(page, ...names) {
	for (const name of names) await button(page, name).click();
}

/** Two people's game, with Ana about to fire. */
async function duel(options, query = TWO) {
	const page = await open(query, options);
	await press(page, 'Show my fleet', 'Start', 'Show my fleet', 'Start', 'Show my fleet');
	return page;
}

/** Opens the rules, and comes back. */
async function readRules(page) {
	await page.keyboard.press('?');
	await page.waitForSelector('.naval', { state: 'detached' });
	await page.goBack();
	await page.waitForSelector('.naval');
}

/** Reloads, and waits for the board. */
const reload = (page) => page.reload().then(() => page.waitForSelector('.naval'));

test('Start sends a ship in the hand where it shows, and sends nothing while it does not fit there', async () => {
	const page = await open('fleet=international');
	const destroyer = MINE.at(-1);
	await aim(page, destroyer.cell);
	await page.keyboard.press('Space');
	await aim(page, MINE[0].cell);
	await press(page, 'Start');
	await expect.poll(() => said(page)).toMatch(/Another ship is already on \w+\. Move it before you start/);
	const free = range(88).find((at) => at % 10 < 9 && [0, 1, 10].every((step) => !cellsOf(MINE).includes(at + step)));
	await aim(page, free);
	const shown = await shipCells(page);
	expect(shown).toContain(free);
	await start(page);
	expect(await shipCells(page)).toEqual(shown);
});

test('a drag, a pinch, a rest and a slide, a second finger, another button or a side button fires nothing', async () => {
	const page = await open('fleet=international&salvo=9', { device: PHONE });
	await start(page);
	const touch = await touchScreen(page);
	const [here, there] = await Promise.all([44, 77].map((at) => middle(cell(page, 'Enemy sea', at))));
	const beside = { x: 2, y: 300 };
	for (const steps of [
		[
			['touchStart', here],
			['touchMove', there],
			['touchMove', here],
		],
		[
			['touchStart', here],
			['touchStart', here, there],
		],
		[
			['touchStart', beside],
			['touchStart', beside, here],
			['touchMove', { x: 2, y: 380 }, here],
		],
		[['touchStart', here], 'rest', ['touchMove', { ...here, y: here.y + 13 }]],
	]) {
		for (const step of steps) await (step === 'rest' ? page.waitForTimeout(700) : touch(...step));
		await touch('touchEnd');
	}
	for (const other of ['right', 'middle']) await page.mouse.click(here.x, here.y, { button: other });
	await page.mouse.down();
	for (const { x, y } of [there, here]) await page.mouse.move(x, y);
	await page.mouse.up();
	const session = await page.context().newCDPSession(page);
	for (const [type, buttons] of [
		['mousePressed', 2],
		['mouseReleased', 0],
	])
		await session.send('Input.dispatchMouseEvent', {
			type,
			...there,
			button: 'right',
			buttons,
			pointerType: 'pen',
			clickCount: 1,
		});
	await HANDS.touch.fire(page, 0);
	await expect.poll(() => cellsWith(page, 'Enemy sea', 'last shot')).toContain(0);
	expect(await cellsWith(page, 'Enemy sea', 'not shot')).toHaveLength(99);
});

test('a double tap on Start or on "Show my fleet" is one act', async () => {
	const page = await open(TWO, { device: PHONE });
	const hand = await handOn(page);
	const twice = async (name) => {
		if (name !== 'Start') await awake(page);
		await hand(doubleTap(await middle(button(page, name))));
	};
	for (const [seat, next] of ['Bia', 'Ana'].entries()) {
		await twice('Show my fleet');
		expect(await shipCells(page)).toEqual(cellsOf(fleetsOf({ fleet: 'international' })[seat]));
		await twice('Start');
		await expectCovered(page, next);
	}
	await twice('Show my fleet');
	expect(await cellsWith(page, 'Enemy sea', 'not shot')).toHaveLength(100);
});

test('doubled, held or mashed keys never show the next fleet, and one press after a pause does', async () => {
	const page = await duel();
	const { keyboard } = page;
	const clumsy = [
		() => Promise.all([keyboard.press('Space'), keyboard.press('Space')]),
		() =>
			Promise.all([...range(30).map((at) => page.waitForTimeout(40 * at).then(() => keyboard.down('Enter')))]).then(() =>
				keyboard.up('Enter'),
			),
		() =>
			Promise.all([...range(30).map((at) => page.waitForTimeout(40 * at).then(() => keyboard.down('Space')))]).then(() =>
				keyboard.up('Space'),
			),
		() =>
			Promise.all(range(14).map((at) => page.waitForTimeout(110 * at).then(() => keyboard.press(at % 2 ? 'Space' : 'Enter')))),
	];
	for (const [turn, keys] of clumsy.entries()) {
		await aim(page, 90 + turn);
		await inOneRun(page, keys, 110);
		await expectCovered(page, turn % 2 ? 'Ana' : 'Bia');
		await keyboard.press('Enter');
		await cell(page, 'Enemy sea', 0).waitFor();
	}
});

test.each([
	[320, 568],
	[568, 320],
	[1280, 800],
])(
	"at %i×%i a hand-over's button lies neither on Start nor on the sea that was fired at, so no slow double reaches it",
	async (width, height) => {
		const page = await open(TWO, { device: { viewport: { width, height } } });
		const expectClearOf = async (target, act) => {
			const a = await target.boundingBox();
			await act();
			const b = await button(page, 'Show my fleet').boundingBox();
			expect(Math.max(a.x - b.x - b.width, b.x - a.x - a.width, a.y - b.y - b.height, b.y - a.y - a.height)).toBeGreaterThan(
				10,
			);
			await press(page, 'Show my fleet');
		};
		await press(page, 'Show my fleet');
		for (const _ of range(2)) await expectClearOf(button(page, 'Start'), () => press(page, 'Start'));
		await expectClearOf(page.getByRole('grid', { name: 'Enemy sea' }), () => HANDS.mouse.fire(page, 0));
	},
);

test('a pause, the menu, the rules, a turn of the phone, a reload, undoing and resigning all leave the fleets covered', async () => {
	const page = await duel({ device: PHONE });
	await HANDS.touch.fire(page, 0);
	for (const interrupt of [
		() => press(page, 'Menu', 'Pause').then(() => inOneRun(page, () => button(page, 'Go on').dblclick())),
		() => press(page, 'Menu').then(() => page.keyboard.press('Escape')),
		() => readRules(page),
		() => page.setViewportSize({ width: 640, height: 360 }),
		() => reload(page),
		() => page.keyboard.press('u'),
	]) {
		await interrupt();
		await expectCovered(page, 'Bia');
	}
	await press(page, 'Menu');
	expect(await button(page, 'Resign').isDisabled()).toBe(true);
	await page.keyboard.press('Escape');
	await press(page, 'Show my fleet');
	expect(await button(page, 'Undo').isDisabled()).toBe(true);
});

test("each seat's arranged fleet outlasts a reload and the rules, and is never the other's", async () => {
	const page = await open(TWO);
	const arranged = [];
	for (const seat of range(2)) {
		await press(page, 'Show my fleet');
		expect(await shipCells(page)).toEqual(cellsOf(fleetsOf({ fleet: 'international' })[seat]));
		await press(page, 'Shuffle');
		arranged.push(await shipCells(page));
		for (const leave of [reload, readRules]) {
			await leave(page);
			await press(page, 'Show my fleet');
			expect(await shipCells(page)).toEqual(arranged[seat]);
		}
		await press(page, seat === 0 ? 'Start' : 'Shuffle');
	}
	expect(await shipCells(page)).not.toEqual(arranged[1]);
});

test('a kept fleet that the rules would refuse gives way to a new one', async () => {
	const page = await open('fleet=international');
	for (const damaged of ['A1 h/A1 v/C1 h/D1 h/E1 h', 'A9 h/B1 h/C1 h/D1 h/E1 h', 'A1 h', 7]) {
		await page.evaluate((fleet) => {
			const games = JSON.parse(localStorage.getItem('recreio.boards'));
			localStorage.setItem('recreio.boards', JSON.stringify(games.map(([key]) => [key, { 'fleet-0': fleet }])));
		}, damaged);
		await reload(page);
		expect(await shipCells(page)).toEqual(cellsOf(MINE));
	}
});

test("the merged board's switch is each seat's own, outlasts a reload, and leaves the keys with the grid", async () => {
	const page = await duel({}, 'players=2');
	const merging = () => button(page, 'Merged').getAttribute('aria-pressed');
	await press(page, 'Merged');
	for (const key of ['ArrowDown', 'Space']) await page.keyboard.press(key);
	await press(page, 'Show my fleet');
	expect([await cellsWith(page, 'Your sea', 'last shot'), await merging()]).toEqual([[10], 'true']);
	await HANDS.mouse.fire(page, 0);
	await awake(page);
	await reload(page);
	await press(page, 'Show my fleet');
	expect(await merging()).toBe('false');
});

test('after a click on Shuffle, Space lifts a ship and shuffles nothing', async () => {
	const page = await open('fleet=international');
	await press(page, 'Shuffle');
	const shuffled = await shipCells(page);
	await aim(page, shuffled[0]);
	await page.keyboard.press('Space');
	await expect.poll(() => said(page)).toContain('fits on');
	expect(await shipCells(page)).toEqual(shuffled);
});

test('undoing Start gives the fleet back as it was arranged', async () => {
	const page = await open('fleet=international');
	await press(page, 'Shuffle');
	const arranged = await shipCells(page);
	await start(page);
	await press(page, 'Undo');
	await button(page, 'Start').waitFor();
	expect(await shipCells(page)).toEqual(arranged);
});

test('at a table an arranged fleet outlasts a reload, and a fleet or a shot shows as pending until the server answers', async () => {
	const server = await startServer();
	onTestFinished(() => server.stop());
	let held;
	const before = (page) =>
		page.routeWebSocket(/./, (socket) => {
			const toServer = socket.connectToServer();
			socket.onMessage((message) => (held ? held.push(() => toServer.send(message)) : toServer.send(message)));
		});
	const unanswered = async (act, expected) => {
		held = [];
		await act();
		await expect.poll(expected).toBe(true);
		for (const send of held.splice(0)) send();
		held = undefined;
		await expect.poll(expected).toBe(false);
	};
	const [ana, bia] = await meet('fleet=international', { site: server.url, before });
	await press(ana, 'Shuffle');
	const arranged = await shipCells(ana);
	await reload(ana);
	await press(bia, 'Start');
	await ready(bia);
	expect(await shipCells(ana)).toEqual(arranged);
	await unanswered(
		() => press(ana, 'Start'),
		async () => (await ana.locator('[role="gridcell"][aria-label$=", pending"]').count()) === arranged.length,
	);
	expect(await shipCells(ana)).toEqual(arranged);
	await unanswered(
		() => HANDS.mouse.fire(ana, 44),
		async () => (await cellsWith(ana, 'Enemy sea', 'shot pending')).join() === '44' && ana.locator('.naval-sent').isVisible(),
	);
	expect(await cellsWith(ana, 'Enemy sea', 'last shot')).toEqual([44]);
});
