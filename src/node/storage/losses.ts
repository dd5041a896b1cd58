// The losses that have no record, a small file each.
import { existsSync } from 'node:fs';
import { locateDamage } from '../../client/damage.js';
import { formatLoss, type GameResult, lossKey, ResultSchema } from '../../client/losses.js';
import { parseJson } from '../../host/formats.js';
import { withoutTitle } from '../../host/lenient-json.js';
import { removeDrafts, writeWhole } from './drafts.js';
import { namesIn, readStored } from './files.js';
import type { DataFolder } from './store.js';

/** Where a game's loss belongs. */
export function lossPath(store: DataFolder, result: GameResult): string {
	return store.path('losses', `${lossKey(result)}.json`);
}

/** Keeps a loss, unless its game has one already. False if the disk refused. */
export function keepLoss(store: DataFolder, loss: GameResult): boolean {
	const path = lossPath(store, loss);
	return existsSync(path) || store.attempt(() => writeWhole(path, formatLoss(loss)));
}

/** Every loss. A file that cannot be used is reported. */
export function listLosses(store: DataFolder): GameResult[] {
	const names = namesIn(store.path('losses'));
	removeDrafts(store.path('losses'), undefined, names);
	return names
		.filter((name) => name.endsWith('.json'))
		.flatMap((name) => {
			const path = store.path('losses', name);
			const text = readStored(path);
			const loss = text.ok ? parseJson(ResultSchema, withoutTitle(text.value)) : text;
			if (!loss.ok) store.reject(path, locateDamage(loss.refusal, text.ok ? text.value : ''));
			return loss.ok ? loss.value : [];
		});
}
