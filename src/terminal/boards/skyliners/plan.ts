// The plan from above, the choice of piece, and the table of scores and stocks.
import type { Audience } from '../../../core/game.js';
import { rowName, type Size } from '../../../core/grid.js';
import { range } from '../../../core/lists.js';
import type { PuzzleMarks } from '../../../core/puzzles.js';
import { fitText, textWidth } from '../../../core/text-width.js';
import { isOnlyPerson, wayOut } from '../../../games/audience.js';
import {
	CELLS,
	type City,
	changesBy,
	isOver,
	PIECES,
	type Piece,
	refusalOf,
	SEATS,
	SIDE,
	type SkylinersMove,
	scoresOf,
	seenBy,
} from '../../../games/skyliners/city.js';
import { hasResigned, type SkylinersView, totalsOf } from '../../../games/skyliners/rules.js';
import { words } from '../../../games/skyliners/words.js';
import { BOLD, DIM, GREEN, INVERSE, ink, ORANGE, PLAIN, paper, RED, UNDERLINE } from '../../device/style.js';
import type { Span, Style, Surface } from '../../device/surface.js';
import { cursorTile, drawTile, faceSize, markPlace, type Tile } from '../tiles.js';
import { centred, putCentred, putSpans } from '../widgets.js';

/** Each seat's colour, chosen to read on light and dark backgrounds. */
export const SEAT_STYLES: readonly Style[] = [ink(32), ORANGE, ink(134), GREEN];

const GLYPHS: Readonly<Record<Piece, string>> = { floor: '■', roof: '▲', park: '♣' };

/** The sizes of a cell, in a small window and in a large one. */
const SMALL: Size = { width: 5, height: 2 };
const LARGE: Size = { width: 8, height: 4 };

/** The columns before the first cell and after the last, and the rows over the first. */
const LEFT = 6;
const RIGHT = 4;
const TOP = 2;

/** The rows under the cells: South, the legend, the pieces and the table. */
const BELOW = 8;

/** The colours of a cell's mark, face and edge, by what stands on it. They match the street's. */
const PAINTS = {
	park: [231, 28, 22],
	seen: [16, 222, 179],
	hidden: [231, 60, 59],
	wrong: [231, 160, 88],
} as const;

/** The columns of a seat's name in the table. */
const NAME_WIDTH = 14;

/** What the plan shows besides the view. */
export interface CityPointing extends Audience {
	/** The side whose view is shown. */
	readonly side: number;
	/** The chosen piece under the cursor, while a person is to move, and the same where it is legal. */
	readonly choice?: SkylinersMove;
	readonly ghost?: SkylinersMove;
	/** How a puzzle was answered. The choice is then a move that wins. */
	readonly answer?: PuzzleMarks['answer'];
}

/** The room that the plan and its table take with cells of some size. */
function planSize(cell: Size): Size {
	return { width: LEFT + SIDE * cell.width + RIGHT, height: TOP + SIDE * cell.height + BELOW };
}

/** The least room for them. */
export const PLAN_SIZE = planSize(SMALL);

/** The size of the plan's cells in an area. It grows only where the city beside it stays the wider. */
function cellSize({ width, height }: Size): Size {
	const large = planSize(LARGE);
	return width >= large.width * 2.5 && height >= large.height ? LARGE : SMALL;
}

/** The columns that the plan takes in an area. */
export function planWidth(area: Size): number {
	return planSize(cellSize(area)).width;
}

/** What a cell shows: its height and roof, in brackets if the side sees it, and a plus if the chosen roof or park may go there. */
function cellText(city: City, cell: number, seen: boolean, choice?: SkylinersMove): string {
	const height = city.heights[cell];
	// A floor may go on any open cell, which the legend says once.
	const open = choice && choice.piece !== 'floor' && !refusalOf(city, { piece: choice.piece, cell });
	if (height === 0) return city.closed[cell] ? GLYPHS.park : open ? '+' : '·';
	const building = `${height}${city.closed[cell] ? GLYPHS.roof : open ? '+' : ''}`;
	return seen ? `(${building})` : building;
}

/** A cell's tile, less its mark. With few colours there is none, and only the mark is coloured. */
function lookOf({ depth }: Surface, kind: keyof typeof PAINTS | 'ground', side: number): Omit<Tile, 'mark'> {
	if (kind === 'ground') return { style: PLAIN };
	const [mark, face, edge] = PAINTS[kind];
	if (depth === 256) return { style: ink(mark) | paper(face) | BOLD, edge };
	return { style: { park: GREEN, seen: SEAT_STYLES[side] | BOLD, hidden: PLAIN, wrong: RED | BOLD }[kind] };
}

/** Draws the cells. The others' latest moves are underlined, and a puzzle's wrong answer is crossed. */
function drawCells(surface: Surface, size: Size, { city, turns }: SkylinersView, { choice, side, answer }: CityPointing): void {
	const seen = seenBy(city, side).flat();
	const latest = turns.slice(1 - SEATS.length).map(({ cell }) => cell);
	const [across, down] = markPlace(faceSize(size));
	// The cursor comes last, since its brackets may reach into the next cell.
	for (const cell of range(CELLS).sort((a, b) => Number(a === choice?.cell) - Number(b === choice?.cell))) {
		const [x, y] = [LEFT + (cell % SIDE) * size.width, TOP + Math.floor(cell / SIDE) * size.height];
		const kind = city.heights[cell] === 0 ? (city.closed[cell] ? 'park' : 'ground') : seen.includes(cell) ? 'seen' : 'hidden';
		const pointed = cell === choice?.cell || answer?.cells.includes(cell);
		const wrong = answer?.right === false && cell === answer.answered;
		const look = pointed ? cursorTile(surface) : lookOf(surface, wrong ? 'wrong' : kind, side);
		const text = cellText(city, cell, kind === 'seen', answer ? undefined : choice);
		const mark = pointed ? `[${text}]` : wrong ? `×${text}` : text;
		drawTile(surface, x, y, size, { ...look, mark: '' }, cell);
		surface.put(x + across - (mark.length >> 1), y + down, mark, look.style | (latest.includes(cell) ? UNDERLINE : PLAIN));
	}
}

