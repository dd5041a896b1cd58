// The games that have a board on the full screen. Each is loaded only when it is shown; any other game plays in lines.
import type { Game } from '../../core/game.js';
import type { GameTypes } from '../../games/index.js';
import type { TerminalBoard } from './board.js';

/** For each game that has one, how to load a board that deals in that game's own types. */
export type TerminalBoardList = {
	readonly [Id in keyof GameTypes]?: () => Promise<{
		board: TerminalBoard<GameTypes[Id]['view'], GameTypes[Id]['move'], unknown, GameTypes[Id]['event']>;
	}>;
};

const BOARDS: TerminalBoardList = {
	mines: () => import('./mines/board.js'),
	race: () => import('./race/board.js'),
	naval: () => import('./naval/board.js'),
	skyliners: () => import('./skyliners/board.js'),
};

/** Whether a game can be shown on the full screen. */
export function hasBoard({ id }: Pick<Game, 'id'>): boolean {
	return Object.hasOwn(BOARDS, id);
}

/** The board of a game that has one. */
export async function loadBoard({ id }: Game): Promise<TerminalBoard> {
	return (await BOARDS[id as keyof GameTypes]?.())?.board as unknown as TerminalBoard;
}
