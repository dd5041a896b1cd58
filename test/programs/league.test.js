// Leagues, through the built command.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { range } from '../../src/core/lists.js';
import { file, json, KEYS, newFolder, open, run, start } from '../helpers.js';

/** The flag for a program that runs some JavaScript. */
const program = (name, source) => ['--program', `${name}="${process.execPath}" "${file(source, 'player.cjs')}"`];

/** A program that always makes its first legal move. */
const FIRST = `require('node:readline').createInterface({ input: process.stdin }).on('line', (line) => {
	const { legal, status } = JSON.parse(line);
	if (legal) console.log(status === 'placing' ? 'auto' : legal[0]);
});`;

/** The records in a folder, in the order of their games. */
const recordsIn = (folder) =>
	readdirSync(folder)
		.sort()
		.map((name) => ({ ...JSON.parse(readFileSync(join(folder, name), 'utf8')), path: join(folder, name) }));

test('a league of a program and levels gives standings, best first, that do not depend on the jobs', () => {
	const league = ['naval', 'arena', ...program('First', FIRST), '--players', 'easy,first,hard', '--fleet', 'international'];
	const [one, two] = [1, 2].map((jobs) => json([...league, '--games', 6, '--seed', 1, '--jobs', jobs])[0]);
	expect([one.wins, one.headToHead]).toEqual([two.wins, two.headToHead]);
	expect(one.players).toEqual(['easy', 'First', 'hard']);
	expect(one.standings[0]).toMatchObject({ name: 'hard', player: 2, games: 4, wins: 4, forfeits: 0 });
	expect(one.standings.find(({ name }) => name === 'First').msPerMove).toBeGreaterThan(0);
	expect(one.headToHead.ahead[2]).toEqual([2, 2, 0]);
});

test('in Caça-Minas a program and a level get the same fields', () => {
	const folder = newFolder();
	const players = [...program('first', FIRST), '--players', 'first,normal'];
	json(['mines', 'arena', ...players, '--first', 'any', '--games', 4, '--records', folder]);
	const fields = recordsIn(folder).map(({ seed }) => seed);
	expect(fields).toEqual([fields[0], fields[0], fields[2], fields[2]]);
	expect(fields[0]).not.toBe(fields[2]);
});

test.each([
	['mines', 'normal,easy'],
	['naval', 'easy,normal,easy'],
	['skyliners', 'easy,easy,easy,normal,easy'],
])('the records of a %s league replay to the end, and keeping them changes no result', (game, players) => {
	const folder = join(newFolder(), 'new', 'records');
	const league = [game, 'arena', '--players', players, '--games', 3, '--seed', 2];
	expect(json([...league, '--records', folder])).toEqual(json(league));
	const records = recordsIn(folder);
	expect(records).toHaveLength(3);
	const states = json(['replay', records[0].path]);
	expect(states).toHaveLength(records[0].moves.length + 1);
	expect(states.at(-1).status).toMatch(/over|won|lost/);
});

test('a second arena leaves the records of the first as they are', () => {
	const folder = newFolder();
	for (const seed of [1, 2]) json(['mines', 'arena', '--games', 1, '--seed', seed, '--records', folder]);
	expect(new Set(recordsIn(folder).map(({ seed }) => seed)).size).toBe(2);
});

test('a folder that cannot be written in is refused before any program starts', () => {
	const mark = join(newFolder(), 'started');
	const marker = program('marker', `require('node:fs').writeFileSync(${JSON.stringify(mark)}, '')`);
	const { status, stderr } = run(['mines', 'arena', ...marker, '--records', join(file(''), 'records')]);
	expect([status, stderr, existsSync(mark)]).toEqual([2, expect.stringMatching(/Records cannot be written in/), false]);
});

test('a forfeit is told with its cause and an excerpt of the log, which cannot command the terminal', () => {
	const crash = program('crash', `console.error('early\\n'.repeat(20) + '\\x1b[2Jlast words'); process.exitCode = 3;`);
	const { stdout, status } = run(['naval', 'arena', ...crash, '--players', 'crash,easy', '--games', 4]);
	expect(status).toBe(0);
	expect(stdout).toContain('crash forfeited 4 of 4 games\n  Games 1, 2, 3: It exited with code 3');
	expect(stdout).toContain('?[2Jlast words');
	expect(stdout.match(/early/g)).toHaveLength(4 + 3);
});

