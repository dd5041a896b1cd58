// The list of games. Each one is loaded only when it is asked for, and here its own types give way to the opaque ones.
import type { CoverWords, Game } from '../core/game.js';
import { fold } from '../core/text.js';
import { cover as mines } from './mines/cover.js';
import { cover as naval } from './naval/cover.js';
import { cover as skyliners } from './skyliners/cover.js';

/** What is known of a game before it is loaded. */
interface GameListing {
	load(): Promise<{ game: Pick<Game, 'id'> }>;
	/** The other names that it answers to, the usual Portuguese one first. */
	readonly aliases?: readonly string[];
	/** Its title and blurb. Without them, the menu loads the game to find them. */
	readonly cover?: CoverWords;
	/** The game that it stands in for at an online table. Records and tasks name such an online form, but no list does. */
	readonly formOf?: string;
}

const GAMES = {
	mines: { load: () => import('./mines/game.js'), cover: mines, aliases: ['minas', 'caca-minas', 'minesweeper'] },
	race: { load: () => import('./mines/race/game.js'), formOf: 'mines' },
	naval: { load: () => import('./naval/game.js'), cover: naval, aliases: ['batalha-naval', 'battleship'] },
	skyliners: { load: () => import('./skyliners/game.js'), cover: skyliners },
} satisfies Record<string, GameListing>;

/** For each game's id, the types that its boards deal in. */
export type GameTypes = {
	[Id in keyof typeof GAMES]: Awaited<ReturnType<(typeof GAMES)[Id]['load']>>['game'] extends Game<
		infer _Options,
		infer _State,
		infer View,
		infer Move,
		infer Event,
		infer _Specs
	>
		? { view: View; move: Move; event: Event }
		: never;
};

const LISTINGS: Readonly<Record<string, GameListing>> = GAMES;

/** The ids of the games that a person may ask for. */
export const GAME_IDS: readonly string[] = Object.keys(GAMES).filter((id) => !LISTINGS[id].formOf);

/** The Portuguese names of those that have one. */
export const PORTUGUESE_NAMES: readonly string[] = GAME_IDS.flatMap((id) => LISTINGS[id].aliases?.[0] ?? []);

/** Those ids, each with its other names. */
export const GAME_WORDS: Readonly<Record<string, readonly string[]>> = Object.fromEntries(
	GAME_IDS.map((id) => [id, LISTINGS[id].aliases ?? []]),
);

/** The game with an id that is in the list. */
export async function loadGame(id: string): Promise<Game> {
	return (await LISTINGS[id].load()).game as Game;
}

/** The game that answers to a name among some ids, if any. */
async function findAmong(ids: readonly string[], name: string): Promise<Game | undefined> {
	const id = ids.find((each) => each === fold(name) || LISTINGS[each].aliases?.includes(fold(name)));
	return id === undefined ? undefined : loadGame(id);
}

/** The game or the online form that answers to a name, if any. */
export function findGame(name: string): Promise<Game | undefined> {
	return findAmong(Object.keys(GAMES), name);
}

/** The game that a person asks for by a name, if any. Nobody asks for an online form. */
export function findListedGame(name: string): Promise<Game | undefined> {
	return findAmong(GAME_IDS, name);
}

/** The id of the game that is played when one is chosen for an online table. */
export function onlineFormId(chosen: string): string {
	return Object.keys(GAMES).find((id) => LISTINGS[id].formOf === chosen) ?? chosen;
}

/** The id of the game under which the scores and the lists show a stored game. */
export function listedUnder({ game }: { readonly game: string }): string {
	return LISTINGS[game]?.formOf ?? game;
}

/** What a list of games shows of one, and how to load the rest. */
export interface Cover {
	readonly id: string;
	readonly words: CoverWords;
	load(): Promise<{ game: Game }>;
}

/** Every game's cover. */
export function allCovers(): Promise<Cover[]> {
	return Promise.all(
		GAME_IDS.map(async (id) => ({
			id,
			load: async () => ({ game: await loadGame(id) }),
			words: LISTINGS[id].cover ?? (await loadGame(id)).words,
		})),
	);
}

/** Every game. */
export function allGames(): Promise<Game[]> {
	return Promise.all(GAME_IDS.map(loadGame));
}
