// What players have set on their latest games. It is in local storage; without that it lasts for the visit.
import type { GameMemory } from '../../core/memory.js';

const KEY = 'recreio.boards';

/** How many games are remembered. */
const MOST_GAMES = 30;

/** For each game's key, its values by name. The game that was changed last comes last. */
let games = new Map<string, Readonly<Record<string, unknown>>>();

/** Whether the store has refused a write, and so is behind this page. */
let ahead = false;

/** Reads the store again, since another tab may have changed it. */
function load(): void {
	try {
		if (!ahead) games = new Map(JSON.parse(localStorage.getItem(KEY) ?? '[]'));
	} catch {
		// What this page has is all there is.
	}
}

/** Replaces a game's values. */
function save(key: string, values: Readonly<Record<string, unknown>>): void {
	load();
	games.delete(key);
	games = new Map([...games.set(key, values)].slice(-MOST_GAMES));
	try {
		localStorage.setItem(KEY, JSON.stringify([...games]));
	} catch {
		ahead = true;
	}
}

/** The memory of the game with some key; `fresh` for a new game, which may have an old one's key. */
export function memoryOf(key: string, fresh = false): GameMemory {
	load();
	const values = fresh ? {} : { ...games.get(key) };
	if (fresh && games.has(key)) save(key, values);
	return {
		get: (name) => values[name],
		set(name, value) {
			if (JSON.stringify(value) === JSON.stringify(values[name])) return;
			values[name] = value;
			save(key, values);
		},
	};
}
