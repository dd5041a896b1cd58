// Replays, with no screen.
import { expect, test } from 'vitest';
import { ReplayModel } from '../../src/client/replay/model.js';
import { Match } from '../../src/core/match.js';
import { must } from '../../src/core/result.js';
import { findGame } from '../../src/games/index.js';
import { fakePorts, settle } from './fakes.js';

/** The replay of some moves, whose coach marks the moves that `marks` says. */
async function replayOf(id, options, moves, { elapsed = 0, marks = [] } = {}) {
	const game = await findGame(id);
	const whole = must(
		Match.restore(game, { game: id, options, seed: 1, players: game.players, practice: false, elapsed, moves }),
	);
	const ports = fakePorts({ run: async () => marks });
	const replay = new ReplayModel(whole, ports, () => 500);
	await settle();
	return { replay, clock: ports.clock };
}

const FLAGS = [0, 300, 2500].map((at, cell) => ({ move: `x A${cell + 1}`, at }));
const FLOORS = ['floor A1', 'floor A2', 'floor A3'].map((move) => ({ move }));

test('a game with a clock plays in real time, with its clock running, until its time ran out', async () => {
	const { replay, clock } = await replayOf('mines', { time: 4 }, FLAGS, { elapsed: 4000 });
	replay.send({ type: 'toggle' });
	const seen = [];
	for (const now of [0, 299, 300, 1500, 2500, 4000]) {
		await clock.pass(now - clock.time);
		seen.push([replay.state.ply, replay.state.view.secondsLeft]);
	}
	expect(seen).toEqual([
		[1, 4],
		[1, 4],
		[2, 4],
		[2, 3],
		[3, 2],
		[3, 0],
	]);
	expect([replay.state.playing, replay.state.view.end, clock.timers.size]).toEqual([false, 'time', 0]);
});

test('the speed scales the waits, and stops at its ends', async () => {
	const { replay, clock } = await replayOf('mines', { time: 4 }, FLAGS, { elapsed: 4000 });
	replay.send({ type: 'toggle' });
	replay.send({ type: 'speed', by: -9 });
	expect([[...clock.timers][0].due, replay.state.speed]).toEqual([1200, 0.25]);
	replay.send({ type: 'speed', by: 9 });
	await clock.pass(320);
	expect([replay.state.ply, replay.state.speed]).toEqual([3, 8]);
});

test('a game with no clock keeps a steady pace, and a step stops it', async () => {
	const { replay, clock } = await replayOf('skyliners', {}, FLOORS);
	replay.send({ type: 'toggle' });
	await clock.pass(1100);
	expect([replay.state.ply, [...clock.timers][0].due]).toEqual([2, 1500]);
	replay.send({ type: 'step', by: -1 });
	expect([replay.state.ply, replay.state.playing, clock.timers.size]).toEqual([1, false, 0]);
});

test('going on has events to show, and going back has only the news of the last move', async () => {
	const { replay } = await replayOf('skyliners', {}, FLOORS);
	replay.send({ type: 'go', ply: 2 });
	expect(replay.state.events.length).toBe(2);
	replay.send({ type: 'step', by: -1 });
	expect([replay.state.events, replay.state.news]).toEqual([[], expect.stringContaining('A1')]);
});

test('past the last mark a replay goes round to the first, or else on by a move', async () => {
	const { replay } = await replayOf('skyliners', {}, FLOORS, { marks: [{ text: 'a guess' }] });
	const plies = [false, false, true].map((wrap) => {
		replay.send({ type: 'step-to-mark', by: 1, wrap });
		return replay.state.ply;
	});
	expect([plies, replay.mark.text]).toEqual([[1, 2, 1], 'a guess']);
});

test('taking over gives a practice game that goes on from the position shown', async () => {
	const { replay } = await replayOf('skyliners', {}, FLOORS);
	replay.send({ type: 'go', ply: 2 });
	expect(replay.takeOver().history()).toMatchObject({ practice: true, moves: FLOORS.slice(0, 2) });
});
