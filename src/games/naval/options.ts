// The options of Batalha Naval, from flags and back.
import type { FlagsOf, OptionSpec, StoredFlags } from '../../core/options.js';
import { PRESET_OPTION, PRESETS, type Preset } from '../../core/presets.js';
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

/** The fleet of each preset. */
const PRESET_FLEETS: Readonly<Record<Preset, FleetName>> = { original: 'submarines', standard: 'international' };

export const OPTIONS = [
	{ ...PRESET_OPTION, resets: ['fleet'] },
	{
		name: 'fleet',
		kind: 'choice',
		choices: { submarines: ['submarinos'], classic: ['clássica'], international: ['internacional'] },
	},
	{ name: 'no-touch', kind: 'switch' },
	{ name: 'again', kind: 'switch' },
	{ name: 'salvo', kind: 'number', min: 1, max: CELLS },
] as const satisfies readonly OptionSpec[];

type NavalFlags = FlagsOf<typeof OPTIONS>;

/** The fleet that some flags name, or else their preset's. */
function fleetOf({ fleet, preset = 'original' }: NavalFlags): FleetName {
	return fleet ?? PRESET_FLEETS[preset];
}

/** Turns checked flags into options. */
export function configure(flags: NavalFlags): Result<NavalOptions> {
	const { 'no-touch': noTouch = false, again = false, salvo = 1 } = flags;
	return ok({ fleet: fleetOf(flags), noTouch, again, salvo });
}

/** The flags that give these options back. */
export function flagsOf({ fleet, noTouch, again, salvo }: NavalOptions): StoredFlags {
	return { fleet, 'no-touch': noTouch, again, salvo };
}

/** What the menu shows for the preset, which follows from the fleet. */
export function menuValues(flags: NavalFlags): StoredFlags {
	return { preset: PRESETS.find((preset) => PRESET_FLEETS[preset] === fleetOf(flags)) ?? 'custom' };
}
