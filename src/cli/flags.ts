// The flags that belong to no one game, and reading a command line against any list of flags.
import { parseArgs } from 'node:util';
import {
	checkFlags,
	choiceList,
	type Flags,
	type FlagsOf,
	type FlagValue,
	flagOf,
	OFF,
	type OptionSpec,
} from '../core/options.js';
import { LEVEL_WORDS } from '../core/players.js';
import { ok, type Refusal, type Result, refuse } from '../core/result.js';
import { TURN_TIME } from '../host/protocol.js';

/** The milliseconds that an outside program has for a move unless it is told, and those that it has on top to start. */
export const USUAL_MOVE_MS = 1000;
export const USUAL_START_MS = 5000;

/** How many games `check` plays unless it is told, which gives every seat its turn. */
export const CHECK_GAMES = 8;

/** The port that `serve` takes unless it is told. A browser keeps its games by address, so this must never change. */
export const USUAL_PORT = 7327;

/** The port that `--watch` takes if it is free, so that a page left open finds a league that has been started again. */
export const WATCH_PORT = 7328;

/** A class plays by the standard rules unless it is told, since the original ones may be luck. */
export const CLASS_FLAGS = { preset: 'standard' };

/** The flags that every command takes. */
export const COMMON_FLAGS = [
	{
		name: 'lang',
		kind: 'choice',
		choices: { pt: ['português', 'pt-br', 'pt_br', 'portuguese'], en: ['inglês', 'en-us', 'en_us', 'english'] },
	},
	{ name: 'seed', kind: 'number', min: 0, max: Number.MAX_SAFE_INTEGER },
	...(['plain', 'json', 'ascii', 'no-color', 'help', 'version'] as const).map((name) => ({ name, kind: 'switch' }) as const),
] as const;

export const PLAYERS_FLAG = { name: 'players', kind: 'text', placeholder: 'P,P' } as const;
/** In the arena the same flag lists who takes part, however many seats there are. */
export const ENTRANTS_FLAG = { ...PLAYERS_FLAG };
export const LEVEL_FLAG = { name: 'level', kind: 'choice', choices: LEVEL_WORDS } as const;
const NAME_FLAG = { name: 'name', kind: 'text', placeholder: 'N' } as const;
export const TIME_FLAGS = [
	{ name: 'move-ms', kind: 'number', min: 1, max: 86_400_000 },
	{ name: 'start-ms', kind: 'number', min: 0, max: 86_400_000 },
] as const;
export const PROGRAM_FLAGS = [
	{ name: 'program', kind: 'text', placeholder: 'NAME=COMMAND', repeats: true },
	{ name: 'protocol', kind: 'choice', choices: { json: [], text: ['texto'] } },
	...TIME_FLAGS,
] as const;
export const CHECK_GAMES_FLAG = { name: 'games', kind: 'number', min: 1, max: 100_000_000 } as const;
const WRAP_FLAG = { name: 'wrap', kind: 'text', placeholder: 'COMMAND' } as const;
export const WATCH_PORT_FLAG = { name: 'port', kind: 'number', min: 0, max: 65_535 } as const;
const SERVER_FLAG = { name: 'server', kind: 'text', placeholder: 'URL' } as const;
export const TABLE_FLAGS = [
	SERVER_FLAG,
	{ name: 'room', kind: 'text', placeholder: 'LINK' },
	{ name: 'turn-time', kind: 'number', ...TURN_TIME },
] as const;

