// The games in this browser: listing, opening and deleting them.
import type * as v from 'valibot';
import type { Score } from '../../client/scores.js';
import type { Match } from '../../core/match.js';
import { refuse } from '../../core/result.js';
import { GAME_IDS, listedUnder } from '../../games/index.js';
import { SummarySchema } from '../../host/formats.js';
import type { Restored } from '../../host/restore.js';
import { byFinish } from '../../host/storing.js';
import { type Attempt, type ReadTransaction, read, write } from './database.js';
import { HeadSchema, matchOf, readAll, readGame } from './reading.js';
import { newSaver } from './saver.js';
import { removeSave } from './writing.js';

/** An unfinished game, as a list shows it. */
export type SavedGame = v.InferOutput<typeof HeadSchema> & { readonly id: string };

/** Every unfinished game, newest first; every finished one, oldest first; and the ids of the entries that make no sense. */
export interface StoredGames {
	readonly saves: SavedGame[];
	readonly scores: Score[];
	readonly damaged: string[];
}

/** Parts the entries of games that this Recreio has from the rest, which count as damaged. */
function known<Entry extends { game: string }>(sound: [string, Entry][], damaged: string[]): [[string, Entry][], string[]] {
	const isKnown = ([, entry]: [string, Entry]): boolean => GAME_IDS.includes(listedUnder(entry));
	return [sound.filter(isKnown), [...damaged, ...sound.filter((entry) => !isKnown(entry)).map(([id]) => id)]];
}

/** The saves, from their heads alone. */
async function savesIn(transaction: ReadTransaction): Promise<Omit<StoredGames, 'scores'>> {
	const all = await readAll(transaction, 'saves', HeadSchema);
	const [sound, damaged] = known(all.sound, all.damaged);
	return { saves: sound.map(([id, head]) => ({ ...head, id })).sort((a, b) => b.changed - a.changed), damaged };
}

/** The finished games, from their results alone. */
async function scoresIn(transaction: ReadTransaction): Promise<Omit<StoredGames, 'saves'>> {
	const all = await readAll(transaction, 'results', SummarySchema);
	const [sound, damaged] = known(all.sound, all.damaged);
	const scores = sound.map(([record, summary]) => ({ ...summary, record }));
	return { scores: scores.sort(byFinish), damaged };
}

/** All that the store holds, or why it cannot be read. */
export function readLibrary(): Promise<Attempt<StoredGames>> {
	return read(async (transaction) => {
		const [unfinished, finished] = await Promise.all([savesIn(transaction), scoresIn(transaction)]);
		return { ...unfinished, ...finished, damaged: [...unfinished.damaged, ...finished.damaged] };
	});
}

/** The unfinished games, newest first. */
export async function listSaves(): Promise<SavedGame[]> {
	return (await read(savesIn)).value?.saves ?? [];
}

/** The finished games, oldest first. */
export async function listScores(): Promise<Score[]> {
	return (await read(scoresIn)).value?.scores ?? [];
}

/** A stored game, without taking it, or why it cannot be opened. */
export async function inspectGame(id: string): Promise<Restored> {
	const game = (await read((transaction) => readGame(transaction, id))).value ?? refuse('save-gone');
	return game.ok ? matchOf(game.value) : game;
}

/** The game in a record, or in a save as far as it has come. */
export async function openRecord(id: string): Promise<Match | undefined> {
	return (await inspectGame(id)).match;
}

/** Stores an unfinished game as a new one, and gives its id. */
export async function storeMatch(match: Match): Promise<string | undefined> {
	const saver = newSaver();
	await saver.replace(match.history());
	return saver.id;
}

/**
 * Deletes some games, and gives how many it spared: the saves that no longer have the `moves` that they were listed with.
 * Each deleted game leaves a mark, so that a tab which still plays it does not write it again.
 */
export function deleteGames(games: readonly { id: string; moves?: number }[]): Promise<Attempt<number>> {
	return write(async (transaction) => {
		let spared = 0;
		for (const { id, moves } of games) {
			if (moves !== undefined && moves !== (await transaction.objectStore('saves').get(id))?.moves) {
				spared++;
				continue;
			}
			await removeSave(transaction, id);
			for (const name of ['records', 'results']) await transaction.objectStore(name).delete(id);
			await transaction.objectStore('deleted').put(true, id);
		}
		return spared;
	});
}
