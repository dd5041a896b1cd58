// A host whose store, clock and thinking are all in the test's hands.

import { setImmediate as nextTurn } from 'node:timers/promises';
import { optionsOf } from '../../src/core/game.js';
import { Match } from '../../src/core/match.js';
import { must, ok } from '../../src/core/result.js';
import { Host } from '../../src/host/host.js';
import { runJob } from '../../src/host/tasks.js';

/** A clock that moves only when it is told to. */
export class FakeClock {
	time = 0;
	timers = new Set();

	/** The time. */
	now() {
		return this.time;
	}

	/** Sets a timer. */
	after(ms, callback) {
		const timer = { due: this.time + ms, callback };
		this.timers.add(timer);
		return () => this.timers.delete(timer);
	}

	/** Lets some milliseconds go by, with the timers that fall in them. */
	async pass(ms) {
		const end = this.time + ms;
		for (;;) {
			const [timer] = [...this.timers].filter(({ due }) => due <= end).sort((a, b) => a.due - b.due);
			this.time = timer?.due ?? end;
			if (!timer) return;
			this.timers.delete(timer);
			timer.callback();
			await nextTurn();
		}
	}
}

/** A saver that notes each call, and gives whatever `answer` gives. */
export function fakeSaver() {
	const saver = { calls: [], answer: () => ok(undefined) };
	for (const name of ['append', 'clock', 'replace', 'finish', 'close']) {
		saver[name] = (history, outcome, lesson) => {
			saver.calls.push({ name, history: structuredClone(history), outcome, lesson });
			return saver.answer(name);
		};
	}
	return saver;
}

/** A hosted game. `join` connects some seats; its client keeps every update, and can wait for one. */
export function hosted(game, { flags = {}, players = game.players, seed = 1, run = runJob, online, deal, entropy } = {}) {
	const options = must(optionsOf(game, flags));
	const match = new Match(game, options, { game: game.id, options: game.flags(options), seed, players, online, deal });
	const [saver, clock] = [fakeSaver(), new FakeClock()];
	const host = new Host(match, { saver, clock, runner: { run }, entropy });
	const join = async (seats, paced) => {
		const { send, listen } = host.connect(seats, paced);
		const client = { updates: [], send, move: (move) => send({ type: 'move', move, ply: client.last.ply }) };
		let wake;
		client.until = async (test) => {
			while (!client.last || !test(client.last)) await new Promise((resolve) => (wake = resolve));
			return client.last;
		};
		listen((update) => {
			client.updates.push(update);
			client.last = update;
			wake?.();
		});
		await client.until(() => true);
		return client;
	};
	return { host, match, saver, clock, join };
}
