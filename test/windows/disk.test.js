// What Windows and macOS do to files and Wine does not, played by a stand-in for the disk.
import { chmodSync, existsSync, renameSync, statSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { afterEach, expect, test, vi } from 'vitest';
import { deleteSave } from '../../src/node/storage/deleting.js';
import { listScores } from '../../src/node/storage/records.js';
import { claimNewest, listSaves } from '../../src/node/storage/saves.js';
import { atEachCall, during } from '../storage/disk.js';
import { filesOf, finish, flag, leave, newGame, newStore, play, savedMoves, wonGame } from '../storage/games.js';

vi.mock('node:fs', async (original) => (await import('../storage/disk.js')).watched(await original()));

/** Makes the code under test believe that it is on Windows. */
const beWindows = () => vi.spyOn(process, 'platform', 'get').mockReturnValue('win32');
afterEach(() => vi.restoreAllMocks());

/** Refuses a call as the system does. */
function refuse(code) {
	throw Object.assign(new Error(code), { code });
}

/** A watcher that holds each stored file for the first two of every three tries to open, rename or remove it. */
function scanner(code) {
	let tries = 0;
	return (name, path) => /^(open|rename|unlink)/.test(name) && /\.jsonl?$/.test(path) && ++tries % 3 > 0 && refuse(code);
}

test.each(['EBUSY', 'EPERM'])('a virus scanner that answers %s for a moment costs no move, record or deletion', async (code) => {
	beWindows();
	const store = newStore();
	await during(scanner(code), async () => {
		leave(flag(newGame(store), 2));
		flag(await claimNewest(store), 2);
		finish(wonGame(store));
		expect([await savedMoves(store), listScores(store).length]).toEqual([[4], 1]);
		expect(deleteSave(store, listSaves(store)[0])).toBe(true);
	});
	expect([filesOf(store, 'saves'), store.warnings]).toEqual([[], []]);
});

test('a window that takes the save at any step of a move on Windows has every answered move', () =>
	atEachCall(async (at) => {
		beWindows();
		const store = newStore();
		const first = flag(newGame(store), 2);
		let claim;
		const watcher = at(() => {
			claim = claimNewest(store);
		});
		const answer = await during(watcher, () => play(first, 'x P1'));
		const { length } = flag(await (claim ?? claimNewest(store))).match.entries;
		leave(first);
		expect(length).toBeGreaterThanOrEqual(answer.ok ? 4 : 3);
		expect([await savedMoves(store), filesOf(store).length, store.warnings]).toEqual([[length], 1, []]);
	}));

test('a save that is marked read-only goes on', async () => {
	beWindows();
	const store = newStore();
	leave(flag(newGame(store), 2));
	chmodSync(listSaves(store)[0].path, 0o444);
	const guard = (name, _, to) => name === 'renameSync' && existsSync(to) && !(statSync(to).mode & 0o200) && refuse('EPERM');
	await during(guard, async () => flag(await claimNewest(store)));
	expect([await savedMoves(store), store.warnings]).toEqual([[3], []]);
});

test('of two windows whose renames of one save both succeed, the earlier gives way', async () => {
	const store = newStore();
	leave(flag(newGame(store), 2));
	const earlier = await claimNewest(store);
	const [{ path }] = listSaves(store);
	const later = path.replace(/\w{8}\.jsonl$/, 'theirown.jsonl');
	renameSync(path, later);
	expect(play(earlier, 'x P1').refusal.code).toBe('taken-over');
	expect(filesOf(store)).toEqual([basename(later)]);
});

test('the twins that macOS gives files on a memory stick are not taken for games', async () => {
	const store = newStore();
	leave(flag(newGame(store)));
	finish(wonGame(store));
	for (const path of [listSaves(store)[0].path, listScores(store)[0].record])
		writeFileSync(join(dirname(path), `._${basename(path)}`), '\0\x05\x16\x07');
	expect([await savedMoves(store), listScores(store).length, store.warnings]).toEqual([[1], 1, []]);
});
