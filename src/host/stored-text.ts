// The text of stored files. It is apart from the formats, so that starting and saving a game loads none of their checks.
import type { History } from '../core/match.js';
import { ok, type Result, refuse } from '../core/result.js';
import type { Summary } from './formats.js';

/** The format of the saves and records that this release writes, and the newest that it reads. */
export const FORMAT_VERSION = 2;

/** A `names` field, with its list as the one group. The bounds keep the search quick in a file of junk. */
const NAMES_FIELD = /"names"\s*:\s*(\[(?:"(?:[^"\\]|\\.){0,1000}"|[^"\]]){0,1000}\])/i;

/** JSON in lower case, except for the players' names. */
function foldCase(json: string): string {
	const foldList = (list: string): string =>
		list.replace(/"(?:[^"\\]|\\.)*"|null/gi, (item) => item.replace(/\\.|^null/gi, (syntax) => syntax.toLowerCase()));
	// Splitting leaves each list at an odd place.
	return json
		.split(NAMES_FIELD)
		.map((part, at) => (at % 2 === 1 ? `"names":${foldList(part)}` : part.toLowerCase()))
		.join('');
}

/** A stored file's text from its first brace on, in one case: a title above it, or another case, changes nothing. */
export function normalize(text: string): string {
	const start = text.search(/\{\s*"/);
	// The title's line ends stay, so that a message can still name the right line.
	return start < 0 ? '' : text.slice(0, start).replace(/[^\n]/g, '') + foldCase(text.slice(start));
}

/** Reads normalized JSON. A versioned file must give a version, and one that this release knows. */
export function parseData(text: string, versioned = true): Result<unknown> {
	let data: unknown;
	try {
		data = JSON.parse(text);
	} catch {
		return refuse('damaged');
	}
	if (versioned) {
		const version = (data as { version?: unknown } | null)?.version;
		if (typeof version !== 'number' || !(version >= 1)) return refuse('damaged', { name: 'version' });
		if (version > FORMAT_VERSION) return refuse('newer-version', { count: version, limit: FORMAT_VERSION });
	}
	return ok(data);
}

/** The text of a record, a move to a line. */
export function formatRecord({ seed, deal, moves }: History, summary: Summary): string {
	const head = JSON.stringify({ version: FORMAT_VERSION, ...summary, seed, deal });
	return `${head.slice(0, -1)},\n"moves":[\n${moves.map((entry) => JSON.stringify(entry)).join(',\n')}\n]}\n`;
}

/** The text of a save that has the whole game on its first line. */
export function formatSave(history: History): string {
	return `${JSON.stringify({ version: FORMAT_VERSION, ...history })}\n`;
}

/** The line that adds a game's last move to its save. */
export function formatMoveLine({ moves }: History): string {
	return `${JSON.stringify(moves.at(-1))}\n`;
}

/** The line that brings a save's clock up to date. */
export function formatClockLine({ elapsed }: History): string {
	return `${JSON.stringify({ elapsed })}\n`;
}
