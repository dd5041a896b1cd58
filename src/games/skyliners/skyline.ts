// The flat skyline that a seat sees, as plain text.
import { range } from '../../core/lists.js';
import { type City, seenBy } from './city.js';

/** The shades of a line's visible buildings, from the nearest back. */
const SHADES = '█▓▒░▓';

/** The row at which each of a line's rising heights ends. Tall cities shrink, but every building keeps a row of its own. */
function topsOf(heights: readonly number[], scale: number, rows: number): number[] {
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
		const tops = topsOf(
			cells.map((cell) => city.heights[cell]),
			rows / tallest,
			rows,
		);
		return range(rows).map((row) => {
			const level = rows - row;
			const at = tops.findIndex((top) => top >= level);
			if (at < 0) return '   ';
			const label = tops[at] === level ? String(city.heights[cells[at]]) : '';
			return (SHADES[at] + label).padEnd(3, SHADES[at]);
		});
	});
	return range(rows).map((row) => columns.map((column) => column[row]).join(' '));
}
