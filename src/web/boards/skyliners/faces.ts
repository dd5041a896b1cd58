// The city as flat faces on the screen, from the farthest to the nearest. Painting and picking both go by them.
import { cycle, range } from '../../../core/lists.js';
import { CELLS, type City, type Piece, type SkylinersMove, seenBy } from '../../../games/skyliners/city.js';
import { type CanvasPoint, type CityLens, type CityPoint, centreOf, mix, TABLE } from './camera.js';

export interface CityScene {
	readonly city: City;
	/** The seat whose buildings are lit. */
	readonly side: number;
	/** How many of that seat's lines have been counted; all of them, unless a count is on its way. */
	readonly counted?: number;
	/** The cell pointed at, and the piece that would go there. */
	readonly cursor?: number;
	readonly ghost?: SkylinersMove;
}

/** The top piece of a cell while it falls and settles, and the milliseconds since it was let go. */
export interface FallingPiece {
	readonly cell: number;
	readonly ms: number;
}

/** The milliseconds in which a piece falls, and those after that in which the building and the dust settle. */
export const FALL_MS = 170;
export const SETTLE_MS = 380;

type Ground = 'rim' | 'table' | 'street' | 'lot' | 'lawn' | 'cursor' | 'shadow';
export type CityMaterial = Ground | 'trunk' | 'leaves' | 'wall' | 'deck' | 'window' | 'tiles' | 'beacon' | 'ghost' | 'dust';

export interface CityFace {
	/** The outlines that are filled together. */
	readonly shapes: readonly (readonly CanvasPoint[])[];
	readonly material: CityMaterial;
	/** How much light falls on it, from 0 to 1. */
	readonly light: number;
	/** The cell that it belongs to, and whether that is a building which the viewer sees. */
	readonly cell?: number;
	readonly lit?: boolean;
}

/** Half a building's width. All are as wide as each other, so that at eye level a nearer one hides a lower one entirely. */
const HALF = 0.33;
/** The way that each wall looks, north first, and the light on it. */
const WALLS = [
	{ east: 0, south: -1, light: 0.86 },
	{ east: 1, south: 0, light: 0.66 },
	{ east: 0, south: 1, light: 0.9 },
	{ east: -1, south: 0, light: 0.7 },
];
type Wall = (typeof WALLS)[number];
/** A park's trees: east and south of its middle, and the radius of the crown. */
const TREES = [
	[-0.2, -0.17, 0.19],
	[0.22, -0.08, 0.15],
	[-0.03, 0.23, 0.13],
];
/** The storeys that a piece falls, and those by which the building gives under it. */
const DROP = 2.5;
const GIVE = 0.45;
/** Under this, a face is edge on to the viewer. */
const EDGE_ON = 1e-6;

/** The corners of a regular polygon of radius 1, which stands for a circle. */
function ring(corners: number): CanvasPoint[] {
	return range(corners).map((at) => [Math.cos((2 * Math.PI * at) / corners), Math.sin((2 * Math.PI * at) / corners)]);
}
const [DIAMOND, PUFFS, CROWN, ROUND] = [4, 9, 14, 72].map(ring);

/** A small shape that always faces the viewer. */
function blob(shape: readonly CanvasPoint[], [x, y]: CanvasPoint, radius: number, stretch = 1): CanvasPoint[] {
	return shape.map(([across, down]) => [x + across * radius, y + down * radius * stretch]);
}

/** A level square. */
function square(lens: CityLens, [east, south]: CanvasPoint, half: number, up = 0): CanvasPoint[] {
	return WALLS.map((wall) =>
		lens.project([east + (wall.east - wall.south) * half, south + (wall.south + wall.east) * half, up]),
	);
}

/** A point of a cell's wall, which runs from -1 to 1 along it. */
function onWall(lens: CityLens, cell: number, wall: Wall, along: number, up: number): CanvasPoint {
	const [east, south] = centreOf(cell);
	return lens.project([east + (wall.east - wall.south * along) * HALF, south + (wall.south + wall.east * along) * HALF, up]);
}

/** An upright rectangle on a wall. */
function panel(lens: CityLens, cell: number, wall: Wall, [left, right]: CanvasPoint, [low, high]: CanvasPoint): CanvasPoint[] {
	const at = (along: number, up: number): CanvasPoint => onWall(lens, cell, wall, along, up);
	return [at(left, low), at(right, low), at(right, high), at(left, high)];
}

