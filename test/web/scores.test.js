// The page of scores, in a real Chromium.
import { readFileSync } from 'node:fs';
import { expect } from 'vitest';
import { browserTest, expectAccessible, PHONE, visit } from '../../harness/browser.mjs';
import { inOneRun } from '../../harness/hands.mjs';

/** The record of a field of three cells with a mine in the middle, played on some day: won after `ms`, or else lost. */
function record(day, name, ms, practice = false) {
	const moves = [
		{ move: 'A1', at: 0, chance: '4' },
		{ move: ms ? 'A3' : 'A2', at: ms ?? 500 },
	];
	const options = { width: 3, height: 1, mines: 1, win: 'clear', time: 60 };
	const finished = `2026-03-0${day}T12:00:00.000Z`;
	const game = { game: 'mines', options, players: ['human'], names: [name], seed: day, practice, elapsed: moves[1].at };
	return { version: 2, ...game, finished, winners: [], scores: [null], moves };
}

/** Imports some records, and opens the scores. */
async function scoresOf(records, options) {
	const page = await visit('games', options);
	const files = records.map((each, at) => ({
		name: `${at}.json`,
		mimeType: 'text/plain',
		buffer: Buffer.from(JSON.stringify(each)),
	}));
	await page.setInputFiles('input[type=file]', files);
	await page.locator('.games-line').first().waitFor();
	await page.locator('header a[href="#/scores"]').click();
	await page.locator('.scores-card').first().waitFor();
	return page;
}

const GAMES = [
	record(1, 'Ana', 9000),
	record(2, 'ana', 7250),
	record(3, 'Ana'),
	record(4, 'Ana', 8000),
	record(5, 'Ana', 1000, true),
	record(6, '<i>Bia</i>', 4500),
];

