// This browser's games as the client lists and deletes them.
import type { Deletion, GameStore, Listed, ListedGame } from '../../../client/lists/model.js';
import { isBarelyBegun } from '../../../client/losses.js';
import { GAME_IDS } from '../../../games/index.js';
import { deleteGames, inspectGame, readLibrary, type SavedGame } from '../../storage/library.js';
import { forgetTable, openTables } from '../../storage/tables.js';
import type { TroubleKind } from '../../storage/trouble.js';

/** A save with more moves than this, the computers' included, is not opened to see whether it was barely begun. */
const SHORT_GAME = 12;

/** An unfinished game in a list. */
async function listedSave(save: SavedGame): Promise<ListedGame> {
	const match = save.moves <= SHORT_GAME ? (await inspectGame(save.id)).match : undefined;
	return { ...save, kind: 'save', barelyBegun: match !== undefined && isBarelyBegun(match) };
}

/** The tables that are waiting or on. */
export function listedTables(): Listed<'table'>[] {
	const known = openTables().filter(({ open }) => GAME_IDS.includes(open.game));
	return known.map(({ id, changed, open }) => ({
		...open,
		kind: 'table',
		id,
		changed,
		others: open.others ? [open.others] : [],
	}));
}

/** The address that opens a stored game. */
export function addressOf(stored: Pick<Listed<'save' | 'table' | 'record'>, 'kind' | 'id' | 'game'>): string {
	return `#/${{ save: stored.game, table: 'table', record: 'replay' }[stored.kind]}/${stored.id}`;
}

export class BrowserGameStore implements GameStore {
	/** Why the games could not be read the last time, if so. */
	trouble?: TroubleKind;

	/** Reads every game. */
	async list(): Promise<ListedGame[]> {
		const { value, trouble } = await readLibrary();
		const { saves = [], records = [], damaged = [] } = value ?? {};
		this.trouble = trouble;
		return [
			...listedTables(),
			...(await Promise.all(saves.map(listedSave))),
			...records.map((score): ListedGame => ({ ...score, kind: 'record', id: score.record })),
			...damaged.map((id): ListedGame => ({ kind: 'damaged', id })),
		];
	}

	/** Forgets some tables, and deletes the other games all together or not at all. */
	async delete(games: readonly ListedGame[]): Promise<Deletion> {
		for (const { id, kind } of games) if (kind === 'table') forgetTable(id);
		const stored = games.filter(({ kind }) => kind !== 'table');
		const { value: spared } = stored.length > 0 ? await deleteGames(stored) : { value: 0 };
		const failed = spared === undefined ? stored.length : 0;
		return { deleted: games.length - failed - (spared ?? 0), spared: spared ?? 0, failed };
	}
}
