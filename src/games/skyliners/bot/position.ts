// Position files: optional lines for the turn and the stocks, then the city's five rows.

import { type Line, readGrid } from '../../../core/grid-file.js';
import { sum } from '../../../core/lists.js';
import { ok, type Result, refuse } from '../../../core/result.js';
import { CENTRE, type City, FULL_STOCK, isOver, legalMoves, PIECES, PLAN, SEATS, SIDE, type Stock } from '../city.js';
import { parseSeat } from '../notation.js';
import { sourceOf } from './printed.js';

/** The floors of the whole game, the neutral ones included. */
const ALL_FLOORS = SEATS.length * FULL_STOCK.floor + 6;

/** The roofs and the parks of the whole game, the central park included. */
const ALL_ROOFS = SEATS.length * FULL_STOCK.roof;
const ALL_PARKS = SEATS.length * FULL_STOCK.park + 1;

/** A line that gives the turn or a stock: its name, and what follows it. Without a colon it is one only if the rest is fit for it. */
function settingOf({ text }: Line): { name: string; value: string } | undefined {
	const [, name = '', colon, value = ''] = /^([a-z]{3,}) ?([:=]?) ?(.*)$/.exec(text) ?? [];
	if (name === 'turn' || name === 'vez') return colon || parseSeat(value) !== undefined ? { name: 'turn', value } : undefined;
	const numbers = /^\d+( \d+)*$/.test(value);
	if (parseSeat(name) !== undefined) return colon || numbers ? { name, value } : undefined;
	// Three numbers after another word are a stock with its seat misspelt, not a title.
	return colon && /^\d+ \d+ \d+$/.test(value) ? { name, value } : undefined;
}

/** Reads the turn and the stocks. Unless a line says otherwise, the seat that started is to move. */
function parseSettings(lines: readonly Line[], first: number): Result<{ turn: number; stocks: Stock[] }> {
	const stocks = SEATS.map(() => FULL_STOCK);
	const given = new Set<number | 'turn'>();
	let turn = first;
	for (const each of lines) {
		const { name, value } = settingOf(each) ?? {};
		if (name === undefined || value === undefined) continue;
		const line = each.number;
		const seat = parseSeat(name === 'turn' ? value : name);
		if (seat === undefined) return refuse('bad-side', { line, text: name === 'turn' ? value : name });
		if (given.has(name === 'turn' ? name : seat)) return refuse('said-twice', { line, text: name });
		given.add(name === 'turn' ? name : seat);
		const [floor, roof, park] = value.split(' ').map(Number);
		if (name === 'turn') turn = seat;
		else stocks[seat] = { floor, roof, park };
		const fits = /^\d+ \d+ \d+$/.test(value) && PIECES.every((piece) => stocks[seat][piece] <= FULL_STOCK[piece]);
		if (name !== 'turn' && !fits) return refuse('bad-stock', { line });
	}
	return ok({ turn, stocks });
}

/** Reads a position. North is taken to have started, unless it is printed as a later game of a series. */
export function parsePosition(text: string): Result<City> {
	const { lines, first } = sourceOf(text);
	const settings = parseSettings(lines, first);
	if (!settings.ok) return settings;
	// In a row with no separators every digit is a cell; only a row that has them can hold a tower of ten.
	const spaced = lines
		.filter((line) => !settingOf(line))
		.map((line) => {
			const tight = line.text.replaceAll(' ', '');
			return /^([\d.p]\^?){5}$/.test(tight) && !/^(\S+ ){3}\S+$/.test(line.text)
				? { ...line, text: tight.replace(/[\d.p]\^?/g, '$& ') }
				: line;
		});
	const rows = readGrid(spaced, { mark: /\d+\^?|[.p]/, allowed: '. P 3 3^' }, PLAN);
	if (!rows.ok) return rows;
	const marks = rows.value.flatMap((row) => row.marks);
	const lineOf = (cell: number): number => rows.value[Math.floor(cell / SIDE)].line;
	const heights = marks.map((mark) => Number.parseInt(mark, 10) || 0);
	const closed = marks.map((mark) => /[p^]/.test(mark));
	// A roof needs a floor under it, and the city has only so many floors.
	const floors = heights.map((height, cell) => height - Number(marks[cell].endsWith('^')));
	const odd = floors.findIndex(
		(count, cell) => (marks[cell].endsWith('^') && count < 1) || sum(floors.slice(0, cell + 1)) > ALL_FLOORS,
	);
	if (odd >= 0) return refuse('bad-building', { line: lineOf(odd), text: marks[odd] });
	if (marks[CENTRE] !== 'p') return refuse('no-centre', { line: lineOf(CENTRE) });
	const roofs = marks.filter((mark) => mark.endsWith('^')).length;
	if (roofs > ALL_ROOFS) return refuse('too-many-pieces', { name: 'roof', count: roofs, limit: ALL_ROOFS });
	const parks = marks.filter((mark) => mark === 'p').length;
	if (parks > ALL_PARKS) return refuse('too-many-pieces', { name: 'park', count: parks, limit: ALL_PARKS });
	const city = { heights, closed, ...settings.value, first };
	return isOver(city) || legalMoves(city).length > 0 ? ok(city) : refuse('stuck');
}
