// The owner of one running game's save. A save is a journal: the whole game, then a line for each move or clock reading.
// Appending costs the same however long the game is, and a kill cannot split one small write.
import { closeSync, constants, existsSync, writeFileSync } from 'node:fs';
import type { History } from '../../core/match.js';
import { type Result, refuse } from '../../core/result.js';
import type { Outcome } from '../../core/rules.js';
import { formatClockLine, formatMoveLine, formatSave } from '../../host/formats.js';
import type { Lesson, Saver } from '../../host/ports.js';
import { KEPT } from '../../host/storing.js';
import { discard, writeWhole } from './drafts.js';
import { codeOf, openRegular } from './files.js';
import { addLesson } from './lessons.js';
import { firstName, idOf, rivalsOf, type SaveName } from './ownership.js';
import { deletionMark, recordPath, writeRecord } from './record-writing.js';
import type { DataFolder } from './store.js';

/** After this many added lines the journal is written afresh, which drops its old clock readings. */
const MOST_LINES = 20_000;

/** The file of a save, while it holds the whole game. */
interface Journal {
	readonly path: string;
	/** Its descriptor, while it is open. */
	file?: number;
	/** The lines added since it was written whole. */
	lines: number;
}

/** The end of a game, with whatever part of it is still to be stored. */
interface Ending {
	readonly name: SaveName;
	readonly outcome: Outcome;
	lesson?: Lesson;
}

/** How far a game has come, as far as one line of its journal can change that. */
function progressOf({ moves, elapsed }: History): string {
	return `${moves.length} ${elapsed}`;
}

/** Lets go of a journal's file. */
function release(journal: Journal): void {
	if (journal.file !== undefined) closeSync(journal.file);
	journal.file = undefined;
}

/** Adds a line to a journal, and says whether its file was there to open. */
function appendTo(journal: Journal, line: string): boolean {
	try {
		journal.file ??= openRegular(journal.path, constants.O_WRONLY | constants.O_APPEND);
		writeFileSync(journal.file, line);
		return true;
	} catch (error) {
		if (codeOf(error) === 'ENOENT') return false;
		throw error;
	} finally {
		// On Windows no other window could replace the file, or be rid of it, for as long as it stayed open.
		if (process.platform === 'win32') release(journal);
	}
}

export class FileSaver implements Saver {
	/** The path of the record, once the game is over and it could be written. */
	record?: string;
	private journal?: Journal;
	/** How far the game on the disk has come; undefined while the disk is behind. */
	private progress?: string;
	/** Whether a move was answered that a failing disk does not hold. */
	private owing = false;
	private ending?: Ending;
	/** Whether this game has given its lesson; it gives no other if it is reopened. */
	private taught = false;
	private standing: 'owner' | 'taken-over' | 'closed' = 'owner';

	/** The saver of a save that has just been taken, or of a new game, which gets its name at its first write. */
	constructor(
		private readonly store: DataFolder,
		private name?: SaveName,
	) {}

	/** Whether an unfinished game is whole on the disk. */
	get saved(): boolean {
		return this.progress !== undefined && !this.ending;
	}

	/** Keeps the move just made. */
	append(history: History): Result<undefined> {
		return this.change(history, formatMoveLine(history));
	}

	/** Keeps the clock's reading. This alone never starts a file. */
	clock(history: History): Result<undefined> {
		return this.name && !this.ending ? this.write(history, formatClockLine(history)) : KEPT;
	}

	/** Moves a game that has just been taken to a new file, since its last owner may still add a line to the old one. */
	adopt(history: History): void {
		this.rewrite(history);
	}

	/** Writes the whole game afresh. */
	replace(history: History): Result<undefined> {
		return this.change(history);
	}

	/** Turns the save into a record. What a failing disk refuses is tried again on closing. */
	finish(history: History, outcome: Outcome, lesson?: Lesson): Result<undefined> {
		// Once the save holds the end, whoever takes it can only write this same record.
		const kept = this.progress === progressOf(history) ? KEPT : this.write(history, formatClockLine(history));
		return kept.ok ? this.retire(history, outcome, lesson) : kept;
	}

	/** Turns a save that already holds its game's end into a record. */
	retire(history: History, outcome: Outcome, lesson?: Lesson): Result<undefined> {
		if (this.standing !== 'owner' || !this.name) return KEPT;
		this.ending = { name: this.name, outcome, lesson: this.taught ? undefined : lesson };
		this.taught = true;
		this.storeEnding(history, this.ending);
		return KEPT;
	}

