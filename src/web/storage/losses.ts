// The losses that have no record. They are kept in the store of deleted games, under keys that no game's id can be.
import * as v from 'valibot';
import { type GameResult, lossKey, ResultSchema } from '../../client/losses.js';
import type { ReadTransaction, WriteTransaction } from './database.js';

const PREFIX = 'loss:';

/** Keeps a loss, unless its game has one already. */
export async function putLoss(transaction: WriteTransaction, loss: GameResult): Promise<void> {
	const [store, key] = [transaction.objectStore('deleted'), PREFIX + lossKey(loss)];
	if ((await store.count(key)) === 0) await store.put(loss, key);
}

/** Removes a game's loss, if it has one. */
export function removeLoss(transaction: WriteTransaction, result: GameResult): Promise<void> {
	return transaction.objectStore('deleted').delete(PREFIX + lossKey(result));
}

/** Every loss, without anything that is none. */
export async function lossesIn(transaction: ReadTransaction): Promise<GameResult[]> {
	const stored: unknown[] = await transaction.objectStore('deleted').getAll(IDBKeyRange.bound(PREFIX, `${PREFIX}\uffff`));
	return stored.filter((entry) => v.is(ResultSchema, entry));
}
