// What the server needs of a database. A table is a row and a log of moves; a process holds only a cache of them.
import type { Entry } from '../../core/match.js';

/** A table's row. `data` is the server's own JSON, and `version` counts its changes from 0. */
export interface TableRow {
	readonly id: string;
	readonly version: number;
	readonly data: string;
}

/** Told of what other processes do. With SQLite it is never called. */
export interface StoreListener {
	/** Another process has changed a table's row, added a move to it, or removed it. */
	changed(table: string): void;
	/** Another process has broadcast some text. */
	heard(text: string): void;
	/** Some of those may have been missed, so every table in the cache must catch up. */
	missed(): void;
}

/**
 * Every write answers only once it is on the disk. Any call rejects, soon, while the database is down, and works once it is back.
 *
 * A write that rejects may have been committed all the same, with only its answer lost. So the caller must `load` that table
 * before it trusts its cache again. Should the write commit later still, `changed` tells of it. Trying it again is always safe.
 */
export interface TableStore {
	/** Adds a table, and says whether its id was free. */
	create(id: string, data: string): Promise<boolean>;
	/** A table's row and its moves from some ply on, or undefined if there is no such table. */
	load(id: string, fromPly: number): Promise<{ row: TableRow; moves: Entry[] } | undefined>;
	/** Replaces a row's data if it is still at `version`, and says whether it was. */
	update(id: string, version: number, data: string): Promise<boolean>;
	/** Adds the move at a ply, and says whether that ply was free at a table that exists. This key settles every race. */
	append(id: string, ply: number, entry: Entry): Promise<boolean>;
	/** How many tables there are. */
	count(): Promise<number>;
	/** Removes the tables with no change or move since a time, in milliseconds since 1970, and gives how many. */
	expire(before: number): Promise<number>;
	/** Sends some short text to the other processes, if there are any. It may be lost, and never fails. */
	broadcast(text: string): void;
	/** Adds a listener, which must not throw. */
	listen(listener: StoreListener): void;
	/** Rejects unless the database answers. */
	ping(): Promise<void>;
	/** Lets the writes under way finish, and lets go of the database. */
	close(): Promise<void>;
}
