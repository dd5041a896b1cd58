// The options of Batalha Naval, from flags and back.
import type { FlagRecord, OptionSpec, StoredFlags } from '../../core/options.js';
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

export const OPTIONS: readonly OptionSpec[] = [
	{
		name: 'fleet',
		kind: 'choice',
		choices: { submarines: ['submarinos'], classic: ['classica'], international: ['internacional'] },
	},
	{ name: 'no-touch', kind: 'switch' },
	{ name: 'again', kind: 'switch' },
	{ name: 'salvo', kind: 'number', min: 1, max: CELLS },
];

/** Turns checked flags into options. */
export function configure(flags: FlagRecord): Result<NavalOptions> {
	const fleet = (flags.fleet ?? 'submarines') as FleetName;
	return ok({ fleet, noTouch: flags['no-touch'] === true, again: flags.again === true, salvo: Number(flags.salvo ?? 1) });
}

/** The flags that give these options back. */
export function flagsOf({ fleet, noTouch, again, salvo }: NavalOptions): StoredFlags {
	return { fleet, 'no-touch': noTouch, again, salvo };
}
