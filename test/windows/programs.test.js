// Outside programs under Windows' Node.
import { execFileSync } from 'node:child_process';
import { copyFileSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { expect, test } from 'vitest';
import { changed, rosterOf, starter } from '../../harness/class.mjs';
import { WINDOWS_NODE, windowsPath } from '../../harness/wine.mjs';
import { newFolder } from '../helpers.js';
import { describeInWine } from './systems.js';

/** A move's time where no test is about time. It only guards against a hang. */
const PATIENT = ['--move-ms', 120_000];

/** The arguments of Battleship against a command. */
const against = (command) => ['naval', '--players', 'human,bot', '--program', `Bot=${command}`, '--seed', 1];

/** A folder to work in, with the tests' player, and a batch file that runs it in a folder with a space and an accent. */
function workshop() {
	const cwd = newFolder();
	copyFileSync(new URL('../programs/player.mjs', import.meta.url), join(cwd, 'player.mjs'));
	mkdirSync(join(cwd, 'meus robôs'));
	for (const name of ['bot.cmd', 'meus robôs/bot.cmd']) writeFileSync(join(cwd, name), '@node player.mjs %1\r\n');
	return { cwd };
}

/** How many processes of the tests' player, and children of theirs, have some word among their arguments. */
const countRunning = (word) =>
	execFileSync('ps', ['-A', '-ww', '-o', 'args='], { encoding: 'utf8' })
		.split('\n')
		.filter((line) => line.includes(word) && !line.includes('--program')).length;

describeInWine(({ start, run, json }) => {
	test.each([
		['pyhton player.py', 'pyhton was not found'],
		['./no-such-player', './no-such-player was not found'],
		['"C:\\no such\\player.exe" first', 'C:\\no such\\player.exe was not found'],
	])('%s is refused with the cause, before anybody moves', async (command, cause) => {
		const stderr = expect.stringContaining(cause);
		expect(await run([...against(command), '--json'], newFolder())).toMatchObject({ status: 2, stderr });
	});

	test.each([
		['nodee player.mjs', 'nodee was not found'],
		['cd . && nodee player.mjs', 'cannot start'],
	])('%s stops an arena, and is no forfeit', async (command, cause) => {
		const args = ['naval', 'arena', '--games', 1, '--program', `bot=${command}`, ...PATIENT];
		expect(await run(args, newFolder())).toMatchObject({ status: 2, stderr: expect.stringContaining(cause) });
	});

	test.each([
		['a name on the PATH', 'node player.mjs first'],
		['a path in quotes', `"${windowsPath(WINDOWS_NODE ?? '')}" "player.mjs" first`],
		['a batch file, written as on Linux', './bot first'],
		['a batch file with a space and an accent', '"meus robôs/bot" first'],
		["a line of cmd's", 'cd . && node player.mjs first'],
	])('a program plays, given as %s', async (_, command) => {
		const [, , shot, end] = await json([...against(command), ...PATIENT], newFolder(), ['auto', 'A1', 'resign'], workshop());
		expect(shot.last.at(-1)).toMatchObject({ by: 1, cell: 'A1' });
		expect([end.winner, end.forfeits]).toEqual([1, undefined]);
	});

	test("a roster's programs run in their own folders, and one whose tool is missing stops nobody", async () => {
		const { cwd } = workshop();
		rosterOf({ 'João Lima': { 'meu robô.mjs': starter('javascript')[1] }, Bia: changed('c') }, join(cwd, 'turma'));
		const args = ['naval', 'arena', '--roster', 'turma', '--players', 'easy', '--games', 3, '--report', 'out', ...PATIENT];
		const { status, stdout, stderr } = await run([...args, '--json'], newFolder(), { cwd });
		expect([status, stderr]).toEqual([0, expect.stringContaining('Bia loses every game')]);
		const { standings } = JSON.parse(stdout);
		expect(standings.find(({ name }) => name === 'João Lima')).toMatchObject({ games: 2, forfeits: 0 });
		expect(standings.at(-1)).toMatchObject({ name: 'Bia', broken: expect.stringContaining('gcc was not found') });
		expect(readFileSync(join(cwd, 'out', 'standings.csv'), 'utf8')).toContain('João Lima');
	});

	test('a program that crashes forfeits', async () => {
		const states = await json([...against('node player.mjs crashing'), ...PATIENT], newFolder(), ['auto'], workshop());
		expect(states.at(-1).forfeits).toMatchObject([{ reason: 'exited', detail: '3', log: expect.stringContaining('ideas') }]);
	});

	/** A game against a program that has placed its fleet, has a child, and will never shoot; and a count of those two. */
	async function againstStuck(flags) {
		const { cwd } = workshop();
		const diary = `${basename(cwd)}.diary`;
		const window = start([...against(`node player.mjs stuck ${diary}`), ...flags], newFolder(), { cwd });
		await window.next();
		// The time limit of a first move must not run while a slow machine is still starting the program.
		await expect.poll(() => readFileSync(join(cwd, diary), 'utf8'), { timeout: 120_000 }).toBe('');
		await window.send('auto');
		expect(countRunning(diary)).toBe(2);
		return { window, running: () => countRunning(diary) };
	}

	test('a program that runs out of time is ended, with its child', async () => {
		const { window, running } = await againstStuck(['--move-ms', 2000]);
		expect((await window.send('A1')).forfeits).toMatchObject([{ reason: 'timeout' }]);
		await expect.poll(running).toBe(0);
	});

	test('a program and its child do not outlive a Recreio that is ended by force', async () => {
		const { window, running } = await againstStuck(PATIENT);
		await window.kill();
		await expect.poll(running).toBe(0);
	});
});
