// Deleting stored games.
import { readFileSync, writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { lossOnDropping } from '../../src/client/losses.js';
import { scoresJson } from '../../src/client/scores.js';
import { explain } from '../../src/core/refusals.js';
import { game as mines } from '../../src/games/mines/game.js';
import { deleteRecord, deleteSave } from '../../src/node/storage/deleting.js';
import { keepLoss } from '../../src/node/storage/losses.js';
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

/** Deletes the newest of a store's finished or unfinished games, as the menu does. */
async function deleteNewest(store, which) {
	const list = await StoredList.read({ store, language: 'en' }, which);
	list.askDelete(list.entries[0]);
	return list.answer(true);
}

/** The games, wins and streak of the one person in a store. */
const countsIn = (store) => scoresJson([mines], listScores(store)).people.map(({ games, wins, streak }) => [games, wins, streak]);

test.each([
	['that was really begun ends the streak', 3, false, [2, 1, 0]],
	['that was barely begun counts for nothing', 2, false, [1, 1, 1]],
	['that was practice counts for nothing', 3, true, [1, 1, 1]],
])('deleting an unfinished game %s', async (_, moves, practice, counts) => {
	const store = newStore();
	finish(wonGame(store));
	const playing = newGame(store, mines, undefined, undefined, 2);
	playing.match.practice = practice;
	leave(flag(playing, moves));
	expect(await deleteNewest(store, 'unfinished')).toBe('1 game deleted.');
	expect([countsIn(store), filesOf(store, 'saves')]).toEqual([[counts], []]);
});

test('deleting a lost game does not bring the streak back', async () => {
	const store = newStore();
	finish(wonGame(store));
	const lost = flag(newGame(store, mines, undefined, undefined, 2));
	lost.match.resign(0);
	finish(lost);
	await deleteNewest(store, 'finished');
	expect([countsIn(store), filesOf(store, 'records').length]).toEqual([[[2, 1, 0]], 1]);
	expect(scoresJson([mines], listScores(store)).scores).toHaveLength(1);
});

test('a game that is dropped and then deleted is one loss, and one that is dropped, won and deleted is none', async () => {
	const store = newStore();
	const dropped = flag(newGame(store), 3);
	keepLoss(store, lossOnDropping(dropped.match));
	leave(dropped);
	await deleteNewest(store, 'unfinished');
	expect(countsIn(store)).toEqual([[1, 0, 0]]);
	const won = wonGame(store);
	finish(won);
	expect(countsIn(store)).toEqual([[1, 1, 1]]);
	await deleteNewest(store, 'finished');
	expect(countsIn(store)).toEqual([]);
});