/** Draws the row letters and column numbers, and a seat at each side. */
function drawEdges(surface: Surface, size: Size, { language }: CityPointing): void {
	const [across, down] = markPlace(faceSize(size));
	const grid = { width: SIDE * size.width - 1, height: SIDE * size.height };
	for (const at of range(SIDE)) {
		surface.put(LEFT + at * size.width + across, 1, String(at + 1), DIM);
		surface.put(LEFT - 2, TOP + at * size.height + down, rowName(at), DIM);
	}
	for (const [seat, name] of words[language].seats.entries()) {
		const style = SEAT_STYLES[seat] | BOLD;
		const top = TOP + ((grid.height - name.length) >> 1);
		if (seat % 2 === 0)
			putCentred(surface.region(LEFT, 0, grid.width, surface.height), seat === 0 ? 0 : TOP + grid.height, name, style);
		else
			for (const [at, letter] of [...name].entries())
				surface.put(seat === 1 ? LEFT + grid.width + 1 : 2, top + at, letter, style);
	}
}

/** Draws the three pieces, the chosen one marked. The mouse reports each as a target after the cells. */
function drawPieces(surface: Surface, { city }: SkylinersView, { choice, language }: CityPointing): void {
	let x = 1;
	for (const [at, piece] of PIECES.entries()) {
		const label = `${at + 1} ${words[language].pieces[piece]}`;
		const chosen = piece === choice?.piece;
		const style = chosen ? INVERSE | BOLD : city.stocks[city.turn][piece] > 0 ? PLAIN : DIM;
		x = surface.put(x, 0, chosen ? `[${label}]` : ` ${label} `, style, CELLS + at);
	}
}

/** Says what the marks on the plan mean. */
function drawLegend(surface: Surface, { choice, answer, side, language }: CityPointing): void {
	const { legend, seats } = words[language];
	const end = surface.put(1, 0, legend.seen(seats[side]), SEAT_STYLES[side]);
	if (answer)
		surface.put(end + 2, 0, answer.cells.includes(answer.answered) ? legend.wins : `${legend.wins} ${legend.wrong}`, DIM);
	else if (choice) surface.put(end + 2, 0, choice.piece === 'floor' ? legend.floor : legend.other, DIM);
}

/** A seat in the table: its side, or its initial and its person's name; then whether it resigned or is the only person. */
function seatLabel(view: SkylinersView, seat: number, audience: Audience): Span[] {
	const { language, names } = audience;
	const { seats, you, gaveUp } = words[language];
	const name = names?.[seat];
	const alone = !name && isOnlyPerson(seat, audience);
	const note = hasResigned(view, seat) ? ` ${gaveUp[wayOut(seat, audience)]}` : alone ? ` ${you}` : '';
	const label = fitText(name ? `${seats[seat][0]} ${name}` : seats[seat], NAME_WIDTH - textWidth(note));
	return [
		[label, SEAT_STYLES[seat] | BOLD],
		[note, DIM],
	];
}

/** Draws each seat's score, what the ghost would do to it, its stock and, in a series, its total. */
function drawTable(surface: Surface, view: SkylinersView, pointing: CityPointing): void {
	const { city, options, earlier } = view;
	const { heads, front } = words[pointing.language];
	const scores = scoresOf(city);
	const changes = pointing.ghost && changesBy(city, pointing.ghost);
	const totals = totalsOf([...earlier, view]);
	const left = 2 + NAME_WIDTH;
	const head = `${heads.sees.padStart(4)}     ${Object.values(GLYPHS).join(' ')} ${options.series ? heads.total : front.stock}`;
	surface.put(left - 1, 0, head, DIM);
	for (const [seat, score] of scores.entries()) {
		const change = changes?.[seat] ?? 0;
		const { floor, roof, park } = city.stocks[seat];
		if (seat === city.turn && !isOver(city)) surface.put(0, seat + 1, '►', SEAT_STYLES[seat]);
		putSpans(surface, 2, seat + 1, seatLabel(view, seat, pointing));
		putSpans(surface, left, seat + 1, [
			[String(score).padStart(3), BOLD],
			[(change === 0 ? '' : ` ${change > 0 ? '+' : ''}${change}`).padEnd(3), change > 0 ? GREEN | BOLD : RED | BOLD],
			[`${String(floor).padStart(3)} ${roof} ${park}`],
			[options.series ? String(totals[seat]).padStart(5) : '', BOLD],
		]);
	}
}

/** Draws the plan and its table at the left of an area. A finished game has no pieces to choose from, and takes a row less. */
export function drawPlan(whole: Surface, view: SkylinersView, pointing: CityPointing): void {
	const size = cellSize(whole);
	const { width, height } = planSize(size);
	const surface = centred(whole.region(0, 0, width, whole.height), { width, height });
	const below = surface.region((width - PLAN_SIZE.width) >> 1, height - BELOW + 1, PLAN_SIZE.width, BELOW - 1);
	drawEdges(surface, size, pointing);
	drawCells(surface, size, view, pointing);
	drawLegend(below, pointing);
	if (pointing.choice) drawPieces(below.region(0, 1, below.width, 1), view, pointing);
	drawTable(below.region(0, isOver(view.city) ? 1 : 2, below.width, 5), view, pointing);
}
