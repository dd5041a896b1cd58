// The guided game shows what each of its lessons says.
import { expect, test } from 'vitest';
import { must } from '../../src/core/result.js';
import { brain } from '../../src/games/skyliners/bot/brain.js';
import { build, changesBy, isEnding, SIDE, seenBy } from '../../src/games/skyliners/city.js';
import { game } from '../../src/games/skyliners/game.js';
import { guideStepOf } from '../../src/games/skyliners/guide.js';
import { begin, forSeeds } from '../helpers.js';

const { rules } = game;
const seen = (city) => seenBy(city, 0).flat();

/** What each lesson promises of the move that it asks for. */
const PROMISES = {
	see: (city, move) => changesBy(city, move)[0] === 1,
	taller: (city, move) =>
		city.heights[move.cell] > 0 &&
		!seen(city).includes(move.cell) &&
		seen(build(city, move)).includes(move.cell) &&
		changesBy(city, move)[0] === 1,
	roof: (city, move) => move.piece === 'roof' && seen(build(city, move)).includes(move.cell),
	park: (city, { piece, cell }) => piece === 'park' && seen(city).some((at) => at > cell && at % SIDE === cell % SIDE),
	last: (city, move) => isEnding(build(city, move)),
};

/** Plays a guided game, and gives each of its steps with whether it kept its promise. */
function stepsOf(seed, learner, rival) {
	const steps = [];
	for (let state = begin(game, { guided: true }, seed); rules.toMove(state) !== null; ) {
		const view = rules.view(state, state.city.turn);
		const step = guideStepOf(view);
		if (step) {
			expect(rules.play(state, step.move).ok).toBe(true);
			steps.push({ name: step.name, kept: PROMISES[step.name]?.(view.city, step.move) });
		}
		state = must(rules.play(state, step ? learner(step, state) : rival(view, state)));
	}
	return steps;
}

test.each(['normal', 'easy'])('against %s, a learner who follows the guide sees all five lessons come true', (level) =>
	forSeeds(25, (random, seed) => {
		const steps = stepsOf(
			seed,
			({ move }) => move,
			(view) => brain.choose(view, level, random)[0],
		);
		expect(steps).toEqual(Object.keys(PROMISES).map((name) => ({ name, kept: true })));
	}),
);

test('a learner who plays other moves is still shown what floors do, and told nothing untrue', () =>
	forSeeds(25, (random, seed) => {
		const steps = stepsOf(
			seed,
			(_, state) => random.pick(rules.moves(state)),
			(view) => brain.choose(view, 'normal', random)[0],
		);
		expect(steps.filter(({ name, kept }) => !kept && name !== 'any-park')).toEqual([]);
	}));

test('with people for rivals, whatever they build, no step promises what its move does not show', () =>
	forSeeds(100, (random, seed) => {
		const any = (_, state) => random.pick(rules.moves(state));
		for (const { name, kept } of stepsOf(seed, any, any)) expect(kept).toBe(name.startsWith('any-') ? undefined : true);
	}));

test('where no building is hidden, the second step only asks for a floor', () => {
	const start = begin(game, { guided: true });
	const heights = start.city.heights.map((_, cell) => Number(cell < SIDE));
	const stocks = start.city.stocks.with(0, { floor: 2, roof: 1, park: 1 });
	expect(guideStepOf(rules.view({ ...start, city: { ...start.city, heights, stocks } }, 0)).name).toBe('any-floor');
});
