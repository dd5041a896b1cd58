// Reads and plays Batalha Naval's page, for its tests.
import { DESKTOP, PHONE, visit } from '../../harness/browser.mjs';
import { middle } from '../../harness/hands.mjs';
import { cellName } from '../../src/core/grid.ts';
import { range } from '../../src/core/lists.ts';
import { SEA } from '../../src/games/naval/fleets.ts';
import { configure } from '../../src/games/naval/options.ts';
import { rules } from '../../src/games/naval/rules.ts';

const SEED = 3;

export const grid = (page, name) => page.getByRole('grid', { name, exact: true });
export const cell = (page, name, at) => grid(page, name).locator(`[aria-label^="${cellName(at, SEA)},"]`);
export const button = (page, name) => page.getByRole('button', { name, exact: true });
export const labels = (page, name) =>
	grid(page, name).evaluate((sea) => [...sea.querySelectorAll('[role="gridcell"]')].map((each) => each.ariaLabel));
export const said = (page) => page.getByRole('status').first().textContent();

/** The cells of a grid whose names hold a word. */
export async function cellsWith(page, name, word) {
	return (await labels(page, name)).flatMap((label, at) => (label.includes(word) ? at : []));
}

/** Both seats' ships, as `auto` lays them. */
export function fleetsOf(flags) {
	const auto = (state) => rules.play(state, { kind: 'auto' }).value;
	return auto(auto(rules.setup(configure(flags).value, SEED))).fleets;
}

/** The cells of some ships, in order. */
export const cellsOf = (ships) => ships.flatMap(({ cells }) => cells).sort((a, b) => a - b);

/** The cells that a ship's kind, or with none any ship, takes in the viewer's own sea. */
export async function shipCells(page, kind) {
	if (kind) return cellsWith(page, 'Your sea', kind);
	const water = await cellsWith(page, 'Your sea', 'water');
	return range(100).filter((at) => !water.includes(at));
}

/** Opens a seeded game. */
export async function open(query, options) {
	const page = await visit(`naval?seed=${SEED}&${query}`, options);
	await page.waitForSelector('main[data-status]');
	return page;
}

/** Accepts the fleet, and waits for the battle. */
export async function start(page) {
	await button(page, 'Start').click();
	await page.waitForSelector('main[data-status="playing"]:not([aria-busy="true"])');
}

/** Gives the way to send a touch event, with the points of the fingers that are down. */
export async function touchScreen(page) {
	const session = await page.context().newCDPSession(page);
	return (type, ...points) =>
		session.send('Input.dispatchTouchEvent', { type, touchPoints: points.map((point, id) => ({ ...point, id })) });
}

/** Makes a table as Ana and brings Bia to it, and gives their pages. */
export async function meet(query, options) {
	const ana = await visit(`naval?players=human,friend&name=Ana&${query}`, options);
	await ana.waitForSelector('main[data-status="waiting"]');
	const bia = await visit(`${ana.url().split('#/')[1]}?name=Bia`, options);
	for (const page of [ana, bia]) await page.waitForSelector('main[data-status="placing"][data-startled="false"]');
	return [ana, bia];
}

/** Types a cell's name, which takes the cursor there. */
export async function aim(page, at) {
	const [row, ...digits] = cellName(at, SEA);
	for (const key of [`Shift+${row}`, ...digits]) await page.keyboard.press(key);
}

/** Three ways to fire and to carry a ship from one cell to another; `held` runs before it is let go. */
export const HANDS = {
	mouse: {
		device: DESKTOP,
		fire: (page, at) => cell(page, 'Enemy sea', at).click(),
		turn: (page, at) => cell(page, 'Your sea', at).click(),
		async carry(page, from, to, held) {
			const [first, last] = [await middle(cell(page, 'Your sea', from)), await middle(cell(page, 'Your sea', to))];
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
			const touch = await touchScreen(page);
			await touch('touchStart', await middle(cell(page, 'Your sea', from)));
			await touch('touchMove', await middle(cell(page, 'Your sea', to)));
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
