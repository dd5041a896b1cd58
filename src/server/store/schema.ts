// The steps that make the database's tables, and bring any older version of them up to date.
import { sql } from 'kysely';
import { ok, type Result, refuse } from '../../core/result.js';
import type { Database, SqlEngine } from './engine.js';

/** Version 1: tables and their moves. */
async function createTables(db: Database, engine: SqlEngine): Promise<void> {
	await db.schema
		.createTable('recreio_tables')
		.addColumn('id', 'text', (column) => column.notNull().primaryKey())
		.addColumn('version', 'integer', (column) => column.notNull())
		.addColumn('data', 'text', (column) => column.notNull())
		.addColumn('changed_at', 'bigint', (column) => column.notNull())
		.execute();
	await db.schema.createIndex('recreio_tables_by_change').on('recreio_tables').column('changed_at').execute();
	await db.schema
		.createTable('recreio_moves')
		.addColumn('table_id', 'text', (column) => column.notNull().references('recreio_tables.id').onDelete('cascade'))
		.addColumn('ply', 'integer', (column) => column.notNull())
		.addColumn('entry', 'text', (column) => column.notNull())
		.addColumn('made_at', 'bigint', (column) => column.notNull())
		.addPrimaryKeyConstraint('recreio_moves_key', ['table_id', 'ply'])
		.modifyEnd(engine.inKeyOrder)
		.execute();
}

/** The step at index N takes version N to N + 1. A released step never changes: add another, and a fixture for it. */
const MIGRATIONS = [createTables];

/** Brings the schema up to date, all or nothing. One from a newer Recreio is refused untouched. */
export function migrate(engine: SqlEngine): Promise<Result<void>> {
	return engine.alone(async (db) => {
		await sql`create table if not exists recreio_schema (version integer not null)`.execute(db);
		const version = (await db.selectFrom('recreio_schema').select('version').executeTakeFirst())?.version ?? 0;
		if (version > MIGRATIONS.length) return refuse('newer-database', { count: version, limit: MIGRATIONS.length });
		if (version < MIGRATIONS.length) {
			for (const step of MIGRATIONS.slice(version)) await step(db, engine);
			await db.deleteFrom('recreio_schema').execute();
			await db.insertInto('recreio_schema').values({ version: MIGRATIONS.length }).execute();
		}
		return ok(undefined);
	});
}
