// Batalha Naval in a real Chromium.
import { expect } from 'vitest';
import { DESKTOP, expectAccessible, PHONE, ready, browserTest as test, visit } from '../../harness/browser.mjs';
import { cellName } from '../../src/core/grid.ts';
import { range } from '../../src/core/lists.ts';
import { SEA } from '../../src/games/naval/fleets.ts';
import { configure } from '../../src/games/naval/options.ts';
import { rules } from '../../src/games/naval/rules.ts';

const SEED = 3;
const PATIENCE = { timeout: 120_000 };

const grid = (page, name) => page.getByRole('grid', { name, exact: true });
const cell = (page, name, at) => grid(page, name).locator(`[aria-label^="${cellName(at, SEA)},"]`);
const button = (page, name) => page.getByRole('button', { name, exact: true });
const labels = (page, name) =>
	grid(page, name).evaluate((sea) => [...sea.querySelectorAll('[role="gridcell"]')].map((each) => each.ariaLabel));
const said = (page) => page.getByRole('status').first().textContent();

/** The cells of a grid whose names hold a word. */
async function cellsWith(page, name, word) {
	return (await labels(page, name)).flatMap((label, at) => (label.includes(word) ? at : []));
}

/** Both seats' ships, as `auto` lays them. */
function fleetsOf(flags) {
	const auto = (state) => rules.play(state, { kind: 'auto' }).value;
	return auto(auto(rules.setup(configure(flags).value, SEED))).fleets;
}

/** The cells of some ships, in order. */
const cellsOf = (ships) => ships.flatMap(({ cells }) => cells).sort((a, b) => a - b);

/** The cells that a ship's kind, or with none any ship, takes in the viewer's own sea. */
async function shipCells(page, kind) {
	if (kind) return cellsWith(page, 'Your sea', kind);
	const water = await cellsWith(page, 'Your sea', 'water');
	return range(100).filter((at) => !water.includes(at));
}

/** Opens a seeded game. */
async function open(query, options) {
	const page = await visit(`naval?seed=${SEED}&${query}`, options);
	await page.waitForSelector('main[data-status]');
	return page;
}

/** Accepts the fleet, and waits for the battle. */
async function start(page) {
	await button(page, 'Start').click();
	await page.waitForSelector('main[data-status="playing"]:not([aria-busy="true"])');
}

/** The middle of a cell of the viewer's own sea. */
async function middle(page, at) {
	const { x, y, width, height } = await cell(page, 'Your sea', at).boundingBox();
	return { x: x + width / 2, y: y + height / 2 };
}

/** Types a cell's name, which takes the cursor there. */
async function aim(page, at) {
	const [row, ...digits] = cellName(at, SEA);
	for (const key of [`Shift+${row}`, ...digits]) await page.keyboard.press(key);
}

/** Three ways to fire and to carry a ship from one cell to another; `held` runs before it is let go. */
const HANDS = {
	mouse: {
		device: DESKTOP,
		fire: (page, at) => cell(page, 'Enemy sea', at).click(),
		turn: (page, at) => cell(page, 'Your sea', at).click(),
		async carry(page, from, to, held) {
			const [first, last] = [await middle(page, from), await middle(page, to)];
			await page.mouse.move(first.x, first.y);
			await page.mouse.down();
			await page.mouse.move(last.x, last.y, { steps: 3 });
			await held?.();
			await page.mouse.up();
		},
	},
	touch: {
		device: PHONE,
		fire: (page, at) => cell(page, 'Enemy sea', at).tap(),
		turn: (page, at) => cell(page, 'Your sea', at).tap(),
		async carry(page, from, to, held) {
			const session = await page.context().newCDPSession(page);
			const touch = (type, ...touchPoints) => session.send('Input.dispatchTouchEvent', { type, touchPoints });
			await touch('touchStart', await middle(page, from));
			await touch('touchMove', await middle(page, to));
			await held?.();
			await touch('touchEnd');
		},
	},
	keyboard: {
		device: DESKTOP,
		fire: (page, at) => aim(page, at).then(() => page.keyboard.press('Enter')),
		turn: (page, at) => aim(page, at).then(() => page.keyboard.press('r')),
		async carry(page, from, to, held) {
			await aim(page, from);
			await page.keyboard.press('Space');
			await aim(page, to);
			await held?.();
			await page.keyboard.press('Space');
		},
	},
};

