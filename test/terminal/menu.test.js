// The menu in a real pseudo-terminal, judged by what is on the screen.
import { spawnSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { environment } from '../../harness/terminal.mjs';
import { KEYS, newFolder, open } from '../helpers.js';

test('the menu sets options and the language, remembers them, and continues a game', async () => {
	const home = newFolder();
	const first = open([], { home });
	await first.shows('Português');
	await first.type('kk\r').shows('Caça-Minas');
	await first.type('jj\rjjj12\r').shows('12×9, 10 minas');
	expect(await first.type('x?').shows('Regras')).toContain('põe ou tira uma bandeira');
	await first.type('\x03').exited;
	const second = open([], { home });
	await second.shows('1 partida em andamento');
	await second.type('\r').shows('1/10');
	await second.type('mj\r').shows(/Largura +12/);
});

test('letters typed into a name are never commands, and the name is kept with a game that can be deleted', async () => {
	const home = newFolder();
	const window = open(['--lang', 'en'], { home });
	await window.shows('Português');
	await window.type('\r').shows('Name');
	await window.type('kjk d?李\r').shows(/Name +jk d\?李/);
	await window.type('\r').shows('0/10');
	await window.type('x').shows('1/10');
	await window.type('m').shows('1 unfinished game');
	expect(await window.type('d').shows('for good?')).toContain('jk d?李');
	await window.type(KEYS.escape).shows('Enter continue');
	expect(await window.type('d\r').shows('1 game deleted.')).not.toContain('unfinished');
	await window.type('\r').shows(/Name +jk d\?李/);
});

test('in lines, a game is deleted only after a yes', () => {
	const env = environment(newFolder());
	const run = (args, input) =>
		spawnSync(process.execPath, ['dist/recreio.cjs', ...args, '--lang', 'en'], { input, env, encoding: 'utf8' }).stdout;
	run(['mines', '--name', 'Ana'], 'x A1\n');
	expect(run([], '1\ndelete 1\nno\ndelete 1\nyes\n')).toMatch(
		/[AP]M · 1 move · Ana[\s\S]*Nothing was deleted[\s\S]*1 game deleted/,
	);
	expect(run([], '')).not.toContain('unfinished');
});
