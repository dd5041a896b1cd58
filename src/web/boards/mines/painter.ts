// Paints a field on a canvas: only the cells in sight, and of those only the ones that have changed.
import type { Odds } from '../../../core/brain.js';
import { eventsOfType, type GameEvent } from '../../../core/events.js';
import { rowName } from '../../../core/grid.js';
import { range } from '../../../core/lists.js';
import type { MinesEvent } from '../../../games/mines/events.js';
import { BANDS, type CellFace, faceOf } from '../../../games/mines/faces.js';
import { HIDDEN } from '../../../games/mines/field.js';
import type { MinesView } from '../../../games/mines/rules.js';
import { isStill } from '../motion.js';
import type { FieldCamera } from './camera.js';
import type { FieldPalette } from './palette.js';
import { spriteOf } from './sprites.js';

/** The room for the row letters and the column numbers, to the left of the viewport and above it, in CSS pixels. */
export const RULER = 20;

/** A flood's milliseconds: from one cell to the next, at most from the tap to its far end, and for a lid to shrink away. */
const FLOOD = { step: 22, longest: 260, lid: 130 };

/** The faces that are drawn before they are needed. */
const COMMON_FACES: readonly CellFace[] = ['pressed', 'flag', 0, 1, 2, 3, 4, 'target', ...BANDS.map(({ face }) => face)];

/** What there is to paint. */
export interface FieldScene {
	readonly view: MinesView;
	readonly events: readonly GameEvent<MinesEvent>[];
	readonly odds?: Odds;
	readonly palette: FieldPalette;
	/** The cell that the coach speaks of, whose letter and number stand out. */
	readonly named?: number;
}

export class FieldPainter {
	private readonly pen: CanvasRenderingContext2D;
	private readonly font: string;
	private scene?: FieldScene;
	private pressed: readonly number[] = [];
	/** The face that each cell has on the canvas; none where it must be painted again. */
	private painted: (CellFace | undefined)[] = [];
	/** The camera's place at the last paint. */
	private place = '';
	/** The cell whose letter and number stood out at the last paint. */
	private named?: number;
	/** For each cell that is being uncovered, the time at which its lid starts to shrink. */
	private readonly lids = new Map<number, number>();
	private frame = 0;

	constructor(
		private readonly canvas: HTMLCanvasElement,
		private readonly camera: FieldCamera,
	) {
		this.pen = canvas.getContext('2d') as CanvasRenderingContext2D;
		this.font = getComputedStyle(canvas).fontFamily;
	}

	/** Shows a new scene. */
	show(scene: FieldScene): void {
		const before = this.scene;
		this.scene = scene;
		if (before?.palette !== scene.palette) this.place = '';
		if (before && before.events !== scene.events && !isStill()) this.spread(scene);
		this.redraw();
	}

	/** Shows some cells as held down. It asks for no needless frame, since after a tap Chromium makes the store wait for one. */
	press(cells: readonly number[]): void {
		if (cells.join() !== this.pressed.join()) this.redraw();
		this.pressed = cells;
	}

	/** Keeps some cells down until their move is answered, so that they do not spring up just before they open. */
	pressUntil(cells: readonly number[], answer: Promise<unknown>): void {
		this.press(cells);
		void answer.then(() => this.pressed === cells && this.press([]));
	}

	/** Asks for a paint at the next frame. */
	redraw(): void {
		this.frame ||= requestAnimationFrame(() => this.paint());
	}

	/** Draws ahead the faces that nearly every game needs, so that the first reveal does not wait for them. */
	prepare(): void {
		if (!this.scene) return;
		// A canvas only notes what is drawn on it until its pixels are needed, as they are for a pattern.
		for (const face of COMMON_FACES)
			this.pen.createPattern(spriteOf(face, toPixels(this.camera.side), this.scene.palette, this.font), null);
	}

	/** Stops painting. */
	stop(): void {
		cancelAnimationFrame(this.frame);
	}

	/** Leaves a lid on each cell that a move has uncovered, for longer the farther it is from the move. */
	private spread({ view, events }: FieldScene): void {
		const { width, last, marks, layout } = view;
		const uncovered = eventsOfType(events, 'opened').flatMap(({ cells }) => cells);
		// The end uncovers the mines that had no flag.
		if (layout && events.some(({ type }) => type === 'ended'))
			uncovered.push(...range(marks.length).filter((cell) => layout[cell] && marks[cell] === HIDDEN));
		if (last === undefined) return;
		const distances = new Map<number, number>();
		for (const cell of uncovered) {
			if (cell === last) continue;
			distances.set(cell, Math.hypot((cell % width) - (last % width), Math.floor(cell / width) - Math.floor(last / width)));
		}
		const step = Math.min(FLOOD.step, FLOOD.longest / Math.max(1, ...distances.values()));
		// The nearest lids are half gone by the first frame, so that the next move need not wait for them.
		const start = performance.now() - step - FLOOD.lid / 2;
		for (const [cell, distance] of distances) this.lids.set(cell, start + distance * step);
	}

