// The city from the street, in lines, for a terminal with no colour or only ASCII. A seen building has walls and windows, and a
// hidden one is only shading.
import { range } from '../../../core/lists.js';
import { BOLD, DIM, GREEN, RED } from '../../device/style.js';
import type { Span, Style, Surface } from '../../device/surface.js';
import { type Frontage, floorsOf, type Street } from './street.js';

/** The shadings of hidden buildings, by rank, so that neighbours differ. */
const SHADINGS = '░▒';

/** Samples of a seen building and of a hidden one, for the legend. */
export const DRAWN_SAMPLES: [Span, Span] = [['│▪│'], [SHADINGS[0].repeat(2), DIM]];

/** Draws a roof, which is shaded if its building is hidden. */
function drawRoof(surface: Surface, { x, width, rows, roof }: Frontage, shading?: string): void {
	const insetAt = (row: number): number => Math.round((row * (width / 2 - 1)) / Math.max(1, roof - 1));
	for (const row of range(roof)) {
		const inset = insetAt(row);
		const inner = width - 2 * inset - 2;
		// A gentle slope is drawn in steps.
		const step = shading || row === 0 ? '' : '_'.repeat(Math.max(0, inset - insetAt(row - 1) - 1));
		const text = shading?.repeat(inner + 2) ?? `${step}/${(row === 0 ? '_' : ' ').repeat(inner)}\\${step}`;
		surface.put(x + inset - step.length, surface.height - rows + roof - 1 - row, text, shading ? DIM : RED);
	}
}

/** Draws a seen building's wall, with a row of windows on each floor. */
function drawWall(surface: Surface, frontage: Frontage, style: Style): void {
	const { x, width, rows, roof } = frontage;
	const windowed = floorsOf(frontage, rows - roof, 1).map(({ top, height }) => top + (height >> 1));
	const half = (width > 8 ? ' ▪' : '▪ ').repeat(width).slice(0, width / 2 - 1);
	const windows = `│${half}${[...half].reverse().join('')}│`;
	for (const row of range(rows - roof)) {
		const wall = windowed.includes(row) ? windows : `│${' '.repeat(width - 2)}│`;
		surface.put(x, surface.height - rows + roof + row, row + roof === 0 ? `┌${'─'.repeat(width - 2)}┐` : wall, style);
	}
}

/** Draws a tree whose crown reaches so far from its middle. The smallest has no room for a trunk. */
function drawTree(surface: Surface, middle: number, reach: number): void {
	const rows = reach > 1 ? [...range(reach).map((row) => '♣'.repeat(2 * row + 1)), '│'] : ['♣♣'];
	for (const [at, row] of rows.entries())
		surface.put(middle - ((row.length - 1) >> 1), surface.height - rows.length + at, row, GREEN | BOLD);
}

/** Draws the whole picture, with the walls that are seen in some style. */
export function drawStreet(surface: Surface, { buildings, trees }: Street, style: Style): void {
	for (const frontage of buildings) {
		const { plot, x, width, rows, roof, rank } = frontage;
		const shading = plot.lit ? undefined : SHADINGS[rank % SHADINGS.length];
		drawRoof(surface, frontage, shading);
		if (!shading) drawWall(surface, frontage, style);
		else for (const row of range(rows - roof)) surface.put(x, surface.height - 1 - row, shading.repeat(width), DIM);
	}
	for (const { x, width } of trees) drawTree(surface, x + (width >> 1), width >> 1);
}
