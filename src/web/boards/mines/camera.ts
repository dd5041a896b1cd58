// Which part of a field is in sight, and how large. Lengths are CSS pixels, from the corner of the viewport.
import type { Size } from '../../../core/grid.js';
import { clamp } from '../../../core/lists.js';
import type { Point } from '../gestures.js';

/** Where a player has left a camera: the side that they asked for, if any, and the column and row in the middle of its sight. */
export interface CameraPlace extends Point {
	readonly asked?: number;
}

/** Columns from `left` and rows from `top`, up to but not including `right` and `bottom`. */
export interface CellRegion {
	readonly left: number;
	readonly top: number;
	readonly right: number;
	readonly bottom: number;
}

/** The side of a cell: the largest, the smallest at which a field starts whole, and where it starts otherwise. */
const LARGEST = 64;
const SIDES = { finger: { least: 20, usual: 36 }, mouse: { least: 16, usual: 30 } };

/** A field of up to this many cells always starts whole. */
const SMALL_FIELD = 100;

/** About the most cells that are ever in sight, which bounds how many have an element. */
const MOST_IN_SIGHT = 1600;

/** Where a field's edge may lie along one axis: centred if it fits, and otherwise leaving no gap. */
function confine(edge: number, length: number, room: number): number {
	return length <= room ? (room - length) / 2 : clamp(edge, room - length, 0);
}

export class FieldCamera {
	/** The field's top left corner. */
	x = 0;
	y = 0;
	viewport: Size = { width: 0, height: 0 };
	/** The side that was asked for, before it is rounded; there is none until the player zooms. */
	private asked?: number;
	/** The side of a cell. It is a whole number of device pixels, so that every cell is sharp. */
	side = 1;

	/** A camera that will start at some place, once it has a viewport. */
	constructor(
		readonly field: Size,
		private readonly start: CameraPlace,
	) {
		this.asked = start.asked;
	}

	/** Where it is now. */
	get place(): CameraPlace {
		return this.viewport.width > 0 ? { ...this.inCells(this.centre), asked: this.asked } : this.start;
	}

	/** The side at which the whole field fits. */
	private get whole(): number {
		return Math.min(LARGEST, this.viewport.width / this.field.width, this.viewport.height / this.field.height);
	}

	/** The smallest side allowed. */
	private get smallest(): number {
		if (this.field.width * this.field.height <= MOST_IN_SIGHT) return this.whole;
		return Math.max(this.whole, Math.sqrt((this.viewport.width * this.viewport.height) / MOST_IN_SIGHT));
	}

	/** The side in use, before it is rounded. */
	private get wanted(): number {
		const { least, usual } = matchMedia('(pointer: coarse)').matches ? SIDES.finger : SIDES.mouse;
		const startsWhole = this.whole >= least || this.field.width * this.field.height <= SMALL_FIELD;
		return clamp(this.asked ?? (startsWhole ? this.whole : usual), this.smallest, LARGEST);
	}

	/** Whether it can go closer. */
	get canZoomIn(): boolean {
		return this.wanted < LARGEST;
	}

	/** Whether it can go farther. */
	get canZoomOut(): boolean {
		return this.wanted > this.smallest;
	}

	/** Whether some of the field is out of sight. */
	get overflows(): boolean {
		return this.side > this.whole + 0.01;
	}

	/** The middle of the viewport. */
	get centre(): Point {
		return { x: this.viewport.width / 2, y: this.viewport.height / 2 };
	}

	/** The cells that are at least partly in sight. */
	get region(): CellRegion {
		const { x, y, side, field, viewport } = this;
		return {
			left: Math.max(0, Math.floor(-x / side)),
			top: Math.max(0, Math.floor(-y / side)),
			right: Math.min(field.width, Math.ceil((viewport.width - x) / side)),
			bottom: Math.min(field.height, Math.ceil((viewport.height - y) / side)),
		};
	}

	/** Takes a new viewport, keeping in its middle what was there. */
	resize(viewport: Size): void {
		const middle = this.place;
		this.viewport = viewport;
		this.pin(middle, this.centre);
	}

	/** Slides the field. */
	pan(across: number, down: number): void {
		this.x = confine(this.x + across, this.field.width * this.side, this.viewport.width);
		this.y = confine(this.y + down, this.field.height * this.side, this.viewport.height);
	}

	/** Zooms by a factor, keeping still what lies under a point. */
	zoom(factor: number, point = this.centre): void {
		const spot = this.inCells(point);
		this.asked = clamp(this.wanted * factor, this.smallest, LARGEST);
		this.pin(spot, point);
	}

	/** Slides no more than it takes to bring a cell into sight, with so many cells round it. */
	show(cell: number, margin: number): void {
		const { side, field, viewport } = this;
		const shift = (start: number, room: number): number => {
			const clear = Math.min(margin * side, (room - side) / 2);
			return clamp(start, clear, room - side - clear) - start;
		};
		const [column, row] = [cell % field.width, Math.floor(cell / field.width)];
		this.pan(shift(this.x + column * side, viewport.width), shift(this.y + row * side, viewport.height));
	}

	/** The cell in sight at a point, if any. */
	cellAt(point: Point): number | undefined {
		const within = ({ x, y }: Point, { width, height }: Size): boolean => x >= 0 && y >= 0 && x < width && y < height;
		const spot = this.inCells(point);
		if (!within(point, this.viewport) || !within(spot, this.field)) return undefined;
		return Math.floor(spot.y) * this.field.width + Math.floor(spot.x);
	}

	/** A point as columns and rows from the field's corner. */
	private inCells({ x, y }: Point): Point {
		return { x: (x - this.x) / this.side, y: (y - this.y) / this.side };
	}

	/** Takes the wanted side, with a spot of the field as near to a point as its edges allow. */
	private pin(spot: Point, point: Point): void {
		this.side = Math.max(1, Math.floor(this.wanted * devicePixelRatio)) / devicePixelRatio;
		this.x = point.x - spot.x * this.side;
		this.y = point.y - spot.y * this.side;
		this.pan(0, 0);
	}
}
