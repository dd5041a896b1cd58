// The options of Batalha Naval, from flags and back.
import type { FlagsOf, OptionSpec, StoredFlags } from '../../core/options.js';
import { ok, type Result } from '../../core/result.js';
import { CELLS, type FleetName } from './fleets.js';

export interface NavalOptions {
	readonly fleet: FleetName;
	/** Ships may not touch, even at a corner. */
	readonly noTouch: boolean;
	/** A hit earns another shot. */
	readonly again: boolean;
	/** Shots in a turn. */
	readonly salvo: number;
}

export const OPTIONS = [
	{
		name: 'fleet',
		kind: 'choice',
		choices: { submarines: ['submarinos'], classic: ['classica'], international: ['internacional'] },
	},
	{ name: 'no-touch', kind: 'switch' },
	{ name: 'again', kind: 'switch' },
	{ name: 'salvo', kind: 'number', min: 1, max: CELLS },
] as const satisfies readonly OptionSpec[];

/** Turns checked flags into options. */
export function configure(flags: FlagsOf<typeof OPTIONS>): Result<NavalOptions> {
	const { fleet = 'submarines', 'no-touch': noTouch = false, again = false, salvo = 1 } = flags;
	return ok({ fleet, noTouch, again, salvo });
}

/** The flags that give these options back. */
export function flagsOf({ fleet, noTouch, again, salvo }: NavalOptions): StoredFlags {
	return { fleet, 'no-touch': noTouch, again, salvo };
}
