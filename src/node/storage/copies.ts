// Saves of games that the data folder has twice, as after an export from the browser is unpacked into it.
import { existsSync } from 'node:fs';
import { basename } from 'node:path';
import { leadsTo } from '../../client/lists/same-game.js';
import type { History } from '../../core/match.js';
import { parseSave } from '../../host/formats.js';
import { discard } from './drafts.js';
import { namesIn, readStored } from './files.js';
import { idOf, parseSaveName, type SaveName } from './ownership.js';
import { recordPath } from './record-writing.js';
import { listRecords, readRecord } from './records.js';
import type { DataFolder } from './store.js';

/** A save, with its name's parts and its game. */
interface ReadSave extends SaveName {
	readonly path: string;
	readonly history: History;
}

/** The saves that can be read whole and have no record of their own, the furthest on first. The rest are dealt with as they are opened. */
function readAll(store: DataFolder, paths: readonly string[]): ReadSave[] {
	const saves = paths.flatMap((path) => {
		const [name, text] = [parseSaveName(basename(path)), readStored(path)];
		const save = text.ok ? parseSave(text.value) : text;
		const whole = save.ok && !save.value.cut && !existsSync(recordPath(store, idOf(name)));
		return whole ? { ...name, path, history: save.value.history } : [];
	});
	return saves.sort(
		(a, b) => b.history.moves.length - a.history.moves.length || b.history.elapsed - a.history.elapsed || b.claims - a.claims,
	);
}

/** Removes each of some saves whose every move is in another save or in a record, and gives the paths that it removed. */
export function removeCopies(store: DataFolder, paths: readonly string[]): string[] {
	// What was made here is no copy: such a save's name has a tag, and such a record's starts with the time.
	const hasForeignSave = paths.some((path) => parseSaveName(basename(path)).tag === undefined);
	if (paths.length === 0 || !(hasForeignSave || namesIn(store.path('records')).some((name) => /^\D.*\.json$/.test(name))))
		return [];
	const [saves, records] = [readAll(store, paths), listRecords(store)];
	const isInRecord = ({ history }: ReadSave): boolean =>
		!history.practice &&
		records.some(({ seed, record }) => {
			const whole = seed === history.seed ? readRecord(record) : undefined;
			return whole?.ok === true && leadsTo(history, whole.value);
		});
	const isInSave = (save: ReadSave, at: number): boolean =>
		saves.slice(0, at).some((other) => !(save.tag && other.tag) && leadsTo(save.history, other.history));
	const copies = saves.filter((save, at) => isInSave(save, at) || isInRecord(save)).map(({ path }) => path);
	for (const path of copies) discard(path);
	return copies;
}
