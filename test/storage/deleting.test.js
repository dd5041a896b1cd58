// Deleting stored games.
import { readFileSync, writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { explain } from '../../src/core/refusals.js';
import { deleteRecord, deleteSave } from '../../src/node/storage/deleting.js';
import { listScores } from '../../src/node/storage/records.js';
import { claimNewest, listSaves } from '../../src/node/storage/saves.js';
import { StoredList } from '../../src/terminal/menu/stored.js';
import { filesOf, finish, flag, leave, newGame, newStore, play, savedMoves, wonGame } from './games.js';

/** The menu's lines for a store's unfinished games, and the way to delete one of them as it was listed. */
async function unfinishedList(store) {
	const list = await StoredList.read({ store, language: 'en' }, 'unfinished');
	const remove = (entry) => {
		list.askDelete(entry);
		return list.answer(true);
	};
	return { entries: list.entries, remove };
}

test('a window whose game is deleted is told so at its next move, and does not bring it back', () => {
	const store = newStore();
	const [moving, idle] = [flag(newGame(store)), flag(newGame(store))];
	for (const save of listSaves(store)) deleteSave(store, save);
	const { refusal } = play(moving, 'x C3');
	expect([refusal.code, explain(refusal, 'en')]).toEqual(['taken-over', 'This game was deleted in another window.']);
	leave(moving);
	leave(idle);
	expect(filesOf(store, 'saves')).toEqual([]);
});

test('a deleted save that is put back from a backup plays on', async () => {
	const store = newStore();
	leave(flag(newGame(store), 3));
	const [save] = listSaves(store);
	const backup = readFileSync(save.path);
	deleteSave(store, save);
	writeFileSync(save.path, backup);
	leave(flag(await claimNewest(store)));
	expect(await savedMoves(store)).toEqual([4]);
});

test('a deleted record leaves the scores and the index', () => {
	const store = newStore();
	finish(wonGame(store));
	finish(wonGame(store));
	const [first, second] = listScores(store);
	deleteRecord(store, first);
	expect(readFileSync(store.path('index.jsonl'), 'utf8').trim().split('\n')).toHaveLength(1);
	expect(listScores(store)).toEqual([second]);
});

test('a discarded game has no save, and gets none again', () => {
	const store = newStore();
	const playing = flag(newGame(store));
	playing.saver.discard();
	leave(flag(playing));
	expect([filesOf(store, 'saves'), playing.saver.saved]).toEqual([[], false]);
});

test('a game that has gone on or gone away since it was listed is not deleted', async () => {
	const store = newStore();
	const [idle, playing] = [4, 5].map((moves) => flag(newGame(store), moves));
	leave(idle);
	const { entries, remove } = await unfinishedList(store);
	const entryOf = (moves) => entries.find(({ detail }) => detail.includes(`${moves} moves`));
	flag(playing);
	expect(await remove(entryOf(5))).toMatch(/changed in another window/);
	expect(await remove(entryOf(4))).toBe('1 game deleted.');
	expect(await remove(entryOf(4))).toMatch(/changed in another window/);
	// The window that plays it was not disturbed.
	flag(playing);
	expect(await savedMoves(store)).toEqual([7]);
});

test('games barely begun come last, and clearing them spares one that has gone on since', async () => {
	const store = newStore();
	flag(newGame(store), 5);
	const begun = [1, 2, 2].map((moves) => flag(newGame(store), moves));
	const { entries, remove } = await unfinishedList(store);
	expect(entries[0].detail).toContain('5 moves');
	flag(begun[2]);
	expect(await remove(entries.at(-1))).toBe('2 games deleted.');
	expect(await savedMoves(store)).toEqual([3, 5]);
});
