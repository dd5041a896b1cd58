// Each game played to its end in each way that loads a different part of the package.
// `.ci/run` repeats this with an installed package (RECREIO_BIN) on other releases of Node (RECREIO_NODE).
import { execFileSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { startServer } from '../../harness/server.mjs';
import { BIN, environment } from '../../harness/terminal.mjs';
import { file, KEYS, newFolder, open } from '../helpers.js';

const NODE = process.env.RECREIO_NODE ?? process.execPath;
const COMMAND = process.env.RECREIO_BIN ?? BIN;

/** The last object that the command prints with `--json`. It fails on any exit but 0. */
function lastAnswer(args) {
	const options = { input: '', env: environment(newFolder()), encoding: 'utf8', maxBuffer: 2 ** 28 };
	const output = execFileSync(NODE, [COMMAND, ...args, '--seed', '1', '--json'], options);
	return JSON.parse(output.trim().split('\n').at(-1));
}

/** Keys that fire at every cell of a sea, row by row. */
const SWEEP = KEYS.up.repeat(9) + KEYS.home + `${' l'.repeat(10)}${KEYS.home}j`.repeat(10);

describe.each([
	{
		game: 'mines',
		computers: 'hard',
		flags: ['--board', file('*..\n...\n..*\n')],
		keys: ` ${KEYS.up}${KEYS.left}xjjllx`,
		ending: 'You won',
	},
	{ game: 'naval', computers: 'normal,easy', flags: [], keys: `a\r${SWEEP}`, ending: /won, in \d+ shots!/ },
	{
		game: 'skyliners',
		computers: 'normal,easy,easy,easy',
		flags: ['--players', 4],
		keys: ' '.repeat(48),
		ending: 'Final count',
	},
])('$game', ({ game, computers, flags, keys, ending }) => {
	test('is played to its end in JSON', () => {
		expect(lastAnswer([game, '--players', computers])).toMatchObject({
			game,
			status: expect.stringMatching(/^(won|lost|over)$/),
		});
	});

	test('gives the same arena on worker threads as on one thread', () => {
		const [alone, shared] = ['1', '2'].map((jobs) =>
			lastAnswer([game, 'arena', '--players', computers, '--games', '4', '--jobs', jobs]),
		);
		expect(alone.games).toBe(4);
		expect(shared).toEqual(alone);
	});

	test('is played to its end on the full screen', async () => {
		const window = open([game, ...flags, '--seed', 1], { command: [NODE, COMMAND] });
		await window.shows('ESC');
		await window.type(keys).shows(ending);
		expect(await window.type(KEYS.escape).exited).toEqual({ exitCode: 0, signal: 0 });
	});
});

test('a starter plays in a roster, whose report has its page and its spreadsheet', () => {
	const [roster, report] = [newFolder(), newFolder()];
	lastAnswer(['naval', 'starter', 'javascript', join(roster, 'Ana')]);
	const { standings } = lastAnswer([
		'naval',
		'arena',
		'--roster',
		roster,
		'--games',
		'2',
		'--move-ms',
		'60000',
		'--report',
		report,
	]);
	expect(standings.map(({ forfeits }) => forfeits)).toEqual([0, 0]);
	expect(readdirSync(report, { recursive: true })).toEqual(
		expect.arrayContaining(['index.html', 'standings.csv', join('assets', 'report.js')]),
	);
});

test('the browser version is served, compressed, with every file that its page names', async () => {
	const { url, stop } = await startServer({ command: [NODE, COMMAND] });
	onTestFinished(() => stop());
	const page = await fetch(url, { headers: { 'Accept-Encoding': 'br' } });
	expect(page.headers.get('Content-Encoding')).toBe('br');
	const named = [...(await page.text()).matchAll(/(?:src|href)="([^"]+)"/g)].map(([, address]) => address);
	expect(named).toContainEqual(expect.stringMatching(/^assets\/main-/));
	for (const address of [...named, 'service-worker.js']) {
		const response = await fetch(url + address);
		expect([address, response.status, (await response.arrayBuffer()).byteLength > 0]).toEqual([address, 200, true]);
	}
	expect((await stop()).code).toBe(0);
});
