// The little that differs between SQLite and PostgreSQL. The store and its migrations are written once, on top of this.
import type { Kysely, QueryResult, RawBuilder } from 'kysely';

/** Times are in milliseconds since 1970. The names have a prefix because a database may be shared with other programs. */
interface DatabaseSchema {
	/** One row: how many migrations have run. */
	recreio_schema: { version: number };
	recreio_tables: { id: string; version: number; data: string; changed_at: number };
	/** A move has a time of its own, so that making one need not rewrite its table's row. */
	recreio_moves: { table_id: string; ply: number; entry: string; made_at: number };
}

export type Database = Kysely<DatabaseSchema>;

/** Writes a line of the server's log. */
export type WriteLog = (message: string) => void;

/** How long a database may keep a call waiting at any one step, in milliseconds. */
export const DATABASE_TIMEOUT_MS = 3000;

/** Told of what other processes do. With SQLite it is never called. */
export interface StoreListener {
	/** Another process has changed a table's row, added a move to it, or removed it. */
	changed(table: string): void;
	/** Another process has broadcast some text. */
	heard(text: string): void;
	/** Some of those may have been missed, so every table in the cache must catch up. */
	missed(): void;
}

export interface SqlEngine {
	readonly db: Database;
	/** Runs one statement that writes, and answers once it is on the disk. */
	commit<Row>(statement: RawBuilder<Row>): Promise<QueryResult<Row>>;
	/** Runs a transaction that no other process's migration overlaps. */
	alone<Answer>(work: (db: Database) => Promise<Answer>): Promise<Answer>;
	/** A list as a table called `given`, with each item as JSON in its column `value`. One statement so serves a list of any length. */
	given(items: readonly object[]): RawBuilder<unknown>;
	/** An expression that tells the other processes, as its statement commits, of the table whose id is in a column. */
	notice(column: string): RawBuilder<unknown>;
	/** What ends a `select` so that the rows it finds stay until its statement commits. */
	readonly holdRows: RawBuilder<unknown>;
	/** What ends a `create table` whose rows are best kept in the order of its key. */
	readonly inKeyOrder: RawBuilder<unknown>;
	/** These do the work of the store's methods of the same names. */
	broadcast(text: string): void;
	listen(listener: StoreListener): void;
	close(): Promise<void>;
}
