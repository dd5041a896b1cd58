// Where things are on a drawn sea. A cell is a square of ten units, and A1's corner is the origin.
import { SEA } from '../../../games/naval/fleets.js';

/** The side of a cell. */
export const UNIT = 10;

/** A cell's column, from 0. */
export function columnOf(cell: number): number {
	return cell % SEA.width;
}

/** A cell's row, from 0. */
export function rowOf(cell: number): number {
	return Math.floor(cell / SEA.width);
}

/** The transform, for SVG or with `px` for CSS, that takes the origin to the middle of a cell. */
export function toCell(cell: number, suffix = ''): string {
	return `translate(${(columnOf(cell) + 0.5) * UNIT}${suffix}, ${(rowOf(cell) + 0.5) * UNIT}${suffix})`;
}

/** One path with a shape at each of some cells. The shape's commands are relative, and start from a cell's middle. */
export function stamped(cells: readonly number[], shape: string): string {
	return cells.map((cell) => `M${(columnOf(cell) + 0.5) * UNIT} ${(rowOf(cell) + 0.5) * UNIT}${shape}`).join('');
}
