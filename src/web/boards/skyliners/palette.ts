// The city's colours, by day and by night.
import { SIDE } from '../../../games/skyliners/city.js';
import { mix } from './camera.js';
import type { CityFace, CityMaterial } from './faces.js';

export interface CityPalette {
	/** Each material's colour as 0xRRGGBB; a building's are those of one that is not seen. */
	readonly plain: Readonly<Record<CityMaterial, number>>;
	/** What changes on a seen building. No two cells of a line share a wall colour, so they stand apart at eye level. */
	readonly litWalls: readonly number[];
	readonly litWindow: number;
	readonly litTiles: number;
	/** The colour that things take in the shade. */
	readonly shade: number;
	readonly edge: string;
	readonly ghostEdge: string;
	/** Words, and the signs that they are on. */
	readonly ink: string;
	readonly sign: string;
}

export const GOLD = '#ffd05c';
export const ON_GOLD = '#2a1f00';

export const DAY: CityPalette = {
	plain: {
		rim: 0x7d9c68,
		table: 0xb9d79c,
		street: 0xa9afba,
		lot: 0xf1ead9,
		lawn: 0x86c56f,
		cursor: 0x5fd0d6,
		shadow: 0x27305a,
		trunk: 0x7a5236,
		leaves: 0x4fae5c,
		wall: 0xcdd2dc,
		deck: 0xcdd2dc,
		window: 0x7c8496,
		tiles: 0x98a0b2,
		beacon: 0xffc531,
		ghost: 0x2cc3cf,
		dust: 0xfffaf0,
	},
	litWalls: [0xff9873, 0xffc65a, 0x5cc9b8, 0xf590ad, 0x7fb2ff],
	litWindow: 0xfffbe3,
	litTiles: 0xe0523a,
	shade: 0x3a3160,
	edge: '#2a254070',
	ghostEdge: '#06474d',
	ink: '#20242e',
	sign: '#ffffffe6',
};

export const NIGHT: CityPalette = {
	plain: {
		rim: 0x111f29,
		table: 0x1f3b42,
		street: 0x161b2b,
		lot: 0x3a435f,
		lawn: 0x27604a,
		cursor: 0x3aa5ad,
		shadow: 0x03040c,
		trunk: 0x5a4433,
		leaves: 0x3d9a6a,
		wall: 0x4b5473,
		deck: 0x4b5473,
		window: 0x1c2135,
		tiles: 0x3f4663,
		beacon: 0xffd05c,
		ghost: 0x5fd0d6,
		dust: 0xc5cbe6,
	},
	litWalls: [0xc4694f, 0xb98a45, 0x3c968e, 0xb35f88, 0x5c7fd0],
	litWindow: 0xffeb9e,
	litTiles: 0xd9553f,
	shade: 0x0d0f2a,
	edge: '#050713bb',
	ghostEdge: '#c9fbff',
	ink: '#eceef4',
	sign: '#14171fe6',
};

/** How opaque the materials are that let something show through. */
const OPACITY: Partial<Record<CityMaterial, number>> = { shadow: 0.2, ghost: 0.55, dust: 0.85 };

/** A face's colour in full light. */
function baseColour({ material, lit, cell = 0 }: CityFace, palette: CityPalette): number {
	if (!lit) return palette.plain[material];
	if (material === 'window') return palette.litWindow;
	if (material === 'tiles') return palette.litTiles;
	return palette.litWalls[(cell + 2 * Math.floor(cell / SIDE)) % SIDE];
}

/** A face's colour in the light that falls on it. */
export function colourOf(face: CityFace, palette: CityPalette): string {
	const base = baseColour(face, palette);
	const channels = [16, 8, 0].map((shift) => Math.round(mix((palette.shade >> shift) & 255, (base >> shift) & 255, face.light)));
	return `rgba(${channels.join(',')},${OPACITY[face.material] ?? 1})`;
}
