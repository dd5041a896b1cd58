// Deleting stored games. Each leaves an empty mark, which tells a window that still has the game open not to write it again.
import { basename } from 'node:path';
import { formatLoss, lossOnDeleting } from '../../client/losses.js';
import type { Score } from '../../client/scores.js';
import { writeWhole } from './drafts.js';
import { removeFile } from './files.js';
import { lossPath } from './losses.js';
import { idOf, parseSaveName, takeSave } from './ownership.js';
import { deletionMark } from './record-writing.js';
import { dropFromIndex, filesOfRecord } from './records.js';
import type { SaveFile } from './saves.js';
import type { DataFolder } from './store.js';

/** Deletes an unfinished game, after taking it from any window that plays it. False if the disk refused. */
export function deleteSave(store: DataFolder, save: SaveFile): boolean {
	return store.attempt(() => {
		const taken = takeSave(store, parseSaveName(basename(save.path)));
		if (!taken) return;
		// The mark is made before the claim goes, so that the last owner always meets one of the two.
		writeWhole(deletionMark(store, idOf(taken.own)), '');
		removeFile(store.path('saves', taken.own.file));
	});
}

/** Deletes a finished game with its copies. A win leaves the scores, and a loss stays in them. False if the disk refused. */
export function deleteRecord(store: DataFolder, score: Score): boolean {
	return store.attempt(() => {
		const loss = lossOnDeleting(score);
		if (loss) writeWhole(lossPath(store, loss), formatLoss(loss));
		// A game that was dropped and then won must not turn back into a loss.
		else if (!score.practice) removeFile(lossPath(store, score));
		for (const record of filesOfRecord(store, score)) {
			writeWhole(deletionMark(store, basename(record, '.json')), '');
			removeFile(record);
			dropFromIndex(store, basename(record));
		}
	});
}
