// The command line, the line mode and JSON, through the built program.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { BIN, environment } from '../../harness/terminal.mjs';
import { file, filesUnder, json, newFolder, run } from '../helpers.js';

const BOARD = ['mines', '--board', file('*..\n...\n..*\n')];

test.each([
	['mines --width 41', /--width must be a whole number from 1 to 40, not "41"\. With --big/],
	['mines --width abc --lang pt', /--width deve ser um número inteiro de 1 a 40/],
	['mines --width 3 --height 3 --mines 9', /holds at most 8 mines/],
	['mines --width', /--width needs a value/],
	['mines --width --mines 3', /--width needs a value/],
	['mines --widht 3', /Unknown option "--widht"/],
	['mines --seed x', /--seed must be a whole number/],
	['mines --big=1', /--big takes no value/],
	['mines --board nowhere.txt', /There is no file "nowhere.txt"/],
	['mines generate --format mbf --count 2', /--count must be 1/],
	['naval --fleet x', /submarines, classic, international/],
	['naval arena --players human,hard', /Only computers/],
	['naval analyze', /A file is missing/],
	['skyliners --players 5', /from 0 to 4/],
	['scores chess', /"chess" is not a game/],
	['xadrez --lang pt', /não é um jogo/],
])('%s exits 2 and says what is allowed', (line, message) => {
	expect(run(line.split(' '))).toMatchObject({ status: 2, stdout: '', stderr: expect.stringMatching(message) });
});

test.each(['', 'mines', 'naval arena', 'skyliners analyze', 'mines generate', 'resume', 'replay', 'scores'])(
	'the help of "%s" fits 80 columns in both languages',
	(line) => {
		const [en, pt] = ['en_US.UTF-8', 'pt_BR.UTF-8'].map(
			(LANG) => run([...line.split(' ').filter(Boolean), '--help'], { env: { LANG } }).stdout,
		);
		expect([en.includes('Usage:'), pt.includes('Uso:')]).toEqual([true, true]);
		expect((en + pt).split('\n').filter((row) => row.length > 80 || row.includes('undefined'))).toEqual([]);
	},
);

test.each([
	['mines', /by default beginner .* by default safe .* by default flags .* by default human --names/],
	['naval', /by default submarines .* by default human,normal --names/],
	['skyliners arena', /by default hard,normal,normal,normal --program/],
	['mines --lang pt', /por padrão, beginner .* --board ARQUIVO\|ID .* --program NOME=COMANDO/],
	['naval arena --lang pt', /--records PASTA/],
])('the help of "%s" gives its defaults, and its placeholders in its language', (line, wanted) => {
	expect(run([...line.split(' '), '--help']).stdout.replace(/\s+/g, ' ')).toMatch(wanted);
});

test("the arena's help leaves out the options that the arena sets itself", () => {
	expect(run(['mines', 'arena', '--help']).stdout.match(/--(first|win|time)\b/g)).toEqual(['--first']);
});

test.each([
	['mines --players 2', true],
	['mines --players human,hard', true],
	['mines --players nobody', false],
	['naval --players 3', false],
])('"%s" is refused, and whether that points to an online table is %s', (line, points) => {
	const { status, stderr } = run(line.split(' '));
	expect([status, stderr.includes('--players human,friend')]).toEqual([2, points]);
});

test("a command's help offers what that command takes, and no other command", () => {
	const [resume, arena] = [['resume'], ['naval', 'arena']].map((command) => run([...command, '--help']).stdout);
	expect([resume.includes('--program'), resume.includes('recreio serve')]).toEqual([true, false]);
	expect([arena.includes('league'), /human|friend/.test(arena)]).toEqual([true, false]);
});

test('JSON answers each line that is not blank, and a refusal leaves the state as it was', () => {
	const [first, opened, { error, ...refused }, helped, won, ...more] = json(BOARD, ['B2', '', 'Z9', 'ajuda', 'x A1']);
	expect([first.board, opened.board, error.code, refused]).toEqual([
		['...', '...', '...'],
		['...', '.2.', '...'],
		'off-grid',
		opened,
	]);
	expect([helped.help, won.flags, more]).toEqual([expect.stringContaining('Commands'), 1, []]);
});

test.each(['mines', 'naval', 'skyliners'])('%s gives a hint that is a legal move', (game) => {
	const [, { hint }] = json([game, '--seed', 1], ['hint']);
	expect(json([game, '--seed', 1], [hint.move])[1].error).toBeUndefined();
});

test.each(['mines', 'naval', 'skyliners'])('%s plays itself to the end in plain ASCII lines', (game) => {
	const { stdout, status } = run([game, '--players', 0, '--lang', 'pt', '--seed', 1], { env: { LANG: 'C' } });
	expect([status, stdout]).toEqual([0, expect.stringMatching(/vence|empatam|Bum/)]);
	expect(stdout).toMatch(/^[ -~\n]+$/);
});

test("the line mode hides one person's board until the other presses Enter", () => {
	const [handOver, after] = run(['naval', '--players', 2], { input: 'auto\n\n' }).stdout.split('Pass the keyboard to Player 2');
	expect([handOver.includes('N '), after.includes('Player 2: merged board'), after.includes('N ')]).toEqual([
		false,
		true,
		false,
	]);
});

