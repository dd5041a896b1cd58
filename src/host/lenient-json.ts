// JSON as an editor may have saved it: a title above it, or another letter case, changes nothing.

/** The keys that are not all in lower case, by their folded form. */
const MIXED_CASE_KEYS = new Map(['3bvDone', '3bvPerSecond'].map((key) => [key.toLowerCase(), key]));

/** A file's text from its first object on. The title's line ends stay, so that a message can still name the right line. */
export function withoutTitle(text: string): string {
	const start = text.search(/\{\s*"/);
	return start < 0 ? '' : '\n'.repeat(text.slice(0, start).split('\n').length - 1) + text.slice(start);
}

/** Parsed data with its keys and texts in lower case, except for the players' names and what a program wrote. */
function foldCase(data: unknown): unknown {
	if (typeof data === 'string') return data.toLowerCase();
	if (typeof data !== 'object' || data === null) return data;
	if (Array.isArray(data)) return data.map(foldCase);
	const fields: Record<string, unknown> = {};
	for (const key in data) {
		const value: unknown = data[key as keyof object];
		const folded = key.toLowerCase();
		// Names are listed by seat, and another program's replay has that of its one player.
		const keepsCase = folded === 'names' ? Array.isArray(value) : folded === 'player' || folded === 'detail';
		fields[MIXED_CASE_KEYS.get(folded) ?? folded] = keepsCase ? value : foldCase(value);
	}
	return fields;
}

/** JSON with its own syntax in lower case, as in `TRUE`, `NULL` and the escape `\N`. What its strings say is left as it is. */
function lowerSyntax(json: string): string {
	let [inString, escaped] = [false, false];
	return Array.from(json, (character) => {
		const isSyntax = escaped || !inString;
		if (character === '"' && !escaped) inString = !inString;
		escaped = character === '\\' && !escaped;
		return isSyntax ? character.toLowerCase() : character;
	}).join('');
}

/** The data in JSON of any letter case, in lower case except for the players' names. It throws as `JSON.parse` does. */
export function parseAnyCase(json: string): unknown {
	try {
		return foldCase(JSON.parse(json));
	} catch {
		// A damaged file fails here too, however long it is, and is spared being read a character at a time.
		JSON.parse(json.toLowerCase());
		return foldCase(JSON.parse(lowerSyntax(json)));
	}
}
