// Drawing one sea, or the merged board in its place: water, hulls, shots and their splashes.
import { rowName } from '../../../core/grid.js';
import { range } from '../../../core/lists.js';
import { CELLS, SEA, type Ship } from '../../../games/naval/fleets.js';
import type { Shot } from '../../../games/naval/rules.js';
import { BOLD, DIM, INVERSE, ink, PLAIN, paper } from '../../device/style.js';
import type { Span, Style, Surface } from '../../device/surface.js';

/** A cell is three columns wide; a sea has a row letter before it and a title and numbers above. */
const PITCH = 3;
export const SEA_WIDTH = 2 + SEA.width * PITCH;

/** The two shades of the water, and those of a merged board. */
const WATERS = [17, 18];
const PAPERS = [235, 237];

const HULL: Style = ink(250);
const WHITE: Style = ink(231) | BOLD;
export const FIRE: Style = ink(203) | BOLD;
const RIPPLE: Style = ink(68);
const WRECK: Style = paper(88) | ink(210);
const DAMAGE: Style = paper(160) | WHITE;

/** Each mark's colour on a merged board: the owner's ships green, hits red and misses white. */
const INKS: Readonly<Record<string, Style>> = { '.': ink(244), N: ink(120) | BOLD, '*': FIRE, X: FIRE, '-': WHITE, n: WHITE };

/** The frames of a splash and of a blast, and how long each lasts. */
const SPLASH = [' · ', ' o ', '(o)', '( )'];
const BLAST = [' + ', ' ✱ ', '>✱<', '✱✱✱'];
const FRAME_MS = 80;
export const ANIMATION_MS = SPLASH.length * FRAME_MS;

/** A sea's cells, three characters each. */
export type SeaTiles = Span[];

/** A style on a cell's water, or on other shades. They alternate so that the eye can follow a row. */
export function onWater(cell: number, style: Style, shades = WATERS): Style {
	return paper(shades[(cell + Math.floor(cell / SEA.width)) % 2]) | style;
}

/** An empty sea. */
export function openWater(): SeaTiles {
	return range(CELLS).map((cell) => [' · ', onWater(cell, RIPPLE)]);
}

/** A merged board's marks. It is drawn as a grey chart, not as water, so that nobody takes it for the enemy's sea. */
export function chartTiles(marks: readonly string[]): SeaTiles {
	return marks.map((mark, cell) => [` ${mark === '.' ? '·' : mark} `, onWater(cell, INKS[mark], PAPERS)]);
}

/** One cell of a ship: pointed at its ends, and joined to the ship's other cells. */
function hullAt(cells: readonly number[], cell: number): string {
	const column = cell % SEA.width;
	const [left, right] = [column > 0 && cells.includes(cell - 1), column < SEA.width - 1 && cells.includes(cell + 1)];
	if (left || right) return `${left ? '█' : '◄'}█${right ? '█' : '►'}`;
	const [above, below] = [cells.includes(cell - SEA.width), cells.includes(cell + SEA.width)];
	if (above === below) return above ? '▐█▌' : '◄■►';
	return below ? '▗█▖' : '▝█▘';
}

/** Lays a ship on the tiles. */
export function drawShip(tiles: SeaTiles, cells: readonly number[], style: Style): void {
	for (const cell of cells) tiles[cell] = [hullAt(cells, cell), onWater(cell, style)];
}

/** Lays ships and the shots at them on the tiles: white rings for misses, red crosses for hits, and hatched wrecks. */
export function drawBattle(tiles: SeaTiles, ships: readonly Ship[], shots: readonly Shot[]): void {
	for (const ship of ships) drawShip(tiles, ship.cells, HULL);
	for (const { cell, result, ship } of shots) {
		tiles[cell] = result === 'miss' ? [' ○ ', onWater(cell, WHITE)] : [' ✕ ', DAMAGE];
		for (const each of ship?.cells ?? []) tiles[each] = [hullAt(ship?.cells ?? [], each).replace(/[█■]/g, '▒'), WRECK];
	}
}

/** Marks the latest shots. */
export function markLatest(tiles: SeaTiles, latest: readonly Shot[]): void {
	for (const { cell } of latest) tiles[cell] = [`›${tiles[cell][0][1]}‹`, tiles[cell][1]];
}

/** Draws the splash or the blast of a shot that was fired so many milliseconds ago, while that lasts. */
export function drawLanding(tiles: SeaTiles, { cell, result }: Shot, age: number): void {
	if (age >= ANIMATION_MS) return;
	const frame = Math.floor(age / FRAME_MS);
	tiles[cell] =
		result === 'miss' ? [SPLASH[frame], onWater(cell, ink(159) | BOLD)] : [BLAST[frame], paper(202) | ink(226) | BOLD];
}

/** Puts the cursor on a tile, keeping what the tile says. */
export function markCursor(tiles: SeaTiles, cell: number): void {
	const [text, style = PLAIN] = tiles[cell];
	tiles[cell] = /\d/.test(text) ? [`${text.slice(0, 2)}]`, style | INVERSE] : [`[${text[1]}]`, paper(226) | ink(16) | BOLD];
}

/** Draws tiles under a title, with their letters and numbers. With `aimed`, the mouse can pick them. */
export function drawSea(surface: Surface, title: Span, tiles: SeaTiles, aimed: boolean): void {
	surface.put(3, 0, ...title);
	for (const at of range(SEA.width)) {
		surface.put(2 + at * PITCH, 1, String(at + 1).padStart(2), DIM);
		surface.put(0, 2 + at, rowName(at), DIM);
	}
	for (const [cell, [text, style]] of tiles.entries()) {
		surface.put(2 + (cell % SEA.width) * PITCH, 2 + Math.floor(cell / SEA.width), text, style, aimed ? cell : undefined);
	}
}
