// Ranks that claim no more than the games have shown.
import { expect, test } from 'vitest';
import { fairGames, shortName } from '../../src/arena/plan.js';
import { Judge } from '../../src/arena/ranking.js';
import { schedule } from '../../src/arena/schedule.js';
import { range } from '../../src/core/lists.js';
import { seeded } from '../../src/core/random.js';
import { deviationsFor } from '../../src/core/statistics.js';
import { json, run } from '../helpers.js';

/** The ranks of players with some wins, best first, in so many games each. */
const ranks = (wins, games, seats = 2) => new Judge(wins.length, seats).ranks(wins.map((each) => ({ wins: each, games })));

test.each([
	[[60, 40], 100, [1, 1]],
	[[65, 35], 100, [1, 2]],
	[[190, 104, 100, 96, 10], 200, [1, 2, 2, 2, 5]],
	[[150, 145, 55, 50], 200, [1, 1, 3, 3]],
	[[26, 15, 14, 13, 12, 11, 0], 26, [1, 2, 2, 2, 2, 2, 7]],
	[[192, 168, 154, 136, 128], 200, [1, 2, 2, 4, 4]],
	[[0, 0, 0], 0, [1, 1, 1]],
	[[], 0, []],
])('wins of %j in %i games each have the ranks %j', (wins, games, expected) => {
	expect(ranks(wins, games)).toEqual(expected);
});

test('a leader who is clear of the field, but not of the runner-up, is not called the winner', () => {
	const [first, second] = ranks([135, 114, ...Array(8).fill(94)], 200);
	expect([first, second]).toEqual([1, 1]);
});

test.each([
	[2, 2],
	[8, 2],
	[30, 2],
	[12, 4],
])('among %i equal players at %i seats, few leagues in 300 tell any apart', (players, seats) => {
	const games = fairGames(players, seats);
	const pairings = schedule(players, seats);
	const seatings = range(games).map(() => pairings.next().value.playerAt);
	const random = seeded(players);
	const split = range(300).filter(() => {
		const wins = range(players).fill(0);
		for (const seating of seatings) wins[random.pick(seating)]++;
		return (
			ranks(
				wins.toSorted((a, b) => b - a),
				(games * seats) / players,
				seats,
			).at(-1) > 1
		);
	});
	expect(split.length).toBeLessThanOrEqual(8);
});

test('a fair league of two seats has every pair meet equally often, in each order', () => {
	const pairings = schedule(7, 2);
	const counts = new Map();
	for (const _ of range(fairGames(7, 2))) {
		const key = pairings.next().value.playerAt.join();
		counts.set(key, (counts.get(key) ?? 0) + 1);
	}
	expect([counts.size, new Set(counts.values())]).toEqual([7 * 6, new Set([17])]);
});

test.each([
	[0.025, 1.96],
	[0.005, 2.576],
	[0.00001, 4.265],
])('a normal value exceeds with a chance of %f some %f deviations', (chance, deviations) => {
	expect(deviationsFor(chance)).toBeCloseTo(deviations, 2);
});

test('an arena names a winner only when there is one', () => {
	const league = (players) => ['naval', 'arena', '--fleet', 'international', '--players', players, '--games', 150, '--seed', 1];
	expect(json(league('easy,normal,easy'))[0].standings.map(({ rank }) => rank)).toEqual([1, 2, 2]);
	expect(run(league('easy,normal,easy')).stdout).toContain('In first place: normal.');
	expect(run(league('normal,easy,normal')).stdout).toContain(
		'No single winner: these games cannot tell normal and normal apart.',
	);
});

test.each([
	['mines', 0.6, 1],
	['skyliners', 5, 12],
])('partial credit in %s is a mean of what each reached', (game, low, high) => {
	const { credit } = json([game, 'arena', '--players', 'normal,easy,easy,easy', '--games', 40, '--seed', 1])[0].standings[0];
	expect([credit > low, credit < high]).toEqual([true, true]);
});

test.each([
	['Ana Beatriz Souza', [], 'Ana Beatriz Souza'],
	['João Pedro da Conceição Araújo', ['João Lima'], 'João Araújo'],
	['João Pedro da Conceição Araújo', ['João Paulo de Albuquerque Araújo'], 'João Pedro Araújo'],
])('on a board %s, beside %j, is %s', (name, others, short) => {
	expect(shortName(name, others)).toBe(short);
});
