// The picture of each face. It is drawn once for a size and a theme, and then stamped on every cell that shows it.
import type { CellFace } from '../../../games/mines/faces.js';
import type { CanvasPen } from '../board.js';
import type { FieldPalette } from './palette.js';
import { SHAPES } from './shapes.js';

/** The side of the square on which the shapes are drawn. */
const UNIT = 32;

/** How much of its dial each band of the odds fills. */
const DIALS = { low: 0.125, middle: 0.35, high: 0.7, certain: 1 };

/** Fills an outline. */
function fill(pen: CanvasPen, shape: string, colour: string): void {
	pen.fillStyle = colour;
	pen.fill(new Path2D(shape));
}

/** Draws a line with round ends. */
function stroke(pen: CanvasPen, shape: string, colour: string, width: number): void {
	pen.strokeStyle = colour;
	pen.lineWidth = width;
	pen.lineCap = 'round';
	pen.lineJoin = 'round';
	pen.stroke(new Path2D(shape));
}

/** Fills the cell's rounded square, or all but the foot of it. Its margin is whole pixels, so that its edges are sharp. */
function plate(pen: CanvasPen, colour: string, foot = 0): void {
	const pixel = UNIT / pen.canvas.width;
	const gap = pixel * Math.max(1, Math.round(1.7 / pixel));
	const margin = pixel * Math.floor(gap / pixel / 2);
	pen.fillStyle = colour;
	pen.beginPath();
	pen.roundRect(margin, margin, UNIT - gap, UNIT - gap - foot, 5);
	pen.fill();
}

/** Draws a mine. */
function drawMine(pen: CanvasPen, colour: string, gleam: string): void {
	stroke(pen, SHAPES.spikes, colour, 2.4);
	fill(pen, SHAPES.ball, colour);
	fill(pen, SHAPES.gleam, gleam);
}

/** Draws a dial that is filled clockwise, to a share of a turn. */
function drawDial(pen: CanvasPen, share: number, colour: string): void {
	pen.globalAlpha = 0.7;
	stroke(pen, 'M16 8.5a6.5 6.5 0 1 0 .01 0', colour, 1.2);
	pen.fillStyle = colour;
	pen.beginPath();
	pen.moveTo(16, 15);
	pen.arc(16, 15, 6.5, -Math.PI / 2, (2 * share - 0.5) * Math.PI);
	pen.fill();
}

/** Draws an open cell's number, centred on its own ink whatever the font. */
function drawNumber(pen: CanvasPen, number: number, colour: string, font: string): void {
	pen.font = `800 20px ${font}`;
	pen.textAlign = 'center';
	pen.fillStyle = colour;
	pen.fillText(String(number), 16, 15.7 + pen.measureText('1').actualBoundingBoxAscent / 2);
}

/** Draws a face that lies on a closed tile. */
function drawTile(pen: CanvasPen, face: keyof FieldPalette['tiles'], { tiles, ink, cloth }: FieldPalette): void {
	plate(pen, tiles[face][1]);
	plate(pen, tiles[face][0], 2.5);
	if (face === 'hidden') return;
	if (face === 'safe') stroke(pen, SHAPES.check, ink, 2.4);
	else if (face === 'target') fill(pen, SHAPES.dot, '#2a1f00');
	else if (face === 'flag' || face === 'found' || face === 'wrong') {
		pen.globalAlpha = face === 'wrong' ? 0.5 : 1;
		fill(pen, SHAPES.cloth, cloth);
		fill(pen, SHAPES.pole, ink);
		pen.globalAlpha = 1;
		if (face === 'wrong') stroke(pen, SHAPES.cross, ink, 2.4);
	} else drawDial(pen, DIALS[face], ink);
}

/** Draws a face over the whole of a new, square canvas. */
export function drawFace(canvas: HTMLCanvasElement, face: CellFace, side: number, palette: FieldPalette, font = ''): void {
	canvas.width = side;
	canvas.height = side;
	const pen = canvas.getContext('2d') as CanvasPen;
	pen.scale(side / UNIT, side / UNIT);
	if (typeof face === 'number') {
		plate(pen, palette.open);
		if (face > 0) drawNumber(pen, face, palette.numbers[face - 1], font);
	} else if (face === 'pressed') plate(pen, palette.pressed);
	else if (face === 'mine') {
		plate(pen, palette.mine);
		drawMine(pen, palette.ink, palette.mine);
	} else if (face === 'blast') {
		plate(pen, palette.blast);
		fill(pen, SHAPES.burst, '#ffd05c');
		drawMine(pen, '#20242e', '#ffffff');
	} else drawTile(pen, face === 'question' ? 'hidden' : face, palette);
}

/** The pictures drawn so far. They outlive a game, so that the next one at the same size need not draw them again. */
let kept: { side: number; palette: FieldPalette; sprites: Map<CellFace, HTMLCanvasElement> } | undefined;

/** The picture of a face, at a side in device pixels. */
export function spriteOf(face: CellFace, side: number, palette: FieldPalette, font: string): HTMLCanvasElement {
	if (kept?.side !== side || kept.palette !== palette) kept = { side, palette, sprites: new Map() };
	const known = kept.sprites.get(face);
	if (known) return known;
	const sprite = document.createElement('canvas');
	drawFace(sprite, face, side, palette, font);
	kept.sprites.set(face, sprite);
	return sprite;
}