test.each([
	[['--players', 'hard'], /at least 2 players, and has 1/],
	[['--players', 'hard,easy,hrad'], /"hrad", which is none of: easy, normal, hard/],
	[['--program', 'lost=./no-such-program', '--games', 100_000], /"lost" cannot start/],
])('an arena with %j ends at once with exit code 2', (flags, message) => {
	expect(run(['naval', 'arena', ...flags])).toMatchObject({ status: 2, stdout: '', stderr: expect.stringMatching(message) });
});

test.each(['en', 'pt'])('the report on 20 players fits 80 columns, in %s', (language) => {
	const names = range(20).map((at) => `a-very-long-name-${at}`);
	const programs = names.flatMap((name) => ['--program', `${name}=exit 1`]);
	const lines = run(['naval', 'arena', ...programs, '--games', 20, '--seed', 1, '--lang', language]).stdout.split('\n');
	expect(lines.filter((line) => /^(1= |[A-T] )a-very-long/.test(line))).toHaveLength(20 + 20);
	expect(lines.filter((line) => line.length > 80)).toEqual([]);
});

test.skipIf(process.platform === 'win32').each([
	['SIGINT', 'levels', ['--players', 'normal']],
	['SIGINT', 'a program', program('first', FIRST)],
	['SIGTERM', 'a program', program('first', FIRST)],
])('%s prints the standings so far, in an arena of %s', async (signal, _, players) => {
	const folder = newFolder();
	const arena = start(['mines', 'arena', ...players, '--games', 100_000_000, '--jobs', 1, '--records', folder]);
	await vi.waitUntil(() => readdirSync(folder).some((name) => name.endsWith('.json')), { timeout: 30_000 });
	const exited = arena.kill(signal);
	const { games, interrupted, standings } = await arena.next();
	expect([await exited, interrupted, readdirSync(folder).length]).toEqual([130, true, games]);
	expect(standings).toMatchObject([{ games, forfeits: 0 }]);
});

test('a program that is not there is found before the first game, however late its turn would come', () => {
	const folder = newFolder();
	const league = ['--program', 'lost=./no-such-program', '--players', 'easy,easy,easy,easy,easy,lost', '--records', folder];
	expect(run(['naval', 'arena', ...league])).toMatchObject({
		status: 2,
		stderr: expect.stringContaining('"lost" cannot start'),
	});
	expect(readdirSync(folder)).toEqual([]);
});

test('a script that is not there is named before the first game, and the league goes on', () => {
	const league = ['--program', `lost="${process.execPath}" no-such-script.js`, '--players', 'easy,easy,lost', '--games', 6];
	const { status, stdout, stderr } = run(['naval', 'arena', ...league, '--json']);
	expect([status, stderr]).toEqual([0, expect.stringMatching(/lost loses every game.*no-such-script/)]);
	expect(JSON.parse(stdout).standings.at(-1)).toMatchObject({ name: 'lost', games: 4, wins: 0, forfeits: 4 });
});

test('refused answers are counted, and the first is told with its text and its state', () => {
	const chatty = program(
		'chatty',
		FIRST.replace('if (legal)', `if (status === 'placing' && !line.includes('"error"')) console.log('Hmm'); else if (legal)`),
	);
	const league = ['naval', 'arena', ...chatty, '--players', 'chatty,easy', '--games', 3];
	expect(json(league)[0].standings.find(({ name }) => name === 'chatty')).toMatchObject({
		forfeits: 0,
		refusals: 3,
		firstRefusal: { game: 1, answer: 'Hmm', code: 'unknown-command', state: expect.stringContaining('"placing"') },
	});
	expect(run(league).stdout).toMatch(/had 3 answers refused\n {2}Game 1: It printed "Hmm", which is not a move/);
});

test('a program that never answers is told to flush, and a slow start has its own allowance', () => {
	const slow = program('slow', `setTimeout(() => { ${FIRST} }, 1500);`);
	const flags = ['mines', 'arena', ...slow, '--games', 1, '--move-ms', 1000];
	expect(json([...flags, '--start-ms', 0])[0].standings[0].firstForfeits).toMatchObject([
		{ reason: 'timeout', advice: expect.stringMatching(/flush.*console\.log\(move\);\n.*--start-ms/) },
	]);
	expect(json([...flags, '--start-ms', 60_000])[0].standings[0].forfeits).toBe(0);
});

