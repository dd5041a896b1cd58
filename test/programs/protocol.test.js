// What an outside program is told, what it may answer, and what becomes of one that misbehaves.
import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { explainForfeit } from '../../src/client/forfeits.js';
import { cellName } from '../../src/core/grid.js';
import { file, newFolder } from '../helpers.js';
import { attemptGame, isRunning, player, playGame } from './players.js';

const GAMES = ['mines', 'naval', 'skyliners'];

/** A game of the tests' player, with all that it read. */
async function withDiary(id, way, options) {
	const diary = file('');
	const played = await playGame(id, player(way, diary), options);
	return { ...played, read: readFileSync(diary, 'utf8').trim().split('\n').map(JSON.parse) };
}

test.each(GAMES)('in %s a program reads a state at each turn, then the last one, and then its input closes', async (id) => {
	const { match, forfeits, conduct, read } = await withDiary(id, 'first');
	const [last, closed] = read.splice(-2);
	const moves = match.movers.filter((seat) => seat === 0).length;
	expect([forfeits, read.length, conduct[0].moves, closed]).toEqual([[], moves, moves, 'closed']);
	for (const state of read) expect(state).toMatchObject({ game: id, moveMs: 60_000, legal: expect.any(Array) });
	expect([last.legal, last.status]).toEqual([undefined, expect.stringMatching(/over|won|lost/)]);
	expect([match.setup.players[0], match.setup.names[0]]).toEqual(['program', 'Bot']);
});

test('a program sees the other fleet only at the end, and hears of every shot once', async () => {
	const { match, read } = await withDiary('naval', 'first');
	expect(read.filter((state) => state.opponentBoard)).toEqual([read.at(-2)]);
	expect(read.flatMap((state) => state.last ?? []).length).toBe(match.state.shots.length);
});

test('in Minesweeper the legal moves are the hidden cells', async () => {
	const { read } = await withDiary('mines', 'first');
	for (const { board, legal } of read.slice(0, -2)) {
		const hidden = board.flatMap((row, y) =>
			[...row].flatMap((mark, x) => (mark === '.' ? String.fromCharCode(65 + y) + (x + 1) : [])),
		);
		expect(legal).toEqual(hidden);
	}
});

test('a refused answer gets the same state again with an error, and two in a row cost nothing', async () => {
	const { match, forfeits, read } = await withDiary('naval', 'clumsy');
	expect([forfeits, match.practice]).toEqual([[], false]);
	for (const again of read.slice(4, 6))
		expect(again).toEqual({ ...read[3], error: { code: 'unknown-command', message: expect.stringContaining('legal') } });
});

test.each([
	['answers a command for people', 'naval', player('resigning'), 'refused', 'resign'],
	['places flags', 'mines', player('flagging'), 'refused', 'flag A1'],
	['crashes', 'naval', player('crashing'), 'exited', '3'],
	['exits with 127 after an answer', 'naval', 'echo auto; exit 127', 'exited', '127'],
	['exits, leaving a child on its pipes', 'naval', 'sleep 600 & exit 0', 'exited', '0'],
	['writes nonsense unasked, without end', 'naval', 'yes', 'refused', 'y'],
	['writes one line without end', 'naval', "yes | tr -d '\\n'", 'too-long', '1000'],
])('a program that %s forfeits, which counts as resigning', async (_, id, command, reason, detail) => {
	const { match, forfeits } = await playGame(id, command);
	expect(forfeits).toMatchObject([{ seat: 0, reason, detail }]);
	expect([match.entries.at(-1).move, match.toMove]).toEqual(['resign', null]);
	expect(explainForfeit(forfeits[0], 'pt')).not.toBe(explainForfeit(forfeits[0], 'en'));
});

test('a program may take back a hundred ships and no more, so its placing ends', async () => {
	const { match, read } = await withDiary('naval', 'dithering');
	expect([match.entries.filter(({ move }) => move === 'back').length, match.toMove]).toEqual([100, null]);
	expect(read[1].legal).toContain('back');
	expect(read.find(({ error }) => error)).toMatchObject({
		error: { code: 'not-offered' },
		legal: expect.not.arrayContaining(['back']),
	});
});

