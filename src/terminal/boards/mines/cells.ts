// How each cell of a field looks. A closed cell is a tile and an open one is bare; only a clue is ever a digit.
import type { Odds, Remark } from '../../../core/brain.js';
import type { Language } from '../../../core/language.js';
import { BANDS, type CellFace, faceOf } from '../../../games/mines/faces.js';
import type { MinesView } from '../../../games/mines/rules.js';
import { words } from '../../../games/mines/words.js';
import { ACCENT, BOLD, GREEN, ink, MAGENTA, PLAIN, paper, RED, UNDERLINE, YELLOW } from '../../device/style.js';
import type { Span, Style } from '../../device/surface.js';

/** The colour of each number. */
const NUMBERS: readonly Style[] = [PLAIN, ink(33), GREEN, RED, MAGENTA, YELLOW, ACCENT, BOLD, BOLD];

/** A closed cell. The theme's own greys take the fewest bytes to draw again behind the cursor. */
export const TILE: Style = paper(8) | ink(15);
const FLAGGED: Style = paper(131) | ink(231) | BOLD;
const PROOF: Style = paper(220) | ink(16) | BOLD | UNDERLINE;
const SAFE: Style = paper(151) | ink(16);

/** The mark and style of each face that always looks the same. */
const LOOKS: Readonly<Record<Exclude<CellFace, number | 'hidden' | 'target' | 'pressed'>, Span>> = {
	question: ['?', paper(8) | ink(229) | BOLD],
	flag: ['⚑', FLAGGED],
	wrong: ['✕', FLAGGED],
	found: ['⚑', paper(8) | ink(157) | BOLD],
	mine: ['✱', paper(8) | ink(231) | BOLD],
	blast: ['✱', paper(160) | ink(231) | BOLD],
	safe: ['○', SAFE],
	low: ['▁', paper(8) | ink(230)],
	middle: ['▃', paper(8) | ink(222)],
	high: ['▅', paper(8) | ink(216)],
	certain: ['✱', paper(8) | ink(217)],
};

/** What the marks of the odds mean. */
export function legend(language: Language, width: number): Span[] {
	const bands = BANDS.flatMap(({ face, label }): Span[] => [LOOKS[face], [` ${label} `]]);
	const title = `${words[language].legend} `;
	const fits = bands.reduce((total, [text]) => total + text.length, title.length) <= width;
	return fits ? [[title], ...bands] : bands;
}

/** A cell's mark and style. Without colour there are no tiles, so a closed cell gets a solid mark. */
export function cellSpan(
	{ view, odds, remark }: { view: MinesView; odds?: Odds; remark?: Remark },
	cell: number,
	colour: boolean,
): Span {
	const face = faceOf(view, view.unplaced ? undefined : odds, view.end ? remark?.cell : undefined, cell);
	if (typeof face === 'number') return [face === 0 ? ' ' : String(face), remark?.proof?.includes(cell) ? PROOF : NUMBERS[face]];
	if (face === 'hidden') return [colour ? '·' : '■', TILE];
	if (face === 'target') return ['○', PROOF];
	// A flag that only the odds know to be wrong is still drawn as a flag.
	return face === 'wrong' && !view.layout ? ['⚑', SAFE] : LOOKS[face];
}
