// What Batalha Naval sounds like.
import { eventsOfType, type GameEvent } from '../../../core/events.js';
import type { NavalEvent } from '../../../games/naval/events.js';
import type { SoundName } from '../../sound.js';

/** The sound of the latest shot, or of the last fleet taking its place. */
export function soundOf(events: readonly GameEvent<NavalEvent>[]): SoundName | undefined {
	return eventsOfType(events, 'shot').at(-1)?.result ?? (eventsOfType(events, 'battle-began').length > 0 ? 'place' : undefined);
}
