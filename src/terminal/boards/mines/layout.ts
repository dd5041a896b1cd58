// Where a field lies on the screen, and the row letters and column numbers round it.
import { rowName, type Size } from '../../../core/grid.js';
import { range } from '../../../core/lists.js';
import { ACCENT, BOLD, DIM } from '../../device/style.js';
import type { Style, Surface } from '../../device/surface.js';
import { faceSize, markPlace } from '../tiles.js';

/** The largest field that is always shown whole; a larger one scrolls. */
export const WHOLE: Size = { width: 40, height: 20 };

/** The sizes of a cell, the largest first, and the narrow one that is left when none of those fits. */
const CELLS: readonly Size[] = [
	{ width: 8, height: 4 },
	{ width: 6, height: 3 },
	{ width: 4, height: 2 },
	{ width: 3, height: 1 },
];
const NARROW: Size = { width: 2, height: 1 };

/** How a field lies in an area. */
export interface FieldGeometry {
	readonly cell: Size;
	/** The column where the first cell starts, and the lines that the column numbers take. */
	readonly first: number;
	readonly head: number;
	/** How many cells show. */
	readonly columns: number;
	readonly rows: number;
	/** The room that it all takes, from the row letters to the cursor's right bracket. */
	readonly drawn: Size;
}

/** The first column and row in sight, the cursor, and what a hint has left. */
export interface FieldUi {
	readonly left: number;
	readonly top: number;
	readonly cursor: number;
	/** The mine that a hint has said to flag. */
	readonly toFlag?: number;
}

/** Fits a field into an area, with the largest cells that show all of it. */
export function geometry(field: Size, area: Size): FieldGeometry {
	const label = rowName(field.height - 1).length;
	const across = (cell: Size, columns: number): number => (columns - 1) * cell.width + faceSize(cell).width;
	const cell =
		CELLS.find((size) => label + across(size, field.width) <= area.width && field.height * size.height < area.height) ?? NARROW;
	const narrow = cell === NARROW;
	// A narrow cell's mark is in its second column. Forty fit in eighty only if the first lies under the row letter.
	const spare = area.width - label - across(cell, field.width);
	const first = narrow ? label + Number(spare > 1) - Number(spare === -1) : label + Math.min(1, spare);
	// Narrow cells take two lines for their numbers, unless the second would cost a field its last row.
	const head = narrow && field.width > 9 && field.height + 1 !== area.height ? 2 : 1;
	const columns = narrow ? Math.min(field.width, (area.width - first) >> 1) : field.width;
	const rows = Math.min(field.height, area.height - head);
	return {
		cell,
		first,
		head,
		columns,
		rows,
		drawn: { width: first + across(cell, columns) + Number(narrow), height: head + rows * cell.height },
	};
}

/** The style of a row's letter or a column's number. The cursor's stand out, except round narrow cells, where a move must cost few bytes. */
function labelStyle({ cell }: FieldGeometry, pointed: boolean): Style {
	return pointed && cell !== NARROW ? ACCENT | BOLD : DIM;
}

/** Draws the row letters, with arrows where the field goes on out of sight. */
export function drawRowLetters(area: Surface, field: Size, { top, cursor }: FieldUi, layout: FieldGeometry): void {
	const { cell, first, head, rows } = layout;
	const [, middle] = markPlace(faceSize(cell));
	for (const y of range(rows))
		area.put(
			0,
			head + y * cell.height + middle,
			rowName(top + y),
			labelStyle(layout, top + y === Math.floor(cursor / field.width)),
		);
	if (top > 0) area.put(0, head, '▲'.padEnd(first), ACCENT);
	if (top + rows < field.height) area.put(0, head + rows - 1, '▼'.padEnd(first), ACCENT);
}

/**
 * Draws the column numbers, each whole and with a space before it, and arrows where the field goes on out of sight. Over narrow
 * cells they take turns on two lines; where there is one line, only the even ones are written.
 */
export function drawColumnNumbers(area: Surface, field: Size, { left, cursor }: FieldUi, layout: FieldGeometry): void {
	const { cell, first, head, columns } = layout;
	const [middle] = markPlace(faceSize(cell));
	for (const x of range(columns)) {
		const number = left + x + 1;
		const odd = number % 2 === 1;
		if (cell === NARROW && head === 1 && odd && field.width > 9) continue;
		const text = String(number);
		area.put(
			first + x * cell.width + middle + 1 - text.length,
			odd ? head - 1 : 0,
			text,
			labelStyle(layout, number === (cursor % field.width) + 1),
		);
	}
	if (left > 0) area.put(0, 0, '◄', ACCENT);
	if (left + columns < field.width) area.put(first + columns * cell.width - 4, 0, '   ►', ACCENT);
}