/** Some floors from a height up. A lit building has its windows wide open; any other has them shut to slits. */
function floors(lens: CityLens, cell: number, base: number, count: number, lit: boolean): CityFace[] {
	const top = base + count;
	const walls = WALLS.filter((wall) => lens.nearness(wall.east, wall.south) > EDGE_ON).flatMap((wall): CityFace[] => {
		const windows = range(count).flatMap((floor) =>
			[-0.72, -0.18, 0.36].map((left) =>
				panel(lens, cell, wall, [left, left + 0.36], [base + floor + (lit ? 0.24 : 0.56), base + floor + 0.72]),
			),
		);
		return [
			{ shapes: [panel(lens, cell, wall, [-1, 1], [base, top])], material: 'wall', light: wall.light, cell, lit },
			{ shapes: windows, material: 'window', light: mix(wall.light, 1, 0.7), cell, lit },
		];
	});
	return [
		...walls,
		{ shapes: [square(lens, centreOf(cell), HALF, top)], material: 'wall', light: 1, cell, lit },
		{ shapes: [square(lens, centreOf(cell), HALF * 0.76, top)], material: 'deck', light: 0.84, cell, lit },
	];
}

/** A roof with a gable on each wall. Its two ridges cross, so from every side it fills a whole storey, as the rules count it. */
function roof(lens: CityLens, cell: number, base: number, lit: boolean): CityFace[] {
	const middle = lens.project([...centreOf(cell), base + 1]);
	const nearness = (wall: Wall): number => lens.nearness(wall.east, wall.south);
	return WALLS.toSorted((one, other) => nearness(one) - nearness(other)).flatMap((wall) => {
		const [left, peak, right] = [-1, 0, 1].map((along) => onWall(lens, cell, wall, along, along ? base : base + 1));
		const slopes = [
			{ corner: left, faces: cycle(WALLS, wall, -1) },
			{ corner: right, faces: cycle(WALLS, wall, 1) },
		]
			.sort((one, other) => nearness(one.faces) - nearness(other.faces))
			.map(
				({ corner, faces: { light } }): CityFace => ({
					shapes: [[corner, peak, middle]],
					material: 'tiles',
					light,
					cell,
					lit,
				}),
			);
		const gable: CityFace = { shapes: [[left, peak, right]], material: 'wall', light: wall.light, cell, lit };
		return nearness(wall) > EDGE_ON ? [...slopes, gable] : slopes;
	});
}

/** A park's trees at a share of their size. They sink away towards eye level, since a park hides nothing. */
function trees(lens: CityLens, cell: number, grown: number): CityFace[] {
	const [east, south] = centreOf(cell);
	const size = lens.cellSize * lens.lift * grown;
	return TREES.toSorted((one, other) => lens.nearness(one[0], one[1]) - lens.nearness(other[0], other[1])).flatMap(
		([across, down, crown]): CityFace[] => {
			const [x, y] = lens.project([east + across, south + down, 0]);
			const radius = crown * size;
			const leaves = y - radius * 1.7;
			return [
				{ shapes: [blob(DIAMOND, [x, y - radius * 0.7], radius * 0.22, 3.6)], material: 'trunk', light: 1, cell },
				{ shapes: [blob(CROWN, [x, leaves], radius, 1.1)], material: 'leaves', light: 0.76, cell },
				{
					shapes: [blob(CROWN, [x - radius * 0.2, leaves - radius * 0.26], radius * 0.7)],
					material: 'leaves',
					light: 1,
					cell,
				},
			];
		},
	);
}

/** One piece at a height. */
function pieceAt(lens: CityLens, cell: number, piece: Piece, base: number, lit: boolean): CityFace[] {
	if (piece === 'park') return trees(lens, cell, 1);
	return piece === 'roof' ? roof(lens, cell, base, lit) : floors(lens, cell, base, 1, lit);
}

/** What stands on a cell, with its top piece still some share of the way up. A seen building carries a beacon. */
function standing(lens: CityLens, { heights, closed }: City, cell: number, lit: boolean, left = 0): CityFace[] {
	const height = heights[cell];
	if (height === 0) return closed[cell] ? trees(lens, cell, 1 - left) : [];
	const gap = DROP * left * (2 - left);
	const faces =
		closed[cell] || gap > 0
			? [
					...(height > 1 ? floors(lens, cell, 0, height - 1, lit) : []),
					...pieceAt(lens, cell, closed[cell] ? 'roof' : 'floor', height - 1 + gap, lit),
				]
			: floors(lens, cell, 0, height, lit);
	if (!lit) return faces;
	const [x, y] = lens.project([...centreOf(cell), height + gap]);
	const radius = 0.085 * lens.cellSize * lens.lift;
	return [...faces, { shapes: [blob(DIAMOND, [x, y - radius * 1.6], radius, 1.6)], material: 'beacon', light: 1, cell }];
}

