// What the tests of the full screen share.
import { setTimeout } from 'node:timers/promises';
import { DOUBLE_KEY_MS } from '../../src/terminal/device/doubles.js';
import { file, KEYS } from '../helpers.js';

/** A field of three by three, with mines on A1 and C3. */
export const BOARD = ['mines', '--board', file('*..\n...\n..*\n')];

/** Keys that take a cursor to A1. */
export const TOP_LEFT = KEYS.up.repeat(9) + KEYS.home;

/** Waits until the next press is no longer part of a double. */
export const rest = () => setTimeout(DOUBLE_KEY_MS + 20);

/** The column and row where some text is on the screen. */
export function find(window, text) {
	const y = window.lines.findIndex((line) => line.includes(text));
	return [window.lines[y].indexOf(text), y];
}

/** The column and row of a cell's mark, found as a player finds it: by its row's letter and its column's number. */
export function placeOf(window, cell) {
	const [, letter, number] = /([A-Z]+)(\d+)/.exec(cell);
	const numbers = window.lines.find((line) => /^ +1 +2 +3\b/.test(line));
	return [
		numbers.search(new RegExp(`\\b${number}\\b`)),
		window.lines.findIndex((line) => new RegExp(`^ +${letter} `).test(line)),
	];
}