	/** Keeps whatever is not yet kept, and lets go. */
	close(history: History): void {
		if (this.standing === 'closed') return;
		const upToDate = this.progress === progressOf(history) && this.journal && existsSync(this.journal.path);
		if (this.name && !this.record && !upToDate) this.write(history, formatClockLine(history));
		if (this.ending && this.standing === 'owner') this.storeEnding(history, this.ending);
		// The window that took the save never saw the moves that the disk had refused, so they become a game of their own.
		if (this.standing === 'taken-over' && this.owing) {
			const copy = new FileSaver(this.store);
			copy.replace(history);
			copy.close(history);
		}
		this.standing = 'closed';
		this.closeJournal();
	}

	/** Removes this game's save, and keeps nothing more. A record stays, and so does a save that another window has taken. */
	discard(): void {
		if (this.standing === 'closed') return;
		this.standing = 'closed';
		this.progress = undefined;
		this.closeJournal();
		if (this.name && !this.ending) discard(this.store.path('saves', this.name.file));
	}

	/** Keeps a change to the game: by adding a line, if one is given, or else by writing it all. */
	private change(history: History, line?: string): Result<undefined> {
		// A game that is reopened leaves its record as it is, and goes on under a new id.
		if (this.record) this.name = undefined;
		this.record = undefined;
		this.ending = undefined;
		const kept = this.write(history, line);
		if (kept.ok) this.owing = this.progress === undefined;
		return kept;
	}

	/** Brings the save up to date, unless another window has taken it. */
	private write(history: History, line?: string): Result<undefined> {
		if (this.standing === 'owner' && !(line && this.addLine(history, line))) this.rewrite(history);
		if (this.standing !== 'taken-over' || !this.name) return KEPT;
		return refuse('taken-over', { deleted: existsSync(deletionMark(this.store, idOf(this.name))) });
	}

	/** Adds a line, and says whether it is in a file that is still this saver's own. */
	private addLine(history: History, line: string): boolean {
		const { journal } = this;
		if (!journal || ++journal.lines > MOST_LINES) return false;
		let added = false;
		this.store.attempt(() => {
			// The check comes after the write: a window that takes the save later reads this line too.
			added = appendTo(journal, line) && existsSync(journal.path);
		});
		if (added) this.progress = progressOf(history);
		return added;
	}

	/** Writes the whole game to a new file. A save that was deleted by hand comes back. */
	private rewrite(history: History): void {
		this.closeJournal();
		this.progress = undefined;
		this.store.sweep();
		this.name ??= firstName(history.game);
		const path = this.store.path('saves', this.name.file);
		if (this.yieldToClaim(this.name)) return;
		this.store.attempt(() => {
			writeWhole(path, formatSave(history));
			this.journal = { path, lines: 0 };
		});
		if (!this.yieldToClaim(this.name) && this.journal) this.progress = progressOf(history);
	}

	/** Gives the game up if another window has taken it, whether that one still plays it, has ended it or has deleted it. */
	private yieldToClaim(name: SaveName): boolean {
		// A record or a mark is written before its save is removed, so looking in this order misses none.
		const taken = rivalsOf(this.store, name).some((rival) => this.isOutclaimed(name, rival));
		const traces = [recordPath(this.store, idOf(name)), deletionMark(this.store, idOf(name))];
		if (!taken && !traces.some(existsSync)) return false;
		this.standing = 'taken-over';
		this.closeJournal();
		discard(this.store.path('saves', name.file));
		return true;
	}

	/** Whether another name of a save has the better claim. On Windows two renames of one file can both succeed, and the later wins. */
	private isOutclaimed(own: SaveName, rival: SaveName): boolean {
		return rival.claims > own.claims || (rival.claims === own.claims && !existsSync(this.store.path('saves', own.file)));
	}

	/** Stores the record and the lesson, and only then removes the save. Each step is harmless to repeat after a kill. */
	private storeEnding(history: History, ending: Ending): void {
		const id = idOf(ending.name);
		this.record ??= writeRecord(this.store, id, history, ending.outcome);
		if (ending.lesson && addLesson(this.store, id, ending.lesson)) ending.lesson = undefined;
		if (!this.record) return;
		this.closeJournal();
		discard(this.store.path('saves', ending.name.file));
	}

	/** Lets go of the file. */
	private closeJournal(): void {
		if (this.journal) release(this.journal);
		this.journal = undefined;
	}
}

/** The saver of a new game. It has no file until the first move. */
export function newSaver(store: DataFolder): FileSaver {
	return new FileSaver(store);
}
