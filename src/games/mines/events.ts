// What happens in Caça-Minas, alone or in a race.
import type { GameEvent } from '../../core/events.js';
import { FLAG, HIDDEN } from './field.js';
import type { MinesView } from './rules.js';

export type MinesEvent =
	/** Safe cells were opened on the viewer's field. */
	| { readonly type: 'opened'; readonly cells: readonly number[] }
	/** A flag was put on, or taken off. One that a flood sweeps away is only an opened cell. */
	| { readonly type: 'flag'; readonly cell: number; readonly on: boolean }
	/** A question mark was put on, or taken off a cell that is still hidden. */
	| { readonly type: 'question'; readonly cell: number; readonly on: boolean }
	/** A seat set a mine off. Only that seat is told where. */
	| { readonly type: 'mine'; readonly seat: number; readonly cell?: number }
	/** Play ended on the viewer's field. */
	| { readonly type: 'ended'; readonly end: NonNullable<MinesView['end']> };

/** What happened on the field of a seat between two of its views. */
export function events(before: MinesView, after: MinesView, seat = 0): GameEvent<MinesEvent>[] {
	const { marks, blast, end } = after;
	const cells: number[] = [];
	const notes: MinesEvent[] = [];
	for (let cell = 0; cell < marks.length; cell++) {
		if (marks[cell] === before.marks[cell]) continue;
		if (marks[cell] >= 0) cells.push(cell);
		else if (before.marks[cell] < 0) notes.push({ type: 'flag', cell, on: marks[cell] === FLAG });
	}
	const [had, has] = [new Set(before.questions), new Set(after.questions)];
	for (const cell of new Set([...had, ...has]))
		if (had.has(cell) !== has.has(cell) && marks[cell] === HIDDEN) notes.push({ type: 'question', cell, on: has.has(cell) });
	const found: GameEvent<MinesEvent>[] = cells.length > 0 ? [{ type: 'opened', cells }, ...notes] : notes;
	if (before.end || !end) return found;
	if (end === 'mine') found.push({ type: 'mine', seat, cell: blast });
	if (end === 'resigned') found.push({ type: 'resigned', seat });
	return [...found, { type: 'ended', end }];
}