browserTest('each person has wins, streaks and bests, practice counts for none, and a time leads to its replay', async () => {
	const page = await scoresOf(GAMES);
	expect(await page.locator('.scores-card h2').allInnerTexts()).toEqual([
		'Ana',
		'<i>Bia</i>',
		expect.stringMatching(/^Best times/),
	]);
	expect(await page.locator('.scores-figures').first().locator('dd').allInnerTexts()).toEqual(['75%', '3 of 4', '1', '2']);
	const times = page.locator('.scores-times a');
	expect((await times.allInnerTexts()).map(Number.parseFloat)).toEqual([4.5, 7.25, 8, 9]);
	expect(await page.getByRole('img', { name: /^Recent games: won.*; won.*; lost; won[^;]*$/ }).count()).toBe(1);
	expect(await page.getByRole('img', { name: 'Recent winning times: 9.0 s; 7.3 s; 8.0 s; 4.5 s' }).count()).toBe(1);
	await expectAccessible(page);
	await times.first().click();
	await page.getByRole('grid').waitFor();
	expect(page.url()).toMatch(/#\/replay\/\w+/);
});

browserTest('the scores fit 320 pixels in Portuguese and the dark, with the results against each level', async () => {
	const naval = { ...JSON.parse(readFileSync(new URL('../fixtures/v2/naval.json', import.meta.url), 'utf8')), practice: false };
	const device = { ...PHONE, viewport: { width: 320, height: 640 } };
	const page = await scoresOf([...GAMES, naval], { device, theme: 'dark', locale: 'pt-BR' });
	expect(await page.getByRole('table').last().innerText()).toMatch(/Adversário\s+Vitórias\s+\S+\s+0 de 1/);
	await page.getByRole('link', { name: 'Caça-Minas' }).click();
	await page.getByText('4,500').waitFor();
	expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
	await expectAccessible(page);
});

browserTest('with no finished game, the page offers one', async () => {
	const page = await visit('scores/skyliners');
	expect(await page.getByRole('link', { name: 'Play Skyliners' }).getAttribute('href')).toBe('#/skyliners');
	await expectAccessible(page);
});

/** The first person's win rate, wins, streak and longest streak. */
async function countsOn(page) {
	await page.evaluate(() => location.assign('#/scores/mines'));
	await page.locator('.scores-figures').waitFor();
	return page.locator('.scores-figures dd').allInnerTexts();
}

/** Deletes the first game in the list, and gives what the question said. */
async function deleteFirst(page) {
	await page.evaluate(() => location.assign('#/games'));
	await page
		.getByRole('button', { name: /^Delete: / })
		.first()
		.click();
	const question = await page.getByRole('dialog').innerText();
	await page.getByRole('dialog').getByRole('button', { name: 'Delete' }).click();
	await page.getByText('1 game deleted.').waitFor();
	return question;
}

/** Starts a field as Ana, and flags three cells. */
async function beginField(page) {
	await page.evaluate(() => location.assign('#/mines?name=Ana'));
	for (const name of ['A1', 'A3', 'A5']) {
		await page.getByRole('gridcell', { name: new RegExp(`^${name},`) }).click({ button: 'right' });
		await page.getByRole('gridcell', { name: new RegExp(`^${name}, flag`) }).waitFor();
	}
}

browserTest('a game dropped with F2 ends the streak and stays saved, and deleting it then is no second loss', async () => {
	const page = await scoresOf([record(1, 'Ana', 9000)]);
	await beginField(page);
	await page.keyboard.press('F2');
	await page.getByRole('gridcell', { name: /^A1, flag/ }).waitFor({ state: 'detached' });
	expect(await countsOn(page)).toEqual(['50%', '1 of 2', '0', '1']);
	await deleteFirst(page);
	expect(await countsOn(page)).toEqual(['50%', '1 of 2', '0', '1']);
});

browserTest('a deleted game is a loss if it was lost or unfinished, and the losses go with an export', async () => {
	const page = await scoresOf([record(1, 'Ana', 9000), record(2, 'Ana')]);
	expect(await deleteFirst(page)).toContain('The loss stays in the scores.');
	await beginField(page);
	expect(await deleteFirst(page)).toContain('It will count as a loss.');
	const [download] = await Promise.all([page.waitForEvent('download'), page.getByText('Export everything').click()]);
	expect(await countsOn(page)).toEqual(['33%', '1 of 3', '0', '1']);
	const other = await visit('games');
	await other.setInputFiles('input[type=file]', await download.path());
	await other.getByText('1 game imported.').waitFor();
	expect(await countsOn(other)).toEqual(['33%', '1 of 3', '0', '1']);
});

browserTest('an unfinished game has no replay, only the way back to it', async () => {
	const page = await visit('games');
	await beginField(page);
	await page.waitForURL(/mines\/\w+/);
	await page.evaluate(() => location.assign(location.hash.replace('mines', 'replay')));
	await page.getByText('only a finished game can be replayed').waitFor();
	await page.getByRole('link', { name: 'Continue' }).click();
	await page.getByRole('gridcell', { name: /^A5, flag/ }).waitFor();
});

browserTest('a double tap on Delete only asks, even where the answer comes up under the finger', async () => {
	const page = await scoresOf(GAMES, { device: PHONE });
	await page.evaluate(() => location.assign('#/games'));
	const [bin, dialog] = [page.getByRole('button', { name: /^Delete: / }).nth(4), page.getByRole('dialog')];
	await bin.click();
	const yes = await dialog.getByRole('button', { name: 'Delete' }).boundingBox();
	await page.keyboard.press('Escape');
	await dialog.waitFor({ state: 'detached' });
	const y = yes.y + yes.height / 2;
	await bin.evaluate((button, middle) => scrollBy(0, button.getBoundingClientRect().y + 22 - middle), y);
	const x = (await bin.boundingBox()).x + 2;
	expect(x).toBeLessThan(yes.x + yes.width);
	await inOneRun(page, async () => {
		for (let tap = 0; tap < 2; tap++) await page.touchscreen.tap(x, y).then(() => dialog.waitFor());
	});
	await page.evaluate(() => new Promise(requestAnimationFrame));
	expect([await dialog.isVisible(), await page.locator('.games-line').count()]).toEqual([true, GAMES.length]);
});

browserTest.each([
	[320, 568],
	[568, 320],
])(
	'at %i×%i in Portuguese, the scores, the list and a replay fit, with nothing to press under 44 pixels',
	async (width, height) => {
		const page = await scoresOf(GAMES, { device: { ...PHONE, viewport: { width, height } }, locale: 'pt-BR' });
		const misfits = () =>
			page.locator('a[href], button, summary, input').evaluateAll((all) =>
				all
					.filter((control) => {
						const box = control.getBoundingClientRect();
						const below = control.closest('.replay') && box.bottom > innerHeight;
						return box.width > 0 && (Math.min(box.width, box.height) < 43.5 || box.right > innerWidth || below);
					})
					.map(({ outerHTML }) => outerHTML),
			);
		expect(await misfits()).toEqual([]);
		await page.evaluate(() => location.assign('#/games'));
		await page.locator('.games-line').first().waitFor();
		expect(await misfits()).toEqual([]);
		await page.getByRole('link', { name: /derrota/ }).click();
		await page.getByRole('button', { name: /^Próxima marca/ }).waitFor();
		expect(await misfits()).toEqual([]);
		await page.keyboard.press('End');
		await page.getByText('Bum!').waitFor();
		await expectAccessible(page);
	},
);