test('only the first move has extra time, and a flooded log is kept by its start and its end', async () => {
	const { forfeits, conduct } = await playGame(
		'naval',
		'sleep 0.3; echo start >&2; yes log | head -c 5000000 >&2; echo end >&2; echo auto; sleep 600',
		{ moveMs: 20 },
	);
	expect([conduct[0].moves, forfeits]).toMatchObject([
		1,
		[{ reason: 'timeout', detail: '20', log: expect.stringMatching(/^start\nlog\n.*\[… 4900010 bytes …\].*log\nend$/s) }],
	]);
	expect(forfeits[0].log.length).toBeLessThanOrEqual(100_030);
});

test('Skyliners goes on after a forfeit, and that seat cannot win', async () => {
	const { match, forfeits } = await playGame('skyliners', player('crashing'));
	expect(forfeits).toMatchObject([{ reason: 'exited', log: expect.stringContaining('ideas') }]);
	expect(match.game.rules.outcome(match.state).scores.map((score) => score === null)).toEqual([true, false, false, false]);
});

test('a program that never reads and ignores SIGTERM plays its lines in order, and ends with the game, child and all', async () => {
	const pids = file('');
	const shots = 'for row in A B C D E F G H I J; do for n in 1 2 3 4 5 6 7 8 9 10; do echo $row$n; done; done';
	const { forfeits } = await playGame('naval', `trap '' TERM; sleep 600 & echo $$ $! > ${pids}; echo auto; ${shots}; wait`);
	expect(forfeits).toEqual([]);
	await expect
		.poll(() => readFileSync(pids, 'utf8').trim().split(' ').map(isRunning), { timeout: 60_000 })
		.toEqual([false, false]);
});

test.each([
	['is not there', './no-such-player', /not found|No such file/],
	['may not be run', file('echo A1'), /ermission denied/],
])('a command that %s cannot start', async (_, command, cause) => {
	expect((await attemptGame('naval', command)).refusal).toEqual({
		code: 'cannot-start',
		name: 'Bot',
		text: expect.stringMatching(cause),
	});
});

describe('the examples play every game without a forfeit', () => {
	const has = (tool) => spawnSync(tool, ['--version']).status === 0;
	const playAll = async (command) => {
		for (const id of GAMES) expect((await playGame(id, command)).forfeits, id).toEqual([]);
	};
	test('in JavaScript', () => playAll(`"${process.execPath}" examples/programs/player.mjs`));
	test.skipIf(!has('python3'))('in Python', () => playAll('python3 examples/programs/player.py'));
	test.skipIf(!has('cc'))('in C', async () => {
		const built = join(newFolder(), 'player');
		const { status, stderr } = spawnSync('cc', ['-Wall', '-Wextra', '-Werror', 'examples/programs/player.c', '-o', built], {
			encoding: 'utf8',
		});
		expect([status, stderr]).toEqual([0, '']);
		await playAll(built);
	});
});

test('a shot that sinks a ship names it and its cells', async () => {
	const { match, read } = await withDiary('naval', 'first', { flags: { fleet: 'classic' } });
	const told = read.flatMap(({ last = [] }) => last).filter(({ result }) => result === 'sunk');
	const sunk = match.state.shots.flatMap(({ ship }) => ship ?? []);
	expect(told.map(({ ship }) => ship.cells)).toEqual(
		sunk.map(({ cells }) => cells.map((cell) => cellName(cell, { width: 10 }))),
	);
	expect(told.map(({ ship }) => ship)).toContainEqual({ name: 'carrier', size: 5, cells: expect.any(Array) });
});

describe('playing on for credit', () => {
	const options = { flags: { fleet: 'international' }, credited: true, rival: 'hard' };

	test('a loser is asked for shots until the fleet is sunk, and only then hears the result, which stands', async () => {
		const { match, credits, read } = await withDiary('naval', 'last', options);
		const after = read.filter(({ playingOn }) => playingOn);
		const fired = match.state.shots.filter(({ by }) => by === 0).length;
		expect([match.state.turn, after.length > 0, credits[0]]).toEqual([1, true, fired + after.length]);
		for (const state of after) expect([state.status, state.opponentBoard]).toEqual(['playing', undefined]);
		expect(read.at(-2)).toMatchObject({ status: 'over', winner: 1 });
	});

	test('one that stops then loses only its credit', async () => {
		const { forfeits, credits, conduct } = await playGame('naval', player('tiring'), options);
		expect([forfeits, credits[0], conduct[0].lapse.reason]).toEqual([[], 100, 'exited']);
	});
});
