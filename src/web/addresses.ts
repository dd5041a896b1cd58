// The address of a new game, and the choices in one. Its query takes the game's flags without their dashes.
import { parseSeed } from '../client/forms/numbers.js';
import { type Game, optionsOf } from '../core/game.js';
import { type Names, nameSeats } from '../core/names.js';
import type { FlagValue, StoredFlags } from '../core/options.js';
import { parsePlayers } from '../core/players.js';
import { ok, type Result } from '../core/result.js';
import type { SeatChoice } from '../host/client-messages.js';
import type { GameChoices } from '../host/new-match.js';

/** The words that turn a switch off. */
const OFF = ['false', '0', 'no', 'off'];

/** The query that gives some flags, seats and names. */
export function queryOf(flags: StoredFlags, players?: readonly SeatChoice[], names?: Names): string {
	const query = new URLSearchParams();
	for (const [name, value] of Object.entries(flags)) if (value !== false) query.set(name, value === true ? '' : String(value));
	if (players) query.set('players', players.join());
	// Each name has a key of its own, since a name may hold a comma.
	if (players && names?.some(Boolean))
		for (const [seat, player] of players.entries()) if (player === 'human') query.append('name', names[seat] ?? '');
	return query
		.toString()
		.replace(/=(?=&|$)/g, '')
		.replaceAll('%2C', ',');
}

/** The flags in a query, unchecked. */
export function flagsIn(game: Game, query: URLSearchParams): Record<string, FlagValue> {
	const flags: Record<string, FlagValue> = {};
	for (const [name, text] of query) {
		const spec = game.options.find((each) => each.name === name);
		// Sites add keys of their own to a link that is shared, so only a key that could be a flag is refused as unknown.
		if (spec || !/^(lang|seed|players|names?|.*_.*|.*clid)$/.test(name))
			flags[name] = spec?.kind === 'switch' ? !OFF.includes(text.toLowerCase()) : text;
	}
	return flags;
}

/** The names in a query, unchecked. */
export function queryNames(query: URLSearchParams): string[] {
	return query.get('names')?.split(',') ?? query.getAll('name');
}

/** The choices that a query makes, or what is wrong with it. */
export function choicesOf(game: Game, query: URLSearchParams): Result<GameChoices> {
	const options = optionsOf(game, flagsIn(game, query));
	if (!options.ok) return options;
	const seed = parseSeed(query.get('seed') ?? '');
	if (!seed.ok) return seed;
	const players = query.has('players') ? parsePlayers(String(query.get('players')), game.players.length) : ok(game.players);
	if (!players.ok) return players;
	const given = queryNames(query);
	const names = given.length > 0 ? nameSeats(given, players.value) : ok(undefined);
	if (!names.ok) return names;
	return ok({ options: options.value, players: players.value, names: names.value, seed: seed.value });
}
