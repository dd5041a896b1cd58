// Skyliners in a real pseudo-terminal, judged by what is on the screen.
import { expect, test } from 'vitest';
import { open } from '../helpers.js';

test.each([
	['en', 'Last round!', 'Final count', 'East sees'],
	['pt', 'Última rodada!', 'Contagem final', 'O Leste vê'],
])('Skyliners is played out in %s', async (lang, last, count, east) => {
	const window = open(['skyliners', '--players', 4, '--lang', lang, '--seed', 1]);
	await window.shows('ESC');
	await window.type('h').shows(/(West|Oeste) +3 +12/);
	await window.type('k').shows(/(West|Oeste) +3 \+1/);
	await window.type('v').shows(east);
	expect(await window.type('t').shows('▀')).toContain(east);
	await window.type(' '.repeat(45)).shows(last);
	expect(await window.type('   ').shows(count)).toMatch(/(\d( \+\d){4} {6,}){3}\d( \+\d){4}/);
});

test('against computers, a Skyliners game shows their moves and ends with the costliest one', async () => {
	const window = open(['skyliners', '--guided', '--players', 'human,hard,normal,easy', '--seed', 2]);
	await window.shows('You are North');
	await window.type(' ').shows('is hidden from');
	await window.type('     ').shows(/costliest move|No single move|Well played|followed every step/);
	expect(window.text).toContain('rounds 1 to');
});

test("a friend's turn starts with the floor chosen, and with their own view", async () => {
	const window = open(['skyliners', '--players', 4, '--seed', 1]);
	await window.shows('[1 floor]');
	await window.type('3').shows('[3 park]');
	expect(await window.type('k ').shows('East sees')).toContain('[1 floor]');
});
