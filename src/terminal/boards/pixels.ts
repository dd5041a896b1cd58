// Pictures in half blocks. A character holds two square pixels, one above the other.
import { ink, PLAIN, paper } from '../device/style.js';
import type { Span, Surface } from '../device/surface.js';

/** A pixel that shows the terminal's own background. */
export const CLEAR = -1;

/** The character that shows two pixels. ASCII has no half blocks, so there the lower colour fills it. */
function spanOf(upper: number, lower: number, { depth, ascii }: Surface): Span {
	if (upper === CLEAR && lower === CLEAR) return [' ', PLAIN];
	if (upper === CLEAR) return ['▄', ink(lower)];
	if (lower === CLEAR) return ['▀', ink(upper)];
	if (depth === 0) return ['█', PLAIN];
	return upper === lower || ascii ? [' ', paper(lower)] : ['▀', ink(upper) | paper(lower)];
}

export class Pixels {
	readonly width: number;
	readonly height: number;
	/** Whether colours will be seen. Without them every pixel that is painted is plain ink. */
	readonly coloured: boolean;
	private readonly colours: Int16Array;

	/** A clear picture that covers a surface. */
	constructor(private readonly surface: Surface) {
		this.width = surface.width;
		this.height = 2 * surface.height;
		this.coloured = surface.depth > 0;
		this.colours = new Int16Array(this.width * this.height).fill(CLEAR);
	}

	/** Paints a rectangle in one of the terminal's 256 colours. What falls outside is dropped. */
	fill(x: number, y: number, width: number, height: number, colour: number): void {
		const from = Math.max(0, x);
		const to = Math.max(0, Math.min(this.width, x + width));
		for (let row = Math.max(0, y), end = Math.min(this.height, y + height); row < end; row++)
			this.colours.fill(colour, row * this.width + from, row * this.width + to);
	}

	/** Writes the picture on its surface, each run of like characters at once. */
	draw(): void {
		const { surface, colours, width } = this;
		for (let y = 0; y < surface.height; y++) {
			const row = 2 * y * width;
			for (let x = 0, end = 1; x < width; x = end++) {
				const upper = colours[row + x];
				const lower = colours[row + width + x];
				while (end < width && colours[row + end] === upper && colours[row + width + end] === lower) end++;
				const [glyph, style] = spanOf(upper, lower, surface);
				surface.fill(x, y, { width: end - x, height: 1 }, glyph, style);
			}
		}
	}
}
