// The data folder's games as the client lists and deletes them. A list only looks: a game is read for playing once it is claimed.
import type { Deletion, GameStore, Listed, ListedGame } from '../client/lists/model.js';
import { isBarelyBegun, lossOnDropping } from '../client/losses.js';
import { deleteRecord, deleteSave } from './storage/deleting.js';
import { keepLoss } from './storage/losses.js';
import { listRecords } from './storage/records.js';
import { previewSaves, type SaveFile } from './storage/saves.js';
import type { DataFolder } from './storage/store.js';
import { deleteTicket, openTickets } from './storage/tickets.js';

/** The unfinished games and tables. */
async function unfinishedIn(store: DataFolder): Promise<ListedGame[]> {
	const games: ListedGame[] = openTickets(store).map(({ id, game, changed, others = [], server, served = false }) => ({
		kind: 'table',
		id,
		game,
		changed,
		others,
		server: { host: new URL(server).host, own: served },
	}));
	for await (const { match, path, changed } of previewSaves(store))
		games.push({
			...match.setup,
			kind: 'save',
			id: path,
			changed,
			moves: match.entries.length,
			practice: match.practice,
			barelyBegun: isBarelyBegun(match),
		});
	return games;
}

/** The file of a listed save. */
export function saveFileOf({ id, game, changed }: Listed<'save'>): SaveFile {
	return { path: id, game, changed };
}

/** Deletes a game, unless it is a save that has got another owner or more moves since it was listed. */
async function deleteGame(store: DataFolder, game: ListedGame): Promise<keyof Deletion> {
	if (game.kind !== 'save')
		return (game.kind === 'table' ? deleteTicket(store, game) : game.kind === 'record' && deleteRecord(store, game))
			? 'deleted'
			: 'failed';
	const { value: now } = await previewSaves(store, [saveFileOf(game)]).next();
	if (now?.match.entries.length !== game.moves) return 'spared';
	const loss = lossOnDropping(now.match);
	return (!loss || keepLoss(store, loss)) && deleteSave(store, saveFileOf(game)) ? 'deleted' : 'failed';
}

/** The unfinished games of a data folder, or its finished ones. */
export function gameStoreOf(store: DataFolder, which: 'unfinished' | 'finished'): GameStore {
	return {
		list: async () =>
			which === 'unfinished'
				? unfinishedIn(store)
				: listRecords(store).map((score) => ({ ...score, kind: 'record', id: score.record })),
		async delete(games) {
			const deletion = { deleted: 0, spared: 0, failed: 0 };
			for (const game of games) deletion[await deleteGame(store, game)]++;
			return deletion;
		},
	};
}
