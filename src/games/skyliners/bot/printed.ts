// Positions as Recreio itself prints them, turned into the lines of a position file.
import { type Line, linesOf } from '../../../core/grid-file.js';
import { SEATS, SIDE } from '../city.js';

/** The lines of a position file, and the seat that started the game. */
export interface PositionLines {
	readonly lines: readonly Line[];
	readonly first: number;
}

/** The fields of a JSON state that bear on a position. They come from a file, so any may be missing. */
interface JsonState {
	readonly turn?: unknown;
	readonly stock?: Record<string, { floors?: unknown; roofs?: unknown; parks?: unknown } | undefined>;
	readonly series?: { game?: unknown };
}

/** Folded lines, in either language: the head of the table, a game of a series with its round, and whose turn it is. */
const TABLE_HEAD = /^(sees floors roofs parks|ve andares telhados parques)\b/;
const HEADING = /^(?:(?:game|partida) ([1-4]) (?:of|de) 4\b ?)?(?:(?:round|rodada) \d+ ?)?/;
const TURN =
	/^(?:last round! |ultima rodada! )?(?:([a-z]+) to move|vez do ([a-z]+)|(?:your turn|sua vez) \(?([a-z]+)\)?)(?:\.|$)/;

/** The seat that starts a game of a series, given its number from 1; North otherwise. */
function firstOf(game: unknown): number {
	return Math.max(
		0,
		SEATS.findIndex((_, seat) => seat + 1 === Number(game)),
	);
}

/** The line mode's board or `analyze`'s answer: a labelled plan over a table. The views and the advice after them say nothing new. */
function fromBoard(lines: readonly Line[]): PositionLines | undefined {
	const head = lines.findIndex(({ text }) => TABLE_HEAD.test(text));
	if (head < 0) return undefined;
	const numbers = lines.slice(0, head).findLastIndex(({ text }) => text === '1 2 3 4 5');
	const plan = lines.slice(numbers + 1, head).map((line) => ({ ...line, text: line.text.replace(/^[a-e] /, '') }));
	// A row of the table is a side, what it sees, its stock, and then perhaps a total and a name.
	const stocks = lines.slice(head + 1, head + 1 + SEATS.length).flatMap((line) => {
		const row = /^([a-z]+) \d+ (\d+(?: \d+){0,2})/.exec(line.text);
		return row ? { ...line, text: `${row[1]}: ${row[2]}` } : [];
	});
	const heading = lines.slice(Math.max(0, numbers - 1), Math.max(0, numbers));
	const turns = [...heading, ...lines.slice(head)].flatMap((line) => {
		const turn = TURN.exec(line.text.replace(HEADING, ''));
		return turn ? { ...line, text: `turn: ${turn[1] ?? turn[2] ?? turn[3]}` } : [];
	});
	return { lines: [...turns.slice(0, 1), ...stocks, ...plan], first: firstOf(HEADING.exec(heading[0]?.text ?? '')?.[1]) };
}

/** The state that a text holds, or nothing if it is only a piece of one. */
function stateIn(text: string): JsonState {
	try {
		return JSON.parse(text) ?? {};
	} catch {
		return {};
	}
}

/** A JSON state, or just the list of its `board` rows. */
function fromJson(text: string): PositionLines | undefined {
	const list = /(?:^\s*|"board"\s*:\s*)\[([^[\]]*"[^[\]"]*)\]/.exec(text.slice(0, 100_000))?.[1];
	const rows = list?.match(/"[^"]*"/g);
	if (rows?.length !== SIDE) return undefined;
	const { turn, stock, series } = stateIn(text);
	const stocks = SEATS.flatMap((seat) => {
		const { floors, roofs, parks } = stock?.[seat] ?? {};
		return floors === undefined ? [] : `${seat}: ${[floors, roofs, parks].map((count) => JSON.stringify(count)).join(' ')}`;
	});
	const settings = typeof turn === 'string' ? [`turn: ${turn}`, ...stocks] : stocks;
	return { lines: linesOf([...rows, ...settings].join('\n')), first: firstOf(JSON.stringify(series?.game)) };
}

/** The lines to read a position from, whether a person wrote the text or Recreio printed it. */
export function sourceOf(text: string): PositionLines {
	const lines = linesOf(text);
	return fromJson(text) ?? fromBoard(lines) ?? { lines, first: 0 };
}
