// The little that differs between SQLite and PostgreSQL. The store and its migrations are written once, on top of this.
import type { Kysely, RawBuilder } from 'kysely';
import type { TableStore } from './table-store.js';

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

export interface SqlEngine extends Pick<TableStore, 'broadcast' | 'listen' | 'close'> {
	readonly db: Database;
	/** Runs one statement that writes, and answers once it is on the disk. */
	commit<Answer>(statement: (db: Database) => Promise<Answer>): Promise<Answer>;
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
}
