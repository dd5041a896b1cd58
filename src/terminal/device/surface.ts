// What pages draw on, and the input that they get back.

import type { Size } from '../../core/grid.js';
import type { Double } from './doubles.js';

/** Colours and attributes, packed in a number. */
export type Style = number;

/** How many colours a terminal shows. */
export type Depth = 0 | 16 | 256;

/** Text in one style. */
export type Span = readonly [text: string, style?: Style];

/** A rectangle of character cells to draw on. What falls outside is dropped. */
export interface Surface extends Size {
	/** How many colours will be seen, and whether only ASCII will. */
	readonly depth: Depth;
	readonly ascii: boolean;
	/** Writes text and gives the column after it. The mouse over it reports `target`. */
	put(x: number, y: number, text: string, style?: Style, target?: number): number;
	/** Fills a rectangle with one character, which must be one column wide. It is far quicker than `put`. */
	fill(x: number, y: number, size: Size, glyph: string, style?: Style, target?: number): void;
	/** A part of this surface, with its own origin. */
	region(x: number, y: number, width: number, height: number): Surface;
}

/**
 * A key by its name (`up`, `space`, `f1`, `x`), a whole `paste`, or the mouse with the target under it: `press` as the left
 * button goes down, and `click`, `right-click` or `middle-click` as a button is let go over the target where it went down.
 */
export interface Input {
	readonly key: string;
	readonly target?: number;
	/** The character as it was typed, for a key that has one; or what was pasted, control characters and all. */
	readonly text?: string;
	/** Whether it is the second press of a double, or a repeat of a held key; and whether it came at once with other keys. */
	readonly doubled?: Double;
	readonly typedAhead?: boolean;
}
