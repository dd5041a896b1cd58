// The city from the street, in colour. The buildings that are seen stand in the sun, and the hidden ones are grey shapes behind.
import { range } from '../../../core/lists.js';
import { BOLD, ink, paper } from '../../device/style.js';
import type { Span, Style, Surface } from '../../device/surface.js';
import { Pixels } from '../pixels.js';
import { type Frontage, floorsOf, type Street } from './street.js';

/** A building's wall, its shaded side, its windows and its roof. */
type Paint = readonly [wall: number, shade: number, window: number, roof: number];

/** The colours of the picture. Buildings take theirs by rank, so that neighbours differ. */
interface StreetPalette {
	/** From the top down to the horizon. */
	readonly sky: readonly number[];
	readonly seen: readonly Paint[];
	readonly hidden: readonly number[];
	readonly leaves: number;
	readonly trunk: number;
}

const FULL: StreetPalette = {
	sky: [75, 117, 153],
	seen: [
		[222, 179, 94, 160],
		[231, 252, 25, 130],
		[209, 167, 52, 88],
		[115, 72, 23, 124],
		[183, 140, 54, 160],
	],
	hidden: [103, 60],
	leaves: 28,
	trunk: 52,
};

/** Among 16 colours the sky is the terminal's own. */
const BASIC: StreetPalette = {
	sky: [],
	seen: [
		[3, 3, 0, 1],
		[6, 6, 0, 1],
		[5, 5, 0, 1],
	],
	hidden: [8],
	leaves: 2,
	trunk: 1,
};

const POINTED: Paint = [18, 18, 26, 18];

/** Where each cloud floats, as shares of the picture's width and height. */
const CLOUDS = [
	[0.12, 0.2],
	[0.62, 0.08],
	[0.8, 0.36],
];

/** The palette for a terminal. */
function paletteOf({ depth }: Surface): StreetPalette {
	return depth === 256 ? FULL : BASIC;
}

/** A building's colours. A hidden one is grey, with windows in the next grey. */
function paintOf({ seen, hidden }: StreetPalette, { plot, rank }: Frontage): Paint {
	const grey = hidden[rank % hidden.length];
	return plot.lit ? seen[rank % seen.length] : [grey, grey, hidden[(rank + 1) % hidden.length], grey];
}

/** The pixels of a roof's gable: an even number, so that a sign is wholly on it or under it. Any others of the roof are an attic. */
function gableOf({ roof, width }: Frontage): number {
	return 2 * Math.min(roof, Math.ceil(width / 4));
}

/** Paints a building: its roof, its wall, and a row of windows on each floor. */
function paintBuilding(pixels: Pixels, frontage: Frontage, [wall, shade, window, tiles]: Paint): void {
	const { x, width, rows, roof } = frontage;
	const top = pixels.height - 2 * rows;
	const gable = gableOf(frontage);
	for (const row of range(gable)) {
		const inset = Math.max(0, Math.min(width / 2 - 1, gable - 1) - row);
		pixels.fill(x + inset, top + row, width - 2 * inset, 1, tiles);
	}
	pixels.fill(x, top + gable, width, pixels.height, wall);
	pixels.fill(x + width - 1, top + gable, 1, pixels.height, shade);
	const wide = width > 10 ? 2 : 1;
	const count = Math.floor((width - 2) / (wide + 1));
	const first = x + ((width - count * (wide + 1)) >> 1);
	for (const floor of floorsOf(frontage, 2 * (rows - roof), 2)) {
		// Windows keep clear of a floor's first row, where the sign may be, unless the floor is too thin.
		const [sill, tall] = floor.height > 3 ? [2, Math.min(floor.height >> 1, floor.height - 3, 4)] : [1, 1];
		for (const at of range(count)) pixels.fill(first + at * (wide + 1), top + 2 * roof + floor.top + sill, wide, tall, window);
	}
}

/** Paints a tree with a round crown. */
function paintTree(pixels: Pixels, x: number, width: number, { leaves, trunk }: StreetPalette): void {
	const top = pixels.height - width - (width >> 1);
	pixels.fill(x + (width >> 1), top, 1, pixels.height, trunk);
	for (const row of range(width)) {
		const inset = Math.max(0, (width >> 1) - 1 - Math.min(row, width - row) + Number(width === 3));
		pixels.fill(x + inset, top + row, width - 2 * inset, 1, leaves);
	}
}

/** Paints the sky and its clouds. */
function paintSky(pixels: Pixels, sky: readonly number[]): void {
	const { width, height } = pixels;
	for (const [at, colour] of sky.entries())
		pixels.fill(0, 2 * Math.round((at * height) / 2 / sky.length), width, height, colour);
	const puff = Math.round(width / 30);
	for (const [across, down] of sky.length > 0 ? CLOUDS : []) {
		const [x, y] = [Math.round(across * width), Math.round(down * height)];
		pixels.fill(x + 2 * puff, y, 3 * puff, puff, 195);
		pixels.fill(x, y + puff, 7 * puff, puff, 195);
	}
}

/** Paints the whole picture. A hidden building has no sign to light, so under the cursor it takes the cursor's colour. */
export function paintStreet(surface: Surface, { buildings, trees }: Street, cursor?: number): void {
	const palette = paletteOf(surface);
	const pixels = new Pixels(surface);
	paintSky(pixels, palette.sky);
	for (const frontage of buildings) {
		const pointed = frontage.plot.cell === cursor && !frontage.plot.lit;
		paintBuilding(pixels, frontage, pointed ? POINTED : paintOf(palette, frontage));
	}
	for (const { x, width } of trees) paintTree(pixels, x, width, palette);
	pixels.draw();
}

/** The style of a seen building's sign, on its wall or on its gable. */
export function paintedSign(surface: Surface, frontage: Frontage): Style {
	const [wall, , , tiles] = paintOf(paletteOf(surface), frontage);
	const onGable = frontage.roof > 0 && gableOf(frontage) === 2 * frontage.roof;
	return (onGable ? ink(231) | paper(tiles) : ink(16) | paper(wall)) | BOLD;
}

/** Samples of a seen building and of a hidden one, for the legend. */
export function paintedSamples(surface: Surface): [Span, Span] {
	const { seen, hidden } = paletteOf(surface);
	const [wall, , window] = seen[0];
	return [
		['▪▪', ink(window) | paper(wall)],
		['  ', paper(hidden[0])],
	];
}
