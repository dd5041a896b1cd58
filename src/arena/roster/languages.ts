// The languages that need no `recreio.json`: how to tell a program's main file, and how to build and run it.
import { isUtf8 } from 'node:buffer';
import { posix } from 'node:path';
import { fold } from '../../core/text.js';
import { shellWord, WINDOWS } from '../../node/programs/launch.js';

/** The folder, inside a player's own, that builds go to. */
export const BUILD_FOLDER = '.recreio';

/** The usual names of a program's main file, and how the name of a test starts or ends. */
const MAIN_NAMES = ['player', 'jogador', 'main', 'principal', 'bot', 'index'];
const TEST_NAME = /^test(e|s|es)?([\W_]|$)|[\W_]test(e|s|es)?$/i;

/** A source file, by its path in the submission. */
export interface Source {
	readonly path: string;
	readonly bytes: Buffer;
	/** Its text, without the comments of C and Java. */
	readonly code: string;
}

/** How to play a program: the folder of the submission that its commands run in, and those commands. */
export interface Recipe {
	readonly inner: string;
	readonly build?: string;
	readonly run: string;
}

export interface ProgramLanguage {
	/** How its files' names end. */
	readonly ending: RegExp;
	/** Those of a submission's files in this language where a program may start. */
	mainsAmong(sources: readonly Source[]): Source[];
	/** The recipe of the program that starts in a file, given the files that are no program's start. */
	recipe(main: Source, parts: readonly Source[]): Recipe;
}

/** A file's name, without its folder or its ending. */
function stemOf({ path }: Source): string {
	return posix.parse(path).name;
}

/** A file as a word of a command that runs in some folder. It starts with `./`, so that no name can pass for a flag. */
function fileWord(inner: string, { path }: Source): string {
	return shellWord(`./${posix.relative(inner, path)}`);
}

/** Whether a file has one of the usual names of a main file. */
export function hasMainName(source: Source): boolean {
	return MAIN_NAMES.includes(fold(stemOf(source)));
}

/** The words in a file's imports, which a pattern finds, less its own name. */
function importsOf(source: Source, imports: RegExp): string[] {
	const words = (source.code.match(imports) ?? []).flatMap((line) => line.split(/[^\p{L}\p{N}_-]+/u));
	return words.filter((word) => word !== stemOf(source));
}

/** C or C++: the main file is compiled with those beside it and under it that no file includes. */
function compiled(ending: RegExp, compiler: string): ProgramLanguage {
	return {
		ending,
		mainsAmong: (sources) => sources.filter(({ code }) => /\bmain\s*\(/.test(code)),
		recipe(main, parts) {
			const inner = posix.dirname(main.path);
			const isIncluded = (part: Source): boolean =>
				[main, ...parts].some(({ code }) => code.includes(`${posix.basename(part.path)}"`));
			const linked = parts.filter((part) => !posix.relative(inner, part.path).startsWith('../') && !isIncluded(part));
			const files = [main, ...linked].map((source) => fileWord(inner, source)).join(' ');
			return { inner, build: `${compiler} -O2 -o ${BUILD_FOLDER}/player ${files} -lm`, run: `./${BUILD_FOLDER}/player` };
		},
	};
}

/** A language that needs no build. The program is a file that only tests import, or one that is plainly made to be run. */
function interpreted(ending: RegExp, interpreter: string, imports: RegExp): ProgramLanguage {
	return {
		ending,
		mainsAmong(sources) {
			const own = sources.filter((source) => !TEST_NAME.test(stemOf(source)));
			const imported = new Set(own.flatMap((source) => importsOf(source, imports)));
			return own.filter(
				(source) => !imported.has(stemOf(source)) || (hasMainName(source) && source.code.includes('__main__')),
			);
		},
		recipe(main) {
			const inner = posix.dirname(main.path);
			return { inner, run: `${interpreter} ${fileWord(inner, main)}` };
		},
	};
}

/** The class that has `main`: the one that the file is named for, if it is there, or else the last that is declared before it. */
function mainClassOf(main: Source): string {
	const declared = [
		...main.code.split(/\bvoid\s+main\s*\(/)[0].matchAll(/^[ \t]*(?:(?:public|final)\s+)*class\s+([\p{L}\p{N}_$]+)/gmu),
	];
	const names = declared.map(([, name]) => name);
	return names.includes(stemOf(main)) ? stemOf(main) : (names.at(-1) ?? stemOf(main));
}

const JAVA: ProgramLanguage = {
	ending: /\.java$/,
	mainsAmong: (sources) => sources.filter(({ code }) => /\bvoid\s+main\s*\(/.test(code)),
	recipe(main, parts) {
		const folder = posix.dirname(main.path);
		const packages = /^\s*package\s+([\p{L}\p{N}_.]+)/mu.exec(main.code)?.[1].split('.') ?? [];
		// A file is often handed in without the folders of its package.
		const inPlace = packages.length > 0 && `/${folder}`.endsWith(`/${packages.join('/')}`);
		const inner = inPlace ? posix.join(folder, ...packages.map(() => '..')) : folder;
		const sources = [main, ...parts.filter(({ path }) => posix.dirname(path) === folder)];
		// Editors on Windows still save in its own encoding, and javac stops at an accent in any other than it was told.
		const encoding = sources.every(({ bytes }) => isUtf8(bytes)) ? 'UTF-8' : 'windows-1252';
		const files = sources.map((source) => fileWord(inner, source)).join(' ');
		return {
			inner,
			build: `javac -encoding ${encoding} -sourcepath . -d ${BUILD_FOLDER} ${files}`,
			// One collector's thread leaves the other cores to other games, and no statistics leave no file behind after a kill.
			run: `java -XX:+UseSerialGC -XX:-UsePerfData -cp ${BUILD_FOLDER} ${shellWord([...packages, mainClassOf(main)].join('.'))}`,
		};
	},
};

export const LANGUAGES: readonly ProgramLanguage[] = [
	// A compiler takes `.C` for C++, unless it is told.
	compiled(/\.c$/i, `${WINDOWS ? 'gcc' : 'cc'} -x c`),
	compiled(/\.(cpp|cc|cxx)$/i, `${WINDOWS ? 'g++' : 'c++'} -x c++`),
	JAVA,
	interpreted(/\.py$/i, WINDOWS ? 'py' : 'python3', /^[ \t]*(import .*|from \S+)/gm),
	interpreted(/\.[cm]?js$/, 'node', /(\bfrom|\bimport|\brequire\()\s*["']\.[^"']*/g),
];
