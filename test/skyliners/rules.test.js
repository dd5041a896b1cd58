import { expect, test } from 'vitest';
import { sum } from '../../src/core/lists.js';
import { must } from '../../src/core/result.js';
import { parsePosition } from '../../src/games/skyliners/bot/position.js';
import { scoresOf } from '../../src/games/skyliners/city.js';
import { game } from '../../src/games/skyliners/game.js';
import { guideStepOf } from '../../src/games/skyliners/guide.js';
import { attempt, begin, forSeeds } from '../helpers.js';

const { rules } = game;
const CITY = ['3 1 4 . 2^', '. 2 . . .', '1 . P 1 1', 'P . . . .', '. . 5 . 3'];
const at = (...lines) => ({ ...begin(game), city: must(parsePosition(lines.join('\n'))) });

test('a building is seen only when it is taller than all before it, and a park is no building', () => {
	expect(scoresOf(at(...CITY).city)).toEqual([8, 6, 6, 5]);
});

test.each([
	['floor A5', 'roofed'],
	['floor C3', 'parked'],
	['roof B1', 'roof-needs-floor'],
	['park A1', 'park-needs-ground'],
	['andar F1', 'off-grid'],
	['B1', 'needs-piece'],
])('%s is refused: %s', (text, code) => {
	expect(attempt(game, at(...CITY), text).refusal.code).toBe(code);
});

test('a roof adds one and closes the building; a piece that has run out is refused', () => {
	const { city } = must(attempt(game, at(...CITY), 'Telhado a1'));
	expect([city.heights[0], city.closed[0], city.stocks[0].roof, city.turn]).toEqual([4, true, 2, 1]);
	expect(attempt(game, at('north: 5 0 1', ...CITY), 'roof A1').refusal.code).toBe('no-piece');
});

test('any game lasts 12 to 16 whole rounds, ends in the round of the first last floor, and shares a tie', () =>
	forSeeds(100, (random, seed) => {
		let state = begin(game, {}, seed);
		expect([sum(state.city.heights), Math.max(...state.city.heights), state.city.heights[12], state.city.closed[12]]).toEqual([
			6,
			1,
			0,
			true,
		]);
		let lastRound;
		while (rules.toMove(state) !== null) {
			expect(rules.toMove(state)).toBe(state.turns.length % 4);
			state = must(rules.play(state, random.pick(rules.moves(state))));
			if (state.city.stocks.some(({ floor }) => floor === 0)) lastRound ??= Math.ceil(state.turns.length / 4);
		}
		const { winners, scores } = rules.outcome(state);
		expect(state.turns.length).toBe(4 * lastRound);
		expect(lastRound >= 12 && lastRound <= 16).toBe(true);
		expect(sum(state.city.heights)).toBe(6 + state.turns.filter(({ piece }) => piece !== 'park').length);
		expect(winners).toEqual([0, 1, 2, 3].filter((seat) => scores.every((score) => score <= scores[seat])));
	}));

test('in a series each seat starts once, and the totals decide', () =>
	forSeeds(5, (random, seed) => {
		let state = begin(game, { series: true }, seed);
		while (rules.toMove(state) !== null) state = must(rules.play(state, random.pick(rules.moves(state))));
		const games = [...state.earlier, state];
		expect(games.map(({ turns }) => [turns[0].seat, turns.length % 4])).toEqual([
			[0, 0],
			[1, 0],
			[2, 0],
			[3, 0],
		]);
		expect(rules.outcome(state).scores).toEqual([0, 1, 2, 3].map((seat) => sum(games.map(({ city }) => scoresOf(city)[seat]))));
	}));

test('the guided game gives its five steps and ends', () =>
	forSeeds(20, (random, seed) => {
		const given = [];
		for (let state = begin(game, { guided: true }, seed); rules.toMove(state) !== null; ) {
			const step = guideStepOf(rules.view(state, 0));
			if (step) given.push(step.move.piece);
			state = must(rules.play(state, step?.move ?? random.pick(rules.moves(state))));
		}
		expect(given).toEqual(['floor', 'floor', 'roof', 'park', 'floor']);
	}));
