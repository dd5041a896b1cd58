// The arena's schedule and its results.
import { expect, test } from 'vitest';
import { ArenaResults } from '../../src/arena/results.js';
import { schedule } from '../../src/arena/schedule.js';
import { range } from '../../src/core/lists.js';
import { findGame } from '../../src/games/index.js';

/** The first games of a schedule. */
function first(count, players, seats) {
	const pairings = schedule(players, seats);
	return range(count).map(() => pairings.next().value);
}

/** How far apart the highest and the lowest of some counts are. */
const spread = (counts) => Math.max(...counts) - Math.min(...counts);

test('with as many players as seats they move round the seats, and each game has its own seed', () => {
	expect(first(3, 2, 2)).toEqual([
		{ number: 0, branch: 0, playerAt: [0, 1] },
		{ number: 1, branch: 1, playerAt: [1, 0] },
		{ number: 2, branch: 2, playerAt: [0, 1] },
	]);
});

test.each([
	[3, 1, 3],
	[3, 2, 6],
	[20, 2, 380],
	[5, 4, 120],
	[10, 4, 5040],
])('a league of %i at %i seats goes through all %i seatings before any comes again', (players, seats, count) => {
	const seatings = first(2 * count, players, seats).map(({ playerAt }) => playerAt);
	expect(seatings.every((seating) => new Set(seating).size === seats)).toBe(true);
	expect(new Set(seatings.slice(0, count).map(String)).size).toBe(count);
	expect(seatings.slice(count)).toEqual(seatings.slice(0, count));
});

test.each([
	[5, 1],
	[20, 2],
	[7, 4],
	[20, 4],
	[33, 4],
])('wherever a league of %i at %i seats stops, games, seats and rivals are even', (players, seats) => {
	const zeros = () => range(players).fill(0);
	const [games, inSeat, met] = [zeros(), range(seats).map(zeros), range(players).map(zeros)];
	const worst = { games: 0, seats: 0, rivals: 0 };
	for (const { number, playerAt } of first(2000, players, seats)) {
		for (const [seat, player] of playerAt.entries()) {
			games[player]++;
			inSeat[seat][player]++;
			for (const rival of playerAt) met[player][rival]++;
		}
		worst.games = Math.max(worst.games, spread(games));
		// After each whole round, all have played the same number of games.
		if ((number + 1) % players === 0) expect(spread(games)).toBe(0);
		worst.seats = Math.max(worst.seats, spread(inSeat.flat()));
		worst.rivals = Math.max(worst.rivals, spread(met.flatMap((row, player) => row.slice(player + 1))));
	}
	expect(worst.games).toBeLessThanOrEqual(Math.max(2, seats - 1));
	expect(worst.seats).toBe(1);
	expect(worst.rivals).toBeLessThanOrEqual(4);
});

test('in a league everyone plays each seed once in each seat', () => {
	const seen = first(60, 6, 4).flatMap(({ branch, playerAt }) => playerAt.map((player, seat) => `${branch} ${player} ${seat}`));
	expect(new Set(seen).size).toBe(10 * 6 * 4);
	expect(first(60, 6, 4).at(-1).branch).toBe(9);
});

test('head to head, a winner beats the rest, then the higher score does, and a forfeit comes last', async () => {
	const results = new ArenaResults({ game: await findGame('skyliners'), players: range(4) });
	const game = { outcome: { winners: [1], scores: [9, 8, 5, 5] }, forfeits: [{ seat: 0 }] };
	results.add({ number: 0, branch: 0, playerAt: range(4) }, game);
	expect(results.players.map(({ ahead }) => ahead)).toEqual([
		[0, 0, 0, 0],
		[1, 0, 1, 1],
		[1, 0, 0, 0.5],
		[1, 0, 0.5, 0],
	]);
});

test('lone players are compared on the same field, and ranked by their rate of wins', async () => {
	const results = new ArenaResults({ game: await findGame('mines'), players: range(2) });
	for (const [branch, player, winners] of [
		[0, 0, [0]],
		[1, 0, []],
		[0, 1, [0]],
	])
		results.add({ number: 0, branch, playerAt: [player] }, { outcome: { winners, scores: [null] } });
	expect(results.standings()).toMatchObject([
		{ player: 1, games: 1, wins: 1, met: [1, 0], ahead: [0.5, 0] },
		{ player: 0, games: 2, wins: 1 },
	]);
});

test('every forfeit is counted and the earliest three are kept, in whatever order the games end', async () => {
	const results = new ArenaResults({ game: await findGame('mines'), players: range(1) });
	for (const number of [4, 1, 3, 0, 2])
		results.add(
			{ number, branch: number, playerAt: [0] },
			{ outcome: { winners: [], scores: [null] }, forfeits: [{ seat: 0 }] },
		);
	expect(results.players[0]).toMatchObject({ forfeits: 5, firstForfeits: [{ game: 1 }, { game: 2 }, { game: 3 }] });
});
