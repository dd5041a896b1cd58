// Saves, records and scores, through the built program.
import { spawnSync } from 'node:child_process';
import { copyFileSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { describe, expect, test } from 'vitest';
import { cellName } from '../../src/core/grid.js';
import { range } from '../../src/core/lists.js';
import { file, filesUnder, forSeeds, json, newFolder, run, start } from '../helpers.js';

const fixture = (name, version = 1) => fileURLToPath(new URL(`../fixtures/v${version}/${name}`, import.meta.url));
const savesIn = (home) => filesUnder(home).filter((path) => path.includes('saves'));
const cells = (count, width) => range(count).map((cell) => cellName(cell, { width }));

/** A field that one reveal wins, whatever the seed. */
const TINY = ['mines', '--width', 2, '--height', 1, '--mines', 1, '--win', 'clear'];

const GAMES = [
	{
		args: ['mines', '--level', 'expert', '--time', 'off'],
		commands: [...cells(40, 30).map((cell) => `x ${cell}`), 'H15', 'x A1'],
	},
	{ args: ['naval', '--fleet', 'classic', '--players', 'human,hard'], commands: ['auto', ...cells(20, 10)] },
	{ args: ['skyliners'], commands: cells(11, 5).map((cell) => `floor ${cell}`) },
];

describe.each(GAMES)('$args.0', ({ args, commands }) => {
	test('killed at a random moment, it keeps every answered move and goes on as it would have', () =>
		forSeeds(4, async (random, seed) => {
			const boards = json([...args, '--seed', seed], commands).map(({ board }) => board);
			const home = newFolder();
			const game = start([...args, '--seed', seed], home);
			let answered = 0;
			await game.next();
			for (const stop = 2 + random.below(commands.length - 4); answered < stop; answered++)
				await game.send(commands[answered]);
			game.child.stdin.write(`${commands[answered]}\n`);
			await sleep(random.below(4));
			await game.kill();
			if (await game.next()) answered++;
			const [{ board }] = json(['resume'], [], { home });
			const reached = [answered, answered + 1].find((count) => String(boards[count]) === String(board));
			expect(reached).toBeDefined();
			expect(json(['resume'], commands.slice(reached), { home }).at(-1).board).toEqual(boards.at(-1));
		}));

	test('undo takes back a move with its answers, redo survives leaving, and both make it practice', () => {
		const home = newFolder();
		const states = json(args, [...commands.slice(0, 1), commands[1], 'undo'], { home });
		const moved = states.findLastIndex((state, at) => at < 3 && !state.error);
		expect([states[2].practice, states[3].practice, states[3].board]).toEqual([false, true, states[moved - 1].board]);
		expect(json(['resume'], ['refazer'], { home })[1].board).toEqual(states[moved].board);
	});

	test.each([1, 2, 3, 4, 5])('a record and a save of format %i open whole', (version) => {
		const expected = JSON.parse(readFileSync(fixture('expected.json', version), 'utf8'))[args[0]];
		const replayed = json(['replay', fixture(`${args[0]}.json`, version)]);
		expect(replayed.length).toBe(expected.states);
		expect(replayed.at(-1)).toMatchObject(expected.end);
		const home = newFolder();
		mkdirSync(join(home, 'saves'));
		copyFileSync(fixture(`${args[0]}.jsonl`, version), join(home, 'saves', `${args[0]}-1.jsonl`));
		expect(json(['resume'], [], { home })[0]).toMatchObject(expected.saved);
	});
});

test('a forfeit, kept in format 5, opens whole', () => {
	expect(json(['replay', fixture('forfeit.json', 5)]).at(-1).forfeits).toMatchObject([
		{ name: 'Ana', reason: 'exited', detail: 'SIGSEGV' },
	]);
});

test("another program's replay, kept in format 4, opens whole", () => {
	expect(json(['replay', fixture('kept-replay.json', 4)]).at(-1)).toMatchObject({
		status: 'won',
		ms: 700,
		source: { format: 'avf', player: 'Ana McKay' },
	});
});

test('settings and lessons of format 1 open whole', () => {
	const home = newFolder();
	for (const name of ['settings.json', 'lessons.json']) copyFileSync(fixture(name), join(home, name));
	expect(run([], { home, input: '2\n' }).stdout).toMatch(/Frota +clássica/);
	json(['naval', '--players', 'human,hard'], ['auto'], { home });
	expect(JSON.parse(readFileSync(savesIn(home)[0], 'utf8').split('\n')[0]).lessons).toEqual(
		JSON.parse(readFileSync(fixture('lessons.json'), 'utf8')).topics.submarines,
	);
});

test('hard learns from a finished game, but not into one with a seed', () => {
	const home = newFolder();
	json(['naval'], ['auto', ...cells(100, 10)], { home });
	const lessonsWith = (...flags) => {
		const before = savesIn(home);
		json(['naval', '--players', 'human,hard', ...flags], ['auto'], { home });
		return JSON.parse(
			readFileSync(
				savesIn(home).find((path) => !before.includes(path)),
				'utf8',
			).split('\n')[0],
		).lessons?.length;
	};
	expect([lessonsWith(), lessonsWith('--seed', 1)]).toEqual([1, undefined]);
});

test('the countdown stops while away, and a kill does not wind it back', async () => {
	const home = newFolder();
	const game = start(['mines', '--time', 500], home);
	await game.next();
	await game.send('x A1');
	await sleep(1200);
	const { secondsLeft } = await game.send('board');
	await game.kill();
	await sleep(1200);
	expect(secondsLeft).toBeLessThan(500);
	expect(json(['resume'], [], { home })[0].secondsLeft).toBe(secondsLeft);
});

test('a new game keeps the unfinished one, and two at once keep each other', async () => {
	const home = newFolder();
	const games = [start(['mines'], home), start(['mines'], home)];
	for (const [at, game] of games.entries()) await game.next().then(() => game.send(`x A${at + 1}`));
	for (const game of games) await game.kill();
	expect(savesIn(home).length).toBe(2);
	expect(json(['resume', 'minas'], [], { home })[0].board[0]).toBe('.F.......');
});

test('a damaged save is named and kept, a newer one is left alone, and the sound one still opens', () => {
	const home = newFolder();
	json(['mines'], ['x A1'], { home });
	const [damaged, newer] = ['naval-1.jsonl', 'naval-2.jsonl'].map((name) => join(home, 'saves', name));
	writeFileSync(damaged, '{"version":1,"game');
	writeFileSync(newer, '{"version":99}');
	const { stdout, stderr } = run(['resume', '--json'], { home });
	expect(JSON.parse(stdout).board[0]).toBe('F........');
	expect(stderr).toMatch(/naval-1\.jsonl: The file is damaged.*kept as/);
	expect(stderr).toMatch(/naval-2\.jsonl: The file is from a newer Recreio/);
	expect(readFileSync(newer, 'utf8')).toBe('{"version":99}');
	expect(filesUnder(join(home, 'damaged')).map((path) => readFileSync(path, 'utf8'))).toEqual(['{"version":1,"game']);
});

test('a save whose last line was cut off goes on from the move before', () => {
	const home = newFolder();
	json(['mines'], ['x A1'], { home });
	writeFileSync(savesIn(home)[0], '{"move":"fla', { flag: 'a' });
	const { stdout, stderr } = run(['resume', '--json'], { home });
	expect([JSON.parse(stdout).flags, stderr]).toEqual([1, expect.stringContaining('cut off')]);
});

test('a record with an illegal move says which', () => {
	const record = JSON.parse(readFileSync(fixture('skyliners.json'), 'utf8'));
	record.moves[4].move = 'floor C3';
	expect(run(['replay', file(JSON.stringify(record))])).toMatchObject({
		status: 2,
		stderr: expect.stringMatching(/Move 5, "floor c3", is illegal\. C3 is a park/),
	});
});

test('an unwritable data folder gives one warning, and the game goes on', () => {
	const { status, stdout, stderr } = run([...TINY, '--plain'], { home: join(file(''), 'data'), input: 'x A2\nx A2\nA1\n' });
	expect([status, stdout.includes('You won'), stderr.trim().split('\n').length]).toEqual([0, true, 1]);
});

test('only games without help set a best score or count for streaks', () => {
	const home = newFolder();
	for (const [flags, commands] of [
		[['--seed', 1], ['A1']],
		[[], ['hint', 'A1']],
		[[], ['x A1', 'undo', 'A1']],
	])
		json([...TINY, ...flags], commands, { home });
	expect(json(['scores'], [], { home })[0]).toMatchObject({
		scores: Array(3).fill({ game: 'mines', practice: true }),
		best: [],
	});
	expect(run([...TINY], { home, input: 'A1\n' }).stdout).toContain('A new best score!');
	expect(run(['scores', 'mines'], { home }).stdout).toMatch(
		/4 games, 3 as practice\n +You · Won 1\/1 100% · streak 1, longest 1[\s\S]*2×1, 1 mine, clear +1\/1 100% +30 s left/,
	);
	expect([savesIn(home), json(['replay', 'last'], [], { home }).map(({ status }) => status)]).toEqual([[], ['playing', 'won']]);
});

test('two people who hide ships cannot undo', () => {
	expect(json(['naval', '--players', 2], ['auto', 'undo'])[2].error.code).toBe('no-undo');
});

test('resume beside a running window stops that one, and keeps every move that it answered', async () => {
	const home = newFolder();
	const first = start(['mines', '--level', 'max', '--time', 'off'], home);
	await first.next();
	let state = await first.send('x A1');
	const second = start(['resume'], home);
	// One cell's flag is put and taken away until the game has moved, so that the moves never run out.
	let answered = 1;
	for (; state && !state.error; answered++) state = await first.send('x B1');
	await second.next();
	await second.kill();
	expect(state.error.code).toBe('taken-over');
	const [save, ...others] = savesIn(home);
	expect(others).toEqual([]);
	expect(JSON.parse(readFileSync(save, 'utf8').split('\n')[0]).moves.length).toBeGreaterThanOrEqual(answered - 1);
});

test.skipIf(spawnSync('prlimit', ['--version']).error)('after a full disk clears, leaving saves every move', async () => {
	const home = newFolder();
	const game = start(['mines', '--level', 'expert', '--time', 'off'], home);
	const limitFiles = (size) => expect(spawnSync('prlimit', [`--pid=${game.child.pid}`, `--fsize=${size}:`]).status).toBe(0);
	await game.next();
	limitFiles(1000);
	for (const cell of cells(80, 30)) await game.send(`x ${cell}`);
	expect(readFileSync(savesIn(home)[0]).length).toBeLessThanOrEqual(1000);
	limitFiles('unlimited');
	game.child.stdin.end();
	await game.exited;
	expect(json(['resume'], [], { home })[0].flags).toBe(80);
});

test('games that end together each teach hard', async () => {
	const home = newFolder();
	const games = range(6).map(() => start(['naval'], home));
	for (const game of games) await game.next();
	for (const game of games) game.child.stdin.end(['auto', ...cells(100, 10), ''].join('\n'));
	for (const game of games) while (await game.next());
	expect(JSON.parse(readFileSync(join(home, 'lessons.json'), 'utf8')).topics.submarines.length).toBe(6);
});
