// Two windows on one game, under Windows' Node in Wine.
import { converse } from '../harness/conversation.mjs';
import { newFolder } from '../harness/terminal.mjs';
import { WINDOWS_NODE, WINE_ADVICE, Wine } from '../harness/wine.mjs';

/** The most moves that a window makes in one go. */
const MOST_MOVES = 5;

/**
 * The two kinds of trial. In Battleship, which has no clock, the first window lies still and learns of nothing. On a field it
 * goes on flagging the cells of `busyRows` while the second starts. `grid` is the part of a state that shows the moves.
 */
const KINDS = [
	{ args: ['naval', '--fleet', 'classic'], opening: 'auto', verb: '', grid: 'enemySea', busyRows: '' },
	{ args: ['mines', '--level', 'expert', '--time', 'off'], verb: 'x ', grid: 'board', busyRows: 'CDEFGHIJKLMNOP' },
];

/** The first so many cells of a row. */
const cellsOf = (row, count) => Array.from({ length: count }, (_, column) => ({ row, column }));

/** Plays some cells until one is refused, and gives those that were answered. */
async function playCells(window, verb, cells) {
	for (const [at, { row, column }] of cells.entries()) {
		const state = await window.send(`${verb}${row}${column + 1}`);
		if (!state || state.error) return cells.slice(0, at);
	}
	return cells;
}

/** One window plays, a second resumes its game and plays on, both are killed, and a third looks for every answered move. */
async function trial(wine, number) {
	const { args, opening, verb, grid, busyRows } = KINDS[number % KINDS.length];
	const moves = 1 + (number % MOST_MOVES);
	const home = newFolder();
	const open = (...words) => converse(wine.recreio([...words, '--json'], home));
	const first = open(...args);
	if (!(await first.next())) throw new Error('the game did not start');
	if (opening) await first.send(opening);
	const before = await playCells(first, verb, cellsOf('A', moves));
	const second = open('resume');
	const busyCells = [...busyRows].flatMap((row) => cellsOf(row, 30));
	const meanwhile = await playCells(first, verb, busyCells);
	await second.next();
	const after = await playCells(second, verb, cellsOf('B', moves));
	await Promise.all([first.kill(), second.kill()]);
	const third = open('resume');
	const rows = (await third.next())?.[grid];
	await third.kill();
	const answered = [...before, ...meanwhile, ...after];
	const lost = answered.filter(({ row, column }) => !rows || rows[row.charCodeAt(0) - 'A'.charCodeAt(0)][column] === '.');
	return {
		answered: answered.length,
		lost: lost.length,
		spoilt: lost.length > 0,
		playedOn: after.length === moves,
		midMove: meanwhile.length < busyCells.length,
	};
}

export const benchmarks = {
	async 'a second resume under Wine'({ scaled }) {
		if (!WINDOWS_NODE) return `left out. ${WINE_ADVICE}`;
		const wine = new Wine();
		// This must come before the scratch folder goes, since Wine finds its server through the prefix.
		process.prependListener('exit', () => wine.close());
		const trials = [];
		for (let number = 0; number < scaled(100); number++) trials.push(await trial(wine, number));
		const total = (key) => trials.reduce((sum, each) => sum + each[key], 0);
		return [
			`${total('spoilt')} of ${trials.length} trials lost a move: ${total('lost')} of ${total('answered')} answered moves`,
			`the second window played on in ${total('playedOn')}, and took the game from one that was moving in ${total('midMove')}`,
		];
	},
};
