// The stored games, sorted into the lists that the page shows.

import { playersText } from '../../../client/lists/describe.js';
import type { Score } from '../../../client/scores.js';
import { bestOf, ruleSetOf, showingsIn } from '../../../client/scores.js';
import type { Game } from '../../../core/game.js';
import { capital, dateTimeText, decimal, type Language } from '../../../core/language.js';
import { printable } from '../../../core/text.js';
import { allGames, listedUnder } from '../../../games/index.js';
import { inspectGame, readLibrary, type SavedGame } from '../../storage/library.js';
import { type OpenTable, openTables } from '../../storage/tables.js';
import type { TroubleKind } from '../../storage/trouble.js';
import { words } from './words.js';

/** A save with more moves than this, the computers' included, is not opened to see whether it was barely begun. */
const SHORT_GAME = 12;

/** A game in a list. Its words are worked out only when it is shown. */
export interface Item {
	readonly id: string;
	readonly kind: 'save' | 'table' | 'won' | 'lost' | 'damaged';
	readonly address?: string;
	/** How many moves a save had when it was listed. */
	readonly moves?: number;
	describe(language: Language): { title: string; state?: string; details: string[] };
}

export interface Shelves {
	readonly tables: Item[];
	readonly unfinished: Item[];
	readonly falseStarts: Item[];
	readonly finished: Item[];
	readonly damaged: Item[];
	readonly trouble?: TroubleKind;
}

/** An unfinished game's line. */
function saveItem(game: Game, save: SavedGame): Item {
	return {
		id: save.id,
		kind: 'save',
		moves: save.moves,
		address: `#/${game.id}/${save.id}`,
		describe: (language) => ({
			title: game.words[language].title,
			state: hostWords[language].moves(save.moves),
			details: [
				`${capital(playersText(game, save, language))} · ${ruleSetOf(game, save, language)}`,
				dateTimeText(save.changed, language),
			],
		}),
	};
}

/** The line of an online table that is waiting or on. */
function tableItem(game: Game, { id, changed, open }: OpenTable): Item {
	return {
		id,
		kind: 'table',
		address: `#/table/${id}`,
		describe: (language) => ({
			title: game.words[language].title,
			state: words[language].table(open.begun),
			details: [...(open.others ? [words[language].tableWith(printable(open.others))] : []), dateTimeText(changed, language)],
		}),
	};
}

/** What a finished game came to: its time if it was a race, or else its best score. */
function figureText(game: Game, score: Score, language: Language): string {
	const ms = score.figures?.ms;
	if (ms !== undefined) return `${decimal(ms / 1000, 1, language)} s`;
	const best = bestOf(game, showingsIn(score));
	return best ? `${best.score} ${game.words[language].score}` : '';
}

/** A finished game's line. */
function recordItem(game: Game, score: Score): Item {
	return {
		id: score.record,
		kind: showingsIn(score).some(({ won }) => won) ? 'won' : 'lost',
		address: `#/replay/${score.record}`,
		describe: (language) => ({
			title: game.words[language].title,
			state: [resultText(game, score, language), figureText(game, score, language)].filter(Boolean).join(' · '),
			details: [
				`${capital(playersText(game, score, language))} · ${ruleSetOf(game, score, language)}`,
				dateTimeText(score.finished, language) + (score.practice ? ` · ${words[language].practice}` : ''),
			],
		}),
	};
}

/** The line of an entry that makes no sense. */
function damagedItem(id: string): Item {
	return { id, kind: 'damaged', describe: (language) => ({ title: words[language].damagedGame, details: [id] }) };
}

/** Whether a save was left after a move or two. */
async function isFalseStart({ id, moves }: SavedGame): Promise<boolean> {
	const match = moves <= SHORT_GAME ? (await inspectGame(id)).match : undefined;
	return match !== undefined && barelyBegun(match);
}

/** Reads the store, and sorts what it holds, newest first. */
export async function readShelves(): Promise<Shelves> {
	const [{ value: library, trouble }, all] = await Promise.all([readLibrary(), allGames()]);
	const { saves = [], scores = [], damaged = [] } = library ?? {};
	const games = Object.fromEntries(all.map((game) => [game.id, game]));
	const items = saves.map((save) => saveItem(games[save.game], save));
	const falseStarts = await Promise.all(saves.map(isFalseStart));
	return {
		tables: openTables().flatMap((table) =>
			Object.hasOwn(games, table.open.game) ? tableItem(games[table.open.game], table) : [],
		),
		unfinished: items.filter((_, at) => !falseStarts[at]),
		falseStarts: items.filter((_, at) => falseStarts[at]),
		finished: scores.map((score) => recordItem(games[listedUnder(score)], score)).reverse(),
		damaged: damaged.map(damagedItem),
		trouble,
	};
}
