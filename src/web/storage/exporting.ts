// Stored games as the terminal's files, named as in its data folder.
import { formatLoss, lossKey } from '../../client/losses.js';
import { check, formatRecord, formatSave, SummarySchema } from '../../host/formats.js';
import { type ReadTransaction, transact } from './database.js';
import { lossesIn } from './losses.js';
import { readGame } from './reading.js';
import { journalOf } from './writing.js';
import type { Packed } from './zip.js';

/** Text that is safe in a file's name. */
function plain(text: string): string {
	return text.replace(/[^a-z0-9]/gi, '').slice(0, 40);
}

/** All that the store holds of a game that cannot be read, as it is. */
async function remainsOf(transaction: ReadTransaction, id: string): Promise<Packed> {
	const [save, result, record] = await Promise.all(
		['saves', 'results', 'records'].map((name) => transaction.objectStore(name).get(id)),
	);
	const journal = await transaction.objectStore('journal').getAll(journalOf(id));
	return { name: `damaged/${plain(id)}.json`, text: JSON.stringify({ save, journal, result, record }) };
}

/** A game's file, with the folder that it belongs in. Undefined if the game is gone. */
async function fileOf(transaction: ReadTransaction, id: string): Promise<Packed | undefined> {
	const stored = await readGame(transaction, id);
	if (!stored.ok) return stored.refusal.code === 'save-gone' ? undefined : remainsOf(transaction, id);
	const { history, recorded } = stored.value;
	// The terminal knows a save's game by the start of its name.
	const name = `${plain(history.game)}-${plain(id)}`;
	if (!recorded) return { name: `saves/${name}.jsonl`, text: formatSave(history) };
	const summary = check(SummarySchema, await transaction.objectStore('results').get(id));
	return summary.ok ? { name: `records/${name}.json`, text: formatRecord(history, summary.value) } : remainsOf(transaction, id);
}

/** The files of some games, or undefined if the store cannot be read. Thousands may take a while, so there is no time limit. */
export async function exportGames(ids: readonly string[]): Promise<Packed[] | undefined> {
	const files = await transact('readonly', (transaction) => Promise.all(ids.map((id) => fileOf(transaction, id))));
	return files.value?.filter((file) => file !== undefined);
}

/** The files of the losses that have no record, or undefined if the store cannot be read. */
export async function exportLosses(): Promise<Packed[] | undefined> {
	const losses = await transact('readonly', lossesIn);
	return losses.value?.map((loss) => ({ name: `losses/${lossKey(loss)}.json`, text: formatLoss(loss) }));
}
