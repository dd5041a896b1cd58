// People's names. A name may be in any script, and is only ever shown as text.
import { humanSeats, type Player } from './players.js';
import { ok, type Result, refuse } from './result.js';
import { printable } from './text.js';

/** The most characters in a name. */
export const LONGEST_NAME = 20;

/** Each seat's name, or null for one of the computer's levels or a person who gave none. */
export type Names = readonly (string | null)[];

/** Characters that would command a terminal, break a line or turn the text round. The joiners that some scripts need are not among them. */
const FORBIDDEN = /[\p{Cc}\p{Cs}\p{Zl}\p{Zp}\u202a-\u202e\u2066-\u2069]/u;

/** A name in its plain form, or null if it is blank. */
export function parseName(text: string): Result<string | null> {
	const name = text.normalize('NFC').replace(/\s+/g, ' ').trim();
	if (FORBIDDEN.test(name) || [...name].length > LONGEST_NAME)
		return refuse('bad-name', { text: printable(name), limit: LONGEST_NAME });
	return ok(name || null);
}

/** Gives some names to the people among the players, in seat order. */
export function nameSeats(texts: readonly string[], players: readonly Player[]): Result<Names> {
	const people = humanSeats(players);
	if (texts.length > people.length) return refuse('too-many-names', { count: texts.length, limit: people.length });
	const names: (string | null)[] = players.map(() => null);
	for (const [at, text] of texts.entries()) {
		const name = parseName(text);
		if (!name.ok) return name;
		names[people[at]] = name.value;
	}
	return ok(names);
}
