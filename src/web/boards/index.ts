// The games that have a board in the browser. Each part is fetched only when it is shown.
import type { GameTypes } from '../../games/index.js';
import type { GameIntro, WebBoard } from './board.js';

/** For each game that has one, how to load a board that deals in that game's own types, and any picture and controls. */
export type WebBoardList = {
	readonly [Id in keyof GameTypes]?: {
		board(): Promise<{ board: WebBoard<GameTypes[Id]['view'], GameTypes[Id]['move'], GameTypes[Id]['event']> }>;
		intro?(): Promise<{ intro: GameIntro }>;
	};
};

const BOARDS: WebBoardList = {
	mines: { board: () => import('./mines/board.js'), intro: () => import('./mines/intro.js') },
	race: { board: () => import('./race/board.js') },
	naval: { board: () => import('./naval/board.js'), intro: () => import('./naval/intro.js') },
	skyliners: { board: () => import('./skyliners/board.js'), intro: () => import('./skyliners/intro.js') },
};

/** Whether a game can be shown in the browser. */
export function hasBoard(id: string): boolean {
	return Object.hasOwn(BOARDS, id);
}

/** The board of a game that has one. */
export async function loadBoard(id: string): Promise<WebBoard> {
	return (await BOARDS[id as keyof GameTypes]?.board())?.board as unknown as WebBoard;
}

/** A game's picture and controls, if it has them. */
export async function loadIntro(id: string): Promise<GameIntro | undefined> {
	return (await BOARDS[id as keyof GameTypes]?.intro?.())?.intro;
}