test.each([
	['mouse', 'classic', 'again'],
	['touch', 'submarines', 'salvo=1'],
	['keyboard', 'international', 'salvo=3'],
])('a game is won by %s with the %s fleet and %s', PATIENCE, async (hand, fleet, rule) => {
	const { device, fire } = HANDS[hand];
	const page = await open(`fleet=${fleet}&${rule}&players=human,easy`, { device });
	const [mine, theirs] = fleetsOf({ fleet });
	expect(await shipCells(page)).toEqual(cellsOf(mine));
	if (hand === 'keyboard') for (const key of ['Tab', 'Tab', 'Enter']) await page.keyboard.press(key);
	else await button(page, 'Start')[hand === 'touch' ? 'tap' : 'click']();
	await page.waitForSelector('main[data-status="playing"]');
	for (const at of cellsOf(theirs)) await ready(page).then(() => fire(page, at));
	await page.waitForSelector('main[data-status="over"]');
	expect(await said(page)).toContain(`You won, in ${cellsOf(theirs).length} shots!`);
	expect(await cellsWith(page, 'Enemy sea', 'sunk')).toEqual(cellsOf(theirs));
});

test.each(Object.keys(HANDS))(
	'by %s a ship moves and turns, and goes back from where it does not fit',
	PATIENCE,
	async (hand) => {
		const { device, carry, turn } = HANDS[hand];
		const page = await open('fleet=international', { device });
		const [mine] = fleetsOf({ fleet: 'international' });
		const [carrier, , , , destroyer] = mine;
		const now = () => shipCells(page, 'destroyer');
		await carry(page, destroyer.cell, carrier.cell, async () => {
			await expect.poll(() => said(page)).toMatch(/Another ship is already on/);
			expect((await page.locator('.naval-cross').getAttribute('d')).match(/M/g)).toHaveLength(2);
		});
		await expect.poll(now).toEqual(destroyer.cells);

		const free = range(88).find((at) => at % 10 < 9 && [0, 1, 10].every((step) => !cellsOf(mine).includes(at + step)));
		const step = destroyer.cells[1] - destroyer.cell;
		await carry(page, destroyer.cell, free);
		await expect.poll(now).toEqual([free, free + step]);
		await turn(page, free);
		await expect.poll(async () => (await now()).reduce((first, second) => second - first)).toBe(step === 1 ? 10 : 1);
		const arranged = await now();
		expect(arranged).toContain(free);
		await start(page);
		expect(await now()).toEqual(arranged);
	},
);

test('a shuffle and a hint each leave a fleet that the no-touch rule accepts', PATIENCE, async () => {
	const page = await open('fleet=classic&no-touch');
	const first = await shipCells(page);
	await button(page, 'Shuffle').click();
	expect(await shipCells(page)).not.toEqual(first);
	await button(page, 'Hint').click();
	await expect.poll(() => said(page), PATIENCE).toContain('Try this ship on');
	const [, name] = /on (\w\d+)/.exec(await said(page));
	await expect.poll(() => labels(page, 'Your sea')).toContain(`${name}, carrier`);
	await start(page);
	expect(await shipCells(page)).toHaveLength(25);
});