test('the cause in the middle of a long log shows, and the whole log is kept', () => {
	const log = `${'step\\n'.repeat(3000)}java.lang.StackOverflowError: too deep\\n${'\\tat Player.search\\n'.repeat(1000)}`;
	const league = [
		'mines',
		'arena',
		...program('deep', `require('node:fs').writeSync(2, '${log}'); process.exitCode = 1;`),
		'--games',
		1,
	];
	const [forfeit] = json(league)[0].standings[0].firstForfeits;
	expect([forfeit.cause, forfeit.log.split('\n').length]).toEqual(['java.lang.StackOverflowError: too deep', 4001]);
	expect(run(league).stdout).toContain('│ java.lang.StackOverflowError: too deep');
});

test("a program's mean shots are those that it needs for the whole fleet, though it loses first", () => {
	const folder = newFolder();
	const league = ['naval', 'arena', ...program('first', FIRST), '--players', 'first,hard', '--fleet', 'international'];
	const [{ means, standings }] = json([...league, '--games', 4, '--seed', 1, '--records', folder]);
	// It fires in reading order, so it needs as many shots as the number of the last cell that has a ship.
	const needed = recordsIn(folder).map(({ path, players }) => {
		const start = json(['replay', path]).find(({ status }) => status === 'playing');
		return (players[0] === 'hard' ? start.board : start.opponentBoard).join('').lastIndexOf('N') + 1;
	});
	expect(standings[1]).toMatchObject({ name: 'first', wins: 0, credit: means[0] });
	expect(means[0]).toBe(needed.reduce((a, b) => a + b) / 4);
	expect(means[1]).toBeLessThan(60);
});

test.each([
	['submarines', ['luck']],
	['classic', ['luck']],
	['classic --no-touch', []],
	['international', []],
])('with the fleet %s an arena warns of %j', (fleet, codes) => {
	const [{ warnings }] = json(['naval', 'arena', '--players', 'easy,normal', '--fleet', ...fleet.split(' ')]);
	expect(warnings.map(({ code }) => code)).toEqual(codes);
});

test.each([
	['mines', 'Crash', 'Crash forfeited.'],
	['naval', 'Crash,easy', 'Crash forfeited. Computer 2 won!'],
	['skyliners', 'Crash,easy,easy,easy', 'Crash forfeited, and the computer takes over.'],
])('a forfeit in %s replays as one, with its cause', (game, players, sentence) => {
	const folder = newFolder();
	json([game, 'arena', '--program', 'Crash=kill -SEGV $$', '--players', players, '--games', 1, '--records', folder]);
	const [{ path }] = recordsIn(folder);
	const states = json(['replay', path]);
	expect(states[0].reason).toBeUndefined();
	expect(states.at(-1)).toMatchObject({
		reason: 'forfeit',
		forfeits: [{ seat: 0, name: 'Crash', reason: 'exited', detail: 'SIGSEGV' }],
	});
	const { stdout } = run(['replay', path]);
	expect([stdout.includes(sentence), stdout.includes('t exited with signal SIGSEGV.'), stdout.includes('resigned')]).toEqual([
		true,
		true,
		false,
	]);
});

test('a forfeit from a record that has no cause still replays as one', () => {
	const record = { version: 4, game: 'naval', options: {}, players: ['program', 'easy'], names: ['Old', null], seed: 1 };
	const path = file(JSON.stringify({ ...record, practice: true, elapsed: 0, moves: [{ move: 'resign', seat: 0 }] }));
	expect(json(['replay', path]).at(-1)).toMatchObject({ reason: 'forfeit', forfeits: [{ message: 'Old forfeits.' }] });
});

test('the replay of a game that no person played shows both fleets, and that of a person only their own', async () => {
	const [folder, home] = [newFolder(), newFolder()];
	json([
		'naval',
		'arena',
		...program('a', FIRST),
		...program('b', FIRST),
		'--preset',
		'standard',
		'--games',
		1,
		'--records',
		folder,
	]);
	const [{ path }] = recordsIn(folder);
	const start = json(['replay', path])[2];
	expect([start.status, ...[start.board, start.opponentBoard].map((rows) => rows.join('').match(/N/g).length)]).toEqual([
		'playing',
		17,
		17,
	]);
	expect(run(['replay', path]).stdout.split('Move ')[2].match(/ #/g)).toHaveLength(34);
	const window = open(['replay', path]);
	await window.shows('ESC');
	expect((await window.type(KEYS.right + KEYS.right).shows(' 2/')).match(/•/g)).toHaveLength(34);
	json(['naval'], ['auto', 'A1', 'resign'], { home });
	expect(json(['replay', 'last'], [], { home }).map(({ opponentBoard }) => Boolean(opponentBoard))).toEqual([
		false,
		false,
		false,
		false,
		false,
		true,
	]);
});
