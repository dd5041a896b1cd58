// A table as a command line or an address asks for it.
import type { Game } from '../../core/game.js';
import { nameSeats } from '../../core/names.js';
import { checkFlags, type Flags, type StoredFlags } from '../../core/options.js';
import { ok, type Result } from '../../core/result.js';
import { listedUnder } from '../../games/index.js';
import type { TableChoices } from '../../host/client-messages.js';
import { parseSeats, tableOptions } from '../../host/table-choices.js';

/** The choices for a table of a game's online form, from the text of its seats, its flags and some names; or what is wrong with them. */
export function tableChoicesFrom(
	game: Game,
	seatsText: string,
	flags: Flags,
	nameTexts: readonly string[],
	turnTime?: number,
): Result<TableChoices> {
	const players = parseSeats(seatsText, game);
	if (!players.ok) return players;
	const table = tableOptions(game, flags, players.value);
	const options = table.ok ? checkFlags(game.options, flags) : table;
	if (!options.ok) return options;
	// Only the people at this device are named here, so a friend's seat counts as a computer's.
	const here = players.value.map((choice) => (choice === 'friend' ? 'normal' : choice));
	const names = nameTexts.length > 0 ? nameSeats(nameTexts, here) : ok(undefined);
	if (!names.ok) return names;
	const chosen = listedUnder({ game: game.id });
	return ok({ game: chosen, options: options.value as StoredFlags, players: players.value, names: names.value, turnTime });
}