test('a salvo counts down, its shots are marked, and resigning shows the enemy fleet', PATIENCE, async () => {
	const page = await open('fleet=international&salvo=3&players=human,easy');
	const theirs = cellsOf(fleetsOf({ fleet: 'international' })[1]);
	const water = range(100)
		.filter((at) => !theirs.includes(at))
		.slice(0, 3);
	await start(page);
	for (const [fired, at] of water.entries()) {
		await expect.poll(() => page.locator('.naval-salvo').textContent()).toContain(String(3 - fired));
		await HANDS.mouse.fire(page, at);
		await ready(page);
	}
	expect(await cellsWith(page, 'Enemy sea', 'miss, last shot')).toEqual(water);
	expect(await cellsWith(page, 'Your sea', 'last shot')).toHaveLength(3);
	await button(page, 'Menu').click();
	await button(page, 'Resign').click();
	await page.getByRole('dialog', { name: 'Resign' }).getByRole('button', { name: 'Resign' }).click();
	await page.waitForSelector('main[data-status="over"]');
	expect(await cellsWith(page, 'Enemy sea', 'water')).toHaveLength(100 - theirs.length - water.length);
});

test('the merged board letters your ships and your shots, and can be put away', PATIENCE, async () => {
	const page = await open('salvo=5&players=human,easy');
	const [mine, theirs] = fleetsOf({}).map(cellsOf);
	await start(page);
	for (const [from, without] of [
		[mine, theirs],
		[theirs, mine],
	]) {
		await HANDS.mouse.fire(
			page,
			from.find((at) => !without.includes(at)),
		);
		await ready(page);
	}
	expect((await page.locator('.naval-letter').allTextContents()).sort().join('')).toBe('*NNNNNNNNNn');
	expect(await page.getByRole('heading', { name: 'Merged: your ships and shots' }).count()).toBe(1);
	await button(page, 'Merged').click();
	expect(await page.locator('.naval-letter').count()).toBe(0);
});

test('at one device no hidden ship is in the page until its owner asks, after a reload too', PATIENCE, async () => {
	const page = await open('fleet=international&players=2&name=Ana&name=Bia');
	const fleets = fleetsOf({ fleet: 'international' });
	const expectCovered = async (name) => {
		await page.getByRole('heading', { name: `Pass the device to ${name}.` }).waitFor();
		expect(await page.locator('.naval-ship, .naval-outline').count()).toBe(0);
		expect(await page.locator('main').innerHTML()).not.toMatch(/carrier|battleship|cruiser|destroyer|, water/);
	};
	for (const [seat, name] of ['Ana', 'Bia', 'Ana'].entries()) {
		await expectCovered(name);
		await button(page, 'Show my fleet').click();
		expect(await shipCells(page)).toEqual(cellsOf(fleets[seat % 2]));
		if (seat < 2) await button(page, 'Start').click();
	}
	const target = fleets[1][0].cell;
	await cell(page, 'Enemy sea', target).dblclick();
	await expectCovered('Bia');
	expect(await cellsWith(page, 'Bia: fleet', 'hit')).toEqual([target]);
	await expectAccessible(page);
	await button(page, 'Show my fleet').click();
	await page.reload();
	await expectCovered('Bia');
	await page.waitForSelector('.naval-notice [aria-disabled="false"]');
	await page.keyboard.press('Enter');
	expect(await shipCells(page)).toEqual(cellsOf(fleets[1]));
});

test.each([
	['light', 'submarines'],
	['dark', 'classic'],
])('in the %s theme axe finds nothing, and the %s fleet fits a narrow phone', PATIENCE, async (theme, fleet) => {
	const page = await open(`fleet=${fleet}&salvo=2`, { theme, device: { ...PHONE, viewport: { width: 320, height: 568 } } });
	await expectAccessible(page);
	await start(page);
	await button(page, 'Odds').click();
	await expect.poll(() => cellsWith(page, 'Enemy sea', '%'), PATIENCE).toHaveLength(100);
	await button(page, 'Hint').click();
	await expect.poll(() => cellsWith(page, 'Enemy sea', 'hint'), PATIENCE).toHaveLength(1);
	await expectAccessible(page);
	const [box, board] = await Promise.all(['.naval', '.naval-battle'].map((part) => page.locator(part).boundingBox()));
	expect(board.width).toBeLessThanOrEqual(box.width);
	expect(board.height).toBeLessThanOrEqual(box.height);
});
