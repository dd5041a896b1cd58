// A player's folder: what its `recreio.json` says, or else what its source files show.
import { basename, join, posix, resolve } from 'node:path';
import * as v from 'valibot';
import { locateDamage } from '../../client/damage.js';
import { decode, fold, printable } from '../../core/text.js';
import { parseJson } from '../../host/formats.js';
import type { Fault } from '../../node/programs/conduct.js';
import { PROTOCOLS } from '../../node/programs/protocols.js';
import { codeOf, readBytes } from '../../node/storage/files.js';
import type { ProgramEntrant } from '../plan.js';
import { depthOf, filesUnder } from './files.js';
import { hasMainName, LANGUAGES, type ProgramLanguage, type Source } from './languages.js';

const SETTINGS_FILE = 'recreio.json';

/** The largest source file that is looked into, in bytes. */
const SOURCE_LIMIT = 1_000_000;

/** The other files that a program is made from. Data is not among them, since a program may write its own. */
const OTHER_SOURCES = /\.(h|hh|hpp|sh|ts|rb|go|rs|kt|cs|php|lua|pl|hs|pas|r|jl|swift|scala|dart)$|(^|\/)makefile$/i;

/** The most files that a message lists. */
const MOST_LISTED = 3;

/** The most characters of a name that a player gives itself. */
const LONGEST_OWN_NAME = 100;

/** The most characters in a command, which every system can take. */
const LONGEST_COMMAND = 8000;

/** The word of the text protocol that every player has to look for. */
const PROTOCOL_WORD = 'LEGAL';

const CommandSchema = v.pipe(v.string(), v.trim(), v.excludes('\0'), v.maxLength(LONGEST_COMMAND));
const SettingsSchema = v.object({
	run: v.pipe(CommandSchema, v.nonEmpty()),
	build: v.nullish(CommandSchema),
	name: v.nullish(v.string()),
	protocol: v.nullish(v.pipe(v.string(), v.transform(fold), v.picklist(PROTOCOLS))),
});

/** A player as its folder gives it. It has a `name` only if it gave itself one. */
export type Submission = Omit<ProgramEntrant, 'name'> & { readonly name?: string };

/** A file where a program may start, with its language and the files of that language that start none. */
interface Candidate {
	readonly main: Source;
	readonly language: ProgramLanguage;
	readonly parts: readonly Source[];
}

/** Whether a file says how to play, or may be part of a program. */
export function isProgramFile(path: string): boolean {
	return isSettings(path) || LANGUAGES.some(({ ending }) => ending.test(path));
}

/** Whether a file is a `recreio.json`. */
function isSettings(path: string): boolean {
	return posix.basename(path).toLowerCase() === SETTINGS_FILE;
}

/** The bytes of a source file; none if it cannot be read, which its compiler will report. */
function sourceBytes(path: string): Buffer {
	const read = readBytes(path, SOURCE_LIMIT);
	return read.ok ? read.value : Buffer.alloc(0);
}

/** A submission that cannot play. */
function brokenBy(reason: Fault['reason'], detail: string): Submission {
	return { command: '', broken: { reason, detail: printable(detail), log: '' } };
}

/** Some paths in a message. */
function listOf(paths: readonly string[]): string {
	return [...paths.slice(0, MOST_LISTED), ...(paths.length > MOST_LISTED ? ['…'] : [])].join(', ');
}

/** JSON with its keys in lower case. Its values are commands, whose letter case matters. */
function parseSettings(json: string): unknown {
	return Object.fromEntries(Object.entries(JSON.parse(json)).map(([key, value]) => [fold(key), value]));
}

