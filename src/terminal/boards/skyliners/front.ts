// The city as one side faces it: five lines side by side. What is seen stands above the street, and what is hidden is listed below it.
import { cellName } from '../../../core/grid.js';
import { clamp, range } from '../../../core/lists.js';
import { build, type City, PLAN, SIDE, SIGHT, seenBy } from '../../../games/skyliners/city.js';
import { lineName, topsOf } from '../../../games/skyliners/skyline.js';
import { words } from '../../../games/skyliners/words.js';
import { BOLD, DIM, INVERSE, ink, PLAIN, paper } from '../../device/style.js';
import type { Style, Surface } from '../../device/surface.js';
import { centred } from '../widgets.js';
import { type CityPointing, SEAT_STYLES } from './plan.js';

/** The columns of a building. Its line has one more, so that each building can stand a step aside from the one before it. */
const WIDTH = 7;

/** The rows under the skyline: the street, the counts, a caption, and the four buildings that a line can hide. */
const ROWS_BELOW = 7;

/** The most rows of the whole view, and of one floor. */
const MOST_ROWS = 31;
const FLOOR_ROWS = 3;

/** The walls of a line's seen buildings, from the nearest back. Neighbours differ in 16 colours too. */
const WALLS = [221, 117, 217, 157, 183].map((colour) => paper(colour) | ink(16));

/** Text in the middle of a line's columns. */
function middle(text: string, filler = ' '): string {
	return text.padStart((WIDTH + text.length + 1) >> 1, filler).padEnd(WIDTH + 1, filler);
}

/** A building's cell, its height and its roof: `B2:3▲`. */
function labelOf({ heights, closed }: City, cell: number): string {
	return `${cellName(cell, PLAN)}:${heights[cell]}${closed[cell] ? '▲' : ''}`;
}

/** Draws the rows of a building that show above the nearer ones, with its label in the first. Without colour it is an outline. */
function drawBuilding(area: Surface, label: string, wall: Style): void {
	const top = area.colour ? ` ${label}`.padEnd(WIDTH) : `┌${label.padEnd(WIDTH - 2, '─')}┐`.slice(0, WIDTH);
	area.put(0, 0, top, area.colour ? wall | BOLD : BOLD);
	for (let y = 1; y < area.height; y++) area.put(0, y, area.colour ? ' ▪ ▪ ▪ ' : '│ ▪ ▪ │', area.colour ? wall : PLAIN);
}

/** Draws the buildings seen in one line, each rising behind the one before it. `scale` is the rows of a floor. */
function drawSeen(area: Surface, city: City, cells: readonly number[], scale: number): void {
	const heights = cells.map((cell) => city.heights[cell]);
	const tops = topsOf(heights, scale, area.height);
	for (const [at, cell] of cells.entries()) {
		const rows = tops[at] - (tops[at - 1] ?? 0);
		drawBuilding(area.region(at % 2, area.height - tops[at], WIDTH, rows), labelOf(city, cell), WALLS[at]);
	}
}

/** Draws the city as it stands. The ghost is not built: it only shows what it would do to a line's count. */
export function drawFront(surface: Surface, city: City, { side, language, choice, ghost }: CityPointing): void {
	const { front } = words[language];
	const pitch = clamp(Math.floor((surface.width + 1) / SIDE), WIDTH + 2, WIDTH + 5);
	const area = centred(surface, { width: (SIDE - 1) * pitch + WIDTH + 1, height: Math.min(surface.height, MOST_ROWS) });
	const street = area.height - ROWS_BELOW;
	const scale = Math.min(FLOOR_ROWS, street / Math.max(1, ...city.heights));
	const seen = seenBy(city, side);
	const seenAfter = ghost ? seenBy(build(city, ghost), side) : seen;
	for (const [line, cells] of SIGHT[side].entries()) {
		const column = area.region(line * pitch, 0, WIDTH + 1, area.height);
		drawSeen(column.region(0, 0, WIDTH + 1, street), city, seen[line], scale < 1 ? scale : Math.floor(scale));
		const pointed = choice !== undefined && cells.includes(choice.cell);
		const name = `${side % 2 ? front.row : front.column} ${lineName(side, line)}`;
		column.put(0, street, middle(name, pointed ? ' ' : '━'), SEAT_STYLES[side] | BOLD | (pointed ? INVERSE : PLAIN));
		const [now, then] = [seen[line].length, seenAfter[line].length];
		column.put(0, street + 1, middle(`${front.sees} ${now}${then === now ? '' : `→${then}`}`), BOLD);
		const hidden = cells.filter((cell) => city.heights[cell] > 0 && !seen[line].includes(cell));
		for (const at of range(hidden.length)) column.put(1, street + 3 + at, labelOf(city, hidden[at]), DIM);
	}
	const anyHidden = city.heights.filter((height) => height > 0).length > seen.flat().length;
	area.put(0, street + 2, `── ${anyHidden ? front.hidden : front.noneHidden} `.padEnd(area.width, '─'), DIM);
}
