// The address that makes a table, and the choices in one: a new game's, with a friend among its players.
import type { Game } from '../../core/game.js';
import { nameSeats } from '../../core/names.js';
import { checkFlags } from '../../core/options.js';
import { ok, type Result, refuse } from '../../core/result.js';
import type { TableChoices } from '../../host/client-messages.js';
import { TURN_TIME } from '../../host/protocol.js';
import { parseSeats, tableOptions } from '../../host/table-choices.js';
import { flagsIn, namesIn, queryOf } from '../addresses.js';

const TURN_TIME_FLAG = { name: 'turn-time', kind: 'number', ...TURN_TIME } as const;

/** The query that gives some choices. */
export function tableQuery({ options, players, names, turnTime }: TableChoices): string {
	return queryOf({ ...options, 'turn-time': turnTime ?? false }, players, names);
}

/** The choices that a query makes for a game's online form, or what is wrong with it. `name` serves if it names nobody. */
export function tableChoicesOf(game: Game, query: URLSearchParams, name?: string): Result<TableChoices> {
	// Whoever knows the seed knows what is hidden.
	if (query.has('seed')) return refuse('not-online', { name: 'seed' });
	const players = parseSeats(query.get('players') ?? '', game);
	if (!players.ok) return players;
	const { 'turn-time': seconds, ...flags } = flagsIn(game, query);
	const turnTime = checkFlags([TURN_TIME_FLAG], { 'turn-time': seconds });
	if (!turnTime.ok) return turnTime;
	const options = tableOptions(game, flags, players.value);
	if (!options.ok) return options;
	// Only the people at this device are named here, so a friend's seat counts as a computer's.
	const here = players.value.map((choice) => (choice === 'friend' ? 'normal' : choice));
	const given = namesIn(query);
	const names = nameSeats(given.length === 0 && name && here.includes('human') ? [name] : given, here);
	if (!names.ok) return names;
	const checked = checkFlags(game.options, flags);
	if (!checked.ok) return checked;
	return ok({
		game: game.formOf ?? game.id,
		options: Object.fromEntries(
			Object.entries(checked.value).filter(([, value]) => value !== undefined),
		) as TableChoices['options'],
		players: players.value,
		names: names.value,
		turnTime: turnTime.value['turn-time'] as number | undefined,
	});
}
