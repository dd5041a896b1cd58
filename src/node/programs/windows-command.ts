// The program that a command names on Windows, found as cmd would find it. cmd cannot be left to do so: it reports a program
// that is missing with exit code 1, as a crash does, it cannot run `./player`, and what it starts outlives it.
import { lstatSync } from 'node:fs';
import { delimiter, extname, join, resolve } from 'node:path';

/** The characters that only cmd understands: those that join or redirect commands, escape, and name variables. */
const SYNTAX = /[&|<>^%]/;

/** A first word that cmd may carry out by itself: one of its own commands, a group, or a word that it would cut short. */
const BUILT_IN =
	/^[@(]|[,;=]|^(assoc|break|call|cd|chdir|cls|color|copy|date|del|dir|echo|endlocal|erase|exit|for|ftype|goto|if|md|mkdir|mklink|move|path|pause|popd|prompt|pushd|rd|rem|ren|rename|rmdir|set|setlocal|shift|start|time|title|type|ver|verify|vol)(\.?$|\/)/i;

/** The endings that a program's name may leave out, where PATHEXT does not say. */
const USUAL_ENDINGS = '.COM;.EXE;.BAT;.CMD';

/** A command that is one program and its arguments. */
export interface PlainCommand {
	/** The program as it was written, without quotes. */
	readonly program: string;
	/** Its file, if there is one. */
	readonly path?: string;
	/** All that follows it, as it was written. */
	readonly rest: string;
}

/** Whether a path is there, and no folder. A link is not followed, since those of the Microsoft Store's programs cannot be. */
function isProgram(path: string): boolean {
	try {
		return !lstatSync(path).isDirectory();
	} catch (error) {
		// A file that may not be looked at is there all the same.
		return ['EACCES', 'EPERM'].includes(String((error as NodeJS.ErrnoException).code));
	}
}

/** The file of a program: in the folder where it is to run or, for a bare name, along the PATH. */
function findProgram(program: string, cwd: string): string | undefined {
	const { PATH = '', PATHEXT } = process.env;
	const folders = /[\\/:]/.test(program) ? [] : PATH.replaceAll('"', '').split(delimiter).filter(Boolean);
	const endings = [...(extname(program) ? [''] : []), ...(PATHEXT || USUAL_ENDINGS).split(';').filter(Boolean)];
	const stems = [resolve(cwd, program), ...folders.map((folder) => join(folder, program))];
	return stems.flatMap((stem) => endings.map((ending) => stem + ending)).find(isProgram);
}

/** A command's program and arguments. Undefined if it takes cmd to make sense of it, and on any other system. */
export function plainCommand(command: string, cwd = '.'): PlainCommand | undefined {
	if (process.platform !== 'win32' || SYNTAX.test(command)) return undefined;
	const [, quoted, bare, rest] = /^(?:"([^"]+)"|([^\s"]+))(?:\s+(.*))?$/.exec(command) ?? [];
	const program = quoted ?? bare;
	if (program === undefined || (bare && BUILT_IN.test(bare))) return undefined;
	return { program, path: findProgram(program, cwd), rest: rest ?? '' };
}
