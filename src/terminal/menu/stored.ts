// The lists of unfinished and finished games, for both forms of the menu.
import type { Game } from '../../core/game.js';
import { dateTimeText, type Language, listed } from '../../core/language.js';
import type { Match } from '../../core/match.js';
import { findGame, listedUnder } from '../../games/index.js';
import { barelyBegun, playersText, resultText } from '../../host/listing.js';
import { ruleSetOf } from '../../host/scores.js';
import { words as hostWords } from '../../host/words.js';
import { deleteRecord, deleteSave } from '../../node/storage/deleting.js';
import { listScores } from '../../node/storage/records.js';
import { previewSaves, type SaveFile } from '../../node/storage/saves.js';
import { deleteTicket, openTickets, type StoredTicket } from '../../node/storage/tickets.js';
import type { Context } from '../context.js';
import { words } from './words.js';

/** A line of a list of stored games. */
export interface StoredEntry<Value> {
	readonly label: string;
	readonly detail: string;
	/** The game to open. The line that clears several games has none. */
	readonly value?: Value;
	/** What is asked before deleting. */
	readonly question: string;
	/** Deletes what the line stands for, and says how that went. */
	remove(): Promise<string>;
}

/** An unfinished game: a save, or the ticket of an online table. */
export type Unfinished = SaveFile | StoredTicket;

/** What is said after deleting, given whether each game went. */
function report(gone: readonly boolean[], language: Language): string {
	return gone.includes(false) ? words[language].notDeleted : words[language].deleted(gone.length);
}

/** The line of one game. */
function gameEntry<Value>(
	label: string,
	facts: readonly string[],
	value: Value,
	remove: () => boolean,
	language: Language,
): StoredEntry<Value> {
	const detail = facts.filter(Boolean).join(' · ');
	const question = words[language].confirmDelete(`${label} · ${detail}`);
	return { label, detail, value, question, remove: async () => report([remove()], language) };
}

/** The line of an online table. */
async function tableEntry({ store, language }: Context, ticket: StoredTicket): Promise<StoredEntry<StoredTicket>> {
	const { table } = words[language];
	const { changed, served, server, others = [] } = ticket;
	const game = await findGame(ticket.game ?? '');
	const facts = [
		dateTimeText(changed, language),
		served ? table.servedHere : table.at(new URL(server).host),
		listed(others, language),
	];
	const title = game?.words[language].title ?? table.unknown;
	return gameEntry(title, facts, ticket, () => deleteTicket(store, ticket), language);
}

/** Whether a save is still as it was listed: with the same owner, and as many moves. */
async function isAsListed({ store }: Context, save: SaveFile, moves: number): Promise<boolean> {
	for await (const { match } of previewSaves(store, [save])) return match.entries.length === moves;
	return false;
}

/** The line of a save. Deleting it spares a game that has changed since it was listed, as the question described another. */
function saveEntry(context: Context, save: SaveFile, { game, setup, options, entries }: Match): StoredEntry<SaveFile> {
	const { store, language } = context;
	const facts = [
		dateTimeText(save.changed, language),
		hostWords[language].moves(entries.length),
		playersText(game, setup, language),
		game.words[language].describe(options),
	];
	const entry = gameEntry(game.words[language].title, facts, save, () => deleteSave(store, save), language);
	const remove = async (): Promise<string> =>
		(await isAsListed(context, save, entries.length)) ? entry.remove() : words[language].spared;
	return { ...entry, remove };
}

/** The line that deletes some games that were barely begun. One that has gone further since it was listed is spared. */
function clearingEntry({ store, language }: Context, paths: readonly string[]): StoredEntry<SaveFile> {
	const messages = words[language];
	return {
		label: messages.clear,
		detail: messages.clearHelp(paths.length),
		question: messages.confirmClear(paths.length),
		async remove() {
			const gone = [];
			for await (const { match, ...save } of previewSaves(store)) {
				if (paths.includes(save.path) && barelyBegun(match)) gone.push(deleteSave(store, save));
			}
			return report(gone, language);
		},
	};
}

/**
 * The unfinished games and tables, newest first, with those that were barely begun after the rest. The list only looks at them: a game is
 * read for playing once it has been claimed.
 */
export async function savedEntries(context: Context): Promise<StoredEntry<Unfinished>[]> {
	const { store } = context;
	const underWay: StoredEntry<Unfinished>[] = await Promise.all(openTickets(store).map((ticket) => tableEntry(context, ticket)));
	const begun = new Map<string, StoredEntry<SaveFile>>();
	for await (const { match, ...save } of previewSaves(store)) {
		const entry = saveEntry(context, save, match);
		if (barelyBegun(match)) begun.set(save.path, entry);
		else underWay.push(entry);
	}
	underWay.sort((a, b) => Number(b.value?.changed) - Number(a.value?.changed));
	return [...underWay, ...begun.values(), ...(begun.size > 1 ? [clearingEntry(context, [...begun.keys()])] : [])];
}

/** The finished games, newest first, by the paths of their records. */
export function recordEntries({ store, language }: Context, games: readonly Game[]): StoredEntry<string>[] {
	return listScores(store)
		.reverse()
		.flatMap((score) => {
			const game = games.find(({ id }) => id === listedUnder(score));
			if (!game) return [];
			const facts = [
				dateTimeText(score.finished, language),
				resultText(game, score, language),
				playersText(game, score, language),
				ruleSetOf(game, score, language),
			];
			return gameEntry(game.words[language].title, facts, score.record, () => deleteRecord(store, score.record), language);
		});
}
