// The owner of one running game's save. There are no locks: each write first checks, in its own transaction, who owns the save.
import type { History, Match } from '../../core/match.js';
import { type Result, refuse } from '../../core/result.js';
import type { Outcome } from '../../core/rules.js';
import { type Summary, summarize } from '../../host/formats.js';
import { lessonFrom } from '../../host/new-match.js';
import type { Lesson, Saver } from '../../host/ports.js';
import { KEPT, randomTag } from '../../host/storing.js';
import {
	type Attempt,
	askToPersist,
	connectAhead,
	read,
	transact,
	type WriteTransaction,
	withTimeout,
	write,
} from './database.js';
import { matchOf, readGame } from './reading.js';
import {
	isGone,
	lessonsOn,
	newId,
	putHead,
	putLesson,
	putMove,
	putRecord,
	putSave,
	removeSave,
	type Snapshot,
	snapshotOf,
} from './writing.js';

/** How long a game's first move has the page to itself, before the browser is asked to keep the store. */
const PERSIST_DELAY_MS = 500;

/** A change to be stored, and how much of the save it touches. With a summary, it ends the game. */
interface SaveChange extends Snapshot {
	readonly extent: 'clock' | 'move' | 'whole';
	readonly summary?: Summary;
	readonly lesson?: Lesson;
}

export class BrowserSaver implements Saver {
	/** A commit takes a frame or two, which a fast player would feel. */
	readonly announcesEarly = true;
	/** The latest change, until the store holds it. */
	private unsaved?: SaveChange;
	/** The writes that are under way. */
	private flushing?: Promise<Attempt<undefined>>;
	/** The last game that was answered as kept, while a failing store does not hold it. */
	private owed?: SaveChange;
	/** Whether this game has given its lesson; it gives no other if it is reopened. */
	private taught: boolean;
	private standing: 'owner' | 'taken-over' | 'closed' = 'owner';
	/** Whether the tab that took the game over has deleted it. */
	private deleted = false;

	/**
	 * The saver of a new game, of a save that `owner` has just taken, or of a game that is `recorded` already.
	 * `id` names the game, and later its record, from when it is in the store.
	 */
	constructor(
		public id: string | undefined = undefined,
		private readonly owner = randomTag(),
		private recorded = false,
	) {
		this.taught = recorded;
	}

	/** The id of the game's record, once it is stored. */
	get record(): string | undefined {
		return this.recorded ? this.id : undefined;
	}

	/** Keeps the move just made. */
	append(history: History): Promise<Result<undefined>> {
		return this.keep({ ...snapshotOf(history), extent: 'move' });
	}

	/** Keeps the clock's reading. This alone never starts a save. */
	async clock(history: History): Promise<Result<undefined>> {
		return this.playing ? this.keep({ ...snapshotOf(history), extent: 'clock' }) : KEPT;
	}

	/** Writes the whole game afresh. */
	replace(history: History): Promise<Result<undefined>> {
		return this.keep({ ...snapshotOf(history), extent: 'whole' });
	}

	/** Writes the record and the lesson and removes the save, all in one transaction. */
	finish(history: History, outcome: Outcome, lesson?: Lesson): Promise<Result<undefined>> {
		const summary = summarize(history, outcome, new Date().toISOString());
		return this.keep({ ...snapshotOf(history), extent: 'whole', summary, lesson });
	}

	/** Keeps whatever is not yet kept, and lets go. */
	close(history: History): void {
		if (this.standing !== 'owner') return;
		const { id, owner } = this;
		if (this.unsaved) {
			if (this.playing) void this.replace(history);
			else this.flushing ??= this.flush();
		} else if (id && this.playing && history.elapsed > 0) {
			// A page that is going cannot wait to check the owner. So the clock goes under this owner's name, where it overwrites nothing.
			void transact('readwrite', async (transaction) => {
				const put = transaction.objectStore('journal').put(history.elapsed, [id, owner]);
				transaction.commit?.();
				return put;
			});
		}
		this.standing = 'closed';
	}

	/** Removes this game's save, and keeps nothing more. A record stays, and so does a save that another tab has taken. */
	discard(): void {
		this.standing = 'closed';
		if (this.playing) this.unsaved = this.owed = undefined;
		void Promise.resolve(this.flushing).then(async () => {
			const { id, owner } = this;
			if (id === undefined) return;
			await transact('readwrite', async (transaction) => {
				if ((await transaction.objectStore('saves').get(id))?.owner === owner) await removeSave(transaction, id);
			});
		});
	}

	/** Whether the game has begun and has not ended. */
	private get playing(): boolean {
		return this.unsaved ? !this.unsaved.summary : this.id !== undefined && !this.recorded;
	}

