// The city without colour, in ASCII outlines. The viewer stands at the bottom, and each row of plots lies further up and to the right.
import { range } from '../../../core/lists.js';
import { SIDE } from '../../../games/skyliners/city.js';
import { BOLD, DIM } from '../../device/style.js';
import type { Style, Surface } from '../../device/surface.js';
import { centred } from '../widgets.js';
import { type CityPlot, litIn } from './scene.js';

/** The columns from one line of sight to the next, and the columns and rows from one depth to the next. */
const PITCH = 7;
const SLANT = 2;
const RISE = 2;

/** A plot's rows from the ground up: `#` fills a building that is seen, `.` one that is hidden, and `+` the ghost. */
function rowsOf({ height, closed, lit, ghost }: CityPlot, scale: number): string[] {
	if (height === 0) return [closed ? (ghost ? '+(P)+' : ' (P) ') : '  .  '];
	const fill = lit ? '#' : '.';
	const floors = range(Math.max(1, Math.round((height - Number(closed)) * scale))).map(() => `|${fill.repeat(3)}|`);
	const face = ghost && !closed ? '+' : fill;
	const labelled = floors.with(-1, `|${(face + height).padEnd(3, face)}|`);
	return [...labelled, closed ? (ghost ? '+/^\\+' : ' /^\\ ') : ' ___ '];
}

/** Draws the city, and under each line how many buildings the viewer sees in it. */
export function drawOutline(surface: Surface, plots: readonly CityPlot[], viewer: Style, name: string): void {
	const area = centred(surface, { width: SIDE * PITCH + (SIDE - 1) * SLANT - 2, height: Math.min(surface.height, 32) });
	const ground = area.height - 3;
	const scale = Math.min(1, ...plots.map(({ depth, height }) => (ground - depth * RISE) / Math.max(1, height)));
	for (const plot of plots.toSorted((a, b) => b.depth - a.depth)) {
		for (const [level, row] of rowsOf(plot, scale).entries()) {
			const x = plot.line * PITCH + plot.depth * SLANT + row.search(/\S/);
			area.put(x, ground - plot.depth * RISE - level, row.trim(), plot.lit || plot.ghost ? BOLD : DIM);
		}
	}
	for (const line of range(SIDE)) area.put(line * PITCH + 1, ground + 1, `^${litIn(plots, line)}`, viewer);
	area.put(2 * PITCH, ground + 2, name, viewer);
}
