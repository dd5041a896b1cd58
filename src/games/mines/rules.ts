// The rules of Caça-Minas.
import { cellName, isCell, neighboursOf, offGrid, type Size } from '../../core/grid.js';
import { range, sum } from '../../core/lists.js';
import { seeded } from '../../core/random.js';
import { ok, type Result, refuse } from '../../core/result.js';
import type { Outcome, Rules } from '../../core/rules.js';
import { everyCell, FLAG, flagForced, flood, HIDDEN, type Layout, type Marks, scatter } from './field.js';
import { recordedFigures } from './figures.js';
import { checkMove, formatMove, type MinesMove, parseMove } from './notation.js';
import type { MinesOptions } from './options.js';
import { placeMines } from './placing.js';
import { fromHex, toHex } from './tatham.js';

/** How a game ended: won, lost to a mine or to the clock, or given up. */
type End = 'won' | 'mine' | 'time' | 'resigned';

export interface MinesState {
	readonly options: MinesOptions;
	readonly seed: number;
	/** The mines; null until the first reveal, where that reveal has a say in them. */
	readonly layout: Layout | null;
	readonly marks: Marks;
	/** How many cells are flagged, and how many are open. */
	readonly flags: number;
	readonly opened: number;
	/** The hidden cells that have a question mark, which no rule reads. A state from an earlier release may lack these three. */
	readonly questions?: readonly number[];
	/** How many moves were made, and how many more the rules refused. */
	readonly clicks?: number;
	readonly wasted?: number;
	/** Milliseconds since the first action. */
	readonly elapsed: number;
	readonly end: End | null;
	/** The first cell that was opened, the cell of the last move, and the mine that went off; each is absent until there is one. */
	readonly firstCell?: number;
	readonly last?: number;
	readonly blast?: number;
}

/** What the player sees. */
export interface MinesView extends Omit<MinesOptions, 'board'> {
	/** Each cell's number, -1 while it is hidden, or -2 under a flag. */
	readonly marks: Marks;
	readonly flags: number;
	readonly opened: number;
	readonly clicks: number;
	/** The hidden cells that have a question mark, and how many moves were refused. An older server sends neither. */
	readonly questions?: readonly number[];
	readonly wasted?: number;
	/** The cell that was open from the start, if any. */
	readonly start?: number;
	readonly elapsed: number;
	readonly secondsLeft: number | null;
	readonly end: End | null;
	readonly firstCell?: number;
	readonly last?: number;
	readonly blast?: number;
	/** Whether the first reveal is still to place the mines. */
	readonly unplaced: boolean;
	/** The mines, once the game is over. */
	readonly layout: Layout | null;
}

/** The opening position. */
function setup(options: MinesOptions, seed: number): MinesState {
	const { board } = options;
	// Where the first reveal is promised nothing, the mines lie there from the start, and flags alone can find them.
	const unpromised = options.first === 'any' && !options.noGuess;
	const layout = board?.layout ?? (unpromised ? scatter(options, [], seeded(seed)) : null);
	const state = {
		options,
		seed,
		layout,
		marks: everyCell(options, HIDDEN),
		flags: 0,
		opened: 0,
		clicks: 0,
		elapsed: 0,
		end: null,
	};
	// A board's own start is no move of the player's.
	return board?.start === undefined ? state : { ...open(state, board.layout, board.start, [board.start]), clicks: 0 };
}

/** The state, won if it meets the winning rule. */
function checkWin(state: MinesState): MinesState {
	const { options, layout, marks, flags, opened } = state;
	const won =
		options.win === 'clear'
			? opened === marks.length - options.mines
			: // The flags must be exactly the mines: as many of them, and every mine under one.
				flags === options.mines && layout?.every((mine, cell) => !mine || marks[cell] === FLAG);
	return won ? { ...state, end: 'won' } : state;
}

