// The online tables that this browser has come to, each with the token that holds its seat. They are in local storage,
// which every tab sees at once; without it they last for the visit.
import * as v from 'valibot';
import { TABLE_ID, TOKEN } from '../../host/protocol.js';
import { reportTrouble } from './trouble.js';

const PREFIX = 'recreio.table.';

/** How long a token is kept where no game waits for it, in milliseconds. */
const SPARE_MS = 90 * 24 * 3600 * 1000;

const KeptTableSchema = v.object({
	token: v.pipe(v.string(), v.regex(TOKEN)),
	/** When it was last seen, in milliseconds since 1970. */
	changed: v.fallback(v.pipe(v.number(), v.safeInteger()), 0),
	/** While there is a game to go back to: the game as it is chosen, whether it has begun, and the names of the others. */
	open: v.fallback(
		v.optional(v.object({ game: v.string(), begun: v.fallback(v.boolean(), false), others: v.string() })),
		undefined,
	),
});

export interface KeptTable extends Readonly<v.InferOutput<typeof KeptTableSchema>> {
	/** The table's id or, for one that is still being made, the address that makes it. */
	readonly id: string;
}

export type OpenTable = KeptTable & { readonly open: NonNullable<KeptTable['open']> };

/** What the storage would not take, by id. */
const unstored = new Map<string, KeptTable>();

/** The table with some id, if it is kept and makes sense. */
export function keptTable(id: string): KeptTable | undefined {
	if (unstored.has(id)) return unstored.get(id);
	try {
		return { id, ...v.parse(KeptTableSchema, JSON.parse(localStorage.getItem(PREFIX + id) ?? '{}')) };
	} catch {
		return undefined;
	}
}

/** Keeps a table's token, and what a list shows of it if it is to be listed. */
export function keepTable(id: string, token: string, open?: KeptTable['open']): void {
	const kept = { token, changed: Date.now(), open };
	try {
		localStorage.setItem(PREFIX + id, JSON.stringify(kept));
		unstored.delete(id);
	} catch (error) {
		unstored.set(id, { id, ...kept });
		reportTrouble(error);
	}
}

/** Forgets a table, and with it the seat. */
export function forgetTable(id: string): void {
	unstored.delete(id);
	try {
		localStorage.removeItem(PREFIX + id);
	} catch {
		// Then it was never stored.
	}
}

/** Every table that is kept. */
function keptTables(): KeptTable[] {
	const ids = new Set(unstored.keys());
	try {
		for (const key of Object.keys(localStorage)) if (key.startsWith(PREFIX)) ids.add(key.slice(PREFIX.length));
	} catch {
		// Those of this visit are all that there are.
	}
	return [...ids].flatMap((id) => keptTable(id) ?? []);
}

/** The tables that are waiting or on, the one seen last first. */
export function openTables(): OpenTable[] {
	return keptTables()
		.filter((table): table is OpenTable => table.open !== undefined && TABLE_ID.test(table.id))
		.sort((a, b) => b.changed - a.changed);
}

/** Forgets the tokens of games that ended long ago, or were only watched. */
export function forgetSpareTokens(): void {
	for (const { id, open, changed } of keptTables()) if (!open && Date.now() - changed > SPARE_MS) forgetTable(id);
}
