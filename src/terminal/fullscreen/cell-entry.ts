// Naming a cell from the keyboard, as in `b`, `7`. A letter with a digit after it is always a row, whatever else its key does.
// A key that only moves the cursor or a piece acts at once, and is taken back if a digit follows. One that cannot be taken
// back waits a moment, or until the next key, in case a digit does.
import { parseCell, type Size } from '../../core/grid.js';
import { explain } from '../../core/refusals.js';
import type { Frame, TerminalBoard } from '../boards/board.js';
import { acts } from '../boards/widgets.js';
import type { Input } from '../device/surface.js';
import type { Shell } from './shell.js';

/** How long a key that also names a row waits for a digit. */
const HOLD_MS = 700;

/** What has been typed of a cell's name. */
export interface TypedCell {
	readonly text: string;
	/** The cursor and choices before its first letter. */
	readonly ui: unknown;
	/** Whether Enter must not act, since the cursor is not on what was typed. */
	readonly unfinished: boolean;
	/** The key that is waiting, and until when. */
	readonly held?: { readonly input: Input; readonly until: number };
}

/** What naming a cell reads and changes of a game's screen. */
export interface CellTypist {
	readonly shell: Shell;
	readonly board: TerminalBoard;
	/** The letter keys of the program itself. */
	readonly commandKeys: string;
	ui: unknown;
	typed?: TypedCell;
	notice?: string;
	frame(): Frame;
}

/** The text that a key adds up to with what was typed, if it carries that on: a digit, or a row's second letter. */
function continued({ text }: TypedCell, { key, text: typed }: Input, grid: Size): string | undefined {
	if (typed === undefined) return undefined;
	return /^\d$/.test(key) || (/^[a-z]{2}$/.test(text + key) && parseCell(`${text + key}1`, grid).ok) ? text + key : undefined;
}

/** Gives up the key that was held, once its time has passed or another key shows that it names no row. */
export function releaseHeldKey(screen: CellTypist, next: Input | undefined, now: number): Input | undefined {
	const { typed, board } = screen;
	if (!typed?.held) return undefined;
	const grid = board.grid?.(screen.frame());
	if (next ? grid && continued(typed, next, grid) : now < typed.held.until) return undefined;
	// A digit that comes late still finds its row.
	screen.typed = { ...typed, held: undefined };
	return typed.held.input;
}

/** Takes a longer or a shorter name, and moves the cursor to it if it is a cell. */
function retype(screen: CellTypist, { ui }: TypedCell, text: string, grid: Size): void {
	const cell = parseCell(text, grid);
	screen.ui = ui;
	screen.typed = text ? { text, ui, unfinished: !cell.ok } : undefined;
	if (cell.ok) screen.ui = screen.board.input(screen.frame(), { key: 'point', target: cell.value })?.ui ?? ui;
	else if (cell.refusal.code === 'off-grid') screen.notice = explain(cell.refusal, screen.shell.context.language);
}

/** Takes a key that follows part of a name, and says whether it is used up. */
function carryOn(screen: CellTypist, typed: TypedCell, input: Input, grid: Size): boolean {
	const longer = continued(typed, input, grid);
	// After a whole name, a digit that makes no cell is the board's own key, if it has one.
	const boards = longer && parseCell(typed.text, grid).ok && !parseCell(longer, grid).ok;
	if (longer && !(boards && screen.board.input(screen.frame(), input))) retype(screen, typed, longer, grid);
	else if (input.key === 'backspace' && (typed.unfinished || /\d/.test(typed.text)))
		retype(screen, typed, typed.text.slice(0, -1), grid);
	else if (typed.unfinished && (acts(input.key) || ['x', 'z'].includes(input.key))) {
		screen.notice = screen.shell.messages.notACell(typed.text.toUpperCase());
		screen.typed = undefined;
	} else return false;
	return true;
}

/** Takes a key as part of a cell's name, and says whether it is used up. */
export function typeCell(screen: CellTypist, input: Input, now: number): boolean {
	const { typed, board } = screen;
	const frame = screen.frame();
	const grid = board.grid?.(frame);
	if (grid && typed && carryOn(screen, typed, input, grid)) return true;
	screen.typed = undefined;
	const { key } = input;
	if (!grid || input.text === undefined || !/^[a-z]$/.test(key) || !parseCell(`${key}1`, grid).ok) return false;
	const effect = board.input(frame, input);
	const holds = screen.commandKeys.includes(key) || effect?.move !== undefined;
	const held = holds ? { input, until: now + HOLD_MS } : undefined;
	screen.typed = { text: key, ui: frame.ui, unfinished: !holds && !effect, held };
	return holds || !effect;
}
