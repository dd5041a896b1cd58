// Styles: an ink, a paper and some attributes, joined with `|`.
import type { Depth, Style } from './surface.js';

export const PLAIN: Style = 0;
export const BOLD: Style = 1 << 18;
export const DIM: Style = 1 << 19;
export const UNDERLINE: Style = 1 << 20;
export const INVERSE: Style = 1 << 21;

/** The bits of a style that hold its ink and its paper. */
const INK = 511;
const PAPER = 511 << 9;

/** Text in one of the terminal's 256 colours. */
export function ink(colour: number): Style {
	return colour + 1;
}

/** A background in one of the terminal's 256 colours. Give it an ink too, so that it reads on any theme. */
export function paper(colour: number): Style {
	return (colour + 1) << 9;
}

// The theme's own colours, which its author made to read on its background.
export const RED: Style = ink(1);
export const MAGENTA: Style = ink(5);
export const ACCENT: Style = ink(6);

// Many themes' green and yellow are faint on white. These are as far from white as from black.
export const GREEN: Style = ink(29);
export const ORANGE: Style = ink(166);

/** What must not be missed. It brings its own paper, so it reads on any theme. */
export const WARNING: Style = paper(221) | ink(16) | BOLD;

/** The nearest of the 16 basic colours to one of the 256. */
function basic(colour: number): number {
	if (colour < 16) return colour;
	if (colour >= 232) return [0, 8, 7, 15][Math.floor((colour - 232) / 6)];
	const channels = [36, 6, 1].map((unit) => Math.floor((colour - 16) / unit) % 6);
	const top = Math.max(...channels);
	const hue = channels.reduce((bits, level, at) => (level > 0 && level * 3 > top * 2 ? bits | (1 << at) : bits), 0);
	return hue + (top >= 4 ? 8 : 0);
}

/** The parameters that select a colour, or the theme's own; `base` is 30 for an ink and 40 for a paper. */
function colourCode(packed: number, base: number, depth: Depth): string {
	if (packed === 0) return String(base + 9);
	const colour = depth === 16 ? basic(packed - 1) : packed - 1;
	if (colour >= 16) return `${base + 8};5;${colour}`;
	return String(colour < 8 ? base + colour : base + 52 + colour);
}

/** What a terminal is to show of a style. Among 16 colours bold makes black grey, so black is never bold there. */
function shownOf(style: Style, depth: Depth): Style {
	if (depth === 0) return style & ~(INK | PAPER);
	return depth === 16 && style & INK && basic((style & INK) - 1) === 0 ? style & ~BOLD : style;
}

/** The escape sequence that sets a style. After a known `pen` with the same attributes, it names only the colours that change. */
export function styleCode(style: Style, depth: Depth, pen?: Style): string {
	const wanted = shownOf(style, depth);
	const held = shownOf(pen ?? PLAIN, depth);
	const afresh = pen === undefined || wanted === PLAIN || ((wanted ^ held) & ~(INK | PAPER)) !== 0;
	const changes = afresh ? wanted : wanted ^ held;
	let codes = afresh
		? `;0${wanted & BOLD ? ';1' : ''}${wanted & DIM ? ';2' : ''}${wanted & UNDERLINE ? ';4' : ''}${wanted & INVERSE ? ';7' : ''}`
		: '';
	if (changes & INK) codes += `;${colourCode(wanted & INK, 30, depth)}`;
	if (changes & PAPER) codes += `;${colourCode((wanted & PAPER) >> 9, 40, depth)}`;
	return codes && `\x1b[${codes.slice(1)}m`;
}
