// The lists of stored games, over a store that the test holds.
import { expect, test } from 'vitest';
import { describeGame } from '../../src/client/lists/describe.js';
import { GameListModel } from '../../src/client/lists/model.js';
import { allGames } from '../../src/games/index.js';

const NAVAL = { game: 'naval', options: {}, players: ['human', 'hard'] };
const RESULT = { practice: false, elapsed: 0, finished: '2026-12-25T14:05:00.000Z', winners: [0], scores: [40, null] };
const GAMES = [
	{ ...NAVAL, kind: 'save', id: 'old', changed: 1, moves: 9, barelyBegun: false },
	{ ...NAVAL, kind: 'save', id: 'begun', changed: 4, moves: 1, barelyBegun: true },
	{ kind: 'table', id: 'table', game: 'naval', changed: 2, others: ['Bia', 'Caio\x1b'], begun: true },
	{ ...NAVAL, ...RESULT, kind: 'record', id: 'first' },
	{ ...NAVAL, ...RESULT, kind: 'record', id: 'second' },
	{ kind: 'damaged', id: 'junk' },
];

/** The lists of a store that holds those games. */
async function lists() {
	let games = GAMES;
	const model = new GameListModel({
		list: async () => games,
		async delete(doomed) {
			games = games.filter((game) => !doomed.includes(game));
			return { deleted: doomed.length, spared: 0, failed: 0 };
		},
	});
	await model.send({ type: 'refresh' });
	return model;
}

/** The ids in a list. */
const ids = (list) => list.map(({ id }) => id);

test('each list is newest first, with the games that were barely begun apart', async () => {
	const { unfinished, barelyBegun, finished, damaged } = (await lists()).state;
	expect([unfinished, barelyBegun, finished, damaged].map(ids)).toEqual([
		['table', 'old'],
		['begun'],
		['second', 'first'],
		['junk'],
	]);
});

test('a game is deleted only on a yes to the question about it, and a second yes does nothing', async () => {
	const model = await lists();
	const answer = (yes) => model.send({ type: 'answer', yes });
	await model.send({ type: 'ask-delete', games: [GAMES[0]] });
	expect([await answer(false), await answer(true), ids(model.state.unfinished)]).toEqual([
		undefined,
		undefined,
		['table', 'old'],
	]);
	await model.send({ type: 'ask-delete', games: [GAMES[0]] });
	expect([(await answer(true)).deleted, await answer(true), ids(model.state.unfinished)]).toEqual([1, undefined, ['table']]);
});

test('a game is described by what it has', async () => {
	const games = await allGames();
	expect([0, 2, 3].map((at) => describeGame(games, GAMES[at], 'en'))).toMatchObject([
		{ title: 'Battleship', progress: '9 moves', players: 'You against hard' },
		{ progress: 'online, in play', players: 'Bia and Caio?', rules: '' },
		{ progress: 'won', achievement: '40 shots' },
	]);
});
