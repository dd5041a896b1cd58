// Paints the city on a canvas: its faces, the names of the sides, and at eye level the count of each line.
import { clamp, range } from '../../../core/lists.js';
import { SEATS, SIGHT, seenBy } from '../../../games/skyliners/city.js';
import { lineName } from '../../../games/skyliners/skyline.js';
import type { CanvasPen } from '../board.js';
import { type CanvasPoint, type CityLens, centreOf } from './camera.js';
import type { CityFace, CityMaterial, CityScene } from './faces.js';
import { type CityPalette, colourOf, GOLD, ON_GOLD } from './palette.js';

/** How the city looks, whatever is built in it. */
export interface CityStyle {
	readonly palette: CityPalette;
	readonly sides: readonly string[];
}

/** A part of the picture, from top to bottom. */
interface CanvasStrip {
	readonly left: number;
	readonly right: number;
}

/** How far from the middle of its cell a landing's dust gets, in cells. */
const DUST_REACH = 1;
/** The materials whose faces are outlined. */
const EDGED: readonly CityMaterial[] = ['wall', 'tiles', 'beacon', 'ghost'];
/** How far from the centre the sides are named, in cells. */
const SIGN_RADIUS = 3.3;
/** Under this lift the street and its counts fade in, and the names of the sides are gone. */
const LOW = 0.25;
/** The radius of the sky's corners, which the street follows: to clip the canvas instead would slow every frame. */
const CORNER = 20;

/** The width of each text that has been written, by size. They are a few dozen: the sides, the lines, and small numbers. */
const textWidths = new Map<string, number>();

/** Fills a face, and outlines it if it has edges. */
function paintFace(pen: CanvasPen, face: CityFace, palette: CityPalette): void {
	pen.beginPath();
	for (const shape of face.shapes) {
		pen.moveTo(shape[0][0], shape[0][1]);
		for (let at = 1; at < shape.length; at++) pen.lineTo(shape[at][0], shape[at][1]);
	}
	pen.fillStyle = colourOf(face, palette);
	pen.fill();
	if (!EDGED.includes(face.material)) return;
	// Only an outline needs closing, which is slow on a path of many shapes. An outlined face has one.
	pen.closePath();
	if (face.material !== 'ghost') {
		pen.stroke();
		return;
	}
	pen.save();
	pen.strokeStyle = palette.ghostEdge;
	pen.lineWidth = 1;
	pen.setLineDash([4, 3]);
	pen.stroke();
	pen.restore();
}

/** Writes a text of some size on a rounded sign. */
function paintSign(pen: CanvasPen, text: string, [x, y]: CanvasPoint, size: number, ink: string, paper: string): void {
	// Setting a font makes the browser bring the page's styles up to date, even if it is the same font.
	if (!pen.font.includes(` ${size}px`)) pen.font = `bold ${size}px system-ui, sans-serif`;
	const height = size * 1.5;
	const key = `${size} ${text}`;
	const textWidth = textWidths.get(key) ?? pen.measureText(text).width;
	textWidths.set(key, textWidth);
	const width = Math.max(height, textWidth + size * 0.9);
	pen.beginPath();
	pen.roundRect(x - width / 2, y - height / 2, width, height, height / 2);
	pen.fillStyle = paper;
	pen.fill();
	pen.fillStyle = ink;
	pen.fillText(text, x, y + size * 0.06);
}

/** Names the sides, over whatever is built, so that no tower hides a name. */
function paintSides(pen: CanvasPen, lens: CityLens, { side }: CityScene, { palette, sides }: CityStyle): void {
	pen.globalAlpha = Math.max(lens.lift - LOW, 0) / (1 - LOW);
	const size = Math.round(clamp(lens.cellSize * 0.22, 10, 15));
	for (const seat of range(SEATS.length)) {
		const angle = (seat * Math.PI) / 2;
		const [east, south] = [Math.sin(angle) * SIGN_RADIUS, -Math.cos(angle) * SIGN_RADIUS];
		const [ink, paper] = seat === side ? [ON_GOLD, GOLD] : [palette.ink, palette.sign];
		paintSign(pen, sides[seat], lens.project([east, south, 0]), size, ink, paper);
	}
	pen.globalAlpha = 1;
}

