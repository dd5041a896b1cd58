// How many columns of a terminal some text takes, in any script.
import { eastAsianWidth } from 'get-east-asian-width';

/** Anything but Latin letters and the usual drawing symbols, which are all printable and one column wide. */
const NOT_SIMPLE = /[^ -~\u00a0-\u00ac\u00ae-\u02ff\u2010-\u2027\u2030-\u205e\u2190-\u22ff\u2500-\u25fc♣⚑✕✱]/;

/** What is drawn on the character before it: combining marks, the two joiners, and the vowels and finals of Hangul. */
const COMBINING = /[\p{Mn}\p{Me}\p{Join_Control}\u1160-\u11ff\ud7b0-\ud7ff]/u;

/** Whether text is known at a glance to be printable, with one column for each unit of its length. */
export function isSimple(text: string): boolean {
	return !NOT_SIMPLE.test(text);
}

/** The columns that one code point takes. */
export function characterWidth(character: string): number {
	if (isSimple(character)) return 1;
	return COMBINING.test(character) ? 0 : eastAsianWidth(character.codePointAt(0) ?? 0);
}

/** The columns that some text takes. */
export function textWidth(text: string): number {
	return isSimple(text) ? text.length : [...text].reduce((total, character) => total + characterWidth(character), 0);
}

/** The longest start of some text that fits in so many columns. No character is split, or parted from its marks. */
export function startOf(text: string, columns: number): string {
	if (isSimple(text)) return text.slice(0, Math.max(0, columns));
	let start = '';
	let used = 0;
	for (const character of text) {
		used += characterWidth(character);
		if (used > columns) break;
		start += character;
	}
	return start;
}

/** Text in at most so many columns; an ellipsis shows where it was cut. */
export function fitText(text: string, columns: number): string {
	if (textWidth(text) <= columns) return text;
	return columns < 1 ? '' : `${startOf(text, columns - 1)}…`;
}

/** Text with spaces after it, so that it takes at least so many columns. */
export function padText(text: string, columns: number): string {
	return text + ' '.repeat(Math.max(0, columns - textWidth(text)));
}
