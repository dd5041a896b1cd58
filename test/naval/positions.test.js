import { expect, test } from 'vitest';
import { chunk, range, sum } from '../../src/core/lists.js';
import { seeded } from '../../src/core/random.js';
import { must } from '../../src/core/result.js';
import { brain, shoot } from '../../src/games/naval/bot/brain.js';
import { PLAYING, roomiestShot } from '../../src/games/naval/bot/hard.js';
import { Layouts } from '../../src/games/naval/bot/layouts.js';
import { findOdds } from '../../src/games/naval/bot/odds.js';
import { parsePosition } from '../../src/games/naval/bot/position.js';
import { sweep } from '../../src/games/naval/bot/sweep.js';
import { FLEETS, haloOf } from '../../src/games/naval/fleets.js';
import { game } from '../../src/games/naval/game.js';
import { configure } from '../../src/games/naval/options.js';
import { randomFleet } from '../../src/games/naval/placing.js';
import { resolveShot, shotsBy } from '../../src/games/naval/rules.js';
import { targetGridOf } from '../../src/games/naval/target-grid.js';
import { after, begin, forSeeds } from '../helpers.js';

const { rules, narrator } = game;
const CLASSIC = { afloat: FLEETS.classic, noTouch: true };

/** The marks of a sea that is all misses but for a corner of this size. */
const corner = (width, height) => range(100).map((cell) => (cell % 10 < width && cell < 10 * height ? '.' : '-'));

/** A game after so many shots by `normal`, or just before its last one: a finished game is no position. */
function battle(fleet, shots, random) {
	let state = after(game, begin(game, { fleet }, random.below(1000)), 'auto', 'auto');
	while (state.shots.length < shots) {
		const next = must(rules.play(state, brain.choose(rules.view(state, state.turn), 'normal', random)[0]));
		if (next.phase === 'over') break;
		state = next;
	}
	return state;
}

test('every form in which a sea is printed reads back as that sea', () =>
	forSeeds(12, (random) => {
		const state = battle(random.pick(Object.keys(FLEETS)), random.below(70), random);
		const { options } = state;
		const view = rules.view(state, 0);
		const language = random.pick(['en', 'pt']);
		const json = narrator.json(view, []);
		const text = json.enemySea.join('\n');
		const forms = [
			JSON.stringify(json),
			JSON.stringify(json.enemySea, null, 2),
			narrator.board(view, { language, players: ['human', random.pick(['human', 'easy'])] }).join('\n'),
			must(brain.analyze({ text, options, level: 'easy', language, random })).lines.join('\n'),
			text.replaceAll('*', 'X').replaceAll('-', 'O'),
			...(options.fleet === 'submarines' ? [json.board.join('\n')] : []),
		];
		for (const form of forms) expect(must(parsePosition(form, options)), form).toEqual(targetGridOf(options, shotsBy(view, 0)));
	}));

test('a merged board that cannot tell hits from sunk ships is refused by name', () => {
	const text = ['NN*-n.....', ...Array(9).fill('..........')].join('\n');
	expect(parsePosition(text, must(configure({ fleet: 'classic' }))).refusal.code).toBe('merged-board');
});

test("the line mode shows where the enemy's shots fell", () => {
	const state = after(game, begin(game, { fleet: 'international' }), 'fleet A1 h/B1 h/C1 h/D1 h/E1 h', 'auto');
	const view = rules.view(after(game, state, 'J1', 'A2', 'J2', 'A7'), 0);
	expect(narrator.board(view, { language: 'en', players: ['human', 'human'] })[2]).toMatch(
		/^A \|N\| \|N\|N\|N\|( \|){5} +A # x # # # \. o \. \. \. /,
	);
});

test('a sweep counts what a walk through every fleet counts, and is near it when thinned', () =>
	forSeeds(6, (random) => {
		const [afloat, noTouch] = [
			random.pick([
				['T', 2, 2],
				[3, 3, 2],
				[4, 2, 1, 1],
			]),
			random.below(2) > 0,
		];
		const marks = corner(6, 5)
			.with(random.below(6), random.pick(['*', '-']))
			.with(20 + random.below(6), '*');
		const grid = { marks, afloat, noTouch };
		const all = new Layouts(grid, afloat, random);
		all.explore(Number.POSITIVE_INFINITY);
		const swept = sweep(grid, afloat, 1e6, random);
		expect([swept.total, swept.sampled]).toEqual([all.total, false]);
		expect(Math.max(...swept.weights.map((weight, at) => Math.abs(weight - all.weights[at])))).toBeLessThan(1e-3);
		const mean = sum(range(30).map(() => sweep(grid, afloat, 40, random).total)) / 30;
		expect(Math.abs(mean - all.total)).toBeLessThanOrEqual(0.2 * all.total);
	}));

test('a sea that the fleet fills to the last cell has odds, and hard fires where a ship can be', () => {
	const grid = { ...CLASSIC, marks: corner(8, 7) };
	const { probabilities } = must(findOdds(grid, PLAYING, seeded(1)));
	expect(sum([...probabilities])).toBeCloseTo(25, 6);
	expect(probabilities[shoot(grid, 'hard', seeded(1))]).toBeGreaterThan(0.5);
});

test('a tight sea made from a real layout has odds', () =>
	forSeeds(8, (random) => {
		const cells = randomFleet(FLEETS.classic, [], true, random).flatMap((ship) => ship.cells);
		const marks = range(100).map((cell) => (cells.includes(cell) || random.below(10) < 4 ? '.' : '-'));
		expect(sum([...must(findOdds({ ...CLASSIC, marks }, PLAYING, random)).probabilities])).toBeCloseTo(25, 1);
	}));

test.each([
	[7, 7],
	[10, 5],
])('a corner of %i by %i is proved too small for the classic fleet, and gets no advice', (width, height) => {
	const text = chunk(corner(width, height), 10).join('\n');
	const options = must(configure({ fleet: 'classic', 'no-touch': true }));
	expect(brain.analyze({ text, options, level: 'easy', language: 'en', random: seeded(1) }).refusal.code).toBe('impossible');
});

test('with no whole fleet to go by, the shot is where ships have most room', () => {
	expect(roomiestShot({ marks: corner(5, 1), afloat: [3], noTouch: false })).toBe(2);
});

test('without touching, normal never fires beside a wreck, nor diagonally to a hit on a straight ship', () =>
	forSeeds(10, (random) => {
		const options = must(configure({ fleet: 'international', 'no-touch': true }));
		const [ships, shots] = [randomFleet(FLEETS.international, [], true, random), []];
		for (let grid = targetGridOf(options, shots); grid.afloat.length > 0; grid = targetGridOf(options, shots)) {
			const cell = shoot(grid, 'normal', random);
			const diagonal = (other) => other % 10 !== cell % 10 && Math.abs(other - cell) > 1;
			const forbids = (other) => /\d/.test(grid.marks[other]) || (grid.marks[other] === '*' && diagonal(other));
			expect(haloOf([cell]).filter(forbids)).toEqual([]);
			shots.push(resolveShot(ships, shots, 0, cell));
		}
	}));
