// Opens the store. Each database's code is loaded only when it is the one in use.
import type { Language } from '../../core/language.js';
import { ok, type Result } from '../../core/result.js';
import type { WriteLog } from './engine.js';
import { TableStore } from './table-store.js';

/** A SQLite file, or the URL of a PostgreSQL database. */
export type StoreLocation = { file: string } | { url: string };

/** Opens a database and brings its schema up to date. `explainStore` words a refusal; `language` is the log's. */
export async function openStore(location: StoreLocation, log: WriteLog, language: Language = 'en'): Promise<Result<TableStore>> {
	const engine =
		'file' in location
			? await (await import('./sqlite.js')).openSqlite(location.file)
			: await (await import('./postgres.js')).openPostgres(location.url, log, language);
	return engine.ok ? ok(new TableStore(engine.value)) : engine;
}
