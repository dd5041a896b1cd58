// Where the city is seen from, and where that puts each of its points on the screen. The projection is orthographic.
import { SIDE } from '../../../games/skyliners/city.js';

/** A place in the city: cells east and south of its centre, and storeys above the ground. */
export type CityPoint = readonly [east: number, south: number, storeys: number];
export type CanvasPoint = readonly [x: number, y: number];

export interface CityCamera {
	/** The seat that it looks from. It runs on past the fourth, and has a fraction while the city turns. */
	readonly side: number;
	/** From 0 at eye level to 1 above the city. */
	readonly lift: number;
	/** The storeys that must fit in the picture. */
	readonly storeys: number;
}

export interface CityLens {
	/** The pixels across one cell, and up one storey. */
	readonly cellSize: number;
	readonly storeySize: number;
	readonly lift: number;
	/** The picture's size. */
	readonly width: number;
	readonly height: number;
	project(place: CityPoint): CanvasPoint;
	/** How far a place on the ground lies towards the viewer. */
	nearness(east: number, south: number): number;
}

/** The radius of the round table that the city stands on, in cells. */
export const TABLE = 3.75;
/** The pixels under the street at eye level, where the lines are named and counted. */
const STREET = 46;
/** The pixels kept free at the top for the caption at eye level, and round the picture from above. */
const CAPTION = 30;
const MARGIN = 10;
/** From above, the camera looks down by this angle and stands this much of a side to the right, so that two walls show. */
const PITCH = 0.56;
const ASIDE = -0.24;
/** A storey's height in cells. Storeys get thinner once the tallest tower would pass the limit. */
const STOREY = 0.52;
const TOWER_LIMIT = 4.2;
/** From above, the share of their height that towers may lose in a low picture. */
const SQUEEZE = 0.3;

/** The value that lies a share of the way from one to another. */
export function mix(from: number, to: number, share: number): number {
	return from + (to - from) * share;
}

/** The middle of a cell, east and south of the centre. */
export function centreOf(cell: number): CanvasPoint {
	return [(cell % SIDE) - 2, Math.floor(cell / SIDE) - 2];
}

/** The lens that frames the city in a picture of some size. */
export function lensOf({ side, lift, storeys }: CityCamera, width: number, height: number): CityLens {
	const yaw = ((side + ASIDE * lift) * Math.PI) / 2;
	const [sin, cos] = [Math.sin(yaw), Math.cos(yaw)];
	const tilt = Math.sin(PITCH * lift);
	const tower = Math.min(storeys * STOREY, TOWER_LIMIT) * Math.cos(PITCH * lift);
	// The farthest corner of a building can be 3.3 cells behind the centre.
	const [above, below] = [tower + 3.3 * tilt, (TABLE + 0.4) * tilt];
	const [top, bottom] = [mix(CAPTION, MARGIN, lift), mix(STREET, MARGIN / 2, lift)];
	const room = Math.max(height - top - bottom, 1);
	// The round table is as wide from every side, but at eye level the city is wider while it turns.
	const framed = Math.max(width - 2 * mix(STREET, MARGIN, lift), 1) / mix(SIDE, 2 * TABLE, lift);
	const across = Math.min(framed, width / (SIDE * (Math.abs(sin) + Math.abs(cos))));
	const cellSize = mix(Math.min(across, room / 1.6), Math.min(across, room / (above + below - SQUEEZE * tower)), lift);
	// A low picture thins the storeys before it gives up width.
	const rise = Math.max(Math.min(tower * cellSize, room - (above + below - tower) * cellSize), 1);
	const spare = room - rise - (above + below - tower) * cellSize;
	const ground = height - bottom - below * cellSize - (Math.max(spare, 0) * lift) / 2;
	const storeySize = rise / storeys;
	const nearness = (east: number, south: number): number => east * sin - south * cos;
	const project = ([east, south, up]: CityPoint): CanvasPoint => [
		width / 2 - (east * cos + south * sin) * cellSize,
		ground + nearness(east, south) * tilt * cellSize - up * storeySize,
	];
	return { cellSize, storeySize, lift, width, height, project, nearness };
}
