// The second press of a double, or a held key, never acts on what the first one brought.
import { expect, test } from 'vitest';
import { toHex } from '../../src/games/mines/tatham.js';
import { Doubles } from '../../src/terminal/device/doubles.js';
import { json, KEYS, newFolder, open } from '../helpers.js';
import { find, rest } from './screen.js';

const TWO = ['naval', '--players', 2, '--preset', 'standard'];

/** The screen once every key so far has been taken, which a visit to the help proves. */
async function settled(window) {
	await window.type('?').shows('Rules');
	return window.type(KEYS.escape).shows('ESC leave');
}

test('a key repeats while it is held, and a click only in the same place', () => {
	const doubles = new Doubles();
	const held = [0, 660, 700, 740, 1500].map((at) => doubles.repeats({ key: 'enter' }, at));
	expect([...held, doubles.repeats({ key: 'space' }, 1510)]).toEqual([
		undefined,
		'slow',
		'quick',
		'quick',
		undefined,
		undefined,
	]);
	const clicks = [
		[5, 2000],
		[6, 2200],
		[9, 2300],
		[9, 2900],
	].map(([x, at]) => doubles.repeats({ key: 'click', x, y: 3 }, at));
	expect(clicks).toEqual([undefined, 'slow', undefined, undefined]);
});

test('Enter pressed twice at a hand-over neither shows a fleet nor fires', async () => {
	const home = newFolder();
	json(TWO, ['auto', 'auto'], { home });
	const window = open(['resume'], { home });
	await window.shows('Pass the keyboard to Player 1');
	window.type('\r\r\r');
	expect(await settled(window)).toContain('Player 1, your shot');
	window.type('\r\r\r');
	expect(await settled(window)).toContain('Pass the keyboard to Player 2');
	expect(window.text).not.toContain('█');
});

test('in lines at a keyboard, a doubled Enter does not show the next board', async () => {
	const window = open([...TWO, '--plain']);
	await window.shows('Player 1');
	await window.type('auto\r\rhelp\r').shows('quit');
	expect(window.output).not.toContain('Player 2, place');
	await rest();
	await window.type('\r').shows('Player 2, place');
});

test("a double click in Skyliners does not make the next person's move", async () => {
	const window = open(['skyliners', '--players', 4, '--seed', 1]);
	await window.shows('North sees');
	const [x, y] = find(window, ' A ');
	window.click(x + 4, y).click(x + 4, y);
	expect(await settled(window)).toContain('East sees');
});

test('a double click on a field does not open round the number that it has uncovered', async () => {
	const window = open(['mines', '--board', `3x3:u${toHex([1, 0, 0, 0, 0, 0, 0, 0, 1])}`]);
	await window.shows('[·]');
	const [x, y] = find(window, '[·]');
	window.click(x + 1, y).click(x + 1, y);
	expect(await settled(window)).toContain('1 cell opened');
});

test('two right clicks on a field both count', async () => {
	const window = open(['mines']);
	await window.shows('[·]');
	const [x, y] = find(window, '[·]');
	await window
		.click(x + 1, y, 2)
		.click(x + 1, y, 2)
		.shows('Flag off E5');
});
