// What Skyliners shows: the guided game, names, and printed positions read back.
import { expect, test } from 'vitest';
import { must } from '../../src/core/result.js';
import { brain } from '../../src/games/skyliners/bot/brain.js';
import { parsePosition } from '../../src/games/skyliners/bot/position.js';
import { game } from '../../src/games/skyliners/game.js';
import { guideStepOf } from '../../src/games/skyliners/guide.js';
import { begin, forSeeds } from '../helpers.js';

const { rules, narrator } = game;
const players = ['human', 'human', 'human', 'human'];
const names = ['east to move', '1 2 3 4 5', '李小龍', null];

/** The view after some random moves, or at the end if that comes first. */
function viewAfter(moves, flags, seed, random) {
	let state = begin(game, flags, seed);
	for (let made = 0; made < moves && rules.toMove(state) !== null; made++)
		state = must(rules.play(state, random.pick(rules.moves(state))));
	return rules.view(state, state.city.turn);
}

test('a learner who follows the guide wins alone, and is not blamed for it', () =>
	forSeeds(30, (random, seed) => {
		const steps = [];
		let state = begin(game, { guided: true }, seed);
		while (rules.toMove(state) !== null) {
			const view = rules.view(state, state.city.turn);
			const move = guideStepOf(view)?.move ?? brain.choose(view, 'normal', random)[0];
			if (view.seat === 0) steps.push({ view, move });
			state = must(rules.play(state, move));
		}
		expect(rules.outcome(state).winners).toEqual([0]);
		expect(brain.review(steps, rules.view(state, 0), 'en', random).json).toEqual({ costliest: null });
	}));

test('a real game follows the guided one', () => {
	expect(game.again({ guided: true, series: false })).toEqual({ guided: false, series: false });
});

test(
	'whatever is printed as a position reads back as the same one',
	() =>
		forSeeds(40, (random, seed) => {
			const view = viewAfter(random.below(260), { series: seed % 2 === 0 }, seed, random);
			const language = random.pick(['en', 'pt']);
			const audience = { language, players, names };
			const text = [...narrator.board(view, audience), narrator.prompt(view, audience)].join('\n');
			const json = narrator.json(view, []);
			const answer = must(brain.analyze({ text, level: 'easy', language, random })).lines.join('\n');
			for (const printed of [text, answer, JSON.stringify(json)]) expect(must(parsePosition(printed))).toEqual(view.city);
			for (const rows of [
				json.board.join('\n'),
				JSON.stringify(json.board),
				`"board": ${JSON.stringify(json.board, null, 1)},`,
			])
				expect(must(parsePosition(rows))).toMatchObject({ heights: view.city.heights, closed: view.city.closed });
		}),
	30_000,
);

test.each([
	['en', 'Your turn (East).'],
	['pt', 'Sua vez (Leste).'],
])('the only person is told that the turn is theirs, and in %s that alone gives the turn back', (language, call) => {
	const view = rules.view(must(rules.play(begin(game), { piece: 'floor', cell: 0 })), 1);
	const audience = { language, players: ['easy', 'human', 'easy', 'easy'] };
	expect(narrator.prompt(view, audience)).toBe(call);
	expect(must(parsePosition([...narrator.board(view, audience).slice(1), call].join('\n')))).toEqual(view.city);
});

test('a city with more parks than the game has gets no advice', () => {
	expect(parsePosition('PPPPP\n.....\n..P..\n.....\n.....').refusal.code).toBe('too-many-pieces');
});

test('people are called by their names', () => {
	const audience = { language: 'pt', players, names: ['Ana', 'Bia', null, null] };
	const state = begin(game);
	const [before, after] = [state, must(rules.play(state, { piece: 'floor', cell: 0 }))].map((each) => rules.view(each, 0));
	expect(narrator.news(game.events(before, after), after, audience)).toEqual(['Ana: andar em A1.']);
	expect(narrator.prompt(after, audience)).toBe('Vez de Bia (Leste).');
});
