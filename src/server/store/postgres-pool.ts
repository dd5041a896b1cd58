// The connections that run statements on PostgreSQL, in the shape that kysely takes.
import { Socket } from 'node:net';
import type { PostgresPool, PostgresPoolClient } from 'kysely';
import { type ClientConfig, DatabaseError, Pool } from 'pg';
import { DATABASE_TIMEOUT_MS } from './engine.js';

/** The most connections that one process runs statements on. It has one more, which listens. */
const MOST_CONNECTIONS = 8;

/** A socket that does not wait long for a frozen server to answer its goodbye, which would keep the program from ending. */
function newSocket(): Socket {
	const socket = new Socket();
	return socket.once('finish', () => socket.destroy());
}

/** How every connection is made: with a limit to each wait, on both sides, so that no lock outlives a process that hangs. */
export function clientConfig(url: string): ClientConfig {
	return {
		connectionString: url,
		fallback_application_name: 'recreio',
		connectionTimeoutMillis: DATABASE_TIMEOUT_MS,
		query_timeout: DATABASE_TIMEOUT_MS,
		statement_timeout: DATABASE_TIMEOUT_MS,
		idle_in_transaction_session_timeout: DATABASE_TIMEOUT_MS,
		stream: newSocket,
	};
}

/** A pool that keeps statements prepared, and throws away a connection on which one got no answer. */
export function createPool(config: ClientConfig): PostgresPool {
	const pool = new Pool({ ...config, max: MOST_CONNECTIONS });
	// A connection that breaks fails its statement, if it has one, and leaves the pool. Unheard, its event would end the program.
	pool.on('error', () => {}).on('connect', (client) => client.on('error', () => {}));
	/** The name under which each statement is prepared, by its text. */
	const names = new Map<string, string>();

	/** Borrows a connection. */
	async function connect(): Promise<PostgresPoolClient> {
		const client = await pool.connect();
		let broken = false;
		/** Runs a statement by its name. */
		async function query(text: string, values: unknown[]): Promise<unknown> {
			if (!names.has(text)) names.set(text, `recreio_${names.size}`);
			return client.query({ name: names.get(text), text, values }).catch((error) => {
				broken ||= !(error instanceof DatabaseError) || error.severity !== 'ERROR';
				throw error;
			});
		}
		return { query, release: () => client.release(broken) } as PostgresPoolClient;
	}

	return { connect, end: () => pool.end() };
}
