// Where in its file a stored game is damaged, and how. `JSON.parse` tells neither in a way that all engines share.
import type { Refusal } from '../core/result.js';
import { withoutTitle } from '../host/lenient-json.js';

const SPACE = /[ \t\n]*/y;
const STRING = /"[^"\\\p{Cc}]*(?:\\(?:["\\/bfnrt]|u[\da-f]{4})[^"\\\p{Cc}]*)*"/iuy;
const LITERAL = /-?(?:0|[1-9]\d*)(?:\.\d+)?(?:e[+-]?\d+)?|true|false|null/iy;

/** No stored game nests deeper than this. */
const DEEPEST = 16;

/** What reading one JSON value found: where it ends or breaks off, and the start of each value on the way down to some field. */
interface Scan {
	readonly whole: boolean;
	readonly end: number;
	readonly starts: readonly number[];
}

/** Reads the JSON value at an offset, looking for the field at the end of a path. */
function scan(text: string, from: number, wanted: readonly string[]): Scan {
	const starts: number[] = [];
	let at = from;
	/** Takes what a pattern matches here, and the space after it. */
	const take = (pattern: RegExp): string | undefined => {
		pattern.lastIndex = at;
		const token = pattern.exec(text)?.[0];
		at += token?.length ?? 0;
		if (pattern !== SPACE) take(SPACE);
		return token;
	};
	/** Reads the value at a path, and says whether it is sound. */
	const value = (path: readonly string[]): boolean => {
		if (path.every((key, depth) => key === wanted[depth])) starts[path.length] = at;
		if (take(STRING) || take(LITERAL)) return true;
		const opening = path.length < DEEPEST && take(/[[{]/y);
		if (!opening) return false;
		const closing = opening === '{' ? /}/y : /]/y;
		if (take(closing)) return true;
		for (let index = 0; ; index++) {
			const key = opening === '{' ? take(STRING)?.slice(1, -1).toLowerCase() : String(index);
			if (key === undefined || (opening === '{' && !take(/:/y)) || !value([...path, key])) return false;
			if (!take(/,/y)) return take(closing) !== undefined;
		}
	};
	take(SPACE);
	return { whole: value([]), end: at, starts };
}

/** The line, from 1, of an offset. The space at the end of a text belongs to its last line. */
function lineAt(text: string, offset: number): number {
	return text.trimEnd().slice(0, offset).split('\n').length;
}

/** The refusal of a text that stops making sense at an offset. */
function brokenAt(text: string, offset: number): Refusal {
	const rest = text.slice(offset);
	const cause: Refusal = /[}\n]/.test(rest.trimEnd())
		? { code: 'stray-text', text: rest.split('\n', 1)[0] }
		: { code: 'cut-short' };
	return { code: 'damaged', line: lineAt(text, offset), cause };
}

/** The path of the field that a refusal is about, if it is about one. */
function fieldOf({ code, name, count = 0 }: Refusal): string[] {
	if (code === 'illegal-move') return ['moves', String(count - 1)];
	if (code === 'unknown-game') return ['game'];
	if (name === undefined) return [];
	return code === 'damaged' ? name.split('.') : ['options', name];
}

/** A refusal whose last cause is the line to look at. */
function withLine(refusal: Refusal, line: number): Refusal {
	return { ...refusal, cause: refusal.cause ? withLine(refusal.cause, line) : { code: 'see-line', line } };
}

/** The refusal of a stored file, with its line and its cause where the file's text tells them. */
export function locateDamage(refusal: Refusal, fileText: string): Refusal {
	const text = withoutTitle(fileText);
	if (!text) return refusal.code === 'damaged' && !fileText.trim() ? { ...refusal, cause: { code: 'empty-file' } } : refusal;
	const field = fieldOf(refusal);
	const { whole, end, starts } = scan(text, 0, field);
	if (!whole) return brokenAt(text, end);
	const [start, found] = [starts[starts.length - 1], starts.length > field.length];
	if (refusal.code !== 'damaged') return field.length > 0 && found ? withLine(refusal, lineAt(text, start)) : refusal;
	if (field.length > 0) {
		const written = text.slice(start, scan(text, start, []).end).trim();
		const cause: Refusal = found ? { code: 'bad-field', text: written.replace(/\s+/g, ' ') } : { code: 'missing-field' };
		return { ...refusal, line: lineAt(text, start), cause };
	}
	// The first value is sound, so the fault is in what follows it: a later line of a save, or something else.
	const from = refusal.line ? text.split('\n', refusal.line - 1).join('\n').length + 1 : end;
	const line = text.slice(from).split('\n', 1)[0].trim();
	return line ? { ...refusal, line: lineAt(text, from), cause: { code: 'stray-text', text: line } } : refusal;
}
