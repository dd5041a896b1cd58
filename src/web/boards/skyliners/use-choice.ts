// The piece in hand and the cell pointed at, by mouse, finger or keyboard, and the move that comes of them.
import { useSignal } from '@preact/signals';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { type Piece, PLAN, refusalOf, type SkylinersMove } from '../../../games/skyliners/city.js';
import { guideStepOf } from '../../../games/skyliners/guide.js';
import type { SkylinersView } from '../../../games/skyliners/rules.js';
import type { BoardProps } from '../board.js';
import { type GridCursor, useGridCursor } from '../grid-cursor.js';

/** The cursor starts on B3, beside the central park. */
const FIRST_CELL = 7;

export interface PieceChoice {
	/** Whether a person may place a piece now. */
	readonly active: boolean;
	readonly piece: Piece;
	readonly grid: GridCursor;
	/** The move that is previewed, and whether a tap did that, so that the next tap makes it. */
	readonly ghost?: SkylinersMove;
	readonly tapped: boolean;
	/** The cell that the guide, a hint or the coach speaks of. */
	readonly suggested?: number;
	choose(piece: Piece): void;
	/** Previews the piece on a cell, or on none. */
	point(cell: number | undefined): void;
	/** Shows the preview at the keyboard's cursor. */
	showCursor(): void;
	/** A click places at once. A finger previews first, and places on the cell that is previewed. */
	press(cell: number, byFinger: boolean): void;
}

/** The choice of the person to move; `active` says whether there is one. */
export function useChoice({ view, ply, remark, onMove }: BoardProps<SkylinersView, SkylinersMove>, active: boolean): PieceChoice {
	// A signal, since keys can come faster than the page is drawn.
	const piece = useSignal<Piece>('floor');
	const [preview, setPreview] = useState<'none' | 'pointed' | 'tapped'>('none');
	/** Whether the next ply is this board's own move, after which the floor is in hand already. */
	const placing = useRef(false);
	const step = useMemo(() => guideStepOf(view)?.move, [view]);
	const advice = active ? (remark?.move ?? step) : undefined;

	const place = async (cell: number): Promise<void> => {
		if (!active) return;
		const move = { piece: piece.value, cell };
		piece.value = 'floor';
		placing.current = true;
		if (await onMove(move)) return;
		// A refused piece stays in hand.
		piece.value = move.piece;
		placing.current = false;
	};
	const grid = useGridCursor(PLAN, FIRST_CELL, (key, cell) => {
		if (key === 'act') void place(cell);
		return key === 'act';
	});
	const point = (cell: number | undefined): void => {
		// With nothing pointed at, the advice shows again.
		const target = cell ?? advice?.cell;
		if (target !== undefined) grid.moveTo(target);
		setPreview(target === undefined ? 'none' : 'pointed');
	};

	// Each turn begins with the floor chosen.
	useLayoutEffect(() => {
		if (!placing.current) piece.value = 'floor';
		placing.current = false;
	}, [ply]);
	useLayoutEffect(() => {
		if (!advice) return;
		piece.value = advice.piece;
		point(advice.cell);
	}, [ply, advice?.piece, advice?.cell, remark]);

	const move = { piece: piece.value, cell: grid.cursor };
	const ghost = active && preview !== 'none' && !refusalOf(view.city, move) ? move : undefined;
	const press = (cell: number, byFinger: boolean): void => {
		if (!active) return;
		// A tap where the piece cannot go has nothing to preview, so it goes on to be told why.
		const previews = byFinger && ghost?.cell !== cell && !refusalOf(view.city, { piece: piece.value, cell });
		grid.moveTo(cell);
		if (byFinger) setPreview(previews ? 'tapped' : 'none');
		if (!previews) void place(cell);
	};
	return {
		active,
		piece: piece.value,
		grid,
		ghost,
		tapped: ghost !== undefined && preview === 'tapped',
		suggested: advice?.cell ?? remark?.cell,
		choose: (chosen) => {
			piece.value = chosen;
		},
		point,
		showCursor: () => setPreview('pointed'),
		press,
	};
}
