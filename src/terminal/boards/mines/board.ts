// Caça-Minas on the full screen.
import type { KeyHelp } from '../../../core/game.js';
import { cellName, type Size } from '../../../core/grid.js';
import { clockText, percent } from '../../../core/language.js';
import { clamp } from '../../../core/lists.js';
import type { MinesEvent } from '../../../games/mines/events.js';
import { labelledFigures } from '../../../games/mines/figures.js';
import { figureLines } from '../../../games/mines/narrator.js';
import type { MinesMove } from '../../../games/mines/notation.js';
import type { MinesView } from '../../../games/mines/rules.js';
import { words } from '../../../games/mines/words.js';
import { ACCENT, BOLD, DIM, INVERSE, PLAIN, RED, UNDERLINE } from '../../device/style.js';
import type { Input, Span, Surface } from '../../device/surface.js';
import type { Frame, TerminalBoard } from '../board.js';
import { acts, centred, moveCursor, putCentred, putSpans, widthOf } from '../widgets.js';
import { cellSpan, legend, TILE } from './cells.js';
import { drawColumnNumbers, drawnWidth, drawRowLetters, type FieldScroll, geometry, WHOLE } from './layout.js';

/** The cursor, and the first column and row in sight. */
export interface MinesUi extends FieldScroll {
	readonly cursor: number;
}

type MinesFrame = Frame<MinesView, MinesUi>;

/** The length of the countdown's bar, and the seconds from which it turns red. */
const BAR = 10;
const HURRY = 10;

/** The first of `shown` places out of `total`. It jumps half a screen when the cursor leaves, so most moves redraw little. */
function scrolled(from: number, cursor: number, shown: number, total: number): number {
	return clamp(cursor < from || cursor >= from + shown ? cursor - (shown >> 1) : from, 0, total - shown);
}

/** Scrolls so that the cursor is in sight; it follows a computer's moves, and goes to the mine that ends a game. */
export function fit({ ui, view, active, remark }: MinesFrame, area: Size): MinesUi {
	const { columns, rows } = geometry(view, area);
	const cursor = active || view.end ? ui.cursor : (remark?.cell ?? view.last ?? ui.cursor);
	return {
		cursor,
		left: scrolled(ui.left, cursor % view.width, columns, view.width),
		top: scrolled(ui.top, Math.floor(cursor / view.width), rows, view.height),
	};
}

/** The inputs that come with their own cell; any other acts at the cursor. */
const POINTING = ['point', 'press', 'click', 'right-click', 'middle-click'];

/** The move that an input makes on a cell that shows some mark, if any. */
function kindOf(key: string, mark: number): MinesMove['kind'] | undefined {
	if (key === 'x' || key === 'right-click') return 'flag';
	if (key === 'z') return 'mark';
	// The middle button only opens round a number, so that a slip of it costs nothing.
	return acts(key) || key === 'click' || (key === 'middle-click' && mark >= 0) ? 'reveal' : undefined;
}

/** Moves the cursor, reveals, flags or marks. A button that has only gone down brings the cursor to its cell. */
function input({ ui, view }: MinesFrame, { key, target }: Input): { ui: MinesUi; move?: MinesMove } | undefined {
	const moved = moveCursor(ui.cursor, key, view);
	if (moved !== undefined) return { ui: { ...ui, cursor: moved } };
	const pointing = POINTING.includes(key);
	const cell = pointing ? target : ui.cursor;
	if (cell === undefined) return undefined;
	const kind = kindOf(key, view.marks[cell]);
	if (kind) return { ui: { ...ui, cursor: cell }, move: { kind, cell } };
	return pointing ? { ui: { ...ui, cursor: cell } } : undefined;
}

