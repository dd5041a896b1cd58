// What a press on a cell means.
import { neighbourLists } from '../../../core/grid.js';
import { HIDDEN } from '../../../games/mines/field.js';
import type { MinesMove } from '../../../games/mines/notation.js';
import type { MinesView } from '../../../games/mines/rules.js';
import type { CellPress } from './gestures.js';

/** What a tap does to a closed cell. */
export type TapTool = MinesMove['kind'];

/** The hidden cells round a cell. */
function hiddenAround(view: MinesView, cell: number): number[] {
	return neighbourLists(view)[cell].filter((next) => view.marks[next] === HIDDEN);
}

/** The kind of move that a press makes, if any. A long press uses the tool that a tap does not. */
export function kindOf(view: MinesView, cell: number, press: CellPress, tool: TapTool): TapTool | undefined {
	// A number opens round itself whatever the tool, and a press that has nothing to open is let pass in silence.
	if (view.marks[cell] >= 0) return press !== 'right' && hiddenAround(view, cell).length > 0 ? 'reveal' : undefined;
	// The middle button only opens round a number, so that a slip of it costs nothing.
	if (press === 'middle') return undefined;
	if (press === 'hold') return tool === 'flag' ? 'reveal' : 'flag';
	return press === 'right' ? 'flag' : tool;
}

/** The cells that look pushed in while a press is held: those that it is about to act on. */
export function pushedBy(view: MinesView, cell: number, press: CellPress): number[] {
	if (view.marks[cell] >= 0) return hiddenAround(view, cell);
	return view.marks[cell] === HIDDEN && press !== 'middle' ? [cell] : [];
}
