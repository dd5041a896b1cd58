// The choices in an address that makes a table: a new game's, with a friend among its players.
import { parseNumber } from '../../client/forms/numbers.js';
import { tableChoicesFrom } from '../../client/forms/table-choices.js';
import type { Game } from '../../core/game.js';
import { playerNamed, playerWords } from '../../core/players.js';
import { type Result, refuse } from '../../core/result.js';
import type { TableChoices } from '../../host/client-messages.js';
import { TURN_TIME } from '../../host/protocol.js';
import { flagsIn, queryNames } from '../addresses.js';

/** The choices that a query makes for a game's online form, or what is wrong with it. `name` serves if it names nobody. */
export function tableChoicesOf(game: Game, query: URLSearchParams, name?: string): Result<TableChoices> {
	// Whoever knows the seed knows what is hidden.
	if (query.has('seed')) return refuse('not-online', { name: 'seed' });
	const { 'turn-time': seconds = '', ...flags } = flagsIn(game, query);
	const turnTime = parseNumber({ name: 'turn-time', kind: 'number', ...TURN_TIME }, String(seconds));
	if (!turnTime.ok) return turnTime;
	const [seats, given] = [query.get('players') ?? '', queryNames(query)];
	const named = given.length === 0 && name && playerWords(seats).some((word) => playerNamed(word) === 'human');
	return tableChoicesFrom(game, seats, flags, named ? [name] : given, turnTime.value);
}
