// What each cell of a sea holds, or of the merged board in its place: water, hulls, shots and the cursor.
import type { Odds } from '../../../core/brain.js';
import { probabilityMark } from '../../../core/language.js';
import { range } from '../../../core/lists.js';
import { CELLS, SEA, type Ship } from '../../../games/naval/fleets.js';
import type { Shot } from '../../../games/naval/rules.js';
import { BOLD, ink } from '../../device/style.js';
import type { Style } from '../../device/surface.js';

/** A ship as it is drawn: its cells and its colour. */
export interface Hull {
	readonly cells: readonly number[];
	readonly colour: number;
}

/** One cell, at any size. */
export interface SeaTile {
	/** The colour under everything, and the ship that lies on it. */
	readonly ground: number;
	readonly hull?: Hull;
	/** What is written in the middle, in up to three characters, and its ink. */
	readonly mark: string;
	readonly style: Style;
	/** The colour of the peg that carries the mark on a cell large enough for one. */
	readonly peg?: number;
	/** The two characters on either side of a mark of one. */
	readonly sides?: string;
}

export type SeaTiles = SeaTile[];

/** The two shades of the water, and those of a merged board. */
const WATERS = [25, 26];
const PAPERS = [17, 18];

/** The colours of ships afloat, which take turns so that two side by side can be told apart, and of a wreck. */
const STEELS = [252, 248];
export const WRECK = 234;

/** The mark on each whole cell of a ship. */
export const HATCH = '•';

/** The colours of the odds, from cool to hot. */
const HEAT = [157, 193, 229, 228, 222, 216, 210, 203];

const WHITE: Style = ink(231) | BOLD;
export const FIRE: Style = ink(203) | BOLD;

/** Each mark's colour on a merged board: the owner's ships green, hits red and misses white. */
const PEGS: Readonly<Record<string, number>> = { N: 120, '*': 203, X: 203, '-': 231, n: 231 };

/** A mark in some colour, which a large cell puts on a peg of that colour. */
function pegged(mark: string, peg: number): Pick<SeaTile, 'mark' | 'style' | 'peg'> {
	return { mark, style: ink(peg) | BOLD, peg };
}

/** A cell's shade. They alternate so that the eye can follow a row. */
function shadeAt(cell: number, shades: readonly number[]): number {
	return shades[(cell + Math.floor(cell / SEA.width)) % 2];
}

/** Changes some of what a cell holds. */
export function change(tiles: SeaTiles, cell: number, changes: Partial<SeaTile>): void {
	tiles[cell] = { ...tiles[cell], ...changes };
}

/** An empty sea. */
export function openWater(): SeaTiles {
	return range(CELLS).map((cell) => ({ ground: shadeAt(cell, WATERS), mark: '·', style: ink(80) }));
}

/** A merged board's marks. It is drawn as a dark chart, not as water, so that nobody takes it for the enemy's sea. */
export function chartTiles(marks: readonly string[]): SeaTiles {
	return marks.map((mark, cell) => ({
		ground: shadeAt(cell, PAPERS),
		...(mark === '.' ? { mark: '·', style: ink(68) } : pegged(mark, PEGS[mark])),
	}));
}

/** Lays a ship on the tiles, with a hatch on each of its cells. */
export function layShip(tiles: SeaTiles, cells: readonly number[], colour: number): void {
	for (const cell of cells) change(tiles, cell, { hull: { cells, colour }, mark: HATCH, style: ink(238) });
}

/** Lays ships and the shots at them on the tiles: white rings for misses, red for hits, and dark wrecks. */
export function layBattle(tiles: SeaTiles, ships: readonly Ship[], shots: readonly Shot[]): void {
	for (const [at, ship] of ships.entries()) layShip(tiles, ship.cells, STEELS[at % 2]);
	for (const { cell, result } of shots) {
		const { hull } = tiles[cell];
		if (result === 'miss') change(tiles, cell, pegged('○', 231));
		else change(tiles, cell, { mark: '✕', style: WHITE, ...(hull ? { hull: { ...hull, colour: 160 } } : { ground: 160 }) });
	}
	for (const { cells } of shots.flatMap(({ ship }) => ship ?? []))
		for (const cell of cells)
			tiles[cell] = { ground: shadeAt(cell, WATERS), hull: { cells, colour: WRECK }, mark: '✕', style: FIRE };
}

/** Lays the odds on the cells that have them, each the hotter the nearer it is to the best. */
export function layOdds(tiles: SeaTiles, { chances }: Odds): void {
	const best = Math.max(...chances.map(Number), Number.MIN_VALUE);
	// Where every cell is as good as the next, none is hot.
	const even = chances.every((chance) => chance === null || chance > best * 0.99);
	for (const [cell, chance] of chances.entries()) {
		if (chance === null) continue;
		const ground = HEAT[even ? 0 : Math.ceil((chance / best) ** 2 * (HEAT.length - 1))];
		tiles[cell] = { ground, mark: probabilityMark(chance, '■'), style: ink(16) };
	}
}

/** Puts the cursor on a tile, keeping its mark. */
export function markCursor(tiles: SeaTiles, cell: number): void {
	change(tiles, cell, { ground: 51, hull: undefined, peg: undefined, style: ink(16) | BOLD, sides: '[]' });
}
