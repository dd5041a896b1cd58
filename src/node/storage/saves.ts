// Unfinished games: listing them, and taking one to go on with. A game is played only from a save that was read once owned.
import { existsSync, statSync } from 'node:fs';
import { basename } from 'node:path';
import { locateDamage } from '../../client/damage.js';
import type { Game } from '../../core/game.js';
import type { Match } from '../../core/match.js';
import type { Result } from '../../core/result.js';
import type { Outcome } from '../../core/rules.js';
import { GAME_IDS } from '../../games/index.js';
import { parseSave, type Save } from '../../host/formats.js';
import { lessonFrom } from '../../host/new-match.js';
import { type Restored, restore } from '../../host/restore.js';
import { removeCopies } from './copies.js';
import { discard, removeDrafts } from './drafts.js';
import { readStored } from './files.js';
import { currentNames, idOf, parseSaveName, renameSave, type SaveName, takeSave } from './ownership.js';
import { deletionMark, recordPath } from './record-writing.js';
import { isLastRecord } from './records.js';
import { FileSaver, newSaver } from './saver.js';
import type { DataFolder } from './store.js';

/** A save on disk. */
export interface SaveFile {
	readonly path: string;
	readonly game: string;
	/** When it last changed, in milliseconds since 1970. */
	readonly changed: number;
}

/** A game that is ready to be played, and the owner of its save. */
export interface OwnedMatch {
	readonly match: Match;
	readonly saver: FileSaver;
}

/** When a file last changed; undefined for a pipe, a folder, a loop of links or nothing at all. */
function changedAt(path: string): number | undefined {
	try {
		const stats = statSync(path);
		return stats.isFile() ? stats.mtimeMs : undefined;
	} catch {
		return undefined;
	}
}

/** Each save in the folder, or undefined for a name that leads to no file. */
function lookAtSaves(store: DataFolder): (SaveFile | undefined)[] {
	return currentNames(store).map(({ file }) => {
		const path = store.path('saves', file);
		const changed = changedAt(path);
		return changed === undefined ? undefined : { path, changed, game: file.split('-')[0] };
	});
}

/** The saves, newest first. One that is only a copy, or an earlier state, of a game that came from elsewhere is removed. */
export function listSaves(store: DataFolder): SaveFile[] {
	store.sweep();
	const first = lookAtSaves(store);
	// A save that is taken while the folder is being read shows under its new name on a second look.
	const saves = (first.includes(undefined) ? lookAtSaves(store) : first).filter((save) => save !== undefined);
	const copies = removeCopies(
		store,
		saves.map(({ path }) => path),
	);
	return saves
		.filter(({ path }) => !copies.includes(path))
		.sort((a, b) => b.changed - a.changed || b.path.localeCompare(a.path));
}

/** Reads the save at a path. */
export function readSave(path: string): Result<Save> {
	const text = readStored(path);
	if (!text.ok) return text;
	const save = parseSave(text.value);
	return save.ok ? save : { ok: false, refusal: locateDamage(save.refusal, text.value) };
}

/** The match in a save, and whether its last line was cut off. */
async function openSave(path: string): Promise<Restored & { cut?: boolean }> {
	const save = readSave(path);
	return save.ok ? { ...(await restore(save.value.history)), cut: save.value.cut } : save;
}

/** Whether a save's game has its record already. */
function isRecorded(store: DataFolder, name: SaveName): boolean {
	return existsSync(recordPath(store, idOf(name)));
}

/** Stores a game that was cut off as it ended. `before` is the name that its save had until it was taken as `own`. */
function retire(store: DataFolder, before: SaveName, own: SaveName, match: Match, outcome: Outcome): void {
	removeDrafts(store.path('records'));
	// A save of format 1 shares no id with its record.
	if (before.tag === undefined && isLastRecord(store, match.history())) discard(store.path('saves', own.file));
	else new FileSaver(store, own).retire(match.history(), outcome, lessonFrom(match));
}

/** Opens a save that cannot be taken, as in a read-only folder. It stays as it is, and the game goes on as a copy. */
async function copySave(store: DataFolder, path: string): Promise<OwnedMatch | undefined> {
	const opened = await openSave(path);
	if (!opened.match) store.reject(path, opened.refusal, opened.game);
	else if (opened.cut) store.warn({ kind: 'cut', path });
	return opened.match && opened.match.toMove !== null ? { match: opened.match, saver: newSaver(store) } : undefined;
}

/** Takes a save, wherever it has gone since it was listed, and then reads it. Undefined if it is gone, unusable or over. */
export async function claimSave(store: DataFolder, save: SaveFile): Promise<OwnedMatch | undefined> {
	let taken: ReturnType<typeof takeSave>;
	const writable = store.attempt(() => {
		taken = takeSave(store, parseSaveName(basename(save.path)));
	});
	if (!writable) return copySave(store, save.path);
	if (!taken) return undefined;
	const { before, own } = taken;
	// A deleted game that has been put back, as from a backup, is a game again.
	discard(deletionMark(store, idOf(own)));
	const [oldPath, path] = [before, own].map(({ file }) => store.path('saves', file));
	const opened = await openSave(path);
	const { match } = opened;
	if (!match) {
		// The file gets its name back before it is reported. If it is gone, another window has taken it in turn.
		store.attempt(() => renameSave(store, own, before));
		if (opened.refusal.code !== 'no-file') store.reject(oldPath, opened.refusal, opened.game);
		return undefined;
	}
	if (opened.cut) store.warn({ kind: 'cut', path: oldPath, kept: store.keepAside(path, 'copy') });
	const outcome = match.game.rules.outcome(match.state);
	if (outcome) retire(store, before, own, match, outcome);
	// An earlier state of a recorded game, as a backup or a power cut leaves it, is not played to a second end.
	else if (isRecorded(store, own)) store.keepAside(path, 'move');
	else {
		const saver = new FileSaver(store, own);
		saver.adopt(match.history());
		return { match, saver };
	}
	return undefined;
}

/** Takes the newest of some saves, or the newest of one game. Each save on the way that cannot be opened is reported. */
export async function claimNewest(store: DataFolder, game?: Game, saves = listSaves(store)): Promise<OwnedMatch | undefined> {
	for (const save of saves) {
		if (game && save.game !== game.id) {
			if (GAME_IDS.includes(save.game)) continue;
			// A name that was given by hand does not tell the game, so only a look inside does.
			const { match } = await openSave(save.path);
			if (match && match.game !== game) continue;
		}
		const claimed = await claimSave(store, save);
		if (claimed && (!game || claimed.match.game === game)) return claimed;
		claimed?.saver.close(claimed.match.history());
	}
	return undefined;
}

/**
 * The unfinished games, newest first, to show in a list; their owners play on undisturbed. A save that cannot be opened is
 * reported, and one whose game is over becomes its record.
 */
export async function* previewSaves(store: DataFolder, saves = listSaves(store)): AsyncGenerator<SaveFile & { match: Match }> {
	for (const save of saves) {
		const opened = await openSave(save.path);
		const { match } = opened;
		if (!match) {
			// A save that has gone since it was listed was taken by another window.
			if (opened.refusal.code !== 'no-file') store.reject(save.path, opened.refusal, opened.game);
		} else if (match.toMove !== null && !isRecorded(store, parseSaveName(basename(save.path)))) yield { ...save, match };
		else {
			const claimed = await claimSave(store, save);
			claimed?.saver.close(claimed.match.history());
		}
	}
}
