// Made-up classes for tests, benchmarks and pictures: folders of Battleship players, each a starter with some change.
import { execFileSync } from 'node:child_process';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { BIN, newFolder } from './terminal.mjs';

/** The starters that have been written, by game and language. */
const starters = new Map();

/** The name and the text of a starter's file, as the built command writes it. */
export function starter(language, game = 'naval') {
	const key = `${game} ${language}`;
	if (!starters.has(key)) {
		const args = [BIN, game, 'starter', language, newFolder(), '--lang', 'en', '--json'];
		const { file } = JSON.parse(execFileSync(process.execPath, args, { encoding: 'utf8' }));
		starters.set(key, [file.split(/[\\/]/).at(-1), readFileSync(file, 'utf8')]);
	}
	return starters.get(key);
}

/** The files of a starter in which one piece of text has been replaced. */
export function changed(language, from = '', to = '') {
	const [name, text] = starter(language);
	if (from && text.replace(from, '') === text) throw new Error(`the starter in ${language} has no ${from}`);
	return { [name]: text.replace(from, to) };
}

/** Writes files, given by their paths, under a folder, and gives the folder. */
export function folderOf(files, folder = newFolder()) {
	mkdirSync(folder, { recursive: true });
	for (const [path, contents] of Object.entries(files)) {
		mkdirSync(dirname(join(folder, path)), { recursive: true });
		writeFileSync(join(folder, path), contents);
	}
	return folder;
}

/** Writes a roster, given each student's files, and gives its folder. */
export function rosterOf(students, folder = newFolder()) {
	for (const [name, files] of Object.entries(students)) folderOf(files, join(folder, name));
	return folder;
}

/** Scores, from the weakest to the strongest, that mean the same in C, Java and Python. `hit(r, c)` is 1 at a hit. */
const BESIDE = 'hit(row - 1, column) + hit(row + 1, column) + hit(row, column - 1) + hit(row, column + 1)';
const IN_LINE = ['- 1, column) * hit(row - 2, column', '+ 1, column) * hit(row + 2, column']
	.map((cells) => `hit(row ${cells})`)
	.concat('hit(row, column - 1) * hit(row, column - 2)', 'hit(row, column + 1) * hit(row, column + 2)')
	.join(' + ');
export const STRATEGIES = {
	sweep: '0',
	hunt: BESIDE,
	parity: `4 * (${BESIDE}) + (row + column) % 2`,
	lines: `900 * (${IN_LINE}) + 200 * (${BESIDE}) + 50 * ((row + column) % 2) + row * (9 - row) + column * (9 - column)`,
};

/** The files of a player that scores by one of `STRATEGIES`, in C, Java or Python. */
export function playerOf(language, strategy) {
	const score = STRATEGIES[strategy].replace(/hit\(([^)]*)\)/g, (_, cell) =>
		language === 'python' ? `(at(${cell}) == "*")` : `(at(${cell}) == '*' ? 1 : 0)`,
	);
	if (language === 'python') return changed(language, /beside = .*\n.*/, `return ${score}`);
	return changed(language, /if \(at\(row - 1.*\n.*\n.*/, `return ${score};`);
}

/** The ways in which students' programs fail, each as its files. */
export const BROKEN = {
	'a typing mistake': () => changed('c', 'int rows;', 'int rows'),
	'no flush': () => changed('c', 'fflush(stdout);', ''),
	'a line for debugging': () => changed('python', 'print(best', 'print("thinking...")\n        print(best'),
	'an index out of range': () => changed('java', /if \(row < 0.*/, ''),
	'an archive': () => ({ 'trabalho.zip': 'PK' }),
	'a loop without end': () => changed('python', 'return 1 if', 'while "*" in beside:\n        pass\n    return 1 if'),
	'the same shot twice': () => changed('c', '"auto" : best', '"auto" : "A1"'),
	'a missing module': () => changed('python', 'import sys', 'import sys\nimport battleship_helpers'),
};

/** A class in C, Java and Python of so many students, every fifth with a broken program. `nameOf` names each by its number. */
export function classOf(size, nameOf = (number) => `Student ${String(number).padStart(2, '0')}`) {
	const [languages, strategies, faults] = [['c', 'java', 'python'], Object.keys(STRATEGIES), Object.values(BROKEN)];
	const filesOf = (at) =>
		at % 5 === 4 ? faults[Math.floor(at / 5) % faults.length]() : playerOf(languages[at % 3], strategies[at % 4]);
	return Object.fromEntries(Array.from({ length: size }, (_, at) => [nameOf(at + 1), filesOf(at)]));
}
