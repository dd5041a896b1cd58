// The flat skyline that a seat sees, as plain text.
import { rowName } from '../../core/grid.js';
import { range } from '../../core/lists.js';
import { type City, SIDE, SIGHT, seenBy } from './city.js';

/** The shades of a line's visible buildings, from the nearest back. */
const SHADES = '█▓▒░▓';

/** The columns of one line. */
const LINE_WIDTH = 3;

/** The row letter or column number of one of a seat's lines. East and West look along rows. */
export function lineName(seat: number, line: number): string {
	const [cell] = SIGHT[seat][line];
	return seat % 2 === 1 ? rowName(Math.floor(cell / SIDE)) : String((cell % SIDE) + 1);
}

/** The row at which each of a line's rising heights ends. Tall cities shrink, but every building keeps a row of its own. */
export function topsOf(heights: readonly number[], scale: number, rows: number): number[] {
	let below = 0;
	return heights.map((height, at) => {
		below = Math.min(Math.max(below + 1, Math.round(height * scale)), rows - (heights.length - 1 - at));
		return below;
	});
}

/** A seat's five lines side by side, in at most `most` rows. Each visible building shows its height at its top. */
export function skyline(city: City, seat: number, most: number): string[] {
	const tallest = Math.max(1, ...city.heights);
	const rows = Math.min(tallest, most);
	const columns = seenBy(city, seat).map((cells) => {
		const heights = cells.map((cell) => city.heights[cell]);
		const tops = topsOf(heights, rows / tallest, rows);
		return range(rows).map((row) => {
			const level = rows - row;
			const at = tops.findIndex((top) => top >= level);
			if (at < 0) return ' '.repeat(LINE_WIDTH);
			const label = tops[at] === level ? String(heights[at]) : '';
			return label.padStart(2, SHADES[at]).padEnd(LINE_WIDTH, SHADES[at]);
		});
	});
	return range(rows).map((row) => columns.map((column) => column[row]).join(' '));
}
