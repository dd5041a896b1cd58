// A shooter's whole game at a known fleet, with nobody firing back.
import type { Ship } from '../fleets.js';
import type { NavalOptions } from '../options.js';
import { resolveShot, type Shot } from '../rules.js';
import { type TargetGrid, targetGridOf } from '../target-grid.js';

/** How many shots a shooter needs to sink a fleet. It sees only its target grid. */
export function shotsToSink(options: NavalOptions, fleet: readonly Ship[], shooter: (grid: TargetGrid) => number): number {
	const shots: Shot[] = [];
	for (let grid = targetGridOf(options, shots); grid.afloat.length > 0; grid = targetGridOf(options, shots))
		shots.push(resolveShot(fleet, shots, 0, shooter(grid)));
	return shots.length;
}
