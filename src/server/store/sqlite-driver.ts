// Lets kysely use one libsql connection. Its own SQLite driver would wait for locks and for the disk on the event loop.
import { setTimeout as sleep } from 'node:timers/promises';
import type { CompiledQuery, DatabaseConnection, Driver, QueryResult } from 'kysely';
import pLimit from 'p-limit';
import { DATABASE_TIMEOUT_MS } from './engine.js';

/** How long to wait before asking again for a lock, in milliseconds. */
const RETRY_MS = 2;

/** What is used of `libsql/promise`. `exec` runs on a thread of its own. */
export interface Libsql {
	exec(sql: string): Promise<void>;
	prepare(sql: string): Promise<Statement>;
	readonly inTransaction: boolean;
	close(): void;
}

interface Statement {
	all(parameters: readonly unknown[]): Promise<unknown[]>;
}

/** Whether an error means that another connection holds a lock on the file. */
export const isLocked = (error: unknown): boolean => /database is locked/.test(String(error));

/** Tries something again for as long as the file is locked, within reason. SQLite's own waiting would hold up a thread. */
export async function retryWhileLocked<Answer>(attempt: () => Promise<Answer>): Promise<Answer> {
	const deadline = performance.now() + DATABASE_TIMEOUT_MS;
	for (;;) {
		try {
			return await attempt();
		} catch (error) {
			if (!isLocked(error) || performance.now() > deadline) throw error;
			await sleep(RETRY_MS);
		}
	}
}

export class SqliteDriver implements Driver, DatabaseConnection {
	/** The prepared statements, by their text. */
	private readonly statements = new Map<string, Statement>();
	/** Those who want the connection, in order, and what ends the turn of the one who has it. */
	private readonly queue = pLimit({ concurrency: 1, rejectOnClear: true });
	private release?: () => void;
	/** Why the queue was last turned away. */
	private failure?: unknown;
	private closed = false;

	/** A driver for a connection that is open. */
	constructor(private readonly sqlite: Libsql) {}

	/** There is nothing left to set up. */
	async init(): Promise<void> {}

	/** Gives the connection once those ahead have done with it. */
	async acquireConnection(): Promise<DatabaseConnection> {
		if (this.closed) throw new Error('the database is closed');
		return new Promise((give, refuse) => {
			const hold = (release: () => void): void => {
				this.release = release;
				give(this);
			};
			this.queue(() => new Promise<void>(hold)).catch(() => refuse(this.failure));
		});
	}

	/** Hands the connection to the next in the queue. */
	async releaseConnection(): Promise<void> {
		this.release?.();
	}

	/** Takes the file's one write lock. If another process keeps it, the whole queue fails now, and not one wait after another. */
	async beginTransaction(): Promise<void> {
		await retryWhileLocked(() => this.sqlite.exec('begin immediate')).catch((error) => {
			this.failure = error;
			this.queue.clearQueue();
			throw error;
		});
	}

	/** Commits, and waits for the disk. */
	commitTransaction(): Promise<void> {
		return retryWhileLocked(() => this.sqlite.exec('commit'));
	}

	/** Rolls back, unless the failure has done so itself, as a full disk may. */
	async rollbackTransaction(): Promise<void> {
		if (this.sqlite.inTransaction) await this.sqlite.exec('rollback');
	}

	/** Runs a statement, which is prepared the first time. */
	async executeQuery<Row>({ sql, parameters }: CompiledQuery): Promise<QueryResult<Row>> {
		const statement = this.statements.get(sql) ?? (await retryWhileLocked(() => this.sqlite.prepare(sql)));
		this.statements.set(sql, statement);
		return { rows: (await retryWhileLocked(() => statement.all(parameters))) as Row[] };
	}

	/** Gives a statement's rows as one chunk. */
	async *streamQuery<Row>(query: CompiledQuery): AsyncIterableIterator<QueryResult<Row>> {
		yield await this.executeQuery(query);
	}

	/** Closes the connection once the queue is served, with everything moved from the write-ahead log into the file itself. */
	async destroy(): Promise<void> {
		const turn = this.acquireConnection();
		this.closed = true;
		// Whatever fails here, the log keeps what was committed, and the next start reads it.
		await turn.then(() => this.sqlite.exec('pragma wal_checkpoint(truncate)')).catch(() => {});
		this.statements.clear();
		this.sqlite.close();
	}
}
