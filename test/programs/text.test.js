// The text protocol, and the states that the teacher's guide prints.
import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { encodeState, stateLines } from '../../src/node/programs/protocols.js';
import { file, json } from '../helpers.js';
import { guideStates, playGame } from './players.js';

/** A command that answers with its first legal move, after some other answers, and keeps all that it reads in a file. */
function textPlayer(diary, before = []) {
	const source = `const before = ${JSON.stringify(before)}; let moves;
		require('node:readline').createInterface({ input: process.stdin }).on('line', (line) => {
			require('node:fs').appendFileSync(${JSON.stringify(diary)}, line + '\\n');
			if (moves) console.log(before.shift() ?? line);
			moves = line.startsWith('LEGAL ');
		});`;
	return `"${process.execPath}" "${file(source, 'player.cjs')}"`;
}

/** The states that such a player reads in a game, each as its lines. */
async function statesRead(id, before, flags) {
	const diary = file('');
	const { forfeits } = await playGame(id, textPlayer(diary, before), { protocol: 'text', flags });
	expect(forfeits).toEqual([]);
	return readFileSync(diary, 'utf8')
		.trimEnd()
		.split(/\n(?=(?:TURN|END)\n)/)
		.map((state) => state.split('\n'));
}

test.each([
	['mines', {}],
	['naval', { fleet: 'international' }],
	['skyliners', { series: true }],
])('in %s each state is plain ASCII from TURN to its legal moves, and the last is END', async (id, flags) => {
	const states = await statesRead(id, [], flags);
	const last = states.pop();
	expect([last[0], last.some((line) => line.startsWith('LEGAL'))]).toEqual(['END', false]);
	for (const lines of states) {
		const at = lines.findIndex((line) => line.startsWith('LEGAL '));
		expect([lines[0], lines.length - at - 1]).toEqual(['TURN', Number(lines[at].slice(6))]);
		expect(lines.filter((line) => !/^[!-~]+( [!-~]+)*$/.test(line))).toEqual([]);
	}
});

test("an error repeats a program's answer without accents, and without anything that could start or end a state", async () => {
	const [, again] = await statesRead('mines', ['LEGAL ação END 漢']);
	expect(again).toContain('error unknown-command "legal acao end ?" is not among the moves in "legal".');
});

test('a value, a list and a group each have their form', () => {
	const state = {
		a: null,
		b: true,
		list: [{ by: 0, ship: { size: 2, cells: ['A1', 'A2'] } }],
		group: { north: { x: 1, y: 2 } },
		legal: ['B7 down'],
	};
	expect(encodeState(state, 'text')).toBe('TURN\na none\nb 1\nlist 1\n0 2 A1 A2\ngroup 1\nnorth 1 2\nLEGAL 1\nB7 down');
});

test('--protocol text serves a game with a person too', () => {
	const against = ['--players', 'human,bot', '--program', `bot=${textPlayer(file(''))}`, '--protocol', 'text'];
	expect(
		json(['naval', ...against], ['auto', 'A1'])
			.at(-1)
			.last.map(({ by }) => by),
	).toEqual([0, 1]);
});

describe.each(['class.md', 'class.pt-BR.md'])('%s', (page) => {
	test('has a real state of each game, in both protocols', async () => {
		const guide = readFileSync(new URL(`../../docs/${page}`, import.meta.url), 'utf8');
		for (const state of await guideStates())
			for (const protocol of ['json', 'text'])
				expect(guide).toContain(`\n${stateLines(encodeState(state, protocol)).join('\n')}\n`);
	});
});