/** Opens the hidden cells that a reveal at `last` reaches; a mine among them loses. */
function open(state: MinesState, layout: Layout, last: number, cells: readonly number[]): MinesState {
	const marks = state.marks.slice();
	const safe = cells.filter((cell) => !layout[cell]);
	const { opened, cleared } = flood(state.options, layout, marks, safe);
	const { options, seed, flags, questions = [], clicks = 0, wasted = 0, elapsed, end, firstCell = last } = state;
	const blast = cells.find((cell) => layout[cell]);
	const forced = options.autoFlag && blast === undefined ? flagForced(options, state.marks, marks) : 0;
	// The arena comes here for every move, and a spread takes several times as long as naming the fields.
	const next = {
		options,
		seed,
		layout,
		marks,
		flags: flags - cleared + forced,
		opened: state.opened + opened,
		questions: questions.filter((cell) => marks[cell] === HIDDEN),
		clicks: clicks + 1,
		wasted,
		elapsed,
		end,
		firstCell,
		last,
	};
	return blast === undefined ? checkWin(next) : { ...next, end: 'mine', blast };
}

/** The cells that revealing a cell opens: itself, or the unflagged neighbours of a number that has its flags. */
export function revealTargets(size: Size, marks: Marks, cell: number): Result<number[]> {
	if (marks[cell] === HIDDEN) return ok([cell]);
	const facts = { cell: cellName(cell, size) };
	if (marks[cell] === FLAG) return refuse('flagged', facts);
	const around = neighboursOf(cell, size);
	const hidden = around.filter((next) => marks[next] === HIDDEN);
	const count = around.filter((next) => marks[next] === FLAG).length;
	if (hidden.length === 0) return refuse('already-open', facts);
	return count === marks[cell] ? ok(hidden) : refuse('flags-differ', { ...facts, count, limit: marks[cell] });
}

/** The layout that the first reveal brings about. */
function draw({ options, seed, layout, marks }: MinesState, { kind, cell }: MinesMove): Result<string | undefined> {
	if (layout || kind !== 'reveal' || marks[cell] !== HIDDEN) return ok(undefined);
	const placed = placeMines(options, cell, options.first, seeded(seed));
	return placed.ok ? ok(toHex(placed.value)) : placed;
}

/** The mines for a reveal: those already there, or else those that chance gives. */
function layoutFor(state: MinesState, move: MinesMove, chance?: string): Result<Layout> {
	if (state.layout) return ok(state.layout);
	const hex = chance === undefined ? draw(state, move) : ok(chance);
	if (!hex.ok) return hex;
	const layout = fromHex(hex.value ?? '', state.marks.length);
	return layout && sum(layout) === state.options.mines && !layout[move.cell] ? ok(layout) : refuse('bad-chance');
}

/** Puts a flag or a question mark on a closed cell, in the place of the other, or takes it off. */
function toggle(state: MinesState, { kind, cell }: MinesMove): Result<MinesState> {
	const { questions: before = [], clicks = 0 } = state;
	const was = state.marks[cell];
	if (was >= 0) return refuse(kind === 'flag' ? 'flag-on-open' : 'mark-on-open', { cell: cellName(cell, state.options) });
	const marks = state.marks.with(cell, kind === 'flag' && was !== FLAG ? FLAG : HIDDEN);
	const flags = state.flags + Number(marks[cell] === FLAG) - Number(was === FLAG);
	const questions = kind === 'mark' && !before.includes(cell) ? [...before, cell] : before.filter((each) => each !== cell);
	return ok(checkWin({ ...state, marks, flags, questions, clicks: clicks + 1, last: cell }));
}

/** The state after a move. */
function play(state: MinesState, move: MinesMove, chance?: string): Result<MinesState> {
	if (state.end) return refuse('game-over');
	const malformed = checkMove(move);
	if (malformed) return malformed;
	if (!isCell(move.cell, state.options)) return offGrid(String(move.cell), state.options);
	if (move.kind !== 'reveal') return toggle(state, move);
	const targets = revealTargets(state.options, state.marks, move.cell);
	if (!targets.ok) return targets;
	const layout = layoutFor(state, move, chance);
	return layout.ok ? ok(open(state, layout.value, move.cell, targets.value)) : layout;
}

