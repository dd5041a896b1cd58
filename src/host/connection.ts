// The one small connection through which every front end reaches the host. All that crosses it is plain JSON.
import type { Hint, Odds, Review } from '../core/brain.js';
import type { GameEvent } from '../core/events.js';
import type { Language } from '../core/language.js';
import type { ForfeitCause, History, Setup } from '../core/match.js';
import type { Refusal, Result } from '../core/result.js';
import type { GameView, Outcome } from '../core/rules.js';

export type HostRequest =
	/**
	 * A move as it is typed. `ply` is that of the update that it answers, so that a late move is never played. Over a wire it has
	 * an `id`, which stays the same when it is sent again.
	 */
	| { readonly type: 'move'; readonly move: string; readonly ply: number; readonly id?: number }
	| { readonly type: 'undo' | 'redo' | 'odds' }
	/** An outside program resigns only by forfeit, whose cause the record keeps. */
	| { readonly type: 'resign'; readonly forfeit?: ForfeitCause }
	| { readonly type: 'hint' | 'review'; readonly language: Language }
	/** Holds the clock and the computers, or lets them go. */
	| { readonly type: 'pause'; readonly paused: boolean }
	/** Says that an update has been shown for long enough, so that a computer may move. */
	| { readonly type: 'ready'; readonly ply: number };

/** What the requests that have an answer are answered with. */
interface Answers {
	readonly hint: Hint;
	readonly odds: Odds;
	readonly review: Review | undefined;
}

export type HostAnswer<Type extends HostRequest['type']> = Type extends keyof Answers ? Answers[Type] : undefined;

/** Who is behind a connection: people, or an outside program. A program's turns are `computer` to the people. */
export type Role = 'human' | 'program';

/** What led to an update. The first five change the position. */
export type Cause = 'start' | 'move' | 'undo' | 'redo' | 'time-up' | 'clock' | 'help' | 'stop';

/** The game as one connection may see it. */
export interface Update extends Pick<Setup, 'game' | 'options' | 'players' | 'names' | 'daily'> {
	readonly cause: Cause;
	/** How many moves have been made. */
	readonly ply: number;
	/** The seat whose view this is; 0 for a watcher. */
	readonly seat: number;
	readonly view: GameView;
	/** What has happened since this connection's last position, as that seat may know it. A start and an undo have none. */
	readonly events: readonly GameEvent[];
	/** At an online table: this connection's seats, of which a watcher has none, and the seats that may move now. */
	readonly seats?: readonly number[];
	readonly awaited?: readonly number[];
	/** Who is awaited: a person at this connection, a computer, a person elsewhere, or nobody since the game is over. */
	readonly turn: 'yours' | 'computer' | 'theirs' | 'over';
	/** For an outside program at its turn, the moves that it may make. */
	readonly legal?: readonly string[];
	/** Whether a person at this connection still has a part in the game. */
	readonly seated: boolean;
	readonly practice: boolean;
	readonly canUndo: boolean;
	readonly canRedo: boolean;
	readonly outcome: Outcome | null;
	/** The whole game, seed and all, once it is over. */
	readonly history?: History;
	/** Why the game cannot go on here, if so. */
	readonly stopped?: Refusal;
}

export interface Connection {
	/** Makes a request. Any update that it leads to comes before its answer. */
	send<Sent extends HostRequest>(request: Sent): Promise<Result<HostAnswer<Sent['type']>>>;
	/** Calls back with the game as it stands and after every change, until the function that it gives is called. */
	listen(listener: (update: Update) => void): () => void;
}

/** Whether an update shows another position than the one before it. */
export function changesPosition({ cause }: Pick<Update, 'cause'>): boolean {
	return cause !== 'clock' && cause !== 'help' && cause !== 'stop';
}
