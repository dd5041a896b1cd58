// One folder and one line make a game: Nim is added to a copy of the source, which is then checked, built and played.
import { execFileSync } from 'node:child_process';
import { cpSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { beforeAll, expect, test } from 'vitest';
import { environment } from '../../harness/terminal.mjs';
import { newFolder, open } from '../helpers.js';

const LINE = "\tnim: { load: () => import('./nim/game.js') },\n";
const copy = newFolder();
const bin = join(copy, 'dist/recreio.cjs');

/** The output of the copy's command. */
const recreio = (args, input = '', home = newFolder()) =>
	execFileSync(process.execPath, [bin, ...args.split(' ')], { input, env: environment(home), encoding: 'utf8' });

/** The same, as JSON objects. */
const objects = (args, ...rest) =>
	recreio(`${args} --json`, ...rest)
		.trim()
		.split('\n')
		.map((line) => JSON.parse(line));

beforeAll(() => {
	const settings = readdirSync('.').filter((name) => /^(tsconfig.*|package)\.json$/.test(name));
	for (const name of ['src', 'scripts', ...settings]) cpSync(name, join(copy, name), { recursive: true });
	symlinkSync(resolve('node_modules'), join(copy, 'node_modules'));
	cpSync('test/games/nim', join(copy, 'src/games/nim'), { recursive: true });
	const list = join(copy, 'src/games/index.ts');
	writeFileSync(list, readFileSync(list, 'utf8').replace(/^} satisfies/m, `${LINE}$&`));
	execFileSync(process.execPath, ['node_modules/typescript/bin/tsc', '--noEmit'], { cwd: copy, stdio: 'inherit' });
	execFileSync(process.execPath, ['scripts/build.mjs'], { cwd: copy, stdio: 'inherit' });
}, 180_000);

test('it plays in lines, in both languages', () => {
	expect(recreio('nim --sticks 5', '1\n3\n1\n')).toMatch(/Nim · 5 sticks[\s\S]*\|{5}[\s\S]*A!/);
	expect(recreio('nim --lang pt', 'ajuda\n')).toContain('Pegue o último palito.');
});

test('a game with no board plays in lines on a terminal too', async () => {
	expect(await open(['nim'], { command: [process.execPath, bin] }).shows('||||||||||')).toContain('Type help');
});

test('it plays in JSON, and is saved, undone, resigned, scored and replayed', () => {
	const home = newFolder();
	expect(objects('nim', '1\n4\n', home).map(({ sticks, error }) => error?.code ?? sticks)).toEqual([10, 8, 'unknown-command']);
	expect(objects('resume', 'undo\nresign\n', home).map(({ sticks }) => sticks)).toEqual([8, 10, 0]);
	expect(objects('scores nim', '', home)[0].scores).toMatchObject([{ game: 'nim', won: false }]);
	expect(objects('replay last', '', home).map(({ status }) => status)).toEqual(['playing', 'over']);
});

test('it plays in the arena', () => {
	const [{ wins }] = objects('nim arena --games 40 --seed 1 --jobs 2');
	expect([wins[0] + wins[1], wins[0] > 30]).toEqual([40, true]);
});
