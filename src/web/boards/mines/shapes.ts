// The outlines that the field is drawn with, as SVG paths.
import type { CellFace } from '../../../games/mines/faces.js';

/** The side of a cell, in the drawing and in the grid's stylesheet. Both are scaled as a whole. */
export const UNIT = 32;

/** The pieces, each on a cell's square, and a spark round its own middle. */
export const SHAPES = {
	pole: 'M11.4 7.2a1.1 1.1 0 0 1 2.2 0V22h2.2a2.2 2.2 0 0 1 2.2 2.2V25H7.5v-.8A2.2 2.2 0 0 1 9.7 22h1.7z',
	cloth: 'M13.6 6.6c3.5.8 6.5 3.4 11.4 4.7-3.5 2.7-7.5 3.3-11.4 5.9z',
	ball: 'M16 8.5a7.5 7.5 0 1 0 .01 0z',
	spikes: 'M16 6v20M6 16h20M9 9l14 14M23 9L9 23',
	gleam: 'M13.4 11.6a1.8 1.8 0 1 0 .01 0z',
	burst: 'M29.9 21.7 22.4 22.4 21.7 29.9 16.0 25.0 10.3 29.9 9.6 22.4 2.1 21.7 7.0 16.0 2.1 10.3 9.6 9.6 10.3 2.1 16.0 7.0 21.7 2.1 22.4 9.6 29.9 10.3 25.0 16.0z',
	dot: 'M16 11.5a3.5 3.5 0 1 0 .01 0z',
	cross: 'M8 8l16 16M24 8L8 24',
	check: 'M10.5 16l4 4 7-8.5',
	question: 'M11.5 11c.3-5 9-5 9 0 0 3.3-4.5 3-4.5 6.5M16 22.5v.1',
	spark: 'M0-7L2-2 7 0 2 2 0 7-2 2-7 0-2-2z',
	spade: 'M21 5l6 6M24 8l-9.5 9.5M11.5 14l6.5 6.5-3.5 3.5c-2.5 2.5-6 3-9 2.5-.5-3 0-6.5 2.5-9z',
};

/** The top left corner of a cell, in a field of some width. */
export function cornerOf(cell: number, width: number): [x: number, y: number] {
	return [(cell % width) * UNIT, Math.floor(cell / width) * UNIT];
}

/** The outline of some cells. Those that follow each other along a row are one rectangle. */
export function outlineOf(cells: readonly number[], width: number): string {
	let outline = '';
	for (let first = 0, next = 1; first < cells.length; first = next++) {
		while (cells[next] === cells[next - 1] + 1 && cells[next] % width > 0) next++;
		const x = (cells[first] % width) * UNIT;
		outline += `M${x} ${Math.floor(cells[first] / width) * UNIT}h${(next - first) * UNIT}v${UNIT}H${x}z`;
	}
	return outline;
}

/** The fill that repeats a face on every cell. */
export function fillOf(face: CellFace): string {
	return `url(#mines-${face})`;
}
