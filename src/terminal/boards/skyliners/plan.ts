// The plan from above, the choice of piece, and the table of scores and stocks.
import type { Audience } from '../../../core/game.js';
import { rowName } from '../../../core/grid.js';
import { range } from '../../../core/lists.js';
import { fitText, textWidth } from '../../../core/text-width.js';
import { isOnlyPerson } from '../../../games/audience.js';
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
import { BOLD, DIM, GREEN, INVERSE, ink, PLAIN, RED, UNDERLINE } from '../../device/style.js';
import type { Span, Style, Surface } from '../../device/surface.js';
import { putSpans, widthOf } from '../widgets.js';

/** Each seat's colour, chosen to read on light and dark backgrounds. */
export const SEAT_STYLES: readonly Style[] = [38, 208, 170, 70].map(ink);

export const PLAN_SIZE = { width: 35, height: 20 };

const GLYPHS: Readonly<Record<Piece, string>> = { floor: '■', roof: '▲', park: '♣' };

/** The columns that a cell takes, and the column of the first. */
const PITCH = 5;
const LEFT = 5;

/** The columns of a seat's name in the table. */
const NAME_WIDTH = 14;

/** What the plan shows besides the view. */
export interface CityPointing extends Audience {
	/** The side whose view is shown. */
	readonly side: number;
	/** The chosen piece under the cursor, while a person is to move, and the same where it is legal. */
	readonly choice?: SkylinersMove;
	readonly ghost?: SkylinersMove;
}

/** A cell's height and roof, in brackets of the side's colour if that side sees it. */
function cellSpans(city: City, cell: number, seenStyle?: Style): Span[] {
	const height = city.heights[cell];
	if (height === 0) return [city.closed[cell] ? [GLYPHS.park, GREEN] : ['·', DIM]];
	const building: Span[] = [[String(height), seenStyle ?? PLAIN], ...(city.closed[cell] ? [[GLYPHS.roof, RED] as const] : [])];
	return seenStyle === undefined ? building : [['(', seenStyle], ...building, [')', seenStyle]];
}

/** Draws the cells. The others' latest moves are underlined, and a plus marks where a roof or a park may go. */
function drawCells(surface: Surface, { city, turns }: SkylinersView, { choice, side }: CityPointing): void {
	const seen = seenBy(city, side).flat();
	const latest = turns.slice(1 - SEATS.length).map(({ cell }) => cell);
	const place = (cell: number): [number, number] => [LEFT + (cell % SIDE) * PITCH, 2 + Math.floor(cell / SIDE) * 2];
	for (const cell of range(CELLS)) surface.put(...place(cell), ' '.repeat(PITCH), PLAIN, cell);
	// The cursor comes last, since its brackets may reach into the next cell.
	for (const cell of range(CELLS).sort((a, b) => Number(a === choice?.cell) - Number(b === choice?.cell))) {
		const [x, y] = place(cell);
		const spans = cellSpans(city, cell, seen.includes(cell) ? SEAT_STYLES[side] | BOLD : undefined);
		// A floor may go on any open cell, which the legend says once.
		const open = choice && choice.piece !== 'floor' && !refusalOf(city, { piece: choice.piece, cell });
		if (open) spans.splice(city.heights[cell] > 0 ? spans.length : 0, 1, ['+', GREEN | BOLD]);
		const left = x + Math.min(seen.includes(cell) ? 1 : 2, PITCH - widthOf(spans));
		const mark = latest.includes(cell) ? UNDERLINE : PLAIN;
		const marked = spans.map(([text, style = PLAIN]): Span => [text, style | mark]);
		if (cell === choice?.cell) surface.put(left - 1, y, `[${spans.map(([text]) => text).join('')}]`, INVERSE | BOLD);
		else putSpans(surface, left, y, marked);
	}
}

/** Draws the row letters and column numbers, and a seat at each side. */
function drawEdges(surface: Surface, { language }: CityPointing): void {
	const { seats } = words[language];
	for (const at of range(SIDE)) {
		surface.put(LEFT + at * PITCH + 2, 1, String(at + 1), DIM);
		surface.put(LEFT - 2, 2 + at * 2, rowName(at), DIM);
	}
	for (const [seat, name] of seats.entries()) {
		const style = SEAT_STYLES[seat] | BOLD;
		if (seat % 2 === 0) surface.put(LEFT + 10, seat === 0 ? 0 : 11, name, style);
		else for (const [at, letter] of [...name].entries()) surface.put(seat === 1 ? LEFT + 27 : 1, 4 + at, letter, style);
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
function drawLegend(surface: Surface, { choice, side, language }: CityPointing): void {
	const { legend, seats } = words[language];
	const end = surface.put(1, 0, legend.seen(seats[side]), SEAT_STYLES[side]);
	if (choice) surface.put(end + 2, 0, choice.piece === 'floor' ? legend.floor : legend.other, DIM);
}

/** A seat in the table: its side, or its initial and its person's name; then whether it resigned or is the only person. */
function seatLabel(view: SkylinersView, seat: number, audience: Audience): Span[] {
	const { language, names } = audience;
	const { seats, you, gaveUp } = words[language];
	const name = names?.[seat];
	const alone = !name && isOnlyPerson(seat, audience);
	const note = hasResigned(view, seat) ? ` ${gaveUp}` : alone ? ` ${you}` : '';
	const label = fitText(name ? `${seats[seat][0]} ${name}` : seats[seat], NAME_WIDTH - textWidth(note));
	return [
		[label, SEAT_STYLES[seat] | BOLD],
		[note, DIM],
	];
}

/** Draws each seat's score, what the ghost would do to it, its stock and, in a series, its total. */
function drawTable(surface: Surface, view: SkylinersView, pointing: CityPointing): void {
	const { city, options, earlier } = view;
	const { heads } = words[pointing.language];
	const scores = scoresOf(city);
	const changes = pointing.ghost && changesBy(city, pointing.ghost);
	const totals = totalsOf([...earlier, view]);
	const left = 2 + NAME_WIDTH;
	const head = `${heads.sees.padStart(4)}     ${Object.values(GLYPHS).join(' ')} ${options.series ? heads.total : ''}`;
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

/** Draws the whole left side of the screen. */
export function drawPlan(surface: Surface, view: SkylinersView, pointing: CityPointing): void {
	drawEdges(surface, pointing);
	drawCells(surface, view, pointing);
	drawLegend(surface.region(0, 12, PLAN_SIZE.width, 1), pointing);
	if (pointing.choice) drawPieces(surface.region(0, 13, PLAN_SIZE.width, 1), view, pointing);
	drawTable(surface.region(0, 15, PLAN_SIZE.width, 5), view, pointing);
}
