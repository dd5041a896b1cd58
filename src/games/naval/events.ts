// What happens in Batalha Naval. Placing has no events, since nobody else may know of it.
import type { GameEvent } from '../../core/events.js';
import type { Ship } from './fleets.js';
import type { NavalView, Shot } from './rules.js';

export type NavalEvent =
	| { readonly type: 'battle-began' }
	| ({ readonly type: 'shot' } & Omit<Shot, 'ship'>)
	/** It follows the shot that sank the ship, and repeats that shot's seat and cell. */
	| { readonly type: 'sunk'; readonly by: number; readonly cell: number; readonly ship: Ship };

/** What happened between two views. */
export function events(before: NavalView, after: NavalView): GameEvent<NavalEvent>[] {
	const found: GameEvent<NavalEvent>[] = [];
	// A game given up while placing leaves that phase with no battle.
	if (before.phase === 'placing' && (after.phase === 'playing' || after.shots.length > 0)) found.push({ type: 'battle-began' });
	for (const { by, cell, result, ship } of after.shots.slice(before.shots.length)) {
		found.push({ type: 'shot', by, cell, result });
		if (ship) found.push({ type: 'sunk', by, cell, ship });
	}
	if (before.resigned === undefined && after.resigned !== undefined) found.push({ type: 'resigned', seat: after.resigned });
	return found;
}
