// What holds on every board: doubles, what a player has set, a board that stays whole and still, and sound.
import { describe, expect } from 'vitest';
import { browserTest, PHONE, ready, visit } from '../../harness/browser.mjs';
import { doubleTap, handOn, inOneRun, middle } from '../../harness/hands.mjs';

const cell = (page, name) => page.locator(`[role="gridcell"][aria-label^="${name},"]`).first();
const button = (page, name) => page.getByRole('button', { name, exact: true });
const labels = (page) => page.locator('[role="gridcell"]').evaluateAll((cells) => cells.map(({ ariaLabel }) => ariaLabel));
const says = (page, text) => page.locator('.play-status', { hasText: text }).waitFor();

/** A field with one flag on it, so that it has an address, a running clock and a move to undo. */
async function begunField(options) {
	const page = await visit('mines?seed=3', options);
	await cell(page, 'A1').click({ button: 'right' });
	await says(page, 'Flag on A1');
	await ready(page);
	return page;
}

describe('one act', () => {
	browserTest.each([
		['a double tap', async (page, at) => (await handOn(page))(doubleTap(at, 200, 20))],
		['a double click', (page, { x, y }) => page.mouse.dblclick(x, y)],
		['Enter twice', (page) => Promise.all([page.keyboard.press('Enter'), page.keyboard.press('Enter')])],
		['a held Enter', (page) => Promise.all([1, 2, 3].map(() => page.keyboard.down('Enter')))],
	])('%s on "Go on" digs nothing', async (_, press) => {
		const page = await begunField({ device: PHONE });
		const before = await labels(page);
		await page.keyboard.press('p');
		const at = await middle(button(page, 'Go on'));
		await inOneRun(page, () => press(page, at));
		await button(page, 'Go on').waitFor({ state: 'detached' });
		await ready(page);
		expect(await labels(page)).toEqual(before);
	});

	browserTest.each(['Undo', 'Hint', 'New field'])('a tap outside the menu, over %s, only closes it', async (name) => {
		const page = await begunField({ device: { ...PHONE, viewport: { width: 360, height: 900 } } });
		const [address, at] = [page.url(), await middle(button(page, name))];
		await button(page, 'Menu').tap();
		await page.getByRole('dialog').waitFor();
		await page.touchscreen.tap(at.x, at.y);
		await page.getByRole('dialog').waitFor({ state: 'detached' });
		await ready(page);
		expect([page.url(), await page.getByRole('status').textContent()]).toEqual([
			address,
			expect.stringContaining('Flag on A1'),
		]);
	});

	browserTest('a button that stays as it was takes every quick press', async () => {
		const page = await begunField();
		await cell(page, 'A2').click({ button: 'right' });
		await says(page, 'Flag on A2');
		await inOneRun(page, () => button(page, 'Undo').dblclick());
		await expect.poll(async () => (await labels(page)).filter((label) => label.endsWith('flag'))).toEqual([]);
	});

	browserTest('after a click on Hint the arrows and Space are the board’s', async () => {
		const page = await visit('mines?seed=3');
		await button(page, 'Menu').focus();
		await button(page, 'Hint').click();
		await page.waitForSelector('.play-status[data-tone="hint"]');
		for (const key of ['ArrowRight', 'Space']) await page.keyboard.press(key);
		await says(page, 'opened');
	});
});

browserTest('a pinch beside the board leaves the page as it is', async () => {
	const page = await visit('mines', { device: PHONE });
	const { y } = await middle(page.getByRole('status'));
	const fingers = (type, spread) => [-spread, spread].map((away, id) => ({ type, id, x: 180 + away, y, ms: 16 }));
	await (await handOn(page))([
		...fingers('down', 20),
		...[40, 70, 100, 140].flatMap((spread) => fingers('move', spread)),
		...fingers('up', 140),
	]);
	expect(await page.evaluate(() => visualViewport.scale)).toBe(1);
});

