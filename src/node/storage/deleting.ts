// Deleting stored games. Each leaves an empty mark, which tells a window that still has the game open not to write it again.
import { rmSync } from 'node:fs';
import { basename } from 'node:path';
import { writeWhole } from './drafts.js';
import { idOf, parseSaveName, takeSave } from './ownership.js';
import { deletionMark } from './record-writing.js';
import { dropFromIndex } from './records.js';
import type { SaveFile } from './saves.js';
import type { DataFolder } from './store.js';

/** Deletes an unfinished game, after taking it from any window that plays it. False if the disk refused. */
export function deleteSave(store: DataFolder, save: SaveFile): boolean {
	return store.attempt(() => {
		const taken = takeSave(store, parseSaveName(basename(save.path)));
		if (!taken) return;
		// The mark is made before the claim goes, so that the last owner always meets one of the two.
		writeWhole(deletionMark(store, idOf(taken.own)), '');
		rmSync(store.path('saves', taken.own.file), { force: true });
	});
}

/** Deletes a finished game, and with it its part in the scores. False if the disk refused. */
export function deleteRecord(store: DataFolder, record: string): boolean {
	return store.attempt(() => {
		writeWhole(deletionMark(store, basename(record, '.json')), '');
		rmSync(record, { force: true });
		dropFromIndex(store, basename(record));
	});
}
