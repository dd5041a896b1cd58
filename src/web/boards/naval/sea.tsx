// A sea: a drawing in layers, under an ARIA grid that takes the pointer and the keys and tells a screen reader what is drawn.
import type { ComponentChildren, RefObject, VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { cellName, rowName } from '../../../core/grid.js';
import { chunk, clamp, range } from '../../../core/lists.js';
import { CELLS, SEA } from '../../../games/naval/fleets.js';
import type { Point } from '../gestures.js';
import type { GridCursor } from '../grid-cursor.js';
import { useGestures } from '../use-gestures.js';
import { useKeyed } from '../use-keyed.js';
import { UNIT } from './geometry.js';

const ROWS = chunk(range(CELLS), SEA.width);
const NAMES = range(CELLS).map((cell) => cellName(cell, SEA));

/** The lines between the cells. */
const LINES = range(SEA.width - 1)
	.map((at) => `M${(at + 1) * UNIT} 0v100M0 ${(at + 1) * UNIT}h100`)
	.join('');

/** Ripples, scattered over the water. */
const RIPPLES = range(14)
	.map((at) => `M${((at * 7) % 10) * UNIT + 2} ${((at * 3 + (at >> 2)) % 10) * UNIT + 8.4}q1.5-1.4 3 0t3 0`)
	.join('');

interface SeaProps {
	/** The grid's name. */
	readonly label: string;
	/** Whether it is a merged board, which is drawn as a paper chart so that it is not taken for a sea. */
	readonly chart?: boolean;
	readonly cursor: GridCursor;
	/** Whether it takes the focus as it appears, if the control that had it has gone. */
	readonly takesFocus?: boolean;
	/** What a screen reader hears of each cell, after its name. */
	readonly contents: readonly string[];
	/** The class that tells a mouse what it can do on a cell. */
	classOf?(cell: number): string | undefined;
	/** A cell has been tapped, or clicked with the main button. */
	onPick?(cell: number): void;
	/** What a drag does, which takes the cursor along. `lift` says whether there is anything to drag. */
	readonly drag?: { lift(cell: number): boolean; drop(cell: number): void; cancel(): void };
	/** The layers that are drawn on the water. */
	readonly children?: ComponentChildren;
}

/** A drawing as large as the water. A change in one layer leaves the others as they were painted. */
export function Layer(props: { class?: string; children: ComponentChildren }): VNode {
	return (
		<svg class={`naval-layer ${props.class ?? ''}`} viewBox="0 0 100 100" aria-hidden="true">
			{props.children}
		</svg>
	);
}

/** What never changes: the water, with the rows' letters and the columns' numbers. */
function Water(): VNode {
	return (
		<>
			<Layer class="naval-water">
				<path class="naval-ripples" d={RIPPLES} />
				<path d={LINES} />
			</Layer>
			<Layer class="naval-labels">
				{range(SEA.width).map((at) => (
					<g key={at}>
						<text x={(at + 0.5) * UNIT} y="-1.2">
							{at + 1}
						</text>
						<text x="-2.6" y={(at + 0.5) * UNIT + 1.2}>
							{rowName(at)}
						</text>
					</g>
				))}
			</Layer>
		</>
	);
}

/** The rows and cells of a grid. They are drawn once: comparing a hundred nodes after every move is slower than `useCells`. */
function Cells({ cursor }: Pick<SeaProps, 'cursor'>): VNode[] {
	return ROWS.map((row) => (
		// biome-ignore lint/a11y: the grid holds the focus and takes the keys for its rows and cells
		<div key={row[0]} role="row">
			{row.map((cell) => (
				// biome-ignore lint/a11y: as for the row
				<div key={cell} id={cursor.idOf(cell)} role="gridcell" data-cell={cell} />
			))}
		</div>
	));
}

/** Keeps the cells' names and classes up to date, touching only those that have changed. */
function useCells(grid: RefObject<HTMLElement | null>, { contents, cursor, classOf }: SeaProps): void {
	const shown = useRef<{ element: Element; content?: string; classes?: string }[]>(undefined);
	useLayoutEffect(() => {
		shown.current ??= [...(grid.current?.querySelectorAll('[data-cell]') ?? [])].map((element) => ({ element }));
		shown.current.forEach((was, cell) => {
			const classes = (classOf?.(cell) ?? '') + (cell === cursor.cursor ? ' naval-cursor' : '');
			if (was.content !== contents[cell]) was.element.setAttribute('aria-label', `${NAMES[cell]}, ${contents[cell]}`);
			if (was.classes !== classes) was.element.className = classes;
			was.content = contents[cell];
			was.classes = classes;
		});
	});
}

/** The cell of a grid that is nearest to a point. */
function cellNear({ x, y }: Point, grid: Element): number {
	const { width, height } = grid.getBoundingClientRect();
	const along = (share: number, cells: number): number => clamp(Math.floor(share * cells), 0, cells - 1);
	return along(y / height, SEA.height) * SEA.width + along(x / width, SEA.width);
}

/** A square sea. */
export function Sea(props: SeaProps): VNode {
	const { label, chart, cursor, takesFocus, onPick, drag, children } = props;
	const grid = useRef<HTMLDivElement>(null);
	const [water, cells] = useMemo(() => [<Water key="water" />, <Cells key="cells" cursor={cursor} />], []);
	useCells(grid, props);
	const keyed = useKeyed();
	const dragging = useRef(false);
	const cellAt = (point: Point): number => cellNear(point, grid.current as Element);
	useLayoutEffect(() => {
		if (takesFocus && document.activeElement === document.body) grid.current?.focus({ preventScroll: true });
	}, []);
	useGestures(grid, {
		cellAt,
		onPress: ({ cell, kind }) => {
			if (kind !== 'tap') return;
			cursor.moveTo(cell);
			onPick?.(cell);
		},
		// A pointer that has left its cell drags even if it carries nothing, so that coming back does not make it a click.
		startsDrag: ({ cell, onCell }) => {
			dragging.current = cell !== undefined && drag?.lift(cell) === true;
			return dragging.current || !onCell;
		},
		onDrag: (_, to) => dragging.current && cursor.moveTo(cellAt(to)),
		onDragEnd: (point) => dragging.current && (point && grid.current ? drag?.drop(cellAt(point)) : drag?.cancel()),
	});
	return (
		<div class={chart ? 'naval-sea naval-chart' : 'naval-sea'}>
			<div class="naval-waters">
				{water}
				{children}
				{/* biome-ignore lint/a11y: the cursor gives it the role of a grid */}
				<div ref={grid} class="naval-grid" aria-label={label} {...keyed} {...cursor.gridProps}>
					{cells}
				</div>
			</div>
		</div>
	);
}
