// The scores of games that are played by the built program.
import { cpSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { json, newFolder, open, run } from '../helpers.js';

/** A field that its first move wins. */
const TINY = ['mines', '--preset', 'standard', '--width', 2, '--height', 1, '--mines', 1];

/** The games, wins and streak of the one person in a data folder. */
const countsIn = (home) => json(['scores'], [], { home })[0].people.map(({ games, wins, streak }) => [games, wins, streak]);

test('F2 on a game that was really begun ends the streak once, and the game can still be played to its end', async () => {
	const window = open(['mines']);
	const { home } = window;
	json(TINY, ['A1'], { home });
	await window.shows('ESC');
	await window.type('x').shows('1/10');
	await window.type('\x1bOQ').shows('0/10');
	expect(countsIn(home)).toEqual([[1, 1, 1]]);
	await window.type('xlxlx').shows('3/10');
	await window.type('\x1bOQ').shows('0/10');
	await window.type('\x03').exited;
	expect(countsIn(home)).toEqual([[2, 1, 0]]);
	expect(json(['resume'], ['resign'], { home }).map(({ flags, status }) => [flags, status])).toEqual([
		[3, 'playing'],
		[3, 'lost'],
	]);
	expect(countsIn(home)).toEqual([[2, 1, 0]]);
});

test('a win with no countdown is praised for its time, which stands as its best', () => {
	const home = newFolder();
	expect(run([...TINY, '--plain'], { home, input: 'A1\n' }).stdout).toContain('A new best time!');
	expect(run(['scores', 'mines'], { home }).stdout).toMatch(/streak 1.*\n.*best.*\n.*1\/1 100% +\d+\.\d{3} s/);
});

test('the scores have the figures that a replay ends with, though the record is from before they were kept', () => {
	const home = newFolder();
	// The mines are at A2 and A4, and the flags win with A3 and A5 still closed.
	const moves = [
		{ move: 'A1', at: 0, chance: '50' },
		{ move: 'flag A2', at: 500 },
		{ move: 'flag A4', at: 2000 },
	];
	const game = { game: 'mines', options: { width: 5, height: 1, mines: 2 }, players: ['human'], seed: 1, practice: false };
	const result = { elapsed: 2000, finished: '2026-03-01T12:00:00.000Z', winners: [0], scores: [13] };
	mkdirSync(join(home, 'records'));
	writeFileSync(
		join(home, 'records', 'old.json'),
		JSON.stringify({ version: 2, ...game, ...result, figures: { ms: 2000, clicks: 3, '3bv': 3 }, moves }),
	);
	const figures = { ms: 2000, '3bvPerSecond': 0.5, efficiency: 1 / 3 };
	expect(json(['replay', 'last'], [], { home }).at(-1)).toMatchObject(figures);
	expect(json(['scores'], [], { home })[0].times[0].top).toMatchObject([figures]);
});

test('a loss of format 1 counts', () => {
	const home = newFolder();
	cpSync(new URL('../fixtures/v1/loss.json', import.meta.url), join(home, 'losses', 'mines-7.json'));
	expect(json(['scores'], [], { home })[0].people).toMatchObject([{ name: 'Zé', games: 1, wins: 0 }]);
});
