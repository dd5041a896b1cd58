// Games that come into the data folder a second time, under the names that the browser exports them with.
import { copyFileSync, mkdirSync, writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { formatSave } from '../../src/host/formats.js';
import { deleteRecord } from '../../src/node/storage/deleting.js';
import { listScores } from '../../src/node/storage/records.js';
import { filesOf, finish, flag, leave, newGame, newStore, savedMoves, wonGame } from './games.js';

/** Unpacks a game's save, as it is now, into a store. */
function unpackSave(store, { match }) {
	mkdirSync(store.path('saves'), { recursive: true });
	writeFileSync(store.path('saves', 'mines-exported.jsonl'), formatSave(match.history()));
}

test('a record under two names counts once, and deleting it removes both', () => {
	const store = newStore();
	finish(wonGame(store));
	const [own] = listScores(store);
	copyFileSync(own.record, store.path('records', 'mines-exported.json'));
	expect(listScores(store)).toEqual([own]);
	deleteRecord(store, own);
	expect(filesOf(store, 'records')).toEqual([]);
});

test.each([2, 3, 4])('of a save with 3 moves and its copy with %i, only the one that has come furthest stays', async (moves) => {
	const store = newStore();
	leave(flag(newGame(store), 3));
	unpackSave(store, flag(newGame(newStore()), moves));
	expect([await savedMoves(store), filesOf(store, 'saves').length]).toEqual([[Math.max(3, moves)], 1]);
});

test('practice games that only start alike are both kept', async () => {
	const store = newStore();
	const [own, other] = [newGame(store), newGame(newStore())];
	own.match.practice = other.match.practice = true;
	leave(flag(own, 3));
	unpackSave(store, flag(other, 4));
	expect(await savedMoves(store)).toEqual([3, 4]);
});

test('a game that was finished on one device is not left to be finished again on the other', async () => {
	const [here, there] = [newStore(), newStore()];
	leave(flag(newGame(here), 3));
	const ended = flag(newGame(there), 4);
	unpackSave(there, flag(newGame(newStore()), 3));
	ended.match.resign(0);
	finish(ended);
	mkdirSync(here.path('records'));
	copyFileSync(ended.saver.record, here.path('records', 'mines-exported.json'));
	expect([await savedMoves(here), await savedMoves(there)]).toEqual([[], []]);
});
