// The storage cases that matter most, on this system and on Windows alike.
import { cpSync, readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { BIN } from '../../harness/terminal.mjs';
import { windowsPath } from '../../harness/wine.mjs';
import { filesUnder, newFolder } from '../helpers.js';
import { describeHere, describeInWine, finished } from './systems.js';

/** Battleship has no clock, so a window that lies still writes nothing, and learns of nothing. */
const NAVAL = ['naval', '--fleet', 'classic', '--seed', 1];

/** A data folder that is not there yet, with a name like a Brazilian's profile. */
const newHome = () => join(newFolder(), 'João da Conceição', 'Área de jogos');

/** The names in one of a data folder's folders. */
const namesIn = (home, folder) => readdirSync(join(home, folder));

/** Which cells of the first row have been shot at. */
const shots = ({ enemySea }) => enemySea[0].replace(/[^.]/g, 'x');

/** The scenarios, for one system. */
function scenarios({ start, run, json }) {
	/** A window that has placed its fleet and shot at A1, and stays open. */
	async function playing(home) {
		const window = start(NAVAL, home);
		await window.next();
		await window.send('auto');
		expect(shots(await window.send('A1'))).toBe('x.........');
		return window;
	}

	test('a game that is left goes on where it was, with what was undone', async () => {
		const home = newHome();
		const [, , , shot, undone] = await json(NAVAL, home, ['auto', 'A1', 'A2', 'undo']);
		const [resumed, redone] = await json(['resume'], home, ['redo']);
		expect([resumed.board, redone.board]).toEqual([undone.board, shot.board]);
		expect(filesUnder(home)).toHaveLength(1);
	});

	test('a kill loses no answered move', async () => {
		const home = newHome();
		const window = await playing(home);
		const { board } = await window.send('A2');
		await window.kill();
		expect((await json(['resume'], home))[0].board).toEqual(board);
	});

	test('a second window takes the game and keeps every move, and the first is told so', async () => {
		const home = newHome();
		const first = await playing(home);
		const second = start(['resume'], home);
		expect(shots(await second.next())).toBe('x.........');
		for (const command of ['A2', 'A3', 'undo', 'A4']) await second.send(command);
		await second.kill();
		expect((await first.send('A9')).error.code).toBe('taken-over');
		await first.exited;
		expect(shots((await json(['resume'], home))[0])).toBe('xx.x......');
		expect(filesUnder(home)).toHaveLength(1);
	});

	test('a game that a second window ends has one record and no save, while the first is still open', async () => {
		const home = newHome();
		await playing(home);
		const end = (await json(['resume'], home, ['resign'])).at(-1);
		expect([namesIn(home, 'saves'), namesIn(home, 'records').length]).toEqual([[], 1]);
		expect((await json(['replay', 'last'], home)).at(-1)).toMatchObject({ winner: 1, board: end.board });
	});

	test('a game that is deleted under an open window stays deleted', async () => {
		const home = newHome();
		const window = await playing(home);
		expect(await run(['--lang', 'en'], home, { input: 'continue\ndelete 1\nyes\n' })).toMatchObject({ status: 0, stderr: '' });
		expect(namesIn(home, 'saves')).toEqual([]);
		expect((await window.send('A2')).error.code).toBe('taken-over');
		await window.exited;
		expect(namesIn(home, 'saves')).toEqual([]);
	});

	test('a save that is deleted by hand under an open window is written again', async () => {
		const home = newHome();
		const window = await playing(home);
		rmSync(join(home, 'saves'), { recursive: true });
		await window.send('A2');
		await window.kill();
		expect(shots((await json(['resume'], home))[0])).toBe('xx........');
	});

	test('a won game is in the scores under its name, until its record is deleted', async () => {
		const home = newHome();
		await json(['mines', '--width', 2, '--height', 1, '--mines', 1, '--win', 'clear', '--name', 'João Só'], home, ['A1']);
		expect((await json(['scores'], home))[0].people).toMatchObject([{ name: 'João Só', wins: 1 }]);
		await run(['--lang', 'en'], home, { input: 'replays\ndelete 1\nyes\n' });
		expect([namesIn(home, 'records'), (await json(['scores'], home))[0].scores]).toEqual([[], []]);
	});

	test('a save of the first release goes on', async () => {
		const home = newHome();
		cpSync(new URL('../fixtures/v1/mines.jsonl', import.meta.url), join(home, 'saves', 'mines-1.jsonl'));
		const [before, after] = await json(['resume'], home, ['x A1']);
		expect(after.board).not.toEqual(before.board);
		expect((await json(['resume'], home))[0].board).toEqual(after.board);
	});
}

describeHere(scenarios);

describeInWine((system) => {
	scenarios(system);

	test('with no RECREIO_HOME the data goes under LOCALAPPDATA', async () => {
		const local = newFolder();
		const line = `set "LOCALAPPDATA=${windowsPath(local)}" && node "${windowsPath(BIN)}" mines --json`;
		await finished(system.spawn(line, [], { shell: true }), 'x A1\n');
		expect(namesIn(local, 'recreio/Data/saves')).toHaveLength(1);
	});
});
