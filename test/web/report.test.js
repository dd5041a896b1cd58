// A league's report, opened from the disk; and the projector's page.
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { describe, expect, onTestFinished, test } from 'vitest';
import { browserTest, DESKTOP, expectAccessible, PHONE, ready, visit } from '../../harness/browser.mjs';
import { rosterOf } from '../../harness/class.mjs';
import { ENGINES } from '../../harness/engines.mjs';
import { PATIENT, scripted } from '../class/tools.js';
import { json, newFolder, start } from '../helpers.js';

const TAG = '<img src=x onerror=alert(1)>';
const LOG = '</script><h1>oops $& $1';

/** A class with a name and a log that look like markup, one that does not build, and one that crashes in mid-game. */
const someClass = () =>
	rosterOf({
		[TAG]: scripted(),
		'João Pedro da Conceição Araújo': scripted(),
		Bia: scripted('', { build: 'echo "a.c:1: error: <b>no</b>"; exit 1' }),
		Caio: scripted(`echo auto; echo '${LOG}' >&2; exit 3`),
	});

/** The folder of a new report, and the address of its page. */
function reportOf(game, ...flags) {
	const folder = newFolder();
	json([
		game,
		'arena',
		'--roster',
		someClass(),
		'--players',
		'normal',
		'--games',
		120,
		'--seed',
		1,
		'--report',
		folder,
		...PATIENT,
		...flags,
	]);
	return { folder, site: pathToFileURL(join(folder, 'index.html')).href };
}

/** Whether a page is no wider than its window. */
const fits = (page) => page.evaluate(() => document.documentElement.scrollWidth <= innerWidth);

browserTest.each([
	['desktop', DESKTOP, 'light'],
	['phone', PHONE, 'dark'],
])('on a %s a teacher goes from the standings to a student, and to the game that shows why', async (_, device, theme) => {
	const page = await visit('', { ...reportOf('naval'), device, theme });
	const rows = await page.locator('.report-standings tbody th').allInnerTexts();
	expect([rows[0], rows.includes(TAG), rows.at(-1)]).toEqual([
		'normal',
		true,
		'Bia\nIt does not compile: a.c:1: error: <b>no</b>',
	]);
	expect([await page.locator('img').count(), await page.locator('.report-meetings tbody tr').count(), await fits(page)]).toEqual(
		[0, 4, true],
	);
	await expectAccessible(page);

	await page.getByRole('link', { name: 'Caio' }).click();
	await page.getByText('It exited with code 3.').waitFor();
	expect([await page.locator('.report-excerpt').innerText(), await fits(page)]).toEqual([LOG, true]);
	await expectAccessible(page);

	await page
		.getByRole('link', { name: /^Watch game/ })
		.first()
		.click();
	await expect.poll(() => page.locator('.play-status').innerText()).toMatch(/Caio forfeited\..*It exited with code 3\./);
	await page.getByRole('link', { name: 'Back' }).click();
	await page.getByRole('button', { name: 'Lost' }).click();
	await page.getByRole('button', { name: /^Show \d+ more/ }).click();
	await page.locator('.report-games li a').last().click();
	await page.locator('.play-status').waitFor();
	await page.goBack();
	await expect.poll(() => page.locator('.report-games li').count()).toBe(36);
});

browserTest('a game of Battleship shows both fleets from the start, in seas of one size', async () => {
	const { site } = reportOf('naval', '--lang', 'pt');
	const page = await visit('player/0', { site });
	await page
		.getByRole('link', { name: /derrota.*contra normal/ })
		.last()
		.click();
	await page.locator('.play-status').waitFor();
	for (const key of ['Home', 'ArrowRight', 'ArrowRight']) await page.keyboard.press(key);
	for (const sea of await page.getByRole('grid').all())
		await expect.poll(() => sea.getByRole('gridcell', { name: /porta-aviões/ }).count()).toBe(5);
	const [own, other] = await Promise.all(['.naval-own', '.naval-target'].map((sea) => page.locator(sea).boundingBox()));
	expect([own.width, own.y]).toEqual([other.width, other.y]);
	await expectAccessible(page);
});

browserTest.each(['mines', 'skyliners'])('a game of %s plays by itself, a move at a time, to its end', async (game) => {
	const page = await visit('player/1', reportOf(game, '--games', 10));
	await ready(page);
	await page.goto(page.url().replace('player/1', 'player/4'));
	await page.locator('.report-games li a').first().click();
	await expect.poll(() => page.locator('.replay-count').innerText()).toMatch(/^[1-4]\//);
	await page.keyboard.press('End');
	await page.locator('.play-status[data-tone="result"]').waitFor();
});

browserTest('a game or a file that is not there is said to be missing', async () => {
	const { folder, site } = reportOf('naval', '--games', 5);
	await (await visit('replay/999', { site })).getByText('This is not in the report.').waitFor();
	rmSync(join(folder, 'data'), { recursive: true });
	await (await visit('player/0', { site })).getByText('This is not in the report.').waitFor();
});

browserTest(
	'the projector shows the standings as they move, in large letters, beside a game; and says when they stop',
	async () => {
		const running = start([
			'naval',
			'arena',
			'--roster',
			someClass(),
			'--games',
			1_000_000,
			'--jobs',
			1,
			'--watch',
			'--port',
			0,
			...PATIENT,
		]);
		const page = await visit('', { site: (await running.next()).url, device: { viewport: { width: 1024, height: 768 } } });
		const count = () => page.locator('.projector > header p').innerText();
		const before = await count();
		await expect.poll(count).not.toBe(before);
		await page.locator('.naval-battle').waitFor();
		expect(await page.locator('.projector-name').allInnerTexts()).toContain('João Araújo');
		const sizes = await page.evaluate(() => [
			Number.parseFloat(getComputedStyle(document.querySelector('.projector-name')).fontSize),
			document.documentElement.scrollHeight,
		]);
		expect([sizes[0] > 768 / 40, sizes[1], await fits(page)]).toEqual([true, 768, true]);
		await running.kill('SIGINT');
		await expect.poll(count).toContain('stopped');
	},
);

for (const engine of ENGINES)
	describe.skipIf(!engine.found)(`in ${engine.name}`, () => {
		test('a report opens from the disk, with its data', async () => {
			const { site } = reportOf('naval', '--games', 20);
			const driver = await engine.start();
			onTestFinished(() => driver.close(), 60_000);
			await driver.load(`${site}#/player/3`);
			const shown = () =>
				driver.run(() => [document.querySelectorAll('.report-games li').length, getComputedStyle(document.body).margin]);
			await expect.poll(shown).toEqual([8, '0px']);
		});
	});
