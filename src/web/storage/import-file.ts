// Reading a record or a save that someone gives. Its moves are played through again, and its result comes from them alone.
import { fileKindOf } from '../../core/file-kind.js';
import type { Match } from '../../core/match.js';
import { decode } from '../../core/text.js';
import { parseRecord, parseSave, parseSummary } from '../../host/formats.js';
import { withoutTitle } from '../../host/lenient-json.js';
import { type Restored, restore } from '../../host/restore.js';

/** The game in a file; when it ended, if the file says; and whether a save's last line was cut off. */
export interface GameFile {
	readonly match: Match;
	readonly finished?: string;
	readonly cut: boolean;
}

/** When a record says that its game ended, if that is a time. */
function finishedIn(text: string): string | undefined {
	const summary = parseSummary(text);
	const time = summary.ok ? Date.parse(summary.value.finished) : Number.NaN;
	return Number.isNaN(time) ? undefined : new Date(time).toISOString();
}

/** Whether some bytes are a ZIP archive. */
export function isArchive(start: Uint8Array): boolean {
	return fileKindOf(start) === 'zip';
}

/** The game in a file, whatever the file is called, or why there is none. */
export async function readGameFile(bytes: Uint8Array): Promise<GameFile | Exclude<Restored, { match: Match }>> {
	const text = decode(bytes);
	const record = parseRecord(text);
	if (record.ok) {
		const restored = await restore(record.value);
		return restored.match ? { match: restored.match, finished: finishedIn(text), cut: false } : restored;
	}
	// A save of several lines is not one piece of JSON. Any more exact complaint is about a file that is.
	if (record.refusal.code !== 'damaged' || record.refusal.name) return record;
	const save = parseSave(text);
	if (!save.ok) return save;
	const restored = await restore(save.value.history);
	// A record on one line, with stray text below it, reads as a save that was cut off. It has lost nothing.
	const finished = finishedIn(withoutTitle(text).trimStart().split('\n', 1)[0]);
	return restored.match ? { match: restored.match, finished, cut: save.value.cut && !finished } : restored;
}
