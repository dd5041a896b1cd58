// The keyboard on a board. The grid is one stop for Tab, and a cursor inside it tells a screen reader which cell it is on.
import { useId, useRef, useState } from 'preact/hooks';
import { parseCell, type Size } from '../../core/grid.js';
import { clamp } from '../../core/lists.js';

/** The columns and rows that each moving key goes. */
const STEPS: Readonly<Record<string, readonly [number, number]>> = {
	ArrowLeft: [-1, 0],
	ArrowRight: [1, 0],
	ArrowUp: [0, -1],
	ArrowDown: [0, 1],
	Home: [-1000, 0],
	End: [1000, 0],
	PageUp: [0, -10],
	PageDown: [0, 10],
};

export interface GridCursor {
	readonly cursor: number;
	moveTo(cell: number): void;
	/** The `id` that a cell's element must have. */
	idOf(cell: number): string;
	/** The attributes of the element that is the grid. */
	readonly gridProps: {
		readonly role: 'grid';
		readonly tabIndex: 0;
		readonly 'aria-activedescendant': string;
		onKeyDown(event: KeyboardEvent): void;
	};
}

/** Whether a key is the browser's or the system's, and no game's. */
export function isShortcut({ altKey, ctrlKey, metaKey }: KeyboardEvent): boolean {
	return altKey || ctrlKey || metaKey;
}

/**
 * A cursor that the arrows move. Every other key goes to `onKey` in lower case, with Space and Enter as `act`, and that says
 * whether it used the key. Shift with a letter and then digits name a cell, since the plain letters are the game's keys.
 */
export function useGridCursor(
	size: Size,
	start: number,
	onKey: (key: string, cell: number, held: boolean) => boolean,
): GridCursor {
	const [cursor, setCursor] = useState(start);
	// Keys can come faster than the page is drawn, so they go by these and not by what was last drawn.
	const latest = useRef(start);
	const typed = useRef('');
	const prefix = useId();
	const idOf = (cell: number): string => `${prefix}-${cell}`;
	const moveTo = (cell: number): void => {
		latest.current = cell;
		setCursor(cell);
	};
	const take = ({ key, shiftKey, repeat }: KeyboardEvent): boolean => {
		const names = (shiftKey && /^[a-z]$/i.test(key)) || (typed.current !== '' && /^\d$/.test(key));
		const before = typed.current;
		typed.current = names ? (/\d$/.test(before) && !/\d/.test(key) ? '' : before) + key.toLowerCase() : '';
		const cell = parseCell(typed.current, size);
		if (cell.ok) moveTo(cell.value);
		// After a whole name, a digit that makes no cell is the game's own key.
		if (names && (cell.ok || !parseCell(before, size).ok || !/\d/.test(key))) return true;
		if (!Object.hasOwn(STEPS, key))
			return onKey(key === ' ' || key === 'Enter' ? 'act' : key.toLowerCase(), latest.current, repeat);
		const [across, down] = STEPS[key];
		const row = clamp(Math.floor(latest.current / size.width) + down, 0, size.height - 1);
		moveTo(row * size.width + clamp((latest.current % size.width) + across, 0, size.width - 1));
		return true;
	};
	const onKeyDown = (event: KeyboardEvent): void => {
		if (event.key !== 'Shift' && !isShortcut(event) && take(event)) event.preventDefault();
	};
	return { cursor, moveTo, idOf, gridProps: { role: 'grid', tabIndex: 0, 'aria-activedescendant': idOf(cursor), onKeyDown } };
}
