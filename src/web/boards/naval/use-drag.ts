// Dragging over a sea, by mouse, pen or finger, in cells.
import { useRef } from 'preact/hooks';
import { clamp } from '../../../core/lists.js';
import { SEA } from '../../../games/naval/fleets.js';
import { preventFling } from '../motion.js';
import type { SeaProps } from './sea.js';

/** How many pixels a press may wander and still be a tap. */
const SLOP = 8;

export interface DragHandlers {
	/** A drag begins on a cell; says whether there is anything to drag. */
	lift(cell: number): boolean;
	carry(cell: number): void;
	drop(cell: number): void;
	cancel(): void;
}

export interface SeaDrag {
	readonly pointer: NonNullable<SeaProps['pointer']>;
	/** Whether the click that is being handled is only the end of a drag. */
	justEnded(): boolean;
}

/** The cell under a pointer, or the nearest one if it has left the grid. */
function cellUnder({ currentTarget, clientX, clientY }: PointerEvent): number {
	const { left, top, width, height } = (currentTarget as Element).getBoundingClientRect();
	const column = clamp(Math.floor(((clientX - left) / width) * SEA.width), 0, SEA.width - 1);
	return clamp(Math.floor(((clientY - top) / height) * SEA.height), 0, SEA.height - 1) * SEA.width + column;
}

/** Follows the first pointer that presses a grid. A press that hardly moves is left to become a click. */
export function useDrag({ lift, carry, drop, cancel }: DragHandlers): SeaDrag {
	const press = useRef<{ id: number; x: number; y: number; cell: number; dragging: boolean } | undefined>(undefined);
	const dragged = useRef(false);
	const end = (event: PointerEvent, finish: (cell: number) => void): void => {
		if (press.current?.id !== event.pointerId) return;
		if (press.current.dragging) finish(cellUnder(event));
		press.current = undefined;
	};
	return {
		justEnded: () => {
			const ended = dragged.current;
			dragged.current = false;
			return ended;
		},
		pointer: {
			onPointerDown: (event) => {
				if (!event.isPrimary || event.button !== 0) return;
				dragged.current = false;
				press.current = { id: event.pointerId, x: event.clientX, y: event.clientY, cell: cellUnder(event), dragging: false };
			},
			onPointerMove: (event) => {
				const { current } = press;
				if (current?.id !== event.pointerId || event.buttons === 0) return;
				if (!current.dragging) {
					if (Math.hypot(event.clientX - current.x, event.clientY - current.y) < SLOP || !lift(current.cell)) return;
					current.dragging = true;
					dragged.current = true;
					(event.currentTarget as Element).setPointerCapture(event.pointerId);
				}
				carry(cellUnder(event));
			},
			onTouchMove: (event) => press.current?.dragging && preventFling(event),
			onPointerUp: (event) => end(event, drop),
			onPointerCancel: (event) => end(event, cancel),
		},
	};
}
