// The store, in SQL that both databases speak.
import { sql } from 'kysely';
import type { Entry } from '../../core/match.js';
import type { SqlEngine } from './engine.js';
import { GroupCommit } from './group-commit.js';
import type { StoreListener, TableRow, TableStore } from './table-store.js';

/** How many tables one statement of `expire` removes; moves get their turn between two. */
const EXPIRED_AT_ONCE = 100;

/** Where a table's own row goes when it is listed with its moves: before them all. */
const ROW_PLY = -1;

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

export class SqlStore implements TableStore {
	private readonly newTables = new GroupCommit<NewTable>((tables) => this.insertTables(tables));
	private readonly newMoves = new GroupCommit<NewMove>((moves) => this.insertMoves(moves));
	private closed?: Promise<void>;

	/** A store on a database whose schema is up to date. */
	constructor(private readonly engine: SqlEngine) {}

	/** Adds a table with the next group. */
	create(id: string, data: string): Promise<boolean> {
		return this.newTables.add(id, { id, data });
	}

	/** Reads the row and the moves in one statement, so that both are of the same moment. */
	async load(id: string, fromPly: number): Promise<{ row: TableRow; moves: Entry[] } | undefined> {
		const { rows } = await sql<{ version: number; json: string }>`
			select ${sql.lit(ROW_PLY)} as ply, version, data as json from recreio_tables where id = ${id}
			union all
			select ply, 0, entry from recreio_moves where table_id = ${id} and ply >= ${fromPly}
			order by ply`.execute(this.engine.db);
		const [table, ...moves] = rows;
		return table && { row: { id, version: table.version, data: table.json }, moves: moves.map(({ json }) => JSON.parse(json)) };
	}

	/** Replaces a row's data, unless somebody else got there first. */
	async update(id: string, version: number, data: string): Promise<boolean> {
		const { rows } = await this.engine.commit((db) =>
			sql`
				update recreio_tables set data = ${data}, version = version + 1, changed_at = ${Date.now()}
				where id = ${id} and version = ${version}
				returning ${this.engine.notice('id')}`.execute(db),
		);
		return rows.length > 0;
	}

	/** Adds a move with the next group. */
	append(id: string, ply: number, entry: Entry): Promise<boolean> {
		return this.newMoves.add(moveKey(id, ply), { id, ply, entry: JSON.stringify(entry) });
	}

	/** Counts the tables. */
	async count(): Promise<number> {
		const { rows } = await sql<{ total: number | string }>`select count(*) as total from recreio_tables`.execute(
			this.engine.db,
		);
		return Number(rows[0].total);
	}

	/** Removes idle tables a few at a time. Their moves go with them, by the foreign key. */
	async expire(before: number): Promise<number> {
		const removeSome = sql`
			delete from recreio_tables where id in (
				select id from recreio_tables
				where changed_at < ${Math.ceil(before)}
				and not exists (select 1 from recreio_moves where table_id = id and made_at >= ${Math.ceil(before)})
				limit ${sql.lit(EXPIRED_AT_ONCE)}
			) returning ${this.engine.notice('id')}`;
		let total = 0;
		for (;;) {
			const { rows } = await this.engine.commit((db) => removeSome.execute(db));
			total += rows.length;
			if (rows.length < EXPIRED_AT_ONCE) return total;
		}
	}

	/** Sends text to the other processes. */
	broadcast(text: string): void {
		this.engine.broadcast(text);
	}

	/** Adds a listener for what the other processes do. */
	listen(listener: StoreListener): void {
		this.engine.listen(listener);
	}

	/** Asks the database for something that it has to read. */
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
		const { rows } = await this.engine.commit((db) =>
			sql<{ id: string }>`
				insert into recreio_tables (id, version, data, changed_at)
				select given.value ->> 'id', 0, given.value ->> 'data', ${Date.now()} from ${this.engine.given(tables)} where true
				on conflict do nothing returning id`.execute(db),
		);
		return rows.map(({ id }) => id);
	}

	/** Inserts moves, and gives the keys that were free. A move for a table that is gone is left out, and fails no other. */
	private async insertMoves(moves: NewMove[]): Promise<string[]> {
		const { rows } = await this.engine.commit((db) =>
			sql<{ table_id: string; ply: number }>`
				insert into recreio_moves (table_id, ply, entry, made_at)
				select given.value ->> 'id', cast(given.value ->> 'ply' as integer), given.value ->> 'entry', ${Date.now()}
				from ${this.engine.given(moves)}
				where exists (select 1 from recreio_tables where id = given.value ->> 'id' ${this.engine.holdRows})
				on conflict do nothing returning table_id, ply, ${this.engine.notice('table_id')}`.execute(db),
		);
		return rows.map(({ table_id, ply }) => moveKey(table_id, ply));
	}
}
