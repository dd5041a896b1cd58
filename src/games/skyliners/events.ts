// What happens in Skyliners.
import type { GameEvent } from '../../core/events.js';
import { isOver, type SkylinersMove, scoresOf } from './city.js';
import { hasResigned, type SkylinersView } from './rules.js';

export type SkylinersEvent =
	| ({ readonly type: 'placed'; readonly seat: number } & SkylinersMove)
	/** A city's last round was played out, with these scores. `goesOn` says whether another city of a series follows. */
	| { readonly type: 'city-finished'; readonly scores: readonly number[]; readonly goesOn: boolean };

/** What happened between two views. They do not say when a seat resigned, so that comes before the pieces. */
export function events(before: SkylinersView, after: SkylinersView): GameEvent<SkylinersEvent>[] {
	const resigners = (after.resigned ?? []).filter((seat) => !hasResigned(before, seat));
	const found = resigners.map((seat): GameEvent<SkylinersEvent> => ({ type: 'resigned', seat }));
	for (const [at, game] of [...after.earlier, after].slice(before.earlier.length).entries()) {
		const turns = game.turns.slice(at === 0 ? before.turns.length : 0);
		for (const { seat, piece, cell } of turns) found.push({ type: 'placed', seat, piece, cell });
		if (turns.length > 0 && isOver(game.city))
			found.push({ type: 'city-finished', scores: scoresOf(game.city), goesOn: game !== after });
	}
	return found;
}
