// What the coach says after a game of Skyliners.
import { expect, test } from 'vitest';
import { seeded } from '../../src/core/random.js';
import { must } from '../../src/core/result.js';
import { brain } from '../../src/games/skyliners/bot/brain.js';
import { game } from '../../src/games/skyliners/game.js';
import { runJob } from '../../src/host/tasks.js';
import { begin } from '../helpers.js';

const { rules } = game;
const FOUR_PEOPLE = ['human', 'human', 'human', 'human'];

/** A game played as `normal` would: its winners, its moves, West's last view, and a way to have it reviewed for the people in some seats. */
function played(seed) {
	const [random, steps] = [seeded(seed), []];
	let state = begin(game, {}, seed);
	while (rules.toMove(state) !== null) {
		const view = rules.view(state, state.city.turn);
		steps.push({ view, move: brain.choose(view, 'normal', random)[0] });
		state = must(rules.play(state, steps.at(-1).move));
	}
	const stepsBy = (seat) => steps.filter(({ view }) => view.seat === seat);
	const review = (seats, { players = FOUR_PEOPLE, language = 'en' } = {}) =>
		brain.review(stepsBy(seats[0]), rules.view(state, seats[0]), language, random, { players, seats, stepsBy });
	const moves = steps.map(({ move }) => ({ move: rules.format(move) }));
	return { winners: rules.outcome(state).winners, moves, last: rules.view(state, 3), review };
}

test('a winner is never told of a costliest move', () => {
	for (const seed of [1, 2, 3, 4, 5]) {
		const { winners, review } = played(seed);
		expect(review(winners)).toEqual({ text: 'Well played.', json: { costliest: null } });
	}
});

test('the costliest move names its player when several people played, and is "yours" when one did', () => {
	const { review } = played(2);
	expect(review([0], { language: 'pt' }).text).toMatch(/^A pior jogada do Norte: /);
	expect(review([0], { players: ['human', 'normal', 'normal', 'normal'] }).text).toMatch(/^Your costliest move: /);
});

test('a loser who was never about to win is blamed for no move', () => {
	const { winners, review } = played(3);
	expect(winners).not.toContain(0);
	expect(review([0])).toEqual({ text: 'No single move lost the game.', json: { costliest: null } });
});

test('at one device the review names the loser, though the winner moved last', async () => {
	const { moves, last } = played(2);
	const setup = {
		game: 'skyliners',
		options: {},
		seed: 2,
		players: ['human', 'normal', 'normal', 'human'],
		names: ['Ana', null, null, 'Bia'],
	};
	const history = { ...setup, moves, elapsed: 0, practice: false };
	const input = { history, view: last, seed: 2, ply: moves.length, seat: 3, language: 'en' };
	expect((await runJob({ task: 'review', game: 'skyliners', input })).text).toMatch(/^Ana's costliest move: /);
});
