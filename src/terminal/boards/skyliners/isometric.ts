// The city in three dimensions. A character holds two square pixels, one above the other, as a half block.
// The viewer stands at the lower left and looks up and to the right.
import { clamp, range } from '../../../core/lists.js';
import { SIDE } from '../../../games/skyliners/city.js';
import { ink, paper } from '../../device/style.js';
import type { Style, Surface } from '../../device/surface.js';
import { type CityPlot, litIn } from './scene.js';

/** The colours of a block: its top, then its front and side walls, each with the shade of the seam between floors. */
interface Paint {
	readonly top: number;
	readonly walls: readonly [number, number];
	readonly seams: readonly [number, number];
	readonly roof: readonly [number, number];
}

const LIT: Paint = { top: 230, walls: [221, 172], seams: [178, 130], roof: [203, 160] };
const UNLIT: Paint = { top: 103, walls: [60, 238], seams: [239, 236], roof: [138, 95] };
const GHOST: Paint = { top: 195, walls: [87, 38], seams: [44, 31], roof: [87, 38] };
const SKY = 233;
const LOTS = [240, 242];
const STREET = 236;
const CURSOR = 37;
const PARK = { grass: 28, leaves: [77, 34], trunk: 94 };

/** Pixels, with the size of the city in them. */
interface PixelCanvas {
	readonly width: number;
	readonly height: number;
	readonly pixels: Uint8Array;
	/** Half the width of a plot, and the height of a floor. */
	readonly half: number;
	readonly floor: number;
	/** The ground's left corner. */
	readonly left: number;
	readonly base: number;
}

/** The middle of a plot's ground. */
function centreOf({ left, base, half }: PixelCanvas, line: number, depth: number): [number, number] {
	return [left + (line + depth + 1) * half, base + ((line - depth) * half) / 2];
}

/** Paints the pixels of a column whose middles lie from `top` down to `bottom`. */
function fill({ pixels, width, height }: PixelCanvas, x: number, top: number, bottom: number, colour: number): void {
	if (x < 0 || x >= width) return;
	for (let y = Math.max(0, Math.round(top)), end = Math.min(height, Math.round(bottom)); y < end; y++)
		pixels[y * width + x] = colour;
}

/** Each column of a diamond: its offset from the middle, how far it reaches up and down, and its side (0 left, 1 right). */
function diamond(radius: number): { dx: number; reach: number; side: number }[] {
	return range(2 * radius).map((at) => ({
		dx: at - radius,
		reach: (radius - Math.abs(at - radius + 0.5) + 0.5) / 2,
		side: Number(at >= radius),
	}));
}

/** Paints a plot's ground. */
function paintGround(picture: PixelCanvas, plot: CityPlot, pointed: boolean): void {
	const [x, y] = centreOf(picture, plot.line, plot.depth);
	const park = plot.closed && plot.height === 0;
	// Each line of sight has its own shade, so that the eye can follow it into the city.
	const colour = pointed ? CURSOR : park ? PARK.grass : LOTS[plot.line % 2];
	const gap = picture.half > 5 ? 1 : 0;
	if (gap > 0) for (const { dx, reach } of diamond(picture.half)) fill(picture, x + dx, y - reach, y + reach, STREET);
	for (const { dx, reach } of diamond(picture.half - gap)) fill(picture, x + dx, y - reach, y + reach, colour);
}

/** Paints a park's tree. */
function paintTree(picture: PixelCanvas, plot: CityPlot): void {
	const [x, y] = centreOf(picture, plot.line, plot.depth);
	const size = picture.half >> 1;
	const leaves = plot.ghost ? GHOST.walls : PARK.leaves;
	for (const dx of [-1, 0]) fill(picture, x + dx, y - size, y, PARK.trunk);
	for (const { dx, reach, side } of diamond(size))
		fill(picture, x + dx, y - size - reach * 2, y - size + Math.min(reach * 2, size / 2), leaves[side]);
}