	/** Paints a frame, and asks for another while a flood is spreading. */
	paint(): void {
		cancelAnimationFrame(this.frame);
		this.frame = 0;
		const { scene, camera, canvas, pen } = this;
		if (!scene || camera.viewport.width === 0) return;
		const [side, ruler] = [toPixels(camera.side), toPixels(RULER)];
		const [width, height] = [toPixels(RULER + camera.viewport.width), toPixels(RULER + camera.viewport.height)];
		const place = [camera.x, camera.y, side, width, height].join();
		const wiped = place !== this.place;
		if (wiped) {
			this.place = place;
			this.painted = new Array(scene.view.marks.length);
			if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
			pen.clearRect(0, 0, width, height);
		}
		if (wiped || scene.named !== this.named) this.paintRulers(scene);
		this.named = scene.named;
		pen.save();
		pen.beginPath();
		pen.rect(ruler, ruler, width, height);
		pen.clip();
		this.paintCells(scene, side, wiped);
		pen.restore();
		if (this.lids.size > 0) this.redraw();
	}

	/** Paints the cells in sight that do not yet look as they should. On a wiped canvas there is nothing to rub out first. */
	private paintCells({ view, odds, named, palette }: FieldScene, side: number, wiped: boolean): void {
		const { camera, pen, painted, lids } = this;
		const sprite = (face: CellFace): HTMLCanvasElement => spriteOf(face, side, palette, this.font);
		const { left, top, right, bottom } = camera.region;
		const [cornerX, cornerY] = [toPixels(RULER + camera.x), toPixels(RULER + camera.y)];
		const now = performance.now();
		for (const [cell, start] of lids) if (now >= start + FLOOD.lid) lids.delete(cell);
		for (let row = top; row < bottom; row++) {
			for (let column = left; column < right; column++) {
				const cell = row * view.width + column;
				// How much of its lid a cell still has: 1 or more until the flood gets there.
				const lid = 1 - (now - (lids.get(cell) ?? -Infinity)) / FLOOD.lid;
				const own = lid >= 1 ? 'hidden' : faceOf(view, odds, named, cell);
				const face = view.marks[cell] === HIDDEN && !view.end && this.pressed.includes(cell) ? 'pressed' : own;
				const shrinking = lid > 0 && lid < 1;
				if (face === painted[cell] && !shrinking) continue;
				const [x, y] = [cornerX + column * side, cornerY + row * side];
				if (!wiped) pen.clearRect(x, y, side, side);
				pen.drawImage(sprite(face), x, y);
				painted[cell] = shrinking ? undefined : face;
				if (!shrinking) continue;
				const inset = (side * (1 - lid)) / 2;
				pen.drawImage(sprite('hidden'), x + inset, y + inset, side * lid, side * lid);
			}
		}
	}

	/** Writes the row letters and column numbers beside the part of the field that is in sight. */
	private paintRulers({ view, palette, named }: FieldScene): void {
		const { pen, camera } = this;
		const { x, y, side, viewport, region } = camera;
		// Where the cells are small, only every second or fifth has room for its name.
		const every = side >= 17 ? 1 : side >= 10 ? 2 : 5;
		const takeStyle = (lit: boolean): void => {
			pen.font = `${lit ? 800 : 500} ${toPixels(lit ? 13 : 11)}px ${this.font}`;
			pen.fillStyle = lit ? palette.accent : palette.ruler;
		};
		const write = (text: string, across: number, down: number, lit: boolean): void => {
			if (lit) takeStyle(true);
			pen.fillText(text, toPixels(RULER + across), toPixels(RULER + down));
			if (lit) takeStyle(false);
		};
		pen.clearRect(0, 0, pen.canvas.width, Math.max(toPixels(RULER), toPixels(RULER + y)));
		pen.clearRect(0, 0, Math.max(toPixels(RULER), toPixels(RULER + x)), pen.canvas.height);
		takeStyle(false);
		pen.textAlign = 'center';
		pen.textBaseline = 'middle';
		for (let column = region.left; column < region.right; column++) {
			const middle = x + (column + 0.5) * side;
			if ((column + 1) % every !== 0 || middle < 0 || middle > viewport.width - 4) continue;
			write(String(column + 1), middle, Math.max(0, y) - RULER / 2 + 1, named !== undefined && named % view.width === column);
		}
		for (let row = region.top; row < region.bottom; row++) {
			const middle = y + (row + 0.5) * side;
			if (row % every !== 0 || middle < 0 || middle > viewport.height - 4) continue;
			write(rowName(row), Math.max(0, x) - RULER / 2, middle, named !== undefined && Math.floor(named / view.width) === row);
		}
	}
}

/** A length in whole device pixels. */
function toPixels(length: number): number {
	return Math.round(length * devicePixelRatio);
}
