// The field's cells as elements, which lie unseen over the canvas: they carry the names, the cursor and the coach's rings.
import type { VNode } from 'preact';
import { useEffect, useLayoutEffect, useMemo } from 'preact/hooks';
import type { Odds, Remark } from '../../../core/brain.js';
import { cellName } from '../../../core/grid.js';
import { type Language, percent } from '../../../core/language.js';
import { range } from '../../../core/lists.js';
import { contentOf } from '../../../games/mines/faces.js';
import type { MinesView } from '../../../games/mines/rules.js';
import type { CellRegion } from './camera.js';
import { words } from './words.js';

/** The side of a cell's element in the stylesheet. The grid is scaled as a whole to match the canvas. */
export const ELEMENT_SIDE = 32;

interface RowsProps {
	readonly view: MinesView;
	readonly odds?: Odds;
	readonly remark?: Remark;
	readonly language: Language;
	/** The cells that have elements, besides the cursor's row and column. */
	readonly region: CellRegion;
	readonly cursor: number;
	idOf(cell: number): string;
}

/** The part that a cell has in what the coach says, if any. */
function noteOn(cell: number, remark?: Remark): 'target' | 'proof' | undefined {
	if (cell === remark?.cell) return 'target';
	return remark?.proof?.includes(cell) ? 'proof' : undefined;
}

/** What a screen reader says of a cell after its name. */
function describe({ view, odds, remark, language }: RowsProps, cell: number): string {
	const messages = words[language];
	const content = contentOf(view, cell);
	const chance = odds?.chances[cell] ?? null;
	const note = noteOn(cell, remark);
	let text = typeof content === 'number' ? String(content || messages.cells.blank) : messages.cells[content];
	if (chance !== null && typeof content !== 'number') text += `, ${messages.chance(percent(chance, language))}`;
	return note ? `${text}, ${messages.notes[note]}` : text;
}

/** The numbers from one up to another, in order, with one more that may lie outside them. */
function span(from: number, to: number, extra: number): number[] {
	const inside = range(to - from).map((at) => from + at);
	if (extra < from) return [extra, ...inside];
	return extra >= to ? [...inside, extra] : inside;
}

/** The style that leaves room for the columns skipped before one. Cells that lie in the flow are quicker to draw and to hit. */
function gapBefore(columns: readonly number[], at: number): string | undefined {
	const skipped = columns[at] - (columns[at - 1] ?? -1) - 1;
	return skipped > 0 ? `margin-left:${skipped * ELEMENT_SIDE}px` : undefined;
}

/** One row of bare cells. It is built again only when its columns have changed. */
function Row({ row, columns, view, idOf }: RowsProps & { row: number; columns: readonly number[] }): VNode {
	return useMemo(
		() => (
			// biome-ignore lint/a11y: a table cannot place its cells freely, and the grid keeps the focus for them
			<div role="row" aria-rowindex={row + 1} style={`top:${row * ELEMENT_SIDE}px`}>
				{columns.map((column, at) => (
					// biome-ignore lint/a11y: as for the row
					<div
						key={column}
						role="gridcell"
						id={idOf(row * view.width + column)}
						aria-colindex={column + 1}
						data-cell={row * view.width + column}
						style={gapBefore(columns, at)}
					/>
				))}
			</div>
		),
		[columns],
	);
}

/** Writes the labels and notes that have changed straight on the cells. Rendering a flood's rows would take several frames. */
function useLabels(props: RowsProps, rows: readonly number[], columns: readonly number[]): void {
	const { view, odds, remark, language, idOf } = props;
	// What each cell's element says now. Other rows or columns bring new elements, which say nothing yet.
	const written = useMemo(() => new Map<number, string>(), [rows, columns]);
	// The marks that were last written. While nothing else changes, a cell with the same mark needs no look.
	const last = useMemo((): { marks?: MinesView['marks'] } => ({}), [view.end, view.layout, odds, remark, language, written]);
	const write = (): void => {
		const before = last.marks;
		last.marks = view.marks;
		for (const row of rows) {
			for (const column of columns) {
				const cell = row * view.width + column;
				if (before?.[cell] === view.marks[cell]) continue;
				const text = describe(props, cell);
				if (written.get(cell) === text) continue;
				written.set(cell, text);
				const element = document.getElementById(idOf(cell));
				const note = noteOn(cell, remark);
				element?.setAttribute('aria-label', `${cellName(cell, view)}, ${text}`);
				if (note) element?.setAttribute('data-note', note);
				else element?.removeAttribute('data-note');
			}
		}
	};
	useLayoutEffect(write, [view.marks, view.end, view.layout, remark, language, written]);
	// The odds change nearly every label, so those wait until the field has been painted.
	useEffect(write, [odds]);
}

/** A list that stays the same object for as long as it holds the same numbers. */
function useSteady(numbers: readonly number[]): readonly number[] {
	return useMemo(() => numbers, [numbers.join()]);
}

/** The rows of a region. The cursor's cell is always among them, since the grid names it to a screen reader. */
export function CellRows(props: RowsProps): VNode[] {
	const { view, region, cursor, idOf } = props;
	const columns = useSteady(span(region.left, region.right, cursor % view.width));
	const rows = useSteady(span(region.top, region.bottom, Math.floor(cursor / view.width)));
	useLabels(props, rows, columns);
	useLayoutEffect(() => {
		const element = document.getElementById(idOf(cursor));
		element?.classList.add('mines-cursor');
		return () => element?.classList.remove('mines-cursor');
	}, [cursor]);
	return useMemo(() => rows.map((row) => <Row key={row} {...props} row={row} columns={columns} />), [rows, columns]);
}
