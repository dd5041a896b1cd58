// One file and one line make a game, and one more of each its board. Nim is added to a copy of the source, which is then
// checked, built and played.
import { execFileSync } from 'node:child_process';
import { cpSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { beforeAll, expect, onTestFinished, test } from 'vitest';
import { browserTest, visit } from '../../harness/browser.mjs';
import { startServer } from '../../harness/server.mjs';
import { environment } from '../../harness/terminal.mjs';
import { newFolder, open } from '../helpers.js';
import { come, pair } from '../server/helpers.js';

const copy = newFolder();
const bin = join(copy, 'dist/recreio.cjs');

/** The output of the copy's command. */
const recreio = (args, input = '', home = newFolder()) =>
	execFileSync(process.execPath, [bin, ...args.split(' ')], { input, env: environment(home), encoding: 'utf8' });

/** The same, as JSON objects. */
const objects = (args, ...rest) =>
	recreio(`${args} --json`, ...rest)
		.trim()
		.split('\n')
		.map((line) => JSON.parse(line));

/** Copies one of Nim's files into a folder of the copy, and adds a line to that folder's list, before the line that ends it. */
function add(file, folder, line, end) {
	cpSync(`test/games/nim/${file}`, join(copy, folder, 'nim', file));
	const list = join(copy, folder, 'index.ts');
	writeFileSync(list, readFileSync(list, 'utf8').replace(end, `\t${line},\n$&`));
}

/** The address of the copy's server, which runs until the test ends. */
async function serve() {
	const server = await startServer({ command: [process.execPath, bin] });
	onTestFinished(() => server.stop());
	return server.url;
}

/** Takes some sticks on a page, once it is that page's turn. */
const take = (page, count) => page.getByRole('button', { name: String(count), exact: true }).click();

/** Waits until a page's board shows a heap, and the sticks that have just left it. */
const showsHeap = (page, left, taken) =>
	page.waitForFunction(
		(wanted) => ['.play-board output', 'del'].map((part) => document.querySelector(part)?.textContent.length).join() === wanted,
		`${left},${taken}`,
	);

beforeAll(() => {
	const settings = readdirSync('.').filter((name) => /^(tsconfig.*|package)\.json$/.test(name));
	for (const name of ['src', 'scripts', ...settings]) cpSync(name, join(copy, name), { recursive: true });
	symlinkSync(resolve('node_modules'), join(copy, 'node_modules'));
	add('game.ts', 'src/games', "nim: { load: () => import('./nim/game.js') }", /^} satisfies/m);
	add(
		'board.tsx',
		'src/web/boards',
		"nim: { board: () => import('./nim/board.js') }",
		/^};(?=\s+.*\s+export function hasBoard)/m,
	);
	for (const project of ['tsconfig.json', 'tsconfig.web.json'])
		execFileSync(process.execPath, ['node_modules/typescript/bin/tsc', '--noEmit', '-p', project], {
			cwd: copy,
			stdio: 'inherit',
		});
	execFileSync(process.execPath, ['scripts/build.mjs'], { cwd: copy, stdio: 'inherit' });
}, 180_000);

test('it plays in lines, in both languages', () => {
	expect(recreio('nim --sticks 5', '1\n3\n1\n')).toMatch(/Nim · 5 sticks[\s\S]*\|{5}[\s\S]*A!/);
	expect(recreio('nim --lang pt', 'ajuda\n')).toContain('Pegue o último palito.');
});

test('a game with no board plays in lines on a terminal too', async () => {
	expect(await open(['nim'], { command: [process.execPath, bin] }).shows('||||||||||')).toContain('Type help');
});

test('it plays in JSON, and is saved, undone, resigned, scored and replayed', () => {
	const home = newFolder();
	expect(objects('nim', '1\n4\n', home).map(({ sticks, error }) => error?.code ?? sticks)).toEqual([10, 8, 'unknown-command']);
	expect(objects('resume', 'undo\nresign\n', home).map(({ sticks }) => sticks)).toEqual([8, 10, 0]);
	expect(objects('scores nim', '', home)[0].scores).toMatchObject([{ game: 'nim', won: false }]);
	expect(objects('replay last', '', home).map(({ status }) => status)).toEqual(['playing', 'over']);
});

test('it plays in the arena', () => {
	const [{ wins }] = objects('nim arena --games 40 --seed 1 --jobs 2');
	expect([wins[0] + wins[1], wins[0] > 30]).toEqual([40, true]);
});

test('it plays at an online table, where a watcher is told its events', async () => {
	const server = { port: new URL(await serve()).port };
	const [first, second] = await pair(server, { game: 'nim', options: { sticks: 4 } });
	const watcher = await come(server, first);
	expect([await first.move('1'), await second.move('3', 1)]).toEqual(['ok', 'ok']);
	expect(await watcher.sees(2)).toMatchObject({ events: [{ type: 'taken', count: 3 }], outcome: { winners: [1] } });
});

browserTest(
	'in the browser it has a card and a page of rules, and plays against the computer',
	async () => {
		const page = await visit('', { site: await serve() });
		await page.getByRole('link', { name: /^(Rules|How to play): Nim$/ }).click();
		await page.getByRole('link', { name: 'Play', exact: true }).click();
		// Whoever leaves a multiple of four wins, whatever the other takes.
		for (let left = 10; left > 0; ) {
			await take(page, left % 4);
			const most = left - (left % 4);
			await page.waitForFunction(
				(heap) => document.querySelector('.play-board output').textContent.length < Math.max(1, heap),
				most,
			);
			left = (await page.locator('.play-board output').textContent()).length;
		}
		await page.waitForSelector('main[data-status="over"]');
		expect(await page.locator('.play-status').textContent()).toContain('A!');
	},
	120_000,
);

browserTest(
	'two browsers play it at an online table',
	async () => {
		const site = await serve();
		const ana = await visit('nim?sticks=5&players=human,friend&name=Ana', { site });
		await ana.waitForSelector('main[data-status="waiting"]');
		const bia = await visit(`${ana.url().split('#/')[1]}?name=Bia`, { site });
		await take(ana, 2);
		await showsHeap(bia, 3, 2);
		await take(bia, 3);
		await showsHeap(ana, 0, 3);
		for (const page of [ana, bia]) expect(await page.locator('.play-status').textContent()).toContain('B!');
	},
	120_000,
);