	/** Stores a change, and answers once it is committed or the store has failed. */
	private async keep(change: SaveChange): Promise<Result<undefined>> {
		if (this.standing === 'owner') {
			// A store that has missed a change needs the whole game.
			this.unsaved = this.unsaved ? { ...change, extent: 'whole' } : change;
			// A store that is still busy with an earlier change has been waited for once, and is not waited for again.
			if (!this.flushing) {
				this.flushing = this.flush();
				await withTimeout(this.flushing);
			}
		}
		if (this.standing === 'taken-over') return refuse('taken-over', { deleted: this.deleted });
		if (change.extent !== 'clock') this.owed = this.unsaved;
		return KEPT;
	}

	/** Writes until the store has caught up, or fails. */
	private async flush(): Promise<Attempt<undefined>> {
		for (let change = this.unsaved; change; change = this.unsaved) {
			if (!(await this.store(change))) break;
			if (this.unsaved === change) this.unsaved = this.owed = undefined;
		}
		this.flushing = undefined;
		return { value: undefined };
	}

	/** Writes one change, and says whether it was committed. */
	private async store(change: SaveChange): Promise<boolean> {
		// A game that is reopened leaves its record as it is, and goes on under a new id.
		const id = this.id === undefined || this.recorded ? newId() : this.id;
		const { value: owned } = await transact('readwrite', (transaction) => this.put(transaction, id, change));
		if (owned === false) this.giveUp();
		if (!owned) return false;
		if (this.id === undefined) setTimeout(askToPersist, PERSIST_DELAY_MS);
		this.id = id;
		this.recorded = change.summary !== undefined;
		this.taught ||= this.recorded;
		return true;
	}

	/** Puts a change in a transaction, unless another tab has taken, ended or deleted the game. */
	private async put(transaction: WriteTransaction, id: string, change: SaveChange): Promise<boolean> {
		// A game's first write has an id that nobody else knows, and so no owner to wait for.
		const head = id === this.id ? await transaction.objectStore('saves').get(id) : undefined;
		if (head ? head.owner !== this.owner : id === this.id && (await isGone(transaction, id))) {
			this.deleted = !head && (await transaction.objectStore('deleted').count(id)) > 0;
			return false;
		}
		if (change.summary) {
			await putRecord(transaction, id, change.history, change.summary);
			if (change.lesson && !this.taught) await putLesson(transaction, change.lesson);
		} else {
			// A save is missing when it is new, or when the browser's data was cleared during the game.
			const put = head ? { clock: putHead, move: putMove, whole: putSave }[change.extent] : putSave;
			await put(transaction, id, this.owner, change);
		}
		return true;
	}

	/** Stops saving. The new owner never saw the moves that the store had refused, so they become a game of their own. */
	private giveUp(): void {
		if (this.owed) void new BrowserSaver().keep(this.owed);
		this.standing = 'taken-over';
		this.unsaved = this.owed = undefined;
	}
}

/** The saver of a new game. Nothing is stored until the first move, which should not have to wait for the database to open. */
export function newSaver(): BrowserSaver {
	connectAhead();
	return new BrowserSaver();
}

/** Takes a stored game, and reads it in the same transaction. Undefined if it is not there or cannot be opened. */
export async function claimGame(id: string): Promise<{ match: Match; saver: BrowserSaver } | undefined> {
	const owner = randomTag();
	const claimed = await write(async (transaction) => {
		const game = await readGame(transaction, id);
		if (game.ok && !game.value.recorded) {
			const saves = transaction.objectStore('saves');
			await saves.put({ ...(await saves.get(id)), owner, elapsed: game.value.history.elapsed }, id);
		}
		return game;
	});
	const game = claimed.value ?? (await read((transaction) => readGame(transaction, id))).value;
	if (!game?.ok) return undefined;
	const { match } = await matchOf(game.value);
	if (!match) return undefined;
	if (game.value.recorded) return { match, saver: new BrowserSaver(id, owner, true) };
	// A save that cannot be taken, as in a full store, stays as it is, and the game goes on as a copy.
	if (claimed.trouble) return { match, saver: newSaver() };
	const saver = new BrowserSaver(id, owner);
	// The page may have been closed between the last move and the record.
	const outcome = match.game.rules.outcome(match.state);
	if (outcome) await saver.finish(match.history(), outcome, lessonFrom(match));
	return { match, saver };
}

/** What `hard` has learnt on a topic, oldest first. */
export async function readLessons(topic: string): Promise<string[]> {
	return (await read((transaction) => lessonsOn(transaction, topic))).value ?? [];
}