test('the line mode says what is visible in each line of a view', () => {
	expect(run(['skyliners', '--seed', 1], { input: 'vista leste\n' }).stdout).toMatch(
		/East sees \d buildings?:[\s\S]*Row [A-E]: sees [A-E]\d \(height 1\)/,
	);
});

test('the line menu sets an option and starts a game', () => {
	expect(run([], { input: '1\n3 12\n\nx A12\n' }).stdout).toContain('Flag on A12.');
});

test('analyze goes on past a file that it cannot read, and exits 2', () => {
	const { status, stdout } = run(['mines', 'analyze', '--json', 'nowhere', '-'], { input: '3x1x1\n1HH' });
	expect([
		status,
		...stdout
			.trim()
			.split('\n')
			.map((line) => JSON.parse(line)),
	]).toMatchObject([2, { file: 'nowhere', error: { code: 'no-file' } }, { file: '-', best: 'A3' }]);
});

test.each([
	['mines', 60],
	['naval', 6],
	['skyliners', 2],
])("the %s arena's result depends on the seed and not on the jobs", (game, games) => {
	const [one, two] = [1, 2].map((jobs) => json([game, 'arena', '--games', games, '--seed', 5, '--jobs', jobs])[0]);
	expect(one).toEqual(two);
	expect(one.games).toBe(games);
	if (game !== 'mines') expect(one.wins.reduce((a, b) => a + b)).toBeCloseTo(games);
});

test('a generated board plays in each of its formats', () => {
	for (const format of ['id', 'text', 'mbf']) {
		const board = file(
			execFileSync(process.execPath, [BIN, 'mines', 'generate', '--level', 'intermediate', '--no-guess', '--format', format]),
		);
		expect(json(['mines', '--board', board], ['A1'])[0]).toMatchObject({ mines: 40, practice: true });
	}
});

test('a huge file or command is refused, and control characters are never echoed', () => {
	expect(run(['mines', '--board', file('.'.repeat(10_000_001))]).stderr).toContain('10 MB');
	expect(json(BOARD, ['A'.repeat(3e6), 'B2']).map(({ error }) => error?.code)).toEqual([
		undefined,
		'command-too-long',
		undefined,
	]);
	const nasty = '\x1b[2J\x9b\x07boom';
	for (const { stdout, stderr } of [
		run(['mines'], { input: nasty }),
		run(['replay', nasty]),
		run([nasty]),
		run(['mines', 'analyze', '--json', nasty]),
	]) {
		expect((stdout + stderr).replaceAll('\n', '')).toMatch(/^\P{Cc}*boom\P{Cc}*$/u);
	}
});

test('short bursts of thinking always exit, though the compiler may still be at work', () => {
	const position = file(`30x16x99\n${`${'H'.repeat(30)}\n`.repeat(15)}1${'H'.repeat(29)}\n`);
	for (let again = 0; again < 25; again++)
		expect(run(['mines', 'analyze', '--json', ...Array(8).fill(position)]).status).toBe(0);
});

test('a closed pipe ends quietly', () => {
	const script = `"$0" "$1" mines generate --count 100000000 2>&3 | head -1 >/dev/null; echo "exit \${PIPESTATUS[0]}" >&3`;
	expect(
		execFileSync('bash', ['-c', `{ ${script}; } 3>&1`, process.execPath, BIN], {
			env: environment(newFolder()),
			encoding: 'utf8',
		}),
	).toBe('exit 0\n');
});

test('the library exports three games that play, think and explain', async () => {
	const library = await import('../../dist/index.js');
	expect(Object.keys(library).sort()).toEqual(['mines', 'naval', 'skyliners']);
	for (const game of Object.values(library)) {
		let state = game.setup(game.options().value, 1);
		for (let seat = 0, step = 0; seat !== null; seat = game.toMove(state))
			state = game.play(state, await game.choose(game.view(state, seat), 'normal', step++)).value;
		expect(game.outcome(state).scores.length).toBeGreaterThan(0);
		expect(game.explain((await game.analyze('')).refusal, 'pt')).toMatch(/posição|arquivo/);
	}
});

test.each([
	['SIGINT', '--plain'],
	['SIGTERM', '--json'],
])('%s stops computers at play with %s, and the game is saved unfinished', async (signal, mode) => {
	const home = newFolder();
	const child = spawn(process.execPath, [BIN, 'skyliners', '--series', '--players', 'hard,hard,hard,hard', mode], {
		env: environment(home),
		stdio: 'ignore',
	});
	const exited = once(child, 'exit');
	while (!filesUnder(home).some((path) => path.endsWith('.jsonl'))) await sleep(20);
	child.kill(signal);
	expect([(await exited)[1], json(['scores'], [], { home })[0].scores]).toEqual([signal, []]);
});

test.each([
	['mines', ['B2', 'resign'], { status: 'lost', reason: 'resigned' }],
	['naval', ['auto', 'Desistir'], { status: 'over', winner: 1 }],
	['skyliners', ['resign'], { status: 'over', winners: expect.not.arrayContaining(['north']) }],
])('resigning ends %s, and its record replays to the same end', (game, commands, end) => {
	const home = newFolder();
	expect(json(game === 'mines' ? BOARD : [game], commands, { home }).at(-1)).toMatchObject(end);
	expect(json(['replay', 'last'], [], { home }).at(-1)).toMatchObject(end);
});
