// What each game says has happened, as the host tells it.
import { expect, test } from 'vitest';
import { range } from '../../src/core/lists.js';
import { must } from '../../src/core/result.js';
import { game as mines } from '../../src/games/mines/game.js';
import { game as race } from '../../src/games/mines/race/game.js';
import { formatId } from '../../src/games/mines/tatham.js';
import { game as naval } from '../../src/games/naval/game.js';
import { game as skyliners } from '../../src/games/skyliners/game.js';
import { forSeeds } from '../helpers.js';
import { hosted } from '../host/fakes.js';

/** A field whose wall of mines hides its last column, so that opening A1 floods the first two and wins nothing. */
const FIELD = ['..*.', '..*.', '..*.'];
const layout = [...FIELD.join('')].map((mark) => Number(mark === '*'));
const FLEET = 'fleet A1 h/C1 h/E1 h/G1 h/I1 h';
const people = (count) => Array(count).fill('human');

/** The events of the update that a client's typed move, or another request, leads to. */
async function eventsOf(client, request) {
	must(await (typeof request === 'string' ? client.move(request) : client.send(request)));
	return client.last.events;
}

/** A person at the field. */
async function atField(flags) {
	const game = hosted(mines, { flags: { board: formatId({ width: 4, height: 3, layout }, false), ...flags } });
	return { ...game, client: await game.join([0]) };
}

test('Caça-Minas tells of the cells opened, of a flag put on and taken off, and of the mine', async () => {
	const { client } = await atField();
	expect(client.last.events).toEqual([]);
	expect(await eventsOf(client, 'x A2')).toEqual([{ type: 'flag', cell: 1, on: true }]);
	expect(await eventsOf(client, 'x A2')).toEqual([{ type: 'flag', cell: 1, on: false }]);
	expect(await eventsOf(client, 'A1')).toEqual([{ type: 'opened', cells: [0, 1, 4, 5, 8, 9] }]);
	expect(await eventsOf(client, 'B3')).toEqual([
		{ type: 'mine', seat: 0, cell: 6 },
		{ type: 'ended', end: 'mine' },
	]);
});

test('an undo and a second of the clock have no events, a redo has those of its move, and the countdown ends the field', async () => {
	const { client, clock } = await atField({ time: 3 });
	const flagged = await eventsOf(client, 'x A3');
	expect(await eventsOf(client, { type: 'undo' })).toEqual([]);
	expect(await eventsOf(client, { type: 'redo' })).toEqual(flagged);
	await clock.pass(1500);
	expect(client.last).toMatchObject({ cause: 'clock', events: [] });
	await clock.pass(2000);
	expect(client.last.events).toEqual([{ type: 'ended', end: 'time' }]);
});

test('a racer is told where their own mine was, and the others only that it went off', async () => {
	const deal = formatId({ width: 4, height: 3, layout, start: 0 }, false);
	const { join } = hosted(race, { flags: { width: 4, height: 3, mines: 3, racers: 3 }, players: people(3), online: true, deal });
	const [first, second, watcher] = [await join([0]), await join([1]), await join([])];
	expect(await eventsOf(second, 'A4')).toEqual([{ type: 'opened', cells: [3] }]);
	expect([first.last.events, watcher.last.events]).toEqual([[], []]);
	expect(await eventsOf(second, 'A3')).toContainEqual({ type: 'mine', seat: 1, cell: 2 });
	for (const { last } of [first, watcher]) expect(last.events).toStrictEqual([{ type: 'mine', seat: 1 }]);
});

test('Batalha Naval tells of no placing, then of the battle, each shot and each ship sunk, also as the device changes hands', async () => {
	const client = await hosted(naval, { flags: { fleet: 'international' }, players: people(2) }).join([0, 1]);
	expect(await eventsOf(client, FLEET)).toEqual([]);
	expect(await eventsOf(client, FLEET)).toEqual([{ type: 'battle-began' }]);
	expect(await eventsOf(client, 'I1')).toEqual([{ type: 'shot', by: 0, cell: 80, result: 'hit' }]);
	expect(await eventsOf(client, 'J10')).toEqual([{ type: 'shot', by: 1, cell: 99, result: 'miss' }]);
	expect(await eventsOf(client, 'I2')).toMatchObject([
		{ type: 'shot', by: 0, cell: 81, result: 'sunk' },
		{ type: 'sunk', by: 0, ship: { cells: [80, 81] } },
	]);
});

test('Skyliners tells of each piece and each finished city, alike move by move and across any number of moves', () =>
	forSeeds(3, async (random, seed) => {
		const { match, join } = hosted(skyliners, { flags: { series: true }, players: people(4), seed });
		const client = await join(range(4));
		const played = [];
		while (match.toMove !== null) {
			const move = random.pick(skyliners.rules.moves(match.state));
			played.push({ type: 'placed', seat: match.toMove, ...move });
			await eventsOf(client, skyliners.rules.format(move, match.options));
		}
		const told = client.updates.flatMap(({ events }) => events);
		expect(told.filter(({ type }) => type === 'placed')).toEqual(played);
		expect(told.flatMap(({ goesOn }) => goesOn ?? [])).toEqual([true, true, true, false]);
		const from = random.below(played.length);
		const missed = client.updates.slice(from + 1).flatMap(({ events }) => events);
		expect(skyliners.events(client.updates[from].view, client.last.view)).toEqual(missed);
	}));

test.each([
	['Caça-Minas', mines, 0],
	['Batalha Naval', naval, 1],
	['Skyliners', skyliners, 2],
	['a game whose views do not show it', { ...naval, events: () => [] }, 1],
])('resigning is told once to the seat and to a watcher, in %s', async (_, game, seat) => {
	const { join } = hosted(game, { players: people(game.players.length), online: true });
	const [player, watcher] = [await join([seat]), await join([])];
	await eventsOf(player, { type: 'resign' });
	for (const { last } of [player, watcher])
		expect(last.events.filter(({ type }) => type === 'resigned')).toEqual([{ type: 'resigned', seat }]);
});

test('a move that is made for a late seat is told as timed out, and no other move is', async () => {
	const { host, join, match } = hosted(skyliners, { players: people(4), online: true });
	const [second, watcher] = [await join([1]), await join([])];
	must(await host.moveFor(0));
	for (const { last } of [second, watcher])
		expect(last.events).toMatchObject([
			{ type: 'timed-out', seat: 0 },
			{ type: 'placed', seat: 0 },
		]);
	const move = skyliners.rules.format(skyliners.rules.moves(match.state)[0], match.options);
	expect(await eventsOf(second, move)).toMatchObject([{ type: 'placed', seat: 1 }]);
});