/** Draws the field, and under it the legend of the odds. */
export function drawField(surface: Surface, frame: MinesFrame): void {
	const { view, ui, odds, language } = frame;
	const layout = geometry(view, surface);
	const { pitch, first, head, columns, rows } = layout;
	const area = centred(surface, { width: drawnWidth(layout), height: rows + head });
	const blank = ' '.repeat(pitch);
	for (let y = 0; y < rows; y++) {
		for (let x = 0; x < columns; x++) {
			const cell = (ui.top + y) * view.width + ui.left + x;
			const [mark, style = PLAIN] = cellSpan(frame, cell, surface.colour);
			area.put(first + x * pitch - 1, y + head, blank, style & ~UNDERLINE, cell);
			area.put(first + x * pitch, y + head, mark, style, cell);
		}
	}
	drawRowLetters(area, view, ui, layout);
	const below = ((surface.height - rows - head) >> 1) + rows + head;
	const explained = odds !== undefined && !view.end;
	// Where the field leaves no line free, the legend stands in for the column numbers; the title still names the cursor's cell.
	if (!explained || below < surface.height) drawColumnNumbers(area, view, ui, layout);
	if (explained) {
		const spans = legend(language, surface.width);
		const y = below < surface.height ? Math.min(below + 1, surface.height - 1) : 0;
		putSpans(surface, Math.max(0, (surface.width - widthOf(spans)) >> 1), y, spans);
	}
	if (view.end && columns === view.width && rows === view.height) return;
	const [mark, style = PLAIN] = cellSpan(frame, ui.cursor, surface.colour);
	const [x, y] = [first + ((ui.cursor % view.width) - ui.left) * pitch, Math.floor(ui.cursor / view.width) - ui.top + head];
	const lit = (style === TILE ? PLAIN : style) | INVERSE;
	// A left bracket would cover the row letter of a field that fills the window.
	if (x >= 2) area.put(x - 1, y, '[', lit, ui.cursor);
	area.put(x, y, mark, lit, ui.cursor);
	// Between narrow cells the right bracket lies on the next one, and leaves its clicks to it.
	area.put(x + 1, y, ']', lit);
}

/**
 * Draws a finished game's figures but the time, which the title has. They go under a field that was drawn in some area or,
 * where it leaves too few lines free, over its column numbers.
 */
export function drawFigures(surface: Surface, { view, language }: MinesFrame, area: Size = surface): void {
	const figures = labelledFigures(view, language).filter(({ key }) => key !== 'ms');
	const lines = figureLines(figures, surface.width);
	const { rows, head } = geometry(view, area);
	const free = (surface.height - rows - head + 1) >> 1;
	for (const [at, line] of lines.entries()) {
		const fromFoot = lines.length - at;
		const y = fromFoot <= free ? surface.height - fromFoot : at;
		surface.put(0, y, ' '.repeat(surface.width));
		putCentred(surface, y, line);
	}
}

/** Draws the field, and at the end its figures. */
function draw(surface: Surface, frame: MinesFrame): void {
	drawField(surface, frame);
	drawFigures(surface, frame);
}

/** The cursor's cell, the flags and the clock; at the end, the time taken and any countdown. */
function status({ view, ui, odds, language }: MinesFrame): Span[] {
	const { secondsLeft, time } = view;
	const clock = clockText(secondsLeft ?? Math.floor(view.elapsed / 1000));
	if (view.end) {
		const taken = labelledFigures(view, language).find(({ key }) => key === 'ms');
		if (!taken) return [[clock, BOLD]];
		return [[`${taken.label} `], [taken.text, BOLD], [secondsLeft === null ? '' : `   ${clock}`, DIM]];
	}
	const probability = odds?.chances[ui.cursor] ?? null;
	const tally: Span[] = [
		[`${cellName(ui.cursor, view)}${probability === null ? '' : ` ${percent(probability, language)}`}   `],
		['⚑ ', RED],
		[`${view.flags}/${view.mines}   `],
	];
	if (secondsLeft === null || time === null) return [...tally, [clock, BOLD]];
	const full = Math.ceil((BAR * secondsLeft) / time);
	const colour = secondsLeft <= HURRY ? RED : ACCENT;
	return [...tally, [`${clock} `, BOLD], ['━'.repeat(full), colour], ['─'.repeat(BAR - full), DIM]];
}

/** The footer's keys. */
function keys({ view, language, active }: MinesFrame): KeyHelp[] {
	const { reveal, flag } = words[language].footer;
	if (view.end || !active) return [];
	return [
		['space', reveal],
		['X', flag],
	];
}

export const board: TerminalBoard<MinesView, MinesMove, MinesUi, MinesEvent> = {
	grid: ({ view }) => (view.end ? undefined : view),
	size: ({ width, height }) => ({
		width: Math.max(40, 2 * Math.min(width, WHOLE.width)),
		height: Math.max(7, Math.min(height, WHOLE.height) + 1),
	}),
	start: ({ width, height, last }) => ({ cursor: last ?? (height >> 1) * width + (width >> 1), left: 0, top: 0 }),
	fit,
	input,
	follow: ({ ui }, { move }) => ({ ...ui, cursor: move.cell }),
	timing: () => ({ animation: 0, pace: 90 }),
	status,
	keys,
	draw,
};
