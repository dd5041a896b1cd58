// Where a field lies on the screen, and the row letters and column numbers round it.
import { rowName, type Size } from '../../../core/grid.js';
import { range } from '../../../core/lists.js';
import { ACCENT, BOLD, DIM, INVERSE } from '../../device/style.js';
import type { Surface } from '../../device/surface.js';

/** The largest field that is always shown whole; a larger one scrolls. */
export const WHOLE: Size = { width: 40, height: 20 };

/** How a field lies in an area. */
export interface FieldGeometry {
	/** The width of a cell, and the column of the first cell's mark. */
	readonly pitch: number;
	readonly first: number;
	/** The lines that the column numbers take. */
	readonly head: number;
	/** How many cells show. */
	readonly columns: number;
	readonly rows: number;
}

/** The first column and row in sight. */
export interface FieldScroll {
	readonly left: number;
	readonly top: number;
}

/** Fits a field into an area. */
export function geometry(field: Size, area: Size): FieldGeometry {
	const label = rowName(field.height - 1).length;
	const pitch = label + 1 + field.width * 3 <= area.width ? 3 : 2;
	// Forty columns fit in eighty only if the first mark stands right against its row letter.
	const first = label + (pitch === 3 ? 2 : Number(label + field.width * 2 !== area.width + 1));
	// Narrow cells write their numbers downwards, unless that second line would cost a field its last row.
	const head = pitch === 2 && field.width > 9 && field.height + 1 !== area.height ? 2 : 1;
	const columns = Math.min(field.width, Math.floor((area.width - first - 1) / pitch) + 1);
	return { pitch, first, head, columns, rows: Math.min(field.height, area.height - head) };
}

/** The columns that a field takes, from its row letters to the cursor's right bracket. */
export function drawnWidth({ first, columns, pitch }: FieldGeometry): number {
	return first + (columns - 1) * pitch + 2;
}

/** Draws the row letters, with arrows where the field goes on out of sight. */
export function drawRowLetters(area: Surface, field: Size, { top }: FieldScroll, { first, head, rows }: FieldGeometry): void {
	for (const y of range(rows)) area.put(0, y + head, rowName(top + y), DIM);
	if (top > 0) area.put(0, head, '▲'.padEnd(first - 1), ACCENT);
	if (top + rows < field.height) area.put(0, head + rows - 1, '▼'.padEnd(first - 1), ACCENT);
}

/** Draws every column's number, with arrows where the field goes on out of sight. */
export function drawColumnNumbers(
	area: Surface,
	field: Size,
	{ left }: FieldScroll,
	{ pitch, first, head, columns }: FieldGeometry,
): void {
	for (const x of range(columns)) {
		const number = String(left + x + 1);
		const put = (y: number, text: string, style = DIM): number => area.put(first + x * pitch + 1 - text.length, y, text, style);
		if (pitch === 3) put(0, number);
		else if (head === 2) {
			put(0, number.slice(0, -1));
			put(1, number.slice(-1));
		}
		// One line is a ruler: the tens stand out in full, and the units run between them.
		else if (number.endsWith('0')) put(0, number, ACCENT | INVERSE | BOLD);
		else put(0, number.slice(-1));
	}
	if (left > 0) area.put(0, 0, '◄', ACCENT);
	if (left + columns < field.width) area.put(first + (columns - 1) * pitch - 1, 0, ' ►', ACCENT);
}