/** The puffs of dust round the foot of a piece that has landed, at a share of their life: those behind it, and those before it. */
function dust(lens: CityLens, cell: number, up: number, age: number): CityFace[] {
	const [east, south] = centreOf(cell);
	const reach = HALF + 0.5 * age * (2 - age);
	const radius = 0.17 * lens.cellSize * Math.sin(Math.PI * Math.sqrt(age));
	return [false, true].map((before) => ({
		shapes: PUFFS.filter((way) => lens.nearness(...way) > 0 === before).map(([across, down]) =>
			blob(CROWN, lens.project([east + across * reach, south + down * reach, up + 0.3 * age]), radius),
		),
		material: 'dust',
		light: 1,
	}));
}

/** What stands on a cell while its top piece falls. Then it gives under the weight and springs back, in a ring of dust. */
function landing(lens: CityLens, city: City, { cell, ms }: FallingPiece, lit: boolean): CityFace[] {
	if (ms < FALL_MS) return standing(lens, city, cell, lit, 1 - ms / FALL_MS);
	const age = Math.min((ms - FALL_MS) / SETTLE_MS, 1);
	const height = Math.max(city.heights[cell], 1);
	const squash = 1 - (GIVE / height) * Math.sin(3 * Math.PI * age) * (1 - age) ** 2;
	const project = ([east, south, up]: CityPoint): CanvasPoint => lens.project([east, south, up * squash]);
	const [behind, before] = dust(lens, cell, height - 1, age);
	return [behind, ...standing({ ...lens, project }, city, cell, lit), before];
}

/** The shadow that a building throws to the south-east. */
function shadow(lens: CityLens, cell: number, height: number): CanvasPoint[] {
	const [east, south] = centreOf(cell);
	const reach = Math.min(0.1 + height * 0.09, 0.42);
	const corners: CityPoint[] = [
		[east + HALF, south - HALF, 0],
		[east + HALF + reach, south - HALF + reach / 2, 0],
		[east + HALF + reach, south + HALF + reach / 2, 0],
		[east - HALF + reach, south + HALF + reach / 2, 0],
		[east - HALF, south + HALF, 0],
	];
	return corners.map(lens.project);
}

/** The table, the streets, the lots and the shadows on them. */
function ground(lens: CityLens, { city: { heights, closed }, cursor }: CityScene): CityFace[] {
	const table = ROUND.map(([east, south]) => lens.project([east * TABLE, south * TABLE, 0]));
	const lots = range(CELLS).map((cell): CityFace => {
		const material = cell === cursor ? 'cursor' : closed[cell] && heights[cell] === 0 ? 'lawn' : 'lot';
		return { shapes: [square(lens, centreOf(cell), 0.44)], material, light: 1, cell };
	});
	const shadows = range(CELLS).flatMap((cell) => (heights[cell] > 0 ? [shadow(lens, cell, heights[cell])] : []));
	return [
		{ shapes: [table.map(([x, y]) => [x, y + 0.2 * lens.cellSize * lens.lift])], material: 'rim', light: 1 },
		{ shapes: [table], material: 'table', light: 1 },
		{ shapes: [square(lens, [0, 0], 2.58)], material: 'street', light: 1 },
		...lots,
		{ shapes: shadows, material: 'shadow', light: 1 },
	];
}

/** Every face of a scene, in the order to paint them. Cells never share ground, so the order of their middles is exact. */
export function facesOf(scene: CityScene, lens: CityLens, fall?: FallingPiece): CityFace[] {
	const { city, side, counted, ghost } = scene;
	const seen = seenBy(city, side).slice(0, counted).flat();
	const cells = range(CELLS).sort((one, other) => lens.nearness(...centreOf(one)) - lens.nearness(...centreOf(other)));
	const built = cells.flatMap((cell) => {
		const lit = seen.includes(cell);
		const faces = fall?.cell === cell ? landing(lens, city, fall, lit) : standing(lens, city, cell, lit);
		if (ghost?.cell !== cell) return faces;
		const outline = pieceAt(lens, cell, ghost.piece, city.heights[cell], true)
			.filter(({ material }) => material !== 'window' && material !== 'deck')
			.map(({ shapes, light }): CityFace => ({ shapes, light, material: 'ghost' }));
		return [...faces, ...outline];
	});
	return [...ground(lens, scene), ...built];
}

/** Whether a point is inside an outline: a ray from it crosses an odd number of edges. */
function contains(shape: readonly CanvasPoint[], [x, y]: CanvasPoint): boolean {
	const crossed = shape.filter(([x1, y1], at) => {
		const [x2, y2] = shape[(at + 1) % shape.length];
		return y1 > y !== y2 > y && x < mix(x1, x2, (y - y1) / (y2 - y1));
	});
	return crossed.length % 2 === 1;
}

/** The cell that shows at a point of the picture, looking through any ghost. */
export function cellAt(faces: readonly CityFace[], point: CanvasPoint): number | undefined {
	return faces.findLast(({ cell, shapes }) => cell !== undefined && shapes.some((shape) => contains(shape, point)))?.cell;
}