/** The player that a `recreio.json` describes. Its commands run beside it. */
function fromSettings(path: string): Submission {
	const bytes = readBytes(path, SOURCE_LIMIT);
	if (!bytes.ok) return brokenBy('unreadable', bytes.refusal.text ?? bytes.refusal.code);
	const text = decode(bytes.value);
	const settings = parseJson(SettingsSchema, text, { versioned: false, parse: parseSettings });
	if (!settings.ok && settings.refusal.name) return brokenBy('bad-settings', settings.refusal.name);
	if (!settings.ok) return brokenBy('bad-json', String(locateDamage(settings.refusal, text).line ?? 1));
	const { run, build, name, protocol } = settings.value;
	return {
		command: run,
		folder: resolve(path, '..'),
		build: build || undefined,
		name: name?.slice(0, LONGEST_OWN_NAME).trim() || undefined,
		protocol: protocol ?? 'text',
	};
}

/** The files of a language where a program may start. If none looks it, all are taken, and the compiler will say what is wrong. */
function candidatesIn(folder: string, files: readonly string[], language: ProgramLanguage): Candidate[] {
	const sources = files.flatMap((path): Source | [] => {
		if (!language.ending.test(path)) return [];
		const bytes = sourceBytes(join(folder, path));
		return { path, bytes, code: decode(bytes).replace(/^[ \t]*(\/\/.*|\/\*[\s\S]*?(\*\/|$(?![\s\S])))/gm, '') };
	});
	const mains = language.mainsAmong(sources);
	const parts = sources.filter((source) => !mains.includes(source));
	if (mains.length > 0) return mains.map((main) => ({ main, language, parts }));
	return sources.map((main) => ({ main, language, parts: sources.filter((other) => other !== main) }));
}

/** The likeliest of some candidates: those that know the protocol, then the shallowest, then those with a usual name. */
function likeliest(candidates: readonly Candidate[]): readonly Candidate[] {
	const merits = [
		({ main }: Candidate): number => Number(main.code.includes(PROTOCOL_WORD)),
		({ main }: Candidate): number => -depthOf(main.path),
		({ main }: Candidate): number => Number(hasMainName(main)),
	];
	return merits.reduce((left, merit) => {
		const best = Math.max(...left.map(merit));
		return left.filter((candidate) => merit(candidate) === best);
	}, candidates);
}

/** The player that some files make, which speaks text. */
function fromSources(folder: string, files: readonly string[]): Submission {
	const candidates = LANGUAGES.flatMap((language) => candidatesIn(folder, files, language));
	const found = likeliest(candidates);
	if (found.length === 0) return brokenBy('no-program', listOf(files));
	if (found.length > 1) return brokenBy('several-programs', listOf(found.map(({ main }) => main.path)));
	const [{ main, language, parts }] = found;
	const { inner, build, run } = language.recipe(main, parts);
	const passedOver = candidates.flatMap(({ main: other }) =>
		other !== main && other.code.includes(PROTOCOL_WORD) ? printable(other.path) : [],
	);
	return { command: run, folder: resolve(folder, inner), build, protocol: 'text', chosen: printable(main.path), passedOver };
}

/** The player in a folder, at any depth. Whatever is wrong with it makes it broken, and is no error. */
export function readSubmission(folder: string): Submission {
	let files: string[];
	try {
		files = filesUnder(folder);
	} catch (error) {
		// Node gives a name that is not UTF-8 with a stand-in character, and no file has that name.
		return brokenBy('unreadable', String(error).includes('\ufffd') ? 'EILSEQ' : codeOf(error));
	}
	const sources = files.filter((path) => isProgramFile(path) || OTHER_SOURCES.test(path));
	if (sources.some((path) => path.includes('\ufffd'))) return brokenBy('unreadable', 'EILSEQ');
	const settings = files.find(isSettings);
	const submission = settings ? fromSettings(resolve(folder, settings)) : fromSources(resolve(folder), files);
	return { ...submission, sources: sources.map((path) => resolve(folder, path)) };
}

/** Whether a folder plainly holds a player, and not only some part or test of one. */
export function holdsPlayer(folder: string): boolean {
	return (readSubmission(folder).sources ?? []).some(
		(path) => isSettings(basename(path)) || sourceBytes(path).includes(PROTOCOL_WORD),
	);
}
