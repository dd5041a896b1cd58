// The server's store, in SQL that both databases speak. A table is a row and a log of moves; a process holds only a cache of them.
import { sql } from 'kysely';
import type { Entry } from '../../core/match.js';
import type { SqlEngine, StoreListener } from './engine.js';
import { GroupCommit } from './group-commit.js';

/** How many tables one statement of `expire` removes; moves get their turn between two. */
const EXPIRED_AT_ONCE = 100;

/** Where a table's own row goes when it is listed with its moves: before them all. */
const ROW_PLY = -1;

/** A table's row. `data` is the server's own JSON, and `version` counts its changes from 0. */
export interface TableRow {
	readonly id: string;
	readonly version: number;
	readonly data: string;
}

interface NewTable {
	readonly id: string;
	readonly data: string;
}

interface NewMove {
	readonly id: string;
	readonly ply: number;
	/** The entry as JSON. */
	readonly entry: string;
}

/** A move's key as one text. */
const moveKey = (id: string, ply: number): string => `${id} ${ply}`;

/**
 * Every write answers only once it is on the disk. Any call rejects, soon, while the database is down, and works once it is back.
 *
 * A write that rejects may have been committed all the same, with only its answer lost. So the caller must `load` that table
 * before it trusts its cache again. Should the write commit later still, `changed` tells of it. Trying it again is always safe.
 */
export class TableStore {
	private readonly newTables = new GroupCommit<NewTable>((tables) => this.insertTables(tables));
	private readonly newMoves = new GroupCommit<NewMove>((moves) => this.insertMoves(moves));
	private closed?: Promise<void>;

	/** A store on a database whose schema is up to date. */
	constructor(private readonly engine: SqlEngine) {}

	/** Adds a table with the next group, and says whether its id was free. */
	create(id: string, data: string): Promise<boolean> {
		return this.newTables.add(id, { id, data });
	}

	/** A table's row and its moves from some ply on, if there is such a table. One statement reads both, so they are of one moment. */
	async load(id: string, fromPly: number): Promise<{ row: TableRow; moves: Entry[] } | undefined> {
		const { rows } = await sql<{ version: number; json: string }>`
			select ${sql.lit(ROW_PLY)} as ply, version, data as json from recreio_tables where id = ${id}
			union all
			select ply, 0, entry from recreio_moves where table_id = ${id} and ply >= ${fromPly}
			order by ply`.execute(this.engine.db);
		const [table, ...moves] = rows;
		return table && { row: { id, version: table.version, data: table.json }, moves: moves.map(({ json }) => JSON.parse(json)) };
	}

	/** Replaces a row's data if it is still at `version`, and says whether it was. */
	async update(id: string, version: number, data: string): Promise<boolean> {
		const { rows } = await this.engine.commit(sql`
			update recreio_tables set data = ${data}, version = version + 1, changed_at = ${Date.now()}
			where id = ${id} and version = ${version}
			returning ${this.engine.notice('id')}`);
		return rows.length > 0;
	}

	/** Adds a move with the next group, and says whether its ply was free at a table that exists. This key settles every race. */
	append(id: string, ply: number, entry: Entry): Promise<boolean> {
		return this.newMoves.add(moveKey(id, ply), { id, ply, entry: JSON.stringify(entry) });
	}

	/** Counts the tables. */
	async count(): Promise<number> {
		const counting = sql<{ total: number | string }>`select count(*) as total from recreio_tables`;
		const { rows } = await counting.execute(this.engine.db);
		return Number(rows[0].total);
	}

	/** Removes the tables with no change or move since a time, in milliseconds since 1970, and gives how many. */
	async expire(before: number): Promise<number> {
		// Their moves go with them, by the foreign key.
		const removeSome = sql`
			delete from recreio_tables where id in (
				select id from recreio_tables
				where changed_at < ${Math.ceil(before)}
				and not exists (select 1 from recreio_moves where table_id = id and made_at >= ${Math.ceil(before)})
				limit ${sql.lit(EXPIRED_AT_ONCE)}
			) returning ${this.engine.notice('id')}`;
		let total = 0;
		for (;;) {
			const { rows } = await this.engine.commit(removeSome);
			total += rows.length;
			if (rows.length < EXPIRED_AT_ONCE) return total;
		}
	}

	/** Sends some short text to the other processes, if there are any. It may be lost, and never fails. */
	broadcast(text: string): void {
		this.engine.broadcast(text);
	}

	/** Adds a listener for what the other processes do. It must not throw. */
	listen(listener: StoreListener): void {
		this.engine.listen(listener);
	}

	/** Rejects unless the database answers a question for which it has to read. */
	async ping(): Promise<void> {
		await this.engine.db.selectFrom('recreio_schema').select('version').execute();
	}

	/** Lets the writes that wait finish, and then lets go of the database. */
	close(): Promise<void> {
		this.closed ??= Promise.all([this.newTables.settled(), this.newMoves.settled()]).then(() => this.engine.close());
		return this.closed;
	}

	/** Inserts tables, and gives the ids that were free. SQLite needs a `where` to tell `on conflict` from a join's `on`. */
	private async insertTables(tables: NewTable[]): Promise<string[]> {
		const { rows } = await this.engine.commit(sql<{ id: string }>`
			insert into recreio_tables (id, version, data, changed_at)
			select given.value ->> 'id', 0, given.value ->> 'data', ${Date.now()} from ${this.engine.given(tables)} where true
			on conflict do nothing returning id`);
		return rows.map(({ id }) => id);
	}

	/** Inserts moves, and gives the keys that were free. A move for a table that is gone is left out, and fails no other. */
	private async insertMoves(moves: NewMove[]): Promise<string[]> {
		const { rows } = await this.engine.commit(sql<{ table_id: string; ply: number }>`
			insert into recreio_moves (table_id, ply, entry, made_at)
			select given.value ->> 'id', cast(given.value ->> 'ply' as integer), given.value ->> 'entry', ${Date.now()}
			from ${this.engine.given(moves)}
			where exists (select 1 from recreio_tables where id = given.value ->> 'id' ${this.engine.holdRows})
			on conflict do nothing returning table_id, ply, ${this.engine.notice('table_id')}`);
		return rows.map(({ table_id, ply }) => moveKey(table_id, ply));
	}
}
