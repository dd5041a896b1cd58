// Reading a folder of submissions, as a course site's download unpacks.
import { mkdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { describe, expect, test } from 'vitest';
import { changed, folderOf, rosterOf, starter } from '../../harness/class.mjs';
import { readRoster } from '../../src/arena/roster/roster.js';
import { readSubmission } from '../../src/arena/roster/submission.js';
import { json, newFolder, run } from '../helpers.js';
import { PATIENT, scripted, standingOf, testIn } from './tools.js';

const PYTHON = 'if word == "LEGAL": pass';
const C = 'int main(void) { return !"LEGAL"; }';

describe('a submission', () => {
	test.each([
		['under more folders', { 'trabalho 1/src/jogo.py': PYTHON, 'relatório.pdf': '' }, 'trabalho 1/src', 'python3 ./jogo.py'],
		['with a name to quote', { "o 'meu' (1).PY": PYTHON }, '', "python3 './o '\\''meu'\\'' (1).PY'"],
		['with a name like a flag', { '-c.py': PYTHON }, '', 'python3 ./-c.py'],
		[
			'with leftovers',
			{ 'a.py': PYTHON, '._a.py': PYTHON, '__MACOSX/b.py': PYTHON, 'env/lib/site-packages/c.py': PYTHON },
			'',
			'python3 ./a.py',
		],
		['in modules', { 'run.py': 'import io_part', 'io_part.py': PYTHON }, '', 'python3 ./run.py'],
		['with its tests', { 'ia.py': PYTHON, 'test_ia.py': 'from ia import score # LEGAL' }, '', 'python3 ./ia.py'],
		[
			'with a script that imports it',
			{ 'player.py': `${PYTHON} # __main__`, 'sim.py': 'import player' },
			'',
			'python3 ./player.py',
		],
		['with an old copy', { 'a.py': PYTHON, 'old/a.py': PYTHON }, '', 'python3 ./a.py'],
		['with an exercise beside it', { 'a.mjs': '"LEGAL"', 'hello.c': 'int main() {}' }, '', 'node ./a.mjs'],
		['with settings deeper down', { 'x/Recreio.json': '\ufeff{"RUN": " ./Bot "}\r\n', 'a.py': PYTHON }, 'x', './Bot'],
	])('is found %s', (_, files, inner, command) => {
		const folder = folderOf(files);
		const found = readSubmission(folder);
		expect([relative(folder, found.folder), found.command, found.protocol, found.broken]).toEqual([
			inner,
			command,
			'text',
			undefined,
		]);
	});

	test('in C is built with its parts, less those that are included and any other program', () => {
		const files = { 'main.c': `#include "inc.c"\n${C}`, 'inc.c': '', 'lib/part.c': '// main()', 'demo.c': 'int main() {}' };
		expect(readSubmission(folderOf(files)).build).toBe('cc -x c -O2 -o .recreio/player ./main.c ./lib/part.c -lm');
	});

	test.each([
		[{}, 'no-program', ''],
		[{ 'a.docx': '' }, 'no-program', 'a.docx'],
		[{ 'a.py': PYTHON, 'b.c': C }, 'several-programs', 'b.c, a.py'],
		[{ 'recreio.json': '{\n"run": "x",\n}' }, 'bad-json', '3'],
		[{ 'recreio.json': 'null' }, 'bad-json', '1'],
		[{ 'recreio.json': '{"build": "make"}' }, 'bad-settings', 'run'],
		[{ 'recreio.json': '{"run": "a\\u0000"}' }, 'bad-settings', 'run'],
		[{ 'recreio.json': '{"run": "x", "protocol": "xml"}' }, 'bad-settings', 'protocol'],
	])('of %j is broken: %s', (files, reason, detail) => {
		expect(readSubmission(folderOf(files)).broken).toMatchObject({ reason, detail });
	});

	test('has none of its links followed', () => {
		const folder = newFolder();
		symlinkSync(folderOf({ 'a.py': PYTHON }), join(folder, 'elsewhere'));
		expect(readSubmission(folder).broken.reason).toBe('no-program');
	});
});

describe('a roster', () => {
	const player = { 'a.py': PYTHON };
	const read = (folder, others = []) => readRoster(folder, others, []);
	const namesIn = (...args) => read(...args).students.map(({ name, label }) => [name, label]);

	test('may be inside one more folder, among stray files, of which those that may be work are named', () => {
		const folder = folderOf({
			'turma/notas.xlsx': '',
			'turma/late.zip': '',
			'turma/Ana.zip': '',
			'turma/key.py': PYTHON,
			'__MACOSX/x': '',
		});
		rosterOf({ Ana: player, Bia: player, '.git': {}, 'old report': { 'league.jsonl': '' } }, join(folder, 'turma'));
		expect(read(folder)).toMatchObject({ students: [{ name: 'Ana' }, { name: 'Bia' }], strays: ['key.py', 'late.zip'] });
	});

	test('of one student is not taken for such a folder', () => {
		expect(namesIn(rosterOf({ Ana: { 'src/a.c': C, 'test/t.c': 'int main() {}' } }))).toEqual([['Ana', 'Ana']]);
	});

	test("names players after their folders, shows them without a site's suffix, and tells namesakes apart", () => {
		const [ana, other, joao] = ['Ana_1', 'Ana_2', 'Joa\u0303o\x1b_3'].map((name) => `${name}_assignsubmission_file_`);
		expect(namesIn(rosterOf({ [ana]: player, [other]: player, [joao]: player, hard: player }), ['hard'])).toEqual([
			[ana, 'Ana (1)'],
			[other, 'Ana (2)'],
			['João?_3_assignsubmission_file_', 'João?'],
			['hard 2', 'hard 2'],
		]);
	});

	test('lets a player name itself, but not as somebody else', () => {
		const named = (name) => ({ 'recreio.json': JSON.stringify({ run: 'x', name }) });
		const students = { a: named('Kraken'), b: named('c'), c: player, d: named('Twin'), e: named('Twin'), f: named('hard') };
		expect(namesIn(rosterOf(students), ['hard']).map(([name]) => name)).toEqual(['Kraken', 'b', 'c', 'd', 'e', 'f']);
	});

	test("takes what Moodle kept of a student's typed text for no second student", () => {
		const typed = { 'onlinetext.html': '' };
		const folders = {
			Ana_1_assignsubmission_file_: player,
			Ana_1_assignsubmission_onlinetext_: typed,
			Bia_2_assignsubmission_onlinetext_: typed,
		};
		expect(namesIn(rosterOf(folders)).map(([, label]) => label)).toEqual(['Ana', 'Bia']);
	});

	test.skipIf(process.platform !== 'linux')('says so of a folder whose name is not UTF-8', () => {
		const folder = rosterOf({ Ana: player });
		mkdirSync(Buffer.from(`${folder}/Jo\xe3o`, 'latin1'));
		writeFileSync(Buffer.from(`${folder}/Jo\xe3o/a.py`, 'latin1'), PYTHON);
		expect(read(folder).students.map(({ broken }) => broken?.detail)).toEqual([undefined, 'EILSEQ']);
	});

	test.each([
		['no-such-folder', 'There is no folder'],
		['package.json', 'is a file'],
		['deploy', 'has no subfolders'],
	])('at %s is refused with the cause', (folder, cause) => {
		expect(run(['naval', 'arena', '--roster', folder])).toMatchObject({ status: 2, stderr: expect.stringContaining(cause) });
	});
});

testIn('java')('Java plays from a package, in or out of its folders, and as Windows saves it', () => {
	const [, text] = starter('java');
	const folder = rosterOf({
		a: { 'src/br/edu/Player.java': `package br.edu;\n${text}` },
		b: { 'Player.java': `package br.edu;\n${text}` },
		c: { 'Player.java': Buffer.from(`// Posição\n${text}`.replaceAll('\n', '\r\n'), 'latin1') },
		d: { 'jogo.java': text.replace('public class', 'class') },
	});
	const [{ standings }] = json(['naval', 'arena', '--roster', folder, '--games', 4, ...PATIENT]);
	expect(standings.map(({ forfeits, broken }) => [forfeits, broken])).toEqual(Array(4).fill([0, undefined]));
});

test.each(['mines', 'naval', 'skyliners'])(
	'in %s, broken programs lose all their games, with the reason, and stop nobody',
	(game) => {
		const folder = rosterOf({
			built: scripted('test -f made || exit', { build: 'touch made' }),
			empty: {},
			missing: scripted('', { run: './nothing' }),
			unbuilt: scripted('', { build: 'echo "x.c:1: error: oh no"; exit 1' }),
			// This one starts for its trial, and never again.
			vanishing: scripted('rm player.sh', { run: 'test -f player.sh || exit 127; sh player.sh' }),
		});
		const [result] = json([game, 'arena', '--roster', folder, '--players', 'easy', '--games', 30, ...PATIENT]);
		const broken = ['empty', 'missing', 'unbuilt'].map((name) => standingOf(result, name));
		expect(broken.map((each) => each.broken)).toEqual([
			'Its folder is empty.',
			expect.stringContaining('./nothing'),
			'It does not compile: x.c:1: error: oh no',
		]);
		for (const { rank, wins, games, forfeits } of broken)
			expect([rank, wins, forfeits, games > 0]).toEqual([4, 0, games, true]);
		expect([result.games, standingOf(result, 'built').forfeits]).toEqual([30, 0]);
		expect(standingOf(result, 'vanishing').firstForfeits[0].reason).toBe('not-started');
	},
);

test('a program that fails only when it moves first is not taken for broken', () => {
	const folder = rosterOf({
		shy: changed('javascript', 'const [name, value]', "if (line === 'seat 0') process.exit(1);\nconst [name, value]"),
	});
	const shy = standingOf(json(['naval', 'arena', '--roster', folder, '--players', 'easy', '--games', 2, ...PATIENT])[0], 'shy');
	expect([shy.broken, shy.forfeits]).toEqual([undefined, 1]);
});

test('a roster plays by the standard rules unless it is told, and the usual players fill its seats', () => {
	const league = ['naval', 'arena', '--roster', rosterOf({ Ana: scripted() }), '--games', 1, ...PATIENT];
	expect(json(league)[0].players).toEqual(['Ana', 'hard']);
	expect(
		[[], ['--preset', 'original'], ['--fleet', 'classic']].map(
			(flags) => /· (\w+) ·/.exec(run([...league, ...flags]).stdout)[1],
		),
	).toEqual(['international', 'submarines', 'classic']);
});

test('a roster gets enough games unless it is told, and a warning if it is told too few', () => {
	const league = ['naval', 'arena', '--roster', rosterOf({ Ana: {} }), '--players', 'easy,easy'];
	expect(json(league)[0]).toMatchObject({ games: 300, warnings: [{ code: 'walkovers' }] });
	expect(json([...league, '--games', 6])[0].warnings.slice(0, 1)).toMatchObject([
		{ code: 'few-games', message: expect.stringContaining('--games 300') },
	]);
});

test('walkovers count as wins, and do not hide the difference between those who played', () => {
	const empty = Object.fromEntries([1, 2, 3, 4, 5, 6].map((number) => [`Empty ${number}`, {}]));
	const folder = rosterOf({ ...empty, Crash: scripted('echo auto; exit 1') });
	const [result] = json(['naval', 'arena', '--roster', folder, '--players', 'easy', '--games', 8 * 7 * 4, ...PATIENT]);
	expect(result.standings.slice(0, 2)).toMatchObject([
		{ name: 'easy', rank: 1, games: 56, wins: 56, walkovers: 48 },
		{ name: 'Crash', rank: 2, games: 56, wins: 48, walkovers: 48 },
	]);
});

test('a folder with two players gets a warning that says which was taken', () => {
	const [, text] = starter('javascript');
	const folder = rosterOf({ Ana: { 'player.mjs': text, 'player_final.mjs': text } });
	expect(json(['naval', 'arena', '--roster', folder, '--games', 1, ...PATIENT])[0].warnings).toContainEqual({
		code: 'other-programs',
		message: 'Ana: player.mjs was taken for the player, and not player_final.mjs.',
	});
});
