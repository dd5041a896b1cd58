import { unaccented } from '../../core/text.js';
import { characterWidth } from '../../core/text-width.js';

/** The stand-in for each glyph that the screens use, as pairs of characters. */
const PAIRS = '·.•#●*○o■#□o▪o█#▓%▒:░.▀"▄_▲^▼v◄<►>←<→>↑^↓v─-━=│|┃|┌+┐+└+┘+×x✕x⚑F✱*♣P≈~–-›>‹<…~▁_▂.▃:▅=▆%▇#▐[▌]▗/▖\\▝\\▘/';
const STAND_INS = new Map([...PAIRS].flatMap((glyph, at) => (at % 2 === 0 ? [[glyph, PAIRS[at + 1]] as const] : [])));

/** A character in ASCII: its stand-in, its letter without the accent, or a question mark for each of its columns. */
function standIn(character: string): string {
	const plain = STAND_INS.get(character) ?? unaccented(character);
	return /^[ -~]$/.test(plain) ? plain : '?'.repeat(characterWidth(character));
}

/** Text in ASCII alone and of the same width, so that columns stay aligned. */
export function toAscii(text: string): string {
	return text.replace(/[\u0080-\u{10ffff}]/gu, standIn);
}

/** A sentence or a title in ASCII, where a dot between its parts would read as a full stop. */
export function proseToAscii(text: string): string {
	return toAscii(text.replaceAll(' · ', ' - '));
}
