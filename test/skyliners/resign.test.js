import { expect, test } from 'vitest';
import { seeded } from '../../src/core/random.js';
import { must } from '../../src/core/result.js';
import { brain } from '../../src/games/skyliners/bot/brain.js';
import { SEATS } from '../../src/games/skyliners/city.js';
import { game } from '../../src/games/skyliners/game.js';
import { after, begin, forSeeds } from '../helpers.js';

const { rules, narrator } = game;
const audience = { language: 'en', players: ['human', 'normal', 'normal', 'normal'] };
const view = (state) => rules.view(state, 0);
const resigned = (state, ...seats) => seats.reduce((now, seat) => must(rules.resign(now, seat)), state);

/** The state once random moves have ended the match. */
function playOut(start, random) {
	let state = start;
	while (rules.toMove(state) !== null) state = must(rules.play(state, random.pick(rules.moves(state))));
	return state;
}

test('the game goes on after a resignation, which is news, and the prompt no longer speaks to that seat', () => {
	for (const start of [begin(game), begin(game, { guided: true })]) {
		const state = resigned(start, 0);
		expect([rules.toMove(state), rules.outcome(state)]).toEqual([0, null]);
		expect(narrator.news(game.events(view(start), view(state)), view(state), audience)).toEqual([
			'North resigned, and the computer takes over.',
		]);
		expect(narrator.prompt(view(state), audience)).toBe('');
		expect(rules.resign(state, 0).refusal.code).toBe('already-resigned');
	}
});

test("the moves of a seat that resigned are told as the computer's", () => {
	const state = resigned(begin(game), 0);
	const next = must(rules.play(state, { piece: 'floor', cell: 0 }));
	expect(narrator.news(game.events(view(state), view(next)), view(next), { ...audience, names: ['Ana'] })).toEqual([
		'Computer (North): floor on A1.',
	]);
});

test('a seat that resigned has no score and cannot win, however much it sees', () =>
	forSeeds(10, (random, seed) => {
		const start = begin(game, { series: random.below(2) > 0 }, seed);
		const { winners, scores } = rules.outcome(playOut(start, seeded(seed)));
		const [quitter] = winners;
		const over = playOut(resigned(start, quitter), seeded(seed));
		const others = [0, 1, 2, 3].filter((seat) => seat !== quitter);
		const best = others.filter((seat) => others.every((other) => scores[other] <= scores[seat]));
		expect(rules.outcome(over)).toEqual({ winners: best, scores: scores.with(quitter, null) });
		expect(narrator.json(view(over), []).winners).toEqual(best.map((seat) => SEATS[seat]));
		expect(narrator.prompt(view(over), audience).toLowerCase()).not.toContain(SEATS[quitter]);
		expect(narrator.prompt(view(over), audience)).toContain(`with ${scores[best[0]]} building`);
		expect(rules.resign(over, others[0]).refusal.code).toBe('game-over');
	}));

test('when all four resign nobody wins', () => {
	const over = playOut(resigned(begin(game), 2, 0, 3, 1), seeded(1));
	expect(rules.outcome(over)).toEqual({ winners: [], scores: [null, null, null, null] });
	expect(narrator.prompt(view(over), audience)).toBe('Everyone resigned, so nobody wins.');
});

test('a review passes over the moves made for a seat after it resigned', () => {
	const state = resigned(begin(game), 0);
	const last = view(playOut(state, seeded(1)));
	for (const steps of [[], [{ view: view(state), move: rules.moves(state)[0] }]])
		expect(brain.review(steps, last, 'en', seeded(1))).toBe(undefined);
});

test('JSON lists the moves since the last command, across the games of a series too', () => {
	const start = begin(game, { series: true });
	const next = after(game, start, 'floor A1', 'roof A1');
	expect(narrator.json(view(next), game.events(view(start), view(next))).last).toEqual([
		{ by: 0, move: 'floor A1' },
		{ by: 1, move: 'roof A1' },
	]);
	expect(narrator.json(view(start), game.events(view(next), view(start))).last).toEqual([]);
	const over = playOut(next, seeded(1));
	expect(narrator.json(view(over), game.events(view(next), view(over))).last).toHaveLength(
		[...over.earlier, over].flatMap(({ turns }) => turns).length - 2,
	);
});