/** At eye level: the street, each line's name and count under it, and a number on each seen building. */
function paintCounts(
	pen: CanvasPen,
	lens: CityLens,
	{ city, side, counted = Infinity }: CityScene,
	{ palette }: CityStyle,
): void {
	pen.globalAlpha = 1 - lens.lift / LOW;
	const { width, height } = lens;
	const [, street] = lens.project([0, 0, 0]);
	pen.fillStyle = colourOf({ shapes: [], material: 'street', light: 1 }, palette);
	pen.beginPath();
	pen.roundRect(0, street, width, height - street, [0, 0, CORNER, CORNER]);
	pen.fill();
	pen.fillStyle = colourOf({ shapes: [], material: 'lot', light: 1 }, palette);
	pen.fillRect(0, street, width, 3);
	const size = Math.round(clamp(lens.storeySize * 0.5, 8, 15));
	for (const [line, cells] of seenBy(city, side).entries()) {
		const [x] = lens.project([...centreOf(SIGHT[side][line][0]), 0]);
		paintSign(pen, lineName(side, line), [x, street + 13], 11, palette.ink, 'transparent');
		if (line >= counted) continue;
		paintSign(pen, `+${cells.length}`, [x, street + 33], 13, ON_GOLD, GOLD);
		for (const [at, cell] of cells.entries()) {
			const [middle, y] = lens.project([...centreOf(cell), city.heights[cell] - 0.5]);
			// Where storeys are thin, the numbers go left and right by turns so as not to cover each other.
			const aside = lens.storeySize < size * 1.5 ? (at % 2 ? 1 : -1) * size * 0.8 : 0;
			paintSign(pen, String(at + 1), [middle + aside, y], size, palette.ink, palette.sign);
		}
	}
	pen.globalAlpha = 1;
}

/** The strip of the picture that a cell's landing piece and its dust can touch. */
export function stripOf(lens: CityLens, cell: number): CanvasStrip {
	const [x] = lens.project([...centreOf(cell), 0]);
	return { left: x - DUST_REACH * lens.cellSize, right: x + DUST_REACH * lens.cellSize };
}

/** Whether any of a face lies in a strip, or so near that its outline may. */
function touches({ shapes }: CityFace, { left, right }: CanvasStrip): boolean {
	return shapes.some((shape) => shape.some(([x]) => x > left - 2) && shape.some(([x]) => x < right + 2));
}

/** Paints a strip of one frame afresh. */
export function paint(
	pen: CanvasPen,
	faces: readonly CityFace[],
	lens: CityLens,
	scene: CityScene,
	look: CityStyle,
	strip: CanvasStrip,
): void {
	// An edge inside a pixel would leave a seam.
	const { a: density } = pen.getTransform();
	const [left, right] = [strip.left, strip.right].map((x) => Math.round(x * density) / density);
	pen.save();
	pen.beginPath();
	pen.rect(left, 0, right - left, lens.height + 1);
	pen.clip();
	pen.clearRect(left, 0, right - left, lens.height + 1);
	pen.textAlign = 'center';
	pen.textBaseline = 'middle';
	pen.lineJoin = 'bevel';
	// A line of one device pixel is drawn several times as fast as any wider one.
	pen.lineWidth = 1 / density;
	pen.strokeStyle = look.palette.edge;
	for (const face of faces) if (touches(face, strip)) paintFace(pen, face, look.palette);
	if (lens.lift < LOW) paintCounts(pen, lens, scene, look);
	else paintSides(pen, lens, scene, look);
	pen.restore();
}
