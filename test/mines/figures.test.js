// One set of figures, wherever a game is shown or kept.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { optionsOf } from '../../src/core/game.js';
import { cellName } from '../../src/core/grid.js';
import { Match } from '../../src/core/match.js';
import { must } from '../../src/core/result.js';
import { figures, figuresOf, labelledFigures } from '../../src/games/mines/figures.js';
import { game } from '../../src/games/mines/game.js';
import { game as race } from '../../src/games/mines/race/game.js';
import { formatId } from '../../src/games/mines/tatham.js';
import { formatRecord, parseSummary, summarize } from '../../src/host/formats.js';
import { after, begin, file, json, newFolder } from '../helpers.js';
import { hosted } from '../host/fakes.js';

const { rules } = game;
const NAMES = ['ms', 'clicks', 'wasted', '3bv', '3bvDone', '3bvPerSecond', 'efficiency'];
const TWO_MINES = '*.*\n...\n';
const only = (state) => Object.fromEntries(NAMES.map((name) => [name, state[name] ?? null]));

/** A field whose start opens its first two columns, and leaves three cells to open. */
const OPENED = formatId({ width: 4, height: 2, layout: [0, 0, 1, 0, 0, 0, 0, 0], start: 0 }, false);

test('a win by flags counts only the 3BV that was cleared', () => {
	const begun = rules.tick(after(game, begin(game, { board: Buffer.from(TWO_MINES) }), 'A2'), 2000);
	const view = rules.view(after(game, begun, 'x A1', 'x A3'), 0);
	const expected = { ms: 2000, clicks: 3, wasted: 0, '3bv': 4, '3bvDone': 1, '3bvPerSecond': 0.5, efficiency: 1 / 3 };
	expect(figuresOf(view)).toEqual(expected);
	expect(figures.map(({ value }) => value(expected))).toEqual([0.5, 1 / 3]);
	expect(labelledFigures(view, 'pt').map(({ label, text }) => `${label} ${text}`)).toEqual([
		'tempo 2,000 s',
		'3BV 1/4',
		'3BV/s 0,50',
		'cliques 3',
		'em vão 0',
		'eficiência 33%',
	]);
});

test('an opening that was given is not work done', () => {
	const won = after(game, begin(game, { board: OPENED, win: 'clear' }), 'B3', 'A4', 'B4');
	expect(figuresOf(rules.view(won, 0))).toMatchObject({ clicks: 3, '3bv': 4, '3bvDone': 3, efficiency: 1 });
});

test('every move that the rules refuse is wasted, and a typing error is not', () => {
	const moves = ['A2', 'A2', 'x A2', 'mark A2', 'x B1', 'B1', 'Z9', 'nonsense', 'redo', 'A1'];
	expect(json(['mines', '--board', file(TWO_MINES)], moves).at(-1)).toMatchObject({ status: 'lost', clicks: 3, wasted: 4 });
});

test('wasted moves outlast leaving, undo and redo, and the record, its replay and the scores agree', () => {
	const home = newFolder();
	json(['mines', '--board', file(TWO_MINES)], ['A2', 'A2', 'B1', 'B1'], { home });
	json(['resume'], ['undo', 'A2'], { home });
	const end = json(['resume'], ['redo', 'A1'], { home }).at(-1);
	expect(end).toMatchObject({ status: 'lost', clicks: 3, wasted: 3, '3bvDone': 2, efficiency: 2 / 6 });
	expect(only(json(['replay', 'last'], [], { home }).at(-1))).toEqual(only(end));
	const [score] = json(['scores'], [], { home })[0].scores;
	expect(only(score.figures)).toEqual(only(end));
	expect(must(parseSummary(readFileSync(score.record, 'utf8').toUpperCase())).figures).toEqual(score.figures);
});

test('moves that were wasted after the last one count when the time runs out', async () => {
	const { join, clock, saver } = hosted(game, { flags: { board: Buffer.from(TWO_MINES) } });
	const player = await join([0]);
	for (const move of ['A2', 'A2', 'A2']) await player.move(move);
	await clock.pass(31_000);
	const { history, outcome } = saver.calls.at(-1);
	expect(outcome.figures).toMatchObject({ ms: 30_000, clicks: 1, wasted: 2 });
	const record = JSON.parse(formatRecord(history, summarize(history, outcome, '')));
	expect(rules.outcome(must(Match.restore(game, record)).state)).toEqual(outcome);
});

test('in a race each racer has their own figures, and a wasted move that is sent again counts once', async () => {
	const flags = { width: 4, height: 2, mines: 1 };
	const { join, match } = hosted(race, { flags, online: true, deal: OPENED });
	const [winner, loser] = [await join([0]), await join([1])];
	for (const id of [1, 1, 2]) await winner.send({ type: 'move', move: 'A1', ply: 0, id });
	await loser.send({ type: 'move', move: 'A1', ply: 0, id: 1 });
	for (const cell of [6, 3, 7]) await winner.move(cellName(cell, must(optionsOf(race, flags))));
	expect(figuresOf(winner.last.view)).toMatchObject({ clicks: 3, wasted: 2, '3bvDone': 3 });
	expect(figuresOf(loser.last.view)).toMatchObject({ clicks: 0, wasted: 1, '3bvDone': 0 });
	const { history, outcome } = loser.last;
	expect(only(summarize({ ...history, seats: [1] }, outcome, '').figures)).toEqual(figuresOf(loser.last.view));
	// A server keeps only the moves.
	expect(figuresOf(match.after(3).view(0))).toEqual(figuresOf(winner.last.view));
});

test('an old record keeps the figures that it can give', () => {
	expect(figures.map(({ value }) => value({ ms: 4000, clicks: 20, '3bv': 10 }))).toEqual([2.5, 0.5]);
	expect(figures.map(({ value }) => value({}))).toEqual([null, null]);
});