describe('nothing is lost', () => {
	browserTest('a pause outlasts a reload and a look at the rules', async () => {
		const page = await begunField();
		await button(page, 'Pause').click();
		await page.reload();
		await button(page, 'Go on').waitFor();
		await page.keyboard.press('?');
		await page.waitForURL(/#\/rules/);
		await page.goBack();
		await button(page, 'Go on').click();
		await page.reload();
		await cell(page, 'A1').waitFor();
	});

	browserTest('a city is the same after a reload before the first move, and another in the next game', async () => {
		const page = await visit('skyliners');
		await ready(page);
		const first = await labels(page);
		await page.reload();
		await ready(page);
		expect(await labels(page)).toEqual(first);
		await page.goto(page.url().replace(/#.*/, '#/'));
		await page.goto(page.url().replace(/#.*/, '#/skyliners'));
		await cell(page, 'A1').waitFor();
		expect(await labels(page)).not.toEqual(first);
	});

	browserTest.each([
		['refused from the start', 0],
		['that fails in mid-game', 1],
	])('with storage %s, a game goes on after a look at the rules', async (_, kept) => {
		const refuse = () => {
			const fail = () => {
				throw new DOMException('No', 'QuotaExceededError');
			};
			IDBObjectStore.prototype.put = Storage.prototype.setItem = fail;
		};
		const page = await (kept ? begunField() : visit('mines?seed=3', { before: (each) => each.addInitScript(refuse) }));
		await page.evaluate(refuse);
		await cell(page, 'E5').click();
		await page.getByRole('alert').waitFor();
		await button(page, 'Flag').click();
		const before = await labels(page);
		await page.keyboard.press('?');
		await page.waitForURL(/#\/rules/);
		await page.getByRole('link', { name: 'Back', exact: true }).click();
		expect(await button(page, 'Flag').getAttribute('aria-pressed')).toBe('true');
		expect(await labels(page)).toEqual(before);
	});

	browserTest('a damaged memory is passed over', async () => {
		const damage = () => localStorage.setItem('recreio.boards', '[["mines 3",{"tool":7,"camera":"x","sent":[]}]]');
		const page = await begunField();
		await page.addInitScript(damage);
		await page.reload();
		expect(await button(page, 'Dig').getAttribute('aria-pressed')).toBe('true');
	});
});

describe.each([
	[320, 568],
	[568, 320],
])('at %i×%i, in Portuguese and beside a notch', (width, height) => {
	browserTest.each(['mines', 'naval', 'skyliners'])('no message moves or covers %s, and no button is small', async (game) => {
		const page = await visit(`${game}?lang=pt`, { device: { ...PHONE, viewport: { width, height } } });
		const insets = width > height ? { left: 30, right: 30, bottom: 12 } : { top: 20, bottom: 12 };
		await (await page.context().newCDPSession(page)).send('Emulation.setSafeAreaInsetsOverride', { insets });
		await ready(page);
		const board = page.locator('.play-board');
		const before = await board.boundingBox();
		await page
			.getByRole('status')
			.last()
			.evaluate((line) => line.append('Uma mensagem bem comprida. '.repeat(20)));
		const text = await page.locator('.play-status p').boundingBox();
		expect(await board.boundingBox()).toEqual(before);
		expect(text.y >= before.y + before.height - 0.5 || text.x >= before.x + before.width - 0.5).toBe(true);
		const { left = 0, right = 0, top = 0, bottom } = insets;
		const buttons = await page
			.locator('.play button:visible, .play a:visible')
			.evaluateAll((all) =>
				all.map((each) => ({ name: each.ariaLabel ?? each.textContent, ...each.getBoundingClientRect().toJSON() })),
			);
		const fits = (box) =>
			Math.min(box.width, box.height) > 43.5 &&
			box.left >= left &&
			box.right <= width - right + 0.5 &&
			box.top >= top &&
			box.bottom <= height - bottom + 0.5;
		expect(buttons.filter((box) => !fits(box))).toEqual([]);
	});
});

describe('sound', () => {
	/** In the page: counts the notes that are played and the buzzes. */
	const listen = () => {
		window.heard = { notes: 0, buzzes: 0 };
		const { start } = OscillatorNode.prototype;
		OscillatorNode.prototype.start = function (when) {
			window.heard.notes++;
			start.call(this, when);
		};
		navigator.vibrate = () => window.heard.buzzes++;
	};

	browserTest('a move sounds and buzzes, until the switch is off, which it then stays', async () => {
		const page = await begunField({ before: (each) => each.addInitScript(listen) });
		await expect.poll(() => page.evaluate(() => window.heard)).toEqual({ notes: 1, buzzes: 1 });
		await button(page, 'Sound').click();
		await page.reload();
		expect(await button(page, 'Sound').getAttribute('aria-pressed')).toBe('false');
		await cell(page, 'A2').click({ button: 'right' });
		await says(page, 'Flag on A2');
		await button(page, 'Sound').click();
		// The switch itself sounds as it goes on, and is all that was heard.
		expect(await page.evaluate(() => window.heard)).toEqual({ notes: 1, buzzes: 1 });
	});

	browserTest('a turn that comes in a hidden tab is heard', async () => {
		const ana = await visit('skyliners?players=human,friend,easy,easy&name=Ana');
		await ana.waitForSelector('main[data-status="waiting"]');
		const bia = await visit(`${ana.url().split('#/')[1]}?name=Bia`, { before: (each) => each.addInitScript(listen) });
		await bia.locator('.table-strip').click();
		await bia.evaluate(() => Object.defineProperty(document, 'hidden', { value: true }));
		await cell(ana, 'A1').click();
		await expect.poll(() => bia.evaluate(() => window.heard)).toEqual({ notes: 2, buzzes: 1 });
		await expect.poll(() => bia.title()).toMatch(/^Your turn/);
	});
});
