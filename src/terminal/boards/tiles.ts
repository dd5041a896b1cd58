// Tiles: the cells of a grid, as large as the window allows, and the waves that run over them.
import type { Size } from '../../core/grid.js';
import { BOLD, DIM, INVERSE, ink, PLAIN, paper } from '../device/style.js';
import type { Style, Surface } from '../device/surface.js';

/** How a cell looks. */
export interface Tile {
	/** One character, or none. */
	readonly mark: string;
	readonly style: Style;
	/** The colour of its lower edge, if it is raised. */
	readonly edge?: number;
	/** What its face is made of, where a blank would not show. */
	readonly fill?: string;
}

/** The size of a mark. */
const ONE: Size = { width: 1, height: 1 };

/** The tile under the cursor, less its mark. */
export function cursorTile({ depth }: Surface): Omit<Tile, 'mark'> {
	return depth === 256 ? { style: ink(231) | paper(26) | BOLD, edge: 18 } : { style: INVERSE | BOLD };
}

/** The room that a cell's face takes. A cell of several rows leaves a column and half a row between itself and the next. */
export function faceSize({ width, height }: Size): Size {
	return height > 1 ? { width: width - 1, height: height - 1 } : { width, height };
}

/** The column and row of the mark on a face. */
export function markPlace({ width, height }: Size): [number, number] {
	return [width >> 1, height >> 1];
}

/** Draws a tile in a cell of some size. The mouse reports `target` all over the cell, so a click between tiles is not lost. */
export function drawTile(
	surface: Surface,
	x: number,
	y: number,
	cell: Size,
	{ mark, style, edge, fill = ' ' }: Tile,
	target: number,
): void {
	const face = faceSize(cell);
	if (cell.height > 1) surface.fill(x, y, cell, ' ', PLAIN, target);
	surface.fill(x, y, face, fill, style, target);
	if (cell.height > 1 && edge !== undefined && !surface.ascii)
		surface.fill(x, y + face.height, { width: face.width, height: 1 }, '▀', surface.depth > 0 ? ink(edge) : DIM);
	if (mark) surface.fill(x + (face.width >> 1), y + (face.height >> 1), ONE, mark, style);
}

/** How many cells apart two cells of a grid lie, in a straight line. */
export function distance(one: number, other: number, { width }: Size): number {
	return Math.hypot((one % width) - (other % width), Math.floor(one / width) - Math.floor(other / width));
}

/** Whether a cell lies in the slanted band that crosses a grid after a win, when so much of the crossing is done, from 0 to 1. */
export function isSwept(cell: number, { width, height }: Size, done: number): boolean {
	const band = Math.max(3, (width + height) / 8);
	const behind = done * (width + height + band) - (cell % width) - Math.floor(cell / width);
	return behind > 0 && behind <= band;
}
