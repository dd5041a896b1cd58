// The city in three dimensions, on the terminal's own background. The viewer stands at the lower left and looks up and to the right.
import { clamp, range } from '../../../core/lists.js';
import { SIDE } from '../../../games/skyliners/city.js';
import { words } from '../../../games/skyliners/words.js';
import { BOLD, paper } from '../../device/style.js';
import type { Span, Surface } from '../../device/surface.js';
import { Pixels } from '../pixels.js';
import { putLegend } from '../widgets.js';
import { type CityPointing, SEAT_STYLES } from './plan.js';
import { type CityPlot, litIn } from './scene.js';

/** The colours of a block: its top, then its front and side walls, each with the shade of the seam between floors. */
interface Paint {
	readonly top: number;
	readonly walls: readonly [number, number];
	readonly seams: readonly [number, number];
	readonly window: number;
	readonly roof: readonly [number, number];
}

const LIT: Paint = { top: 222, walls: [214, 172], seams: [172, 130], window: 94, roof: [203, 160] };
const UNLIT: Paint = { top: 146, walls: [103, 60], seams: [60, 59], window: 59, roof: [138, 95] };
const GHOST: Paint = { top: 87, walls: [45, 38], seams: [38, 31], window: 195, roof: [45, 38] };
const LOTS = [245, 248];
const STREET = 241;
const CURSOR = 37;
const PARK = { grass: 28, leaves: [77, 34], trunk: 94 };

/** The least room in which the buildings stand apart. */
export const MODEL_ROOM = { width: 72, height: 32 };

/** Pixels, with the size of the city in them. */
interface CityPicture {
	readonly pixels: Pixels;
	/** Half the width of a plot, and the height of a floor. */
	readonly half: number;
	readonly floor: number;
	/** The ground's left corner. */
	readonly left: number;
	readonly base: number;
}

/** The middle of a plot's ground. */
function centreOf({ left, base, half }: CityPicture, line: number, depth: number): [number, number] {
	return [left + (line + depth + 1) * half, base + ((line - depth) * half) / 2];
}

/** Paints the pixels of a column whose middles lie from `top` down to `bottom`. */
function fill({ pixels }: CityPicture, x: number, top: number, bottom: number, colour: number): void {
	pixels.fill(x, Math.round(top), 1, Math.round(bottom) - Math.round(top), colour);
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
function paintGround(picture: CityPicture, plot: CityPlot, pointed: boolean): void {
	const [x, y] = centreOf(picture, plot.line, plot.depth);
	const park = plot.closed && plot.height === 0;
	// Each line of sight has its own shade, so that the eye can follow it into the city.
	const colour = pointed ? CURSOR : park ? PARK.grass : LOTS[plot.line % 2];
	const gap = picture.half > 5 ? 1 : 0;
	if (gap > 0) for (const { dx, reach } of diamond(picture.half)) fill(picture, x + dx, y - reach, y + reach, STREET);
	for (const { dx, reach } of diamond(picture.half - gap)) fill(picture, x + dx, y - reach, y + reach, colour);
}

/** Paints a park's tree. */
function paintTree(picture: CityPicture, plot: CityPlot): void {
	const [x, y] = centreOf(picture, plot.line, plot.depth);
	const size = picture.half >> 1;
	const leaves = plot.ghost ? GHOST.walls : PARK.leaves;
	for (const dx of [-1, 0]) fill(picture, x + dx, y - size, y, PARK.trunk);
	for (const { dx, reach, side } of diamond(size))
		fill(picture, x + dx, y - size - reach * 2, y - size + Math.min(reach * 2, size / 2), leaves[side]);
}

/** Paints a building: its floors from the ground up, then its roof or its flat top. */
function paintBuilding(picture: CityPicture, plot: CityPlot): void {
	const [x, y] = centreOf(picture, plot.line, plot.depth);
	const { floor, half } = picture;
	const radius = Math.round(half * 0.7);
	const floors = plot.height - Number(plot.closed);
	const paint = plot.lit ? LIT : UNLIT;
	const crown = plot.ghost ? GHOST : paint;
	for (const { dx, reach, side } of diamond(radius)) {
		for (let level = 0; level < floors; level++) {
			const { walls, seams, window } = level === plot.height - 1 ? crown : paint;
			const foot = y + reach - level * floor;
			// Floors too thin for a seam take turns in the two shades.
			fill(picture, x + dx, foot - floor, foot, (floor < 2 && level % 2 ? seams : walls)[side]);
			if (floor >= 2 && level > 0) fill(picture, x + dx, foot - 1, foot, seams[side]);
			const windowed = floor >= 4 && reach > 0.5 && Math.abs(dx + 0.5) % 3 > 2;
			if (windowed) fill(picture, x + dx, foot - floor + 1, foot - 2, window);
		}
		const eaves = y - floors * floor;
		const rise = plot.closed ? reach * 2 : reach;
		fill(picture, x + dx, eaves - rise, eaves + reach, plot.closed ? crown.roof[side] : crown.top);
	}
}

/** A blank picture in which the city fits: as large as the area allows, with floors as tall as its towers allow. */
function pictureFor(pixels: Pixels, plots: readonly CityPlot[]): CityPicture {
	const { width, height } = pixels;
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
	return { pixels, half, floor, base, left: (width >> 1) - SIDE * half + 1 };
}

/** Draws the city, before each line how many buildings the viewer sees in it, and a legend. */
export function drawIsometric(whole: Surface, plots: readonly CityPlot[], { side, language, choice, ghost }: CityPointing): void {
	const { seats, front } = words[language];
	const [viewer, name, cursor] = [SEAT_STYLES[side] | BOLD, seats[side], choice?.cell];
	const sample = ({ walls }: Paint): Span => ['  ', paper(walls[0])];
	const preview = ghost ? [[sample(GHOST), front.preview] as const] : [];
	putLegend(whole, whole.height - 1, [[sample(LIT), front.seen], [sample(UNLIT), front.hidden], ...preview]);
	const surface = whole.region(0, 0, whole.width, whole.height - 1);
	const picture = pictureFor(new Pixels(surface), plots);
	for (const plot of plots) paintGround(picture, plot, plot.cell === cursor);
	// What is lower on the screen is nearer the eye, and is painted last.
	for (const plot of plots.toSorted((a, b) => a.line - a.depth - (b.line - b.depth))) {
		if (plot.height > 0) paintBuilding(picture, plot);
		else if (plot.closed) paintTree(picture, plot);
	}
	picture.pixels.draw();
	for (const line of range(SIDE)) {
		const [x, y] = centreOf(picture, line, -1);
		const row = Math.min(surface.height - 1, Math.floor(y / 2));
		surface.put(x - front.sees.length - 2, row, `${front.sees} ${litIn(plots, line)}`, viewer);
		// The viewer's name stands to the left of the last count.
		if (line === SIDE - 1) surface.put(Math.max(1, x - name.length - 2 * picture.half - 6), row, `${name} ►`, viewer);
	}
}
