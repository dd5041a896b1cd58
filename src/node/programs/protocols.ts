// A state as a program is sent it: a line of JSON, or lines of plain words. The text is made from the JSON, so it holds the same.
import type { Json } from '../../core/brain.js';
import { unaccented } from '../../core/text.js';

export const PROTOCOLS = ['json', 'text'] as const;
export type Protocol = (typeof PROTOCOLS)[number];

/** A value as words on one line. A list or an object gives the words of its values, in order. */
function wordsOf(value: unknown): string {
	if (value === null) return 'none';
	if (typeof value === 'object') return Object.values(value).map(wordsOf).join(' ').trim();
	return String(typeof value === 'boolean' ? Number(value) : value);
}

/** A field's lines: its name and its value or, for a list or an object, its name, a count, and so many lines. */
function fieldLines([name, value]: [string, unknown]): string[] {
	if (value === undefined) return [];
	if (typeof value !== 'object' || value === null) return [`${name} ${wordsOf(value)}`];
	const items = (Array.isArray(value) ? value : Object.entries(value)).map(wordsOf);
	return [`${name} ${items.length}`, ...items];
}

/** A state in the text protocol. */
function textOf({ legal, error, ...fields }: Json): string {
	// An error repeats the program's own answer, which must not be able to pass for TURN, LEGAL or END.
	const told =
		error &&
		unaccented(wordsOf(error))
			.toLowerCase()
			.replace(/[^ -~]/g, '?');
	const lines = Object.entries({ ...fields, error: told, LEGAL: legal }).flatMap(fieldLines);
	return [legal ? 'TURN' : 'END', ...lines].join('\n');
}

/** A state in a protocol, without its last line end. */
export function encodeState(state: Json, protocol: Protocol = 'json'): string {
	return protocol === 'text' ? textOf(state) : JSON.stringify(state);
}

/** A state as it was sent, in lines for people. Of a long list of legal moves only the start is given. */
export function stateLines(sent: string): string[] {
	return sent
		.replace(/^(LEGAL \d+(?:\n.*){3})(?:\n.*){2,}/m, '$1\n…')
		.replace(/("legal":\[(?:"[^"]*",){3})"[^"]*",[^\]]*/, '$1…')
		.split('\n');
}