/** Every command, with the flags that it takes beside the common ones and a game's. A game's own commands all go by `own`. */
export const COMMAND_FLAGS = {
	menu: [],
	play: [PLAYERS_FLAG, { name: 'names', kind: 'text', placeholder: 'N,N' }, NAME_FLAG, ...PROGRAM_FLAGS, ...TABLE_FLAGS],
	join: [NAME_FLAG, SERVER_FLAG],
	room: [NAME_FLAG, SERVER_FLAG, { name: 'title', kind: 'text', placeholder: 'TEXT' }, { name: 'new-code', kind: 'switch' }],
	me: [],
	daily: [{ name: 'date', kind: 'text', placeholder: 'YYYY-MM-DD' }],
	puzzles: [
		{ name: 'pattern', kind: 'text', placeholder: 'NAME' },
		{ name: 'mistakes', kind: 'switch' },
	],
	resume: PROGRAM_FLAGS,
	replay: [{ name: 'keep', kind: 'switch' }],
	scores: [],
	serve: [
		{ name: 'port', kind: 'number', min: 0, max: 65_535 },
		{ name: 'host', kind: 'text', placeholder: 'H' },
		{ name: 'lan', kind: 'switch' },
		{ name: 'database', kind: 'text', placeholder: 'URL' },
		{ name: 'public-url', kind: 'text', placeholder: 'URL' },
		{ name: 'trust-proxy', kind: 'text', placeholder: 'ADDRESS' },
		{ name: 'no-open', kind: 'switch' },
	],
	analyze: [LEVEL_FLAG],
	arena: [
		{ name: 'games', kind: 'number', min: 1, max: 100_000_000 },
		{ name: 'jobs', kind: 'number', min: 1, max: 1024 },
		{ name: 'records', kind: 'text', placeholder: 'FOLDER' },
		ENTRANTS_FLAG,
		...PROGRAM_FLAGS,
		{ name: 'roster', kind: 'text', placeholder: 'FOLDER' },
		{ name: 'report', kind: 'text', placeholder: 'FOLDER' },
		WRAP_FLAG,
		{ name: 'watch', kind: 'switch' },
		WATCH_PORT_FLAG,
		{ name: 'no-open', kind: 'switch' },
	],
	starter: [],
	check: [CHECK_GAMES_FLAG, ...TIME_FLAGS, WRAP_FLAG],
	own: [],
	help: [],
} as const satisfies Record<string, readonly OptionSpec[]>;

export type CommandName = keyof typeof COMMAND_FLAGS;

/** The checked flags that a command can read by name. */
export type CommandFlags<Name extends CommandName> = FlagsOf<[...typeof COMMON_FLAGS, ...(typeof COMMAND_FLAGS)[Name]]>;

/** A command line's words and flags. Only the common flags can be read by name before the command is known. */
interface CommandLine {
	readonly words: string[];
	readonly flags: { readonly [Name in keyof FlagsOf<typeof COMMON_FLAGS>]: FlagValue };
}

/** The flags that also have one letter. */
const LETTERS: Readonly<Record<string, string>> = { h: 'help', v: 'version', V: 'version' };

/** A flag's value as the help writes it. */
export function placeholderOf(spec: OptionSpec): string {
	if (spec.kind === 'switch') return '';
	if (spec.kind === 'choice') return Object.keys(spec.choices).join('|');
	return spec.kind === 'number' ? (spec.off ? 'N|off' : 'N') : spec.placeholder;
}

/** What a flag's value may be, as a refusal says it in each language. */
function valuesOf(spec: OptionSpec): Pick<Refusal, 'allowed' | 'portuguese'> {
	if (spec.kind === 'choice') return choiceList(spec.choices, '|');
	return spec.kind === 'number' && spec.off ? choiceList({ N: [], ...OFF }, '|') : { allowed: placeholderOf(spec) };
}

/** Splits a command line into words and unchecked flags; a flag that lacks its value is `true`. */
export function splitArgs(args: readonly string[], specs: readonly OptionSpec[] = []): CommandLine {
	const options = Object.fromEntries(
		[...COMMON_FLAGS, ...specs].map(({ name, kind }) => [name, { type: kind === 'switch' ? 'boolean' : 'string' } as const]),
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

/** A command line's words and checked flags, given the flags that it may have beside the common ones. */
export function readArgs(args: readonly string[], specs: readonly OptionSpec[]): Result<{ words: string[]; flags: Flags }> {
	const { words, flags } = splitArgs(args, specs);
	const all = [...specs, ...COMMON_FLAGS];
	const bare = all.find((spec) => spec.kind !== 'switch' && lacksValue(flagOf(flags, spec)));
	if (bare) return refuse('needs-value', { name: bare.name, ...valuesOf(bare) });
	const checked = checkFlags(all, flags);
	return checked.ok ? ok({ words, flags: checked.value }) : checked;
}

/** Whether a flag that takes a value came last, or took the next flag for its value. */
function lacksValue(value: FlagValue | undefined): boolean {
	return value === true || String(value).startsWith('--');
}

/** Those of some flags that a list declares, in its order. */
export function pickFlags(specs: readonly OptionSpec[], flags: Flags): Flags {
	return Object.fromEntries(specs.map((spec) => [spec.name, flagOf(flags, spec)]).filter(([, value]) => value !== undefined));
}
