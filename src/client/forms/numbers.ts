// Numbers as they are typed in a form or an address.
import { checkFlags, flagOf, type OptionSpec } from '../../core/options.js';
import { ok, type Result } from '../../core/result.js';

/** Reads a number that may be left blank, or be off where its option allows that. */
export function parseNumber(spec: OptionSpec, text: string): Result<number | undefined> {
	const checked = checkFlags([spec], { [spec.name]: text.trim() || undefined });
	const value = checked.ok ? flagOf(checked.value, spec) : undefined;
	return checked.ok ? ok(typeof value === 'number' ? value : undefined) : checked;
}

/** Reads a seed; a blank is none. */
export function parseSeed(text: string): Result<number | undefined> {
	return parseNumber({ name: 'seed', kind: 'number', min: 0, max: Number.MAX_SAFE_INTEGER }, text);
}
