// The flags that belong to no one game, and reading a command line against any list of flags.
import { parseArgs } from 'node:util';
import { checkFlags, type Flags, type OptionSpec } from '../core/options.js';
import { LEVEL_WORDS } from '../core/players.js';
import { ok, type Result, refuse } from '../core/result.js';
import { TURN_TIME } from '../host/protocol.js';

export const COMMON: readonly OptionSpec[] = [
	{
		name: 'lang',
		kind: 'choice',
		choices: { pt: ['pt-br', 'pt_br', 'portugues', 'portuguese'], en: ['en-us', 'en_us', 'english', 'ingles'] },
	},
	{ name: 'seed', kind: 'number', min: 0, max: Number.MAX_SAFE_INTEGER },
	...['plain', 'json', 'ascii', 'no-color', 'help', 'version'].map((name): OptionSpec => ({ name, kind: 'switch' })),
];

export const SEATS: OptionSpec = { name: 'players', kind: 'text', placeholder: 'P,P' };
/** In the arena the same flag lists who takes part, however many seats there are. */
export const ENTRANTS: OptionSpec = { ...SEATS };
export const NAME: OptionSpec = { name: 'name', kind: 'text', placeholder: 'N' };
export const NAMES: readonly OptionSpec[] = [{ name: 'names', kind: 'text', placeholder: 'N,N' }, NAME];
/** The milliseconds that an outside program has for a move unless it is told. */
export const USUAL_MOVE_MS = 1000;
export const PROGRAMS: readonly OptionSpec[] = [
	{ name: 'program', kind: 'text', placeholder: 'NAME=COMMAND', repeats: true },
	{ name: 'move-ms', kind: 'number', min: 1, max: 86_400_000 },
];
export const TABLE: readonly OptionSpec[] = [
	{ name: 'server', kind: 'text', placeholder: 'URL' },
	{ name: 'turn-time', kind: 'number', ...TURN_TIME },
];
export const ADVISER: OptionSpec = { name: 'level', kind: 'choice', choices: LEVEL_WORDS };
export const ARENA: readonly OptionSpec[] = [
	{ name: 'games', kind: 'number', min: 1, max: 100_000_000 },
	{ name: 'jobs', kind: 'number', min: 1, max: 1024 },
	{ name: 'records', kind: 'text', placeholder: 'FOLDER' },
];

/** The port that `serve` takes unless it is told. A browser keeps its games by address, so this must never change. */
export const USUAL_PORT = 7327;
export const SERVE: readonly OptionSpec[] = [
	{ name: 'port', kind: 'number', min: 0, max: 65_535 },
	{ name: 'host', kind: 'text', placeholder: 'H' },
	{ name: 'lan', kind: 'switch' },
	{ name: 'database', kind: 'text', placeholder: 'URL' },
	{ name: 'public-url', kind: 'text', placeholder: 'URL' },
	{ name: 'no-open', kind: 'switch' },
];

/** The flags that also have one letter. */
const LETTERS: Readonly<Record<string, string>> = { h: 'help', v: 'version', V: 'version' };

/** A flag's value as the help writes it. */
export function placeholderOf(spec: OptionSpec): string {
	if (spec.kind === 'switch') return '';
	if (spec.kind === 'choice') return Object.keys(spec.choices).join('|');
	return spec.kind === 'number' ? (spec.off ? 'N|off' : 'N') : spec.placeholder;
}

/** Splits a command line into words and unchecked flags; a flag that lacks its value is `true`. */
export function split(args: readonly string[], specs: readonly OptionSpec[]): { words: string[]; flags: Flags } {
	// Node's parser takes a moment to load, and most command lines have no flag for it to read.
	if (!args.some((arg) => arg.startsWith('-'))) return { words: [...args], flags: {} };
	const options = Object.fromEntries(
		specs.map(({ name, kind }) => [name, { type: kind === 'switch' ? 'boolean' : 'string' } as const]),
	);
	const { tokens, positionals } = parseArgs({ args: [...args], options, strict: false, tokens: true });
	const given = tokens.flatMap((token) =>
		token.kind === 'option'
			? [[Object.hasOwn(LETTERS, token.name) ? LETTERS[token.name] : token.name, token.value ?? true]]
			: [],
	);
	const flags = Object.fromEntries(given);
	for (const { name, repeats } of specs) {
		const values = repeats ? given.flatMap(([flag, value]) => (flag === name ? value : [])) : [];
		if (values.length > 0) flags[name] = values.includes(true) || values;
	}
	return { words: positionals, flags };
}

/** A command line's words and checked flags. */
export function read(args: readonly string[], specs: readonly OptionSpec[]): Result<{ words: string[]; flags: Flags }> {
	const { words, flags } = split(args, specs);
	const bare = specs.find(
		({ name, kind }) => kind !== 'switch' && (flags[name] === true || String(flags[name]).startsWith('--')),
	);
	if (bare) return refuse('needs-value', { name: bare.name, allowed: placeholderOf(bare) });
	const checked = checkFlags(specs, flags);
	return checked.ok ? ok({ words, flags: checked.value }) : checked;
}

/** Those of some flags that a list declares. */
export function only(specs: readonly OptionSpec[], flags: Flags): Flags {
	return Object.fromEntries(specs.map(({ name }) => [name, flags[name]]));
}
