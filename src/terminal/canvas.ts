// A buffer of character cells, and the fewest bytes that turn one buffer into another.
import type { Size } from '../core/grid.js';
import type { Style, Surface } from '../core/screen.js';
import { toAscii } from './ascii.js';
import { type Depth, PLAIN, styleCode } from './style.js';

/** What a terminal can show. */
export interface Abilities {
	readonly depth: Depth;
	readonly ascii: boolean;
}

const SPACE = 32;
const QUESTION_MARK = 63;
const NO_TARGET = -1;

/** Whether a code is a Latin letter or a drawing symbol: printable, and one column wide. */
function isNarrow(code: number): boolean {
	return (code >= SPACE && code < 0x7f) || (code >= 0xa0 && code < 0x250) || (code >= 0x2010 && code < 0x2750);
}

export class Canvas {
	private readonly glyphs: Uint16Array;
	private readonly styles: Uint32Array;
	/** What the mouse reports over each cell. */
	private readonly targets: Int32Array;

	/** A blank canvas. */
	constructor(
		readonly size: Size,
		private readonly abilities: Abilities,
	) {
		const cells = size.width * size.height;
		this.glyphs = new Uint16Array(cells).fill(SPACE);
		this.styles = new Uint32Array(cells);
		this.targets = new Int32Array(cells).fill(NO_TARGET);
	}

	/** A rectangle of the canvas to draw on; the whole of it by default. */
	surface(left = 0, top = 0, width = this.size.width, height = this.size.height): Surface {
		const { depth, ascii } = this.abilities;
		const right = Math.min(left + width, this.size.width);
		return {
			width,
			height,
			ascii,
			colour: depth > 0,
			region: (x, y, w, h) => this.surface(left + x, top + y, Math.min(w, width - x), Math.min(h, height - y)),
			put: (x, y, text, style = PLAIN, target = NO_TARGET) => {
				if (y < 0 || y >= height || top + y < 0 || top + y >= this.size.height) return x + text.length;
				const shown = ascii ? toAscii(text) : text;
				for (let at = Math.max(0, -x, -x - left); at < shown.length && left + x + at < right; at++) {
					const cell = (top + y) * this.size.width + left + x + at;
					const code = shown.charCodeAt(at);
					this.glyphs[cell] = isNarrow(code) ? code : QUESTION_MARK;
					this.styles[cell] = style;
					if (target !== NO_TARGET) this.targets[cell] = target;
				}
				return x + text.length;
			},
		};
	}

	/** The target drawn at a place, if any. */
	targetAt(x: number, y: number): number | undefined {
		const target = x < this.size.width ? this.targets[y * this.size.width + x] : NO_TARGET;
		return target === NO_TARGET ? undefined : target;
	}

	/** The canvas as plain lines. */
	lines(): string[] {
		const { width, height } = this.size;
		return Array.from({ length: height }, (_, y) =>
			String.fromCharCode(...this.glyphs.subarray(y * width, (y + 1) * width)).trimEnd(),
		);
	}

	/** The bytes that turn a terminal showing `shown` into this canvas. Without `shown`, they clear it first. */
	changesFrom(shown?: Canvas): string {
		const { width } = this.size;
		let bytes = shown ? '' : '\x1b[0m\x1b[2J';
		let cursor = -1;
		let pen: Style | undefined;
		for (let cell = 0; cell < this.glyphs.length; cell++) {
			const style = this.styles[cell];
			if (this.glyphs[cell] === (shown?.glyphs[cell] ?? SPACE) && style === (shown?.styles[cell] ?? PLAIN)) continue;
			const x = cell % width;
			if (cell !== cursor || x === 0) bytes += `\x1b[${(cell - x) / width + 1};${x + 1}H`;
			if (style !== pen) bytes += styleCode(style, this.abilities.depth);
			bytes += String.fromCharCode(this.glyphs[cell]);
			pen = style;
			cursor = cell + 1;
		}
		return bytes;
	}
}
