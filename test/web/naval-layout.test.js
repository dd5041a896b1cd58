// Batalha Naval on every shape of screen, in Portuguese, whose words are the longer.
import { expect } from 'vitest';
import { PHONE, ready, browserTest as test } from '../../harness/browser.mjs';
import { button, cellsOf, fleetsOf, meet, open } from './naval-page.js';

const OPTIONS = { device: PHONE, locale: 'pt-BR' };

/** Each screen's width and height, and the least side of its large sea. */
const SCREENS = [
	[320, 568, 260],
	[360, 640, 310],
	[390, 844, 350],
	[568, 320, 240],
	[667, 375, 290],
	[844, 390, 310],
	[768, 1024, 530],
	[1280, 800, 540],
];

/** In the page: what is outside the board's box, lies on something else, is cut short or is too small for a finger. */
function faultsOfLayout() {
	const box = document.querySelector('.naval').getBoundingClientRect();
	const parts = [
		...document.querySelectorAll('.naval :is(.naval-sea, h2, button, li, .naval-roster, .naval-salvo, .naval-keys)'),
	]
		.map((part) => ({ part, name: `${part.className} ${part.textContent.slice(0, 20)}`, at: part.getBoundingClientRect() }))
		.filter(({ at }) => at.height > 0);
	const shared = (a, b) =>
		Math.min(Math.min(a.right, b.right) - Math.max(a.left, b.left), Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top));
	const cut = (text) => {
		const letters = document.createRange();
		letters.selectNodeContents(text);
		return text.matches('h2, span, button') && letters.getBoundingClientRect().width > text.getBoundingClientRect().width + 0.1;
	};
	return parts.flatMap(({ part, name, at }, index) =>
		[
			Math.max(box.left - at.left, at.right - box.right, box.top - at.top, at.bottom - box.bottom) > 1 && `${name} sticks out`,
			[part, ...part.querySelectorAll('span')].some(cut) && `${name} is cut`,
			part.matches('button') && Math.min(at.width, at.height) < 43.9 && `${name} is small`,
			...parts.slice(0, index).map((other) => shared(at, other.at) > 1 && `${name} lies on ${other.name}`),
		].filter(Boolean),
	);
}

/** Checks a page on every screen, and gives the place of its large sea on each. */
async function expectFits(page) {
	const places = [];
	for (const [width, height, least] of SCREENS) {
		await page.setViewportSize({ width, height });
		expect(await page.evaluate(faultsOfLayout), `${width}×${height}`).toEqual([]);
		places.push(await page.evaluate(() => document.querySelector('.naval-grid')?.getBoundingClientRect().toJSON()));
		if (places.at(-1)) expect(places.at(-1).width, `${width}×${height}`).toBeGreaterThanOrEqual(least);
	}
	return places;
}

/** Fires at a cell of the large sea. */
const fire = (page, at) => ready(page).then(() => page.locator('.naval-target [role="gridcell"]').nth(at).click());

test.each(['submarines', 'classic', 'international'])(
	'with the %s fleet and a salvo everything fits, and the sea stays still from the first shot to the end',
	async (fleet) => {
		const page = await open(`fleet=${fleet}&salvo=100`, OPTIONS);
		await expectFits(page);
		await button(page, 'Começar').click();
		await page.waitForSelector('main[data-status="playing"]');
		const places = await expectFits(page);
		const [last, ...others] = cellsOf(fleetsOf({ fleet })[1]);
		for (const at of others) await fire(page, at);
		await button(page, 'Chances').click();
		if (fleet === 'submarines') await button(page, 'Mesclado').click();
		expect(await expectFits(page)).toEqual(places);
		await fire(page, last);
		await page.waitForSelector('main[data-status="over"]');
		expect(await expectFits(page)).toEqual(places);
	},
);

test('a hand-over to a long name fits, and leaves the sea where it was fired at', async () => {
	const page = await open('players=2&name=Ana&name=Maria Eduarda Mourão', OPTIONS);
	const reveal = () => button(page, 'Mostrar minha frota').click();
	for (const _ of ['Ana', 'Maria']) {
		await expectFits(page);
		await reveal();
		await button(page, 'Começar').click();
	}
	await reveal();
	const places = [];
	for (const [width, height] of SCREENS) {
		await page.setViewportSize({ width, height });
		places.push(await page.evaluate(() => document.querySelector('.naval-grid').getBoundingClientRect().toJSON()));
	}
	await fire(page, 0);
	await page.waitForSelector('.naval-notice');
	expect(await expectFits(page)).toEqual(places);
});

test('at a table everything fits under the strip of players', async () => {
	const [ana, bia] = await meet('fleet=submarines&salvo=3', OPTIONS);
	for (const page of [ana, bia]) {
		await expectFits(ana);
		await button(page, 'Começar').click();
		await ready(page);
	}
	await ana.waitForSelector('main[data-status="playing"]');
	await expectFits(ana);
});
