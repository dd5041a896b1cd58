// Whether an update from a server can be shown. Its view is a game's own business, so the game's narrator is tried on it.
import { isDeepStrictEqual } from 'node:util';
import type { Game } from '../core/game.js';
import type { GameOptions } from '../core/rules.js';
import type { Update } from '../host/connection.js';
import type { TableState } from '../host/server-messages.js';

/** Whether an update is of a table's game and seats, and has a view that the game can tell of. */
export function makesSense(
	update: Update,
	table: { game: Game; options: GameOptions; state: TableState; update?: Update },
): boolean {
	const { game, options, state } = table;
	const { view, players, names, seat, seats = [], awaited = [], turn, outcome } = update;
	if (update.game !== game.id || players.length !== state.seats.length || (turn === 'over') !== (outcome !== null)) return false;
	if ([seat, ...seats, ...awaited].some((each) => each >= players.length)) return false;
	const audience = { language: 'en' as const, players, names, seats };
	const before = table.update?.view ?? view;
	try {
		// Options give a board its size, and those of the table are within the game's limits.
		const claimed = (view as { options?: unknown }).options;
		if (claimed !== undefined && !isDeepStrictEqual(claimed, JSON.parse(JSON.stringify(options)))) return false;
		game.narrator.json(view, game.events(before, view));
		game.narrator.news(game.events(before, view), view, audience);
		game.narrator.board(view, audience);
		game.narrator.prompt(view, audience);
		return true;
	} catch {
		return false;
	}
}
