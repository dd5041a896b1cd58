// The list of games. Each one is loaded only when it is asked for.
import type { Game } from '../core/game.js';
import { fold } from '../core/text.js';

/** A game's names, its own first, and how to load it. */
interface Listing {
	readonly names: readonly string[];
	load(): Promise<{ game: Game }>;
}

const GAMES: readonly Listing[] = [
	{ names: ['mines', 'minas', 'caca-minas', 'minesweeper'], load: () => import('./mines/game.js') },
	{ names: ['naval', 'batalha-naval', 'battleship'], load: () => import('./naval/game.js') },
	{ names: ['skyliners'], load: () => import('./skyliners/game.js') },
];

/** Each game's own name. */
export const GAME_IDS: readonly string[] = GAMES.map(({ names }) => names[0]);

/** The game that answers to a name, if any. */
export async function findGame(name: string): Promise<Game | undefined> {
	return (await GAMES.find(({ names }) => names.includes(fold(name)))?.load())?.game;
}

/** Every game. */
export function allGames(): Promise<Game[]> {
	return Promise.all(GAMES.map(async ({ load }) => (await load()).game));
}
