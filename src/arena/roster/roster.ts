// A roster: a folder with a subfolder for each student, as a course site's download unpacks.
import { existsSync, readdirSync, statSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { printable } from '../../core/text.js';
import type { ProgramEntrant } from '../plan.js';
import { JOURNAL_FILE } from '../report/journal.js';
import { isClutter } from './files.js';
import { holdsPlayer, isProgramFile, readSubmission } from './submission.js';

/** What Moodle puts after a student's name, and what ends it where the student only typed into a form. */
const SITE_SUFFIX = /_\d+_assignsubmission_[a-z]+_?$/;
const TYPED_TEXT = /_assignsubmission_onlinetext_?$/;

/** An archive, which may be a submission that was never unpacked. */
const ARCHIVE = /\.(zip|rar|7z|tar|t?gz)$/i;

export interface Roster {
	readonly students: readonly ProgramEntrant[];
	/** The programs and archives that lie outside every student's folder. */
	readonly strays: readonly string[];
}

/** Whether a path leads to a folder. One that cannot be looked at is taken for one, so that its student is told of. */
function isFolder(path: string): boolean {
	try {
		return statSync(path).isDirectory();
	} catch {
		return true;
	}
}

/** The names of a folder's subfolders, in order, and of its files. Reports and the folders to `ignore` are nobody's work. */
function contentsOf(folder: string, ignore: readonly string[]): { folders: string[]; files: string[] } {
	const isOutput = (path: string): boolean => ignore.includes(path) || existsSync(join(path, JOURNAL_FILE));
	const entries = readdirSync(folder, { withFileTypes: true })
		.filter(({ name }) => !isClutter(name) && !isOutput(resolve(folder, name)))
		// The order decides who meets whom, so it owes nothing to the computer's language.
		.sort((a, b) => (a.name.normalize() < b.name.normalize() ? -1 : 1));
	const folders = entries.filter((entry) => !entry.isFile() && isFolder(join(folder, entry.name))).map(({ name }) => name);
	return { folders, files: entries.filter((entry) => entry.isFile()).map(({ name }) => name) };
}

/** The folder that has the students' own: a download often unpacks to one folder, with all of theirs inside it. */
function innermost(folder: string, ignore: readonly string[]): string {
	const [only, ...more] = contentsOf(folder, ignore).folders;
	// A lone student's folder that cannot be read is that student's fault, and no error of the roster's.
	if (only === undefined || more.length > 0 || !holdsPlayer(join(folder, only))) return folder;
	const inner = innermost(join(folder, only), ignore);
	// One student's folder may have several subfolders too, but then it holds one player.
	return contentsOf(inner, ignore).folders.filter((name) => holdsPlayer(join(inner, name))).length > 1 ? inner : folder;
}

/** A name on one line, in its plain form, that cannot command a terminal. */
function plainName(text: string): string {
	return printable(text.normalize().replace(/[\t\r\n]/g, ' '));
}

/** A folder's name less what a course site added to it. */
function shortened(name: string): string {
	return name.replace(SITE_SUFFIX, '') || name;
}

/** A name that is none of those taken: itself, or else itself with a number. It is then taken too. */
function claim(name: string, taken: Set<string>): string {
	let free = name;
	for (let number = 2; taken.has(free); number++) free = `${name} ${number}`;
	taken.add(free);
	return free;
}

/**
 * The students of a roster, beside other players that have some names. Each goes by its folder's name, or by one from its
 * `recreio.json` that nobody else has. It throws the system's error if the roster itself cannot be read.
 */
export function readRoster(given: string, others: readonly string[], ignore: readonly string[]): Roster {
	const folder = innermost(given, ignore);
	const { folders, files } = contentsOf(folder, ignore);
	const all = folders.map((name) => ({ ...readSubmission(join(folder, name)), submission: plainName(name) }));
	// Moodle gives what a student typed into the form a folder of its own, beside that of their files.
	const isNote = ({ submission, sources }: (typeof all)[number]): boolean =>
		TYPED_TEXT.test(submission) &&
		!sources?.length &&
		all.some((other) => !TYPED_TEXT.test(other.submission) && shortened(other.submission) === shortened(submission));
	const read = all.filter((each) => !isNote(each));
	const wanted = read.map(({ name, submission }) => plainName(name ?? submission));
	const rivalsOf = (at: number): string[] =>
		[...others, ...read.flatMap(({ submission }, other) => (other === at ? [] : [submission, wanted[other]]))].map(shortened);
	const taken = new Set(others);
	const students = read.map((student, at) => {
		const name = claim(rivalsOf(at).includes(shortened(wanted[at])) ? student.submission : wanted[at], taken);
		// Namesakes keep the site's number, which is all that tells them apart.
		const label = rivalsOf(at).includes(shortened(name))
			? name.replace(/_(\d+)_assignsubmission_.*/, ' ($1)')
			: shortened(name);
		return { ...student, name, label };
	});
	const isUnpacked = (name: string): boolean => folders.includes(name.replace(ARCHIVE, ''));
	const strays = files.filter((name) => isProgramFile(name) || (ARCHIVE.test(name) && !isUnpacked(name)));
	return { students, strays: strays.map(plainName) };
}
