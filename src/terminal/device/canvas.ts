// A buffer of character cells, and the fewest bytes that turn one buffer into another.
import type { Size } from '../../core/grid.js';
import { printable } from '../../core/text.js';
import { characterWidth, isSimple } from '../../core/text-width.js';
import { toAscii } from './ascii.js';
import { PLAIN, styleCode } from './style.js';
import type { Depth, Style, Surface } from './surface.js';

/** What a terminal can show. */
export interface Abilities {
	readonly depth: Depth;
	readonly ascii: boolean;
}

const NO_TARGET = -1;

/** What a cell holds when the wide character to its left covers it. */
const COVERED = '';

/** What each column of some text holds: a character with its marks, or the second half of a wide one. */
function glyphsOf(text: string): ArrayLike<string> {
	// Most text is its own list of glyphs, which spares a frame thousands of small arrays.
	if (isSimple(text)) return text;
	const glyphs: string[] = [];
	let last = -1;
	for (const character of printable(text)) {
		const width = characterWidth(character);
		if (width > 0) last = glyphs.push(character) - 1;
		// A mark with no character before it is dropped.
		else if (last >= 0) glyphs[last] += character;
		if (width === 2) glyphs.push(COVERED);
	}
	return glyphs;
}

/** The bytes that move the cursor to a cell of a screen of some width. */
function moveTo(cell: number, width: number): string {
	return `\x1b[${Math.floor(cell / width) + 1};${(cell % width) + 1}H`;
}

export class Canvas {
	private readonly glyphs: string[];
	private readonly styles: Uint32Array;
	/** What the mouse reports over each cell. */
	private readonly targets: Int32Array;

	/** A blank canvas. */
	constructor(
		readonly size: Size,
		private readonly abilities: Abilities,
	) {
		const cells = size.width * size.height;
		this.glyphs = new Array(cells).fill(' ');
		this.styles = new Uint32Array(cells);
		this.targets = new Int32Array(cells).fill(NO_TARGET);
	}

	/** This canvas made blank again, if it is of some size. */
	wiped({ width, height }: Size): Canvas | undefined {
		if (width !== this.size.width || height !== this.size.height) return undefined;
		this.glyphs.fill(' ');
		this.styles.fill(PLAIN);
		this.targets.fill(NO_TARGET);
		return this;
	}

	/** A rectangle of the canvas to draw on; the whole of it by default. */
	surface(left = 0, top = 0, width = this.size.width, height = this.size.height): Surface {
		const { depth, ascii } = this.abilities;
		const right = Math.min(left + width, this.size.width);
		return {
			width,
			height,
			ascii,
			depth,
			region: (x, y, w, h) => this.surface(left + x, top + y, Math.min(w, width - x), Math.min(h, height - y)),
			put: (x, y, text, style = PLAIN, target = NO_TARGET) => {
				const glyphs = glyphsOf(ascii ? toAscii(text) : text);
				const from = Math.max(0, -x, -x - left);
				const to = Math.min(glyphs.length, right - left - x);
				if (y >= 0 && y < height && top + y >= 0 && top + y < this.size.height && from < to)
					this.write((top + y) * this.size.width + left + x, glyphs, from, to, style, target);
				return x + glyphs.length;
			},
			fill: (x, y, size, glyph, style = PLAIN, target = NO_TARGET) => {
				const shown = ascii ? toAscii(glyph) : glyph;
				const from = Math.max(0, left, left + x);
				const to = Math.min(right, left + x + size.width);
				const end = Math.min(top + height, top + y + size.height, this.size.height);
				for (let row = Math.max(0, top, top + y); row < end && from < to; row++)
					this.repeat(row * this.size.width + from, row * this.size.width + to, shown, style, target);
			},
		};
	}

	/** Makes ready to write over some cells: a wide character that is to lose one half loses the other too. */
	private dropHalves(start: number, end: number): void {
		const { glyphs } = this;
		if (glyphs[start] === COVERED) glyphs[start - 1] = ' ';
		if (glyphs[end] === COVERED) glyphs[end] = ' ';
	}

	/** Writes one glyph in every cell from `start` up to `end`. */
	private repeat(start: number, end: number, glyph: string, style: Style, target: number): void {
		const { glyphs, styles, targets } = this;
		this.dropHalves(start, end);
		for (let cell = start; cell < end; cell++) {
			glyphs[cell] = glyph;
			styles[cell] = style;
			if (target !== NO_TARGET) targets[cell] = target;
		}
	}

	/** Writes the part of some glyphs that is known to fit. `origin` is the cell of the first of them all. */
	private write(origin: number, written: ArrayLike<string>, from: number, to: number, style: Style, target: number): void {
		const { glyphs, styles, targets } = this;
		const start = origin + from;
		const end = origin + to;
		this.dropHalves(start, end);
		for (let cell = start; cell < end; cell++) {
			glyphs[cell] = written[cell - origin];
			styles[cell] = style;
			if (target !== NO_TARGET) targets[cell] = target;
		}
		// A wide character that an edge cuts in half leaves a space.
		if (written[from] === COVERED) glyphs[start] = ' ';
		if (to < written.length && written[to] === COVERED) glyphs[end - 1] = ' ';
	}

	/** The target drawn at a place, if any. */
	targetAt(x: number, y: number): number | undefined {
		const target = x >= 0 && x < this.size.width ? this.targets[y * this.size.width + x] : NO_TARGET;
		return target === NO_TARGET ? undefined : target;
	}

	/** The bytes that turn a terminal showing `shown` into this canvas. Without `shown`, they clear it first. */
	changesFrom(shown?: Canvas): string {
		const { glyphs, styles, size, abilities } = this;
		const { glyphs: oldGlyphs, styles: oldStyles } = shown ?? new Canvas(size, abilities);
		let bytes = shown ? '' : '\x1b[0m\x1b[2J';
		let cursor = -1;
		let pen: Style | undefined;
		for (let cell = 0, count = glyphs.length; cell < count; cell++) {
			const style = styles[cell];
			const glyph = glyphs[cell];
			if ((glyph === oldGlyphs[cell] && style === oldStyles[cell]) || glyph === COVERED) continue;
			if (cell !== cursor || cell % size.width === 0) bytes += moveTo(cell, size.width);
			if (style !== pen) bytes += styleCode(style, abilities.depth, pen);
			// Terminals disagree on some widths. So both halves of a wide character are cleared first, and after anything
			// unusual the cursor is placed anew.
			bytes += glyphs[cell + 1] === COVERED ? `  ${moveTo(cell, size.width)}${glyph}` : glyph;
			pen = style;
			cursor = (glyph.length === 1 && glyph <= '~') || isSimple(glyph) ? cell + 1 : -1;
		}
		return bytes;
	}
}
