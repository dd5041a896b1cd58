// The record of a game that was played at an online table.
import type { History } from '../../core/match.js';
import { summarize } from '../../host/formats.js';
import { restore } from '../../host/restore.js';
import { askToPersist, write } from './database.js';
import { isGone, putRecord } from './writing.js';

/**
 * Stores a table's finished game under the table's id, so that it is stored once however often its end is seen, and never
 * again once it is deleted. Says whether this browser has it now.
 */
export async function storeTableRecord(id: string, history: History): Promise<'stored' | 'deleted' | 'unsound' | 'unstored'> {
	const { match } = await restore(history);
	const outcome = match?.game.rules.outcome(match.state);
	if (!match || !outcome) return 'unsound';
	const checked = match.history();
	askToPersist();
	const { value } = await write(async (transaction) => {
		if (!(await isGone(transaction, id)))
			await putRecord(transaction, id, checked, summarize(checked, outcome, new Date().toISOString()));
		return transaction.objectStore('results').count(id);
	});
	if (value === undefined) return 'unstored';
	return value > 0 ? 'stored' : 'deleted';
}
