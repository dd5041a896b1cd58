// What happens in a race.
import type { GameEvent } from '../../../core/events.js';
import { events as fieldEvents, type MinesEvent } from '../events.js';
import type { RaceView } from './rules.js';

/** What happened on the viewer's own field, and which of the other racers went out. */
export function events(before: RaceView, after: RaceView): GameEvent<MinesEvent>[] {
	const { seat: own, racers } = after.race;
	const exits = racers.flatMap(({ status }, seat) => {
		const wasIn = seat !== own && before.race.racers[seat].status === 'racing';
		return wasIn && (status === 'mine' || status === 'resigned') ? [{ type: status, seat }] : [];
	});
	// The field that a watcher is shown never ends by a mine or by resigning, so it needs no seat.
	return [...fieldEvents(before, after, own ?? undefined), ...exits];
}
