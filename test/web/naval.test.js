// Batalha Naval in a real Chromium.
import { expect } from 'vitest';
import { expectAccessible, PHONE, ready, browserTest as test } from '../../harness/browser.mjs';
import { inOneRun } from '../../harness/hands.mjs';
import { range } from '../../src/core/lists.ts';
import { game } from '../../src/games/naval/game.ts';
import { soundOf } from '../../src/web/boards/naval/sounds.ts';
import { after, begin } from '../helpers.js';
import { button, cell, cellsOf, cellsWith, fleetsOf, HANDS, labels, open, said, shipCells, start } from './naval-page.js';

test.each([
	['mouse', 'classic', 'again'],
	['touch', 'submarines', 'salvo=1'],
	['keyboard', 'international', 'salvo=3'],
])('a game is won by %s with the %s fleet and %s', async (hand, fleet, rule) => {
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

test.each(Object.keys(HANDS))('by %s a ship moves and turns, and goes back from where it does not fit', async (hand) => {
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
});

test('a shuffle and a hint each leave a fleet that the no-touch rule accepts', async () => {
	const page = await open('fleet=classic&no-touch');
	const first = await shipCells(page);
	await button(page, 'Shuffle').click();
	expect(await shipCells(page)).not.toEqual(first);
	await button(page, 'Hint').click();
	await expect.poll(() => said(page)).toContain('Try this ship on');
	const [, name] = /on (\w\d+)/.exec(await said(page));
	await expect.poll(() => labels(page, 'Your sea')).toContain(`${name}, carrier`);
	await start(page);
	expect(await shipCells(page)).toHaveLength(25);
});

test('a salvo counts down, its shots are marked, and resigning shows the enemy fleet', async () => {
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

test('the merged board letters your ships and your shots, and can be put away', async () => {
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

test('at one device no hidden ship is in the page until its owner asks, after a reload too', async () => {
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
	await inOneRun(page, () => cell(page, 'Enemy sea', target).dblclick());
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
])('in the %s theme axe finds nothing, and the %s fleet fits a narrow phone', async (theme, fleet) => {
	const page = await open(`fleet=${fleet}&salvo=2`, { theme, device: { ...PHONE, viewport: { width: 320, height: 568 } } });
	await expectAccessible(page);
	await start(page);
	await button(page, 'Odds').click();
	await expect.poll(() => cellsWith(page, 'Enemy sea', '%')).toHaveLength(100);
	await button(page, 'Hint').click();
	await expect.poll(() => cellsWith(page, 'Enemy sea', 'hint')).toHaveLength(1);
	await expectAccessible(page);
	const [box, board] = await Promise.all(['.naval', '.naval-battle'].map((part) => page.locator(part).boundingBox()));
	expect(board.width).toBeLessThanOrEqual(box.width);
	expect(board.height).toBeLessThanOrEqual(box.height);
});

test('a miss, a hit, a sinking and the win each move, hold up no shot, and do not move again after an undo or a reload', async () => {
	const page = await open('fleet=international&salvo=30&players=human,easy', { motion: true });
	const theirs = fleetsOf({ fleet: 'international' })[1];
	const moving = (part) => page.waitForSelector(`.naval-target .naval-${part}`, { state: 'attached' });
	const moments = () => page.locator('.naval-effects > *').count();
	const fire = (at) => ready(page).then(() => HANDS.keyboard.fire(page, at));
	await start(page);
	const [first, second] = theirs.at(-1).cells;
	for (const [at, part] of [
		[range(100).find((each) => !cellsOf(theirs).includes(each)), 'ripple'],
		[first, 'flame'],
		[second, 'sinking'],
	])
		await Promise.all([moving(part), fire(at)]);
	expect(await page.locator('.naval-going .naval-lost').count()).toBe(1);
	await page.keyboard.press('u');
	await expect.poll(() => cellsWith(page, 'Enemy sea', 'sunk')).toEqual([]);
	await expect.poll(moments).toBe(0);
	await ready(page);
	await page.reload();
	await expect.poll(() => cellsWith(page, 'Enemy sea', 'hit')).toEqual([first]);
	expect(await page.locator('.naval').evaluate((board) => board.getAnimations({ subtree: true }).length)).toBe(0);
	for (const at of cellsOf(theirs)) if (at !== first) await fire(at);
	await moving('firework');
	expect(await said(page)).toContain('You won, in 18 shots!');
});

test('with reduced motion nothing moves, and a hand-over tells every shot of a salvo', async () => {
	const page = await open('fleet=international&salvo=6&players=2');
	for (const name of ['Show my fleet', 'Start', 'Show my fleet', 'Start', 'Show my fleet']) await button(page, name).click();
	for (const at of [50, 61, 72, 83, 94, 95]) await ready(page).then(() => HANDS.mouse.fire(page, at));
	await page.waitForSelector('.naval-notice [aria-disabled="false"]');
	expect((await said(page)).match(/[A-J]\d+/g).sort()).toEqual(['F1', 'G2', 'H3', 'I4', 'J5', 'J6']);
	expect(await page.locator('.naval-effects > *').count()).toBe(0);
});

test('a miss, a hit, a sinking and the start of the battle each have their sound', () => {
	const fleet = 'fleet E1 h/D1 h/C1 h/B1 h/A1 h';
	let state = after(game, begin(game, { fleet: 'international', salvo: 3 }), fleet);
	const sounds = [fleet, 'J1', 'A1', 'A2'].map((move) => {
		const before = game.rules.view(state, 0);
		state = after(game, state, move);
		return soundOf(game.events(before, game.rules.view(state, 0)));
	});
	expect(sounds).toEqual(['place', 'miss', 'hit', 'sunk']);
});
