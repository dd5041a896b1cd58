// A board is listed only under its own game, even where two games' views are as alike as those of Caça-Minas and its race.
import type { TerminalBoardList } from '../../src/terminal/boards/index.js';
import type { WebBoardList } from '../../src/web/boards/index.js';

const terminal = {
	mines: () => import('../../src/terminal/boards/mines/board.js'),
	race: () => import('../../src/terminal/boards/race/board.js'),
	naval: () => import('../../src/terminal/boards/naval/board.js'),
};

terminal satisfies TerminalBoardList;
// @ts-expect-error: another game's board
terminal.naval satisfies TerminalBoardList['skyliners'];
// @ts-expect-error: a board that needs more than the view has
terminal.race satisfies TerminalBoardList['mines'];
// @ts-expect-error: a board that would leave the racers out
terminal.mines satisfies TerminalBoardList['race'];
// @ts-expect-error: a game that is not in the list
({ navy: terminal.naval }) satisfies TerminalBoardList;

const web = {
	mines: { board: () => import('../../src/web/boards/mines/board.js') },
	race: { board: () => import('../../src/web/boards/race/board.js') },
	naval: { board: () => import('../../src/web/boards/naval/board.js') },
};

web satisfies WebBoardList;
// @ts-expect-error: another game's board
web.naval satisfies WebBoardList['skyliners'];
// @ts-expect-error: a board that needs more than the view has
web.race satisfies WebBoardList['mines'];
// @ts-expect-error: a board that would leave the racers out
web.mines satisfies WebBoardList['race'];
// @ts-expect-error: a game that is not in the list
({ navy: web.naval }) satisfies WebBoardList;
