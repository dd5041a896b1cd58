// One owner for a save: other windows, kills and a failing disk, at every call that reaches the disk.
import { cpSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { describe, expect, test, vi } from 'vitest';
import { cellName } from '../../src/core/grid.js';
import { must } from '../../src/core/result.js';
import { game as naval } from '../../src/games/naval/game.js';
import { addLesson, readLessons } from '../../src/node/storage/lessons.js';
import { listScores } from '../../src/node/storage/records.js';
import { claimNewest, claimSave, listSaves } from '../../src/node/storage/saves.js';
import { readSettings, updateSettings } from '../../src/node/storage/settings.js';
import { newFolder } from '../helpers.js';
import { atEachCall, during, full } from './disk.js';
import { filesOf, finish, flag, leave, newGame, newStore, play, savedMoves, wonGame } from './games.js';

vi.mock('node:fs', async (original) => (await import('./disk.js')).watched(await original()));

const LESSON = { topic: 'submarines', text: 'one' };

/** A store on a copy of a data folder: what a kill at this moment would leave. */
function afterKill(store) {
	const home = newFolder();
	cpSync(store.home, home, { recursive: true });
	return newStore(home);
}

describe('another window', () => {
	test('gets the newest moves from a stale list, even after a third has renamed the save', async () => {
		const store = newStore();
		const first = flag(newGame(store));
		const [stale] = listSaves(store);
		flag(first, 4);
		flag(await claimNewest(store), 2);
		expect((await claimSave(store, stale)).match.entries.length).toBe(7);
		expect(filesOf(store, 'saves').length).toBe(1);
	});

	test('finds a save of format 1 that was taken since it was listed', async () => {
		const store = newStore();
		cpSync(new URL('../fixtures/v1/mines.jsonl', import.meta.url), store.path('saves', 'mines-1.jsonl'));
		const [stale] = listSaves(store);
		must(play(await claimSave(store, stale), 'x A1'));
		expect((await claimSave(store, stale)).match.entries.length).toBe(3);
	});

	test('does not disturb a game by listing it', async () => {
		const store = newStore();
		const first = flag(newGame(store));
		expect(await savedMoves(store)).toEqual([1]);
		expect(play(first, 'x P1').ok).toBe(true);
	});

	test.each([
		['move', (first) => play(first, 'x P1')],
		['clock', ({ match, saver }) => saver.clock(match.history())],
		['rewrite', ({ match, saver }) => saver.replace(match.history())],
	])("makes the last owner's next %s be refused, and kept out of the save", async (_, act) => {
		const store = newStore();
		const first = flag(newGame(store), 2);
		flag(await claimNewest(store));
		expect(act(first).refusal.code).toBe('taken-over');
		leave(first);
		expect([await savedMoves(store), first.saver.saved]).toEqual([[3], false]);
	});

	test('that has ended the game leaves the last owner nothing to bring back', async () => {
		const store = newStore();
		const first = flag(newGame(store));
		const second = await claimNewest(store);
		must(second.saver.finish(second.match.history(), { winners: [], scores: [null] }));
		expect(play(first, 'x P1').refusal.code).toBe('taken-over');
		expect(filesOf(store, 'saves')).toEqual([]);
	});

	test.each([
		['move', ({ saver }, history) => saver.append(history)],
		['rewrite', ({ saver }, history) => saver.replace(history)],
	])('that takes the save at any step of a %s has every answered move, in the only save', (_, act) =>
		atEachCall(async (at) => {
			const store = newStore();
			const first = flag(newGame(store), 2);
			must(first.match.play(must(first.match.game.rules.parse('x P1', first.match.options))));
			let claim;
			const watcher = at(() => {
				claim = claimNewest(store);
			});
			const answer = await during(watcher, () => act(first, first.match.history()));
			const second = await (claim ?? claimNewest(store));
			const { length } = flag(second).match.entries;
			expect(length).toBeGreaterThanOrEqual(answer.ok ? 4 : 3);
			leave(first);
			expect([await savedMoves(store), filesOf(store, 'saves').length, store.warnings]).toEqual([[length], 1, []]);
		}),
	);

	test('keeps its game when the last owner is killed just after bringing the old name back', async () => {
		const store = newStore();
		flag(newGame(store));
		const [old] = listSaves(store);
		const text = readFileSync(old.path);
		flag(await claimNewest(store), 2);
		writeFileSync(old.path, text);
		expect(await savedMoves(store)).toEqual([3]);
		expect([(await claimSave(store, old)).match.entries.length, filesOf(store, 'saves').length]).toEqual([3, 1]);
	});

	test('that comes at any step of an ending leaves one record, and the winner is still answered', () =>
		atEachCall(async (at) => {
			const store = newStore();
			const first = wonGame(store);
			let claim;
			const watcher = at(() => {
				claim = claimNewest(store);
			});
			expect((await during(watcher, () => finish(first))).ok).toBe(true);
			expect([await claim, listScores(store).length, filesOf(store, 'saves')]).toEqual([undefined, 1, []]);
		}));

	test('that adds a lesson or a setting at any step of ours loses neither', () =>
		atEachCall(async (at) => {
			const store = newStore();
			const change = (name) => {
				addLesson(store, name, { ...LESSON, text: name });
				updateSettings(store, { games: { [name]: { options: {}, players: [] } } });
			};
			const names = ['ours'];
			const watcher = at(() => {
				names.push('theirs');
				change('theirs');
			});
			await during(watcher, () => change('ours'));
			expect(readLessons(store, LESSON.topic).sort()).toEqual(names);
			expect(Object.keys(readSettings(store).games).sort()).toEqual(names);
		}));
});

describe('a kill', () => {
	test('at any step of an ending leaves one record, one lesson and no draft', () =>
		atEachCall(async (at) => {
			const store = newStore();
			const playing = newGame(store, naval, {}, ['human', 'normal']);
			// Both seats shoot at every cell in order, until one has won.
			for (let turn = 0; playing.match.toMove !== null; turn++) {
				const shots = playing.match.movers.filter((seat) => seat === playing.match.toMove).length - 1;
				must(play(playing, turn < 2 ? 'auto' : cellName(shots, { width: 10 })));
			}
			const { game, state } = playing.match;
			const lesson = { topic: 'submarines', text: game.learning.lesson(game.rules.view(state, 0)) };
			let next = store;
			const watcher = at(() => {
				next = afterKill(store);
			});
			await during(watcher, () => finish(playing, lesson));
			expect(await claimNewest(next)).toBeUndefined();
			expect([listScores(next).length, readLessons(next, lesson.topic)]).toEqual([1, [lesson.text.toLowerCase()]]);
			expect(filesOf(next).filter((name) => /\.tmp$|^naval/.test(name))).toEqual([]);
		}));

	test('at any step of a claim leaves the whole game, and no draft for long', () =>
		atEachCall(async (at) => {
			const store = newStore();
			flag(newGame(store), 3);
			let next = store;
			const watcher = at(() => {
				next = afterKill(store);
			});
			await during(watcher, () => claimNewest(store));
			expect([await savedMoves(next), filesOf(next).length]).toEqual([[3], 1]);
		}));

	test('of the release that wrote format 1, between the record and the removal, does not record the game twice', async () => {
		const store = newStore();
		const record = readFileSync(new URL('../fixtures/v1/mines.json', import.meta.url), 'utf8');
		mkdirSync(store.path('saves'));
		cpSync(new URL('../fixtures/v1/mines.json', import.meta.url), store.path('records', '1-mines.json'));
		writeFileSync(store.path('saves', 'mines-2.jsonl'), JSON.stringify(JSON.parse(record)));
		expect([await savedMoves(store), listScores(store).length, filesOf(store, 'saves')]).toEqual([[], 1, []]);
	});
});

describe('a full disk', () => {
	test('gives one warning, and once it clears, leaving saves every move', async () => {
		const store = newStore();
		const playing = flag(newGame(store), 2);
		await during(full, () => flag(playing, 3));
		expect([playing.saver.saved, store.warnings.length, await savedMoves(store)]).toEqual([false, 1, [2]]);
		leave(playing);
		expect([playing.saver.saved, await savedMoves(store), filesOf(store).length]).toEqual([true, [5], 1]);
	});

	test('at the end of a game delays its record and lesson until leaving', async () => {
		const store = newStore();
		const playing = wonGame(store);
		await during(full, () => finish(playing, LESSON));
		expect([playing.saver.record, filesOf(store).length]).toEqual([undefined, 1]);
		leave(playing);
		expect(listScores(store)).toMatchObject([{ record: playing.saver.record }]);
		expect([readLessons(store, LESSON.topic), filesOf(store, 'saves')]).toEqual([['one'], []]);
	});

	test('loses no answered move to a window that takes the shorter save', async () => {
		const store = newStore();
		const first = flag(newGame(store), 2);
		await during(full, () => flag(first, 3));
		await claimNewest(store);
		leave(first);
		expect(await savedMoves(store)).toEqual([2, 5]);
	});
});

test('a save in a folder that cannot be written still opens, with one warning', async () => {
	const store = newStore();
	flag(newGame(store), 2);
	const readOnly = (name) => {
		if (/rename|write/.test(name)) throw Object.assign(new Error('read-only'), { code: 'EROFS' });
	};
	const { match } = await during(readOnly, async () => flag(await claimNewest(store)));
	expect([match.entries.length, store.warnings]).toMatchObject([3, [{ kind: 'unwritable', code: 'EROFS' }]]);
});

test('a rewritten save reaches the disk before its rename, and its folder after; a move is one append', async () => {
	const playing = flag(newGame(newStore()));
	const calls = [];
	const note = (name) => /write|fsync|rename/.test(name) && calls.push(name);
	await during(note, () => playing.saver.replace(playing.match.history()));
	expect(calls.splice(0)).toEqual(['writeFileSync', 'fsyncSync', 'renameSync', 'fsyncSync']);
	await during(note, () => flag(playing));
	expect(calls).toEqual(['writeFileSync']);
});

test('a save that is deleted by hand under a running game is written again', async () => {
	const store = newStore();
	const playing = flag(newGame(store), 2);
	rmSync(store.path('saves'), { recursive: true });
	flag(playing);
	expect(await savedMoves(store)).toEqual([3]);
});

test('a game that is undone after its end is saved again, and teaches only once', async () => {
	const store = newStore();
	const playing = wonGame(store);
	finish(playing, LESSON);
	must(playing.match.undo());
	must(playing.saver.replace(playing.match.history()));
	expect([playing.saver.saved, playing.saver.record, await savedMoves(store)]).toEqual([true, undefined, [0]]);
	must(play(playing, 'A1'));
	finish(playing, LESSON);
	expect([listScores(store).length, readLessons(store, LESSON.topic), filesOf(store, 'saves')]).toEqual([2, ['one'], []]);
});

test('the clock and leaving start no file before the first move', () => {
	const store = newStore();
	const playing = newGame(store);
	must(playing.saver.clock(playing.match.history()));
	leave(playing);
	expect([playing.saver.saved, filesOf(store)]).toEqual([false, []]);
});
