// What the command says of a wrong choice, a repeated name, and a file that cannot be replayed.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { distinctNames } from '../../src/core/names.js';
import { file, filesUnder, json, newFolder, run } from '../helpers.js';

const RECORD = readFileSync(new URL('../fixtures/v2/naval.json', import.meta.url), 'utf8');

test.each([
	['mines --level x', 'iniciante, intermediário, especialista, máximo'],
	['naval --fleet', 'submarinos|clássica|internacional'],
	['naval --preset x', 'original, padrão'],
	['mines --time x', 'ou desligado'],
	['naval --players x', 'pessoa, fácil, normal, difícil'],
	['naval --players amigo,x', 'difícil, amigo'],
	['naval arena --players x,easy', 'fácil, normal, difícil'],
	['naval analyze --level x file', 'fácil, normal, difícil'],
	['x', 'minas, batalha-naval, skyliners, entrar, sala, eu, desafio, problemas, continuar'],
	['mines x', 'analisar, arena, modelo, verificar, gerar'],
	['scores x', 'minas, batalha-naval, skyliners'],
])('in Portuguese, "%s" is refused with the Portuguese choices', (line, choices) => {
	expect(run(['--lang', 'pt', ...line.split(' ')])).toMatchObject({ status: 2, stderr: expect.stringContaining(choices) });
});

test.each(['clássica', 'classica', 'CLÁSSICA'])('a choice may be typed as %s', (fleet) => {
	expect(run(['naval', '--fleet', fleet, '--players', 'pessoa,difícil', '--json']).status).toBe(0);
});

test('two people with one name are told apart, and their results too', () => {
	const home = newFolder();
	json(['naval', '--players', 2, '--names', 'Ana,ANA'], ['auto', 'auto', 'resign'], { home });
	expect(json(['scores'], [], { home })[0].people.map(({ name, wins }) => [name, wins])).toEqual([
		['Ana', 0],
		['ANA 2', 1],
	]);
});

test("a name's number is one that nobody has, and fits within the longest name", () => {
	const people = Array(4).fill('human');
	expect(distinctNames(['Ana', 'ana', 'Ana 2', null], people)).toEqual(['Ana', 'ana 3', 'Ana 2', null]);
	expect(distinctNames(['é'.repeat(20), 'É'.repeat(20)], people)[1]).toBe(`${'É'.repeat(18)} 2`);
});

test.each([
	['cut short', RECORD.slice(0, RECORD.indexOf('b2"}')), '(line 7). It ends too soon.'],
	['with a comma missing', RECORD.replace('"a1"},', '"a1"}'), '(line 6). "{"move":"a5"}," does not belong there.'],
	[
		'with a wrong value, under a title',
		`My game\n${RECORD.replace('"b2"', '7')}`,
		'(line 8, field "moves.4.move"). That field cannot be 7.',
	],
	['with a field missing', RECORD.replace('"seed"', '"sed"'), '(line 1, field "seed"). That field is missing.'],
	['with an illegal move', RECORD.replace('"b2"', '"a1"'), 'Choose another cell. See line 7.'],
	['with its last move gone', RECORD.replace(/,\n.*resign.*/, ''), '(line 9). It ends too soon.'],
	['with text below', `${RECORD}Sent from my phone\n`, '(line 11). "Sent from my phone" does not belong there.'],
	['with nothing in it', '', 'It is empty.'],
])('a record %s is refused with the line and the cause', (_, text, said) => {
	expect(run(['replay', file(text)])).toMatchObject({ status: 2, stderr: expect.stringContaining(said) });
});

test('an unfinished game has no replay, and its save is left alone', () => {
	const home = newFolder();
	json(['naval', '--players', 2], ['auto', 'auto', 'A1'], { home });
	// A save has a line for each move, and after `resume` only one.
	for (let round = 0; round < 2; round++) {
		const refused = run(['replay', ...filesUnder(join(home, 'saves'))], { home });
		expect(refused).toMatchObject({ status: 2, stdout: '', stderr: expect.stringContaining('not over') });
		expect(json(['resume'], [], { home })[0].status).toBe('playing');
	}
});
