// Finds the outside programs that some tests need.
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

/** The path of the first of some programs that is on the PATH, if any is. */
export const findProgram = (...names) =>
	names
		.flatMap((name) => (process.env.PATH ?? '').split(delimiter).map((folder) => join(folder, name)))
		.find((path) => existsSync(path));