/** Every legal move but the question marks, which are only notes. */
function moves({ options, marks, end }: MinesState): MinesMove[] {
	const cells = end ? [] : range(marks.length);
	return [
		...cells.filter((cell) => revealTargets(options, marks, cell).ok).map((cell): MinesMove => ({ kind: 'reveal', cell })),
		...cells.filter((cell) => marks[cell] < 0).map((cell): MinesMove => ({ kind: 'flag', cell })),
	];
}

/** The reveal of each hidden cell. */
export function hiddenReveals({ marks }: MinesState): MinesMove[] {
	const reveals: MinesMove[] = [];
	for (let cell = 0; cell < marks.length; cell++) if (marks[cell] === HIDDEN) reveals.push({ kind: 'reveal', cell });
	return reveals;
}

/** Ends the game as lost. A loss shows the mines, so they are placed now if no reveal ever placed them. */
function lose(state: MinesState, end: 'time' | 'resigned'): MinesState {
	return { ...state, end, layout: state.layout ?? scatter(state.options, [], seeded(state.seed)) };
}

/** Giving up loses the game. */
function resign(state: MinesState): Result<MinesState> {
	return state.end ? refuse('game-over') : ok(lose(state, 'resigned'));
}

/** Runs the countdown; at zero the game is lost, and an ended game's clock is frozen. */
function tick(state: MinesState, elapsed: number): MinesState {
	const { options, end } = state;
	if (end || elapsed <= state.elapsed) return state;
	if (options.time === null || elapsed < options.time * 1000) return { ...state, elapsed };
	return lose({ ...state, elapsed: options.time * 1000 }, 'time');
}

/** The whole seconds left; a second that has begun still counts. */
function secondsLeft({ options, elapsed }: MinesState): number | null {
	return options.time === null ? null : options.time - Math.floor(elapsed / 1000);
}

/** What the player sees. */
function view(state: MinesState): MinesView {
	const { width, height, mines, first, win, time, noGuess, logic, autoFlag, board, beat } = state.options;
	const { marks, flags, opened, questions = [], clicks = 0, wasted = 0, elapsed, end, firstCell, last, blast } = state;
	return {
		width,
		height,
		mines,
		first,
		win,
		time,
		noGuess,
		marks,
		flags,
		opened,
		questions,
		clicks,
		wasted,
		elapsed,
		end,
		unplaced: !state.layout,
		layout: end ? state.layout : null,
		secondsLeft: secondsLeft(state),
		// JSON has no undefined, so a field that has no value yet is left out.
		...(firstCell !== undefined && { firstCell }),
		...(last !== undefined && { last }),
		...(blast !== undefined && { blast }),
		...(board?.start !== undefined && { start: board.start }),
		...(logic && { logic }),
		...(autoFlag && { autoFlag }),
		...(beat && { beat }),
	};
}

/** A win scores the seconds left. */
function outcome(state: MinesState): Outcome | null {
	if (!state.end) return null;
	const figures = recordedFigures(view(state));
	return state.end === 'won'
		? { winners: [0], scores: [secondsLeft(state)], figures }
		: { winners: [], scores: [null], figures };
}

/** The refusals of a press that does nothing, which a fast hand makes all the time. */
export const QUIET_REFUSALS = ['flags-differ', 'already-open', 'flag-on-open', 'mark-on-open', 'flagged'] as const;

export const rules: Required<
	Omit<Rules<MinesOptions, MinesState, MinesView, MinesMove>, 'deal' | 'acceptsDeal' | 'actAs' | 'watch' | 'reveal'>
> = {
	setup,
	toMove: (state) => (state.end ? null : 0),
	moves,
	draw,
	play,
	resign,
	tick,
	waste: (state, _seat, wasted) => ({ ...state, wasted }),
	view,
	outcome,
	parse: parseMove,
	format: formatMove,
};
