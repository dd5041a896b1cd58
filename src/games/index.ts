// The list of games. Each one is loaded only when it is asked for.
import type { CoverWords, Game } from '../core/game.js';
import { fold } from '../core/text.js';
import { cover as mines } from './mines/cover.js';
import { cover as naval } from './naval/cover.js';
import { cover as skyliners } from './skyliners/cover.js';

/** What a list of games shows of one, and how to load the rest. */
export interface Cover {
	readonly id: string;
	readonly words: CoverWords;
	load(): Promise<{ game: Game }>;
}

/** A game's names, its own first, and how to load it. */
interface Listing {
	readonly names: readonly string[];
	load(): Promise<{ game: Game }>;
	/** Its title and blurb. Without them, the menu loads the game to find them. */
	readonly cover?: CoverWords;
}

const GAMES: readonly Listing[] = [
	{ names: ['mines', 'minas', 'caca-minas', 'minesweeper'], load: () => import('./mines/game.js'), cover: mines },
	{ names: ['naval', 'batalha-naval', 'battleship'], load: () => import('./naval/game.js'), cover: naval },
	{ names: ['skyliners'], load: () => import('./skyliners/game.js'), cover: skyliners },
];

/** The games that stand in for others at an online table. Records and tasks name them, but no list does. */
const FORMS: readonly Listing[] = [{ names: ['race'], load: () => import('./mines/race/game.js') }];

/** Each game's own name. */
export const GAME_IDS: readonly string[] = GAMES.map(({ names }) => names[0]);

/** The game of some listings that answers to a name, if any. */
async function findAmong(listings: readonly Listing[], name: string): Promise<Game | undefined> {
	return (await listings.find(({ names }) => names.includes(fold(name)))?.load())?.game;
}

/** The game or the online form that answers to a name, if any. */
export function findGame(name: string): Promise<Game | undefined> {
	return findAmong([...GAMES, ...FORMS], name);
}

/** The game that a person asks for by a name, if any. Nobody asks for an online form. */
export function findListedGame(name: string): Promise<Game | undefined> {
	return findAmong(GAMES, name);
}

/** Every game's cover. */
export function allCovers(): Promise<Cover[]> {
	return Promise.all(
		GAMES.map(async ({ names, load, cover }) => ({
			id: names[0],
			load,
			words: cover ?? (await load()).game.words,
		})),
	);
}

/** Every game. */
export function allGames(): Promise<Game[]> {
	return Promise.all(GAMES.map(async ({ load }) => (await load()).game));
}
