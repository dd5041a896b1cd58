// The files of a submission, less what computers and editors leave in a folder.
import { readdirSync } from 'node:fs';
import { join } from 'node:path';

/** What is nobody's work: hidden files, an archive's leftovers, installed packages and caches. */
const CLUTTER = /^(\.|~\$)|^(__MACOSX|__pycache__|node_modules|venv|site-packages|Thumbs\.db|desktop\.ini)$/i;

/** The most files that are looked at in one submission, the shallowest first. */
const MOST_FILES = 2000;

/** Whether a file or a folder is nobody's work. */
export function isClutter(name: string): boolean {
	return CLUTTER.test(name);
}

/**
 * The files under a folder, as paths from it with forward slashes, the shallowest first. It throws if a folder cannot be read.
 * Links are passed over: this runs outside any sandbox, and one could lead anywhere.
 */
export function filesUnder(folder: string): string[] {
	const [files, folders]: string[][] = [[], ['']];
	for (const inner of folders) {
		const entries = readdirSync(join(folder, inner), { withFileTypes: true }).filter(({ name }) => !isClutter(name));
		for (const entry of entries.sort((a, b) => (a.name < b.name ? -1 : 1))) {
			if (entry.isFile()) files.push(inner + entry.name);
			else if (entry.isDirectory()) folders.push(`${inner}${entry.name}/`);
		}
		if (files.length > MOST_FILES) break;
	}
	return files.slice(0, MOST_FILES);
}

/** How many folders a path from `filesUnder` leads through. */
export function depthOf(path: string): number {
	return path.split('/').length - 1;
}
