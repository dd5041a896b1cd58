// What the host needs of the place where it runs: somewhere to keep games, a clock, and somewhere to think.
import type { History } from '../core/match.js';
import type { Result } from '../core/result.js';
import type { Outcome } from '../core/rules.js';
import type { Job } from './tasks.js';

/**
 * The answer to a change that must be kept. A refusal makes the host take the change back before anyone sees it, and
 * `taken-over` also stops the game here. A store that only fails, as on a full disk, warns by itself and answers `ok`.
 */
export type Saved = Result<undefined> | Promise<Result<undefined>>;

/** What `hard` learnt from a game, and which games it applies to. */
export interface Lesson {
	readonly topic: string;
	readonly text: string;
}

/** The one owner of a game's save. Each call gets the whole game, so that a store which fell behind can catch up. */
export interface Saver {
	/**
	 * Whether, in a game against the clock, a move that does not end it is announced while this store is still taking it. Such
	 * a store refuses only by stopping the game, and its client keeps each move by itself until the answer comes.
	 */
	readonly announcesEarly?: true;
	/** Keeps the last move of the history, which has just been made. */
	append(history: History): Saved;
	/** Keeps what changes between moves: the clock's reading, and the count of wasted moves. */
	clock(history: History): Saved;
	/** Keeps a game that has changed in some other way, as by an undo, which may also reopen a finished game. */
	replace(history: History): Saved;
	/** Turns the save into a record. The last move has been kept already. */
	finish(history: History, outcome: Outcome, lesson?: Lesson): Saved;
	/** Keeps whatever is not yet kept, and lets go. It may be called as the program exits, so it waits for nothing. */
	close(history: History): void;
}

/** Time, and timers. */
export interface Clock {
	/** Milliseconds from any fixed moment; they never go back. */
	now(): number;
	/** Calls back once after so many milliseconds, and gives the way to cancel that. */
	after(ms: number, callback: () => void): () => void;
}

/** Somewhere to do the work that may take long. */
export interface Runner {
	run(job: Job): Promise<unknown>;
}

export interface HostPorts {
	readonly saver: Saver;
	readonly clock: Clock;
	readonly runner: Runner;
	/** Fresh secret numbers, at least four of 32 bits. With them no draw or computer's choice follows from the seed. */
	entropy?(): readonly number[];
	/** Takes an error in a computer's turn, which would otherwise end the program. */
	onError?(error: unknown): void;
}