/** Paints a building: its floors from the ground up, then its roof or its flat top. */
function paintBuilding(picture: PixelCanvas, plot: CityPlot): void {
	const [x, y] = centreOf(picture, plot.line, plot.depth);
	const { floor, half } = picture;
	const radius = Math.round(half * 0.7);
	const floors = plot.height - Number(plot.closed);
	const paint = plot.lit ? LIT : UNLIT;
	const crown = plot.ghost ? GHOST : paint;
	for (const { dx, reach, side } of diamond(radius)) {
		for (let level = 0; level < floors; level++) {
			const { walls, seams } = level === plot.height - 1 ? crown : paint;
			const foot = y + reach - level * floor;
			// Floors too thin for a seam take turns in the two shades.
			fill(picture, x + dx, foot - floor, foot, (floor < 2 && level % 2 ? seams : walls)[side]);
			if (floor >= 2 && level > 0) fill(picture, x + dx, foot - 1, foot, seams[side]);
		}
		const eaves = y - floors * floor;
		const rise = plot.closed ? reach * 2 : reach;
		fill(picture, x + dx, eaves - rise, eaves + reach, plot.closed ? crown.roof[side] : crown.top);
	}
}

/** A blank picture in which the city fits: as large as the area allows, with floors as tall as its towers allow. */
function pictureFor(width: number, height: number, plots: readonly CityPlot[]): PixelCanvas {
	const half = Math.max(2, Math.min(Math.floor((width - 2) / (2 * SIDE)), Math.floor(height / 9)));
	const ground = Math.floor(height - (SIDE * half) / 2 - 1);
	const room = ({ line, depth, height: floors }: CityPlot): number =>
		(ground + ((line - depth) * half) / 2 - half) / Math.max(1, floors);
	const fitting = Math.min(...plots.map(room));
	const floor = fitting < 1 ? fitting : clamp(Math.floor(fitting), 1, Math.round(half * 0.75));
	// On a tall screen the city sits near the middle, under a sky that is always high enough for it.
	const sky = Math.max(
		half * 7,
		Math.max(...plots.map((plot) => plot.height * floor + ((plot.depth - plot.line) * half) / 2)) + half,
	);
	const base = ground - Math.max(0, Math.floor((ground - sky) / 2));
	return {
		width,
		height,
		half,
		floor,
		base,
		left: (width >> 1) - SIDE * half + 1,
		pixels: new Uint8Array(width * height).fill(SKY),
	};
}

/** Writes the pixels as half blocks, each run of like characters at once. */
function putPixels(surface: Surface, { pixels, width }: PixelCanvas): void {
	for (let y = 0; y < surface.height; y++) {
		const row = 2 * y * width;
		for (let x = 0, end = 1; x < width; x = end++) {
			const upper = pixels[row + x];
			const lower = pixels[row + width + x];
			while (end < width && pixels[row + end] === upper && pixels[row + width + end] === lower) end++;
			if (upper === lower) surface.put(x, y, ' '.repeat(end - x), paper(lower));
			else surface.put(x, y, '▀'.repeat(end - x), ink(upper) | paper(lower));
		}
	}
}

/** Draws the city, and before each line how many buildings the viewer sees in it. */
export function drawIsometric(surface: Surface, plots: readonly CityPlot[], viewer: Style, name: string, cursor?: number): void {
	const picture = pictureFor(surface.width, surface.height * 2, plots);
	for (const plot of plots) paintGround(picture, plot, plot.cell === cursor);
	// What is lower on the screen is nearer the eye, and is painted last.
	for (const plot of plots.toSorted((a, b) => a.line - a.depth - (b.line - b.depth))) {
		if (plot.height > 0) paintBuilding(picture, plot);
		else if (plot.closed) paintTree(picture, plot);
	}
	putPixels(surface, picture);
	for (const line of range(SIDE)) {
		const [x, y] = centreOf(picture, line, -1);
		const row = Math.min(surface.height - 1, Math.floor(y / 2));
		surface.put(x - 1, row, String(litIn(plots, line)), viewer | paper(SKY));
		// The viewer's name stands to the left of the last count.
		if (line === SIDE - 1)
			surface.put(Math.max(1, x - name.length - 2 * picture.half - 2), row, `${name} ►`, viewer | paper(SKY));
	}
}
