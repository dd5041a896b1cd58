// A student's first two minutes: `starter`, then `check`.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { BROKEN, changed, folderOf } from '../../harness/class.mjs';
import { json, newFolder, run } from '../helpers.js';
import { LANGUAGES, PATIENT, scripted, testIn } from './tools.js';

/** The folder of a new starter. */
function write(game, language, lang) {
	const folder = join(newFolder(), 'meu robô');
	expect(run([game, 'starter', language, folder, '--lang', lang]).status).toBe(0);
	return folder;
}

describe.each([
	['mines', ['--big', '--width', 30, '--height', 30, '--mines', 20]],
	['naval', []],
	['skyliners', []],
])('the starters of %s', (game, flags) => {
	testIn(...LANGUAGES)('pass the check, and play alike in every language', () => {
		const results = LANGUAGES.map(
			(language) => json([game, 'check', write(game, language, 'pt'), '--games', 2, ...flags, ...PATIENT])[0],
		);
		for (const result of results) expect(result).toMatchObject({ ok: true, games: 2, problems: [], credit: results[0].credit });
	});

	test.each(LANGUAGES)('in %s differ between Portuguese and English only in their comments', (language) => {
		const [en, pt] = ['en', 'pt']
			.map((lang) => write(game, language, lang))
			.map((folder) => readFileSync(join(folder, readdirSync(folder)[0]), 'utf8'));
		const code = (text) => text.replace(/^ *(\/\/|#) .*\n/gm, '');
		expect([code(pt), pt === en, en.split('\n').length < 90]).toEqual([code(en), false, true]);
	});
});

test('starter overwrites nothing', () => {
	const folder = folderOf({ 'player.py': 'mine' });
	expect(run(['naval', 'starter', 'python', folder])).toMatchObject({
		status: 2,
		stderr: expect.stringContaining('there already'),
	});
	expect(readFileSync(join(folder, 'player.py'), 'utf8')).toBe('mine');
});

test.each([
	[['starter'], 'Give a language and a folder'],
	[['starter', 'cobol', 'x'], 'no starter in "cobol"'],
	[['check'], 'Give the folder'],
	[['check', 'no-such-folder'], 'There is no folder no-such-folder'],
	[['check', 'package.json'], 'is a file'],
	[['check', '.', '--wrap', ' '], '--wrap needs a value'],
])('%j is refused with the cause', (args, cause) => {
	expect(run(['naval', ...args])).toMatchObject({ status: 2, stderr: expect.stringContaining(cause) });
});

testIn('c', 'java', 'python').each([
	['a typing mistake', /It does not compile.*player\.c:\d+:\d+: error: expected/s, false],
	['no flush', /never answered.*flush: fflush\(stdout\);/s, true],
	['a line for debugging', /printed "thinking\.\.\.", which is not a move.*file=sys\.stderr/s, true],
	['an index out of range', /exited with code 1.*ArrayIndexOutOfBoundsException/s, true],
	['an archive', /no program, only trabalho\.zip.*Unpack/s, false],
	['a loop without end', /did not answer within 1000 ms.*stuck in a loop/s, true],
	['the same shot twice', /illegal move "A1"\. You have already fired at A1/s, true],
	['a missing module', /No module named 'battleship_helpers'/s, true],
])('check fails a program with %s, and says so in plain words', (fault, told, withState) => {
	const { status, stdout } = run([
		'naval',
		'check',
		folderOf(BROKEN[fault]()),
		...(fault === 'no flush' ? ['--start-ms', 0] : ['--start-ms', 60_000]),
	]);
	expect([status, stdout]).toEqual([1, expect.stringMatching(told)]);
	expect(/The state that it was sent:\n {2}TURN\n.*LEGAL \d+/s.test(stdout)).toBe(withState);
});

testIn('c')('check explains a crash by its signal, in Portuguese too', () => {
	const folder = folderOf(changed('c', 'int count;', 'int count; *(volatile int *)0 = 1;'));
	expect(run(['batalha-naval', 'verificar', folder, '--lang', 'pt']).stdout).toContain('Acessou memória que não é sua');
});

test('check fails a program for one refused answer, though it finishes its game', () => {
	const { status, stdout } = run(['mines', 'check', folderOf(scripted('echo Welcome')), '--json', ...PATIENT]);
	expect([status, JSON.parse(stdout).ok, JSON.parse(stdout).problems[0]]).toMatchObject([
		1,
		false,
		{ kind: 'refusal', games: [1] },
	]);
});

test('a player that expects the other protocol is told so', () => {
	const reader = folderOf({ 'player.mjs': readFileSync('examples/programs/player.mjs') });
	expect(run(['mines', 'check', reader, ...PATIENT]).stdout).toContain('It was sent text.');
	const program = `bot=node "${join(write('mines', 'javascript', 'en'), 'player.mjs')}"`;
	expect(run(['mines', 'arena', '--program', program, '--games', 1, '--start-ms', 0]).stdout).toContain('add --protocol text');
});

testIn('python')(
	"check finds a missing flush whatever this computer's Python is told, and a mistake in writing needs no state",
	() => {
		const unflushed = folderOf(changed('python', ', flush=True', ''));
		expect(run(['naval', 'check', unflushed, '--start-ms', 1000], { env: { PYTHONUNBUFFERED: '1' } }).stdout).toContain(
			'flush=True',
		);
		const { stdout } = run(['naval', 'check', folderOf(changed('python', 'grid = []', ' grid = []')), ...PATIENT]);
		expect([/IndentationError.*It does not compile/s.test(stdout), stdout.includes('TURN')]).toEqual([true, false]);
	},
);

test('check shows the log of a program that passes', () => {
	expect(run(['mines', 'check', folderOf(scripted('echo "x is 3" >&2')), ...PATIENT])).toMatchObject({
		status: 0,
		stdout: expect.stringContaining('│ x is 3'),
	});
});
