// Skyliners as lines of text and as JSON.
import type { Json } from '../../core/brain.js';
import { bars } from '../../core/chart.js';
import { eventsOfType, type GameEvent } from '../../core/events.js';
import type { Audience, Narrator } from '../../core/game.js';
import { cellName, labelledRows } from '../../core/grid.js';
import { capital, type Language } from '../../core/language.js';
import { range } from '../../core/lists.js';
import { ok, type Result, refuse } from '../../core/result.js';
import { alignColumns, firstWord } from '../../core/text.js';
import { isElsewhere, isOnlyPerson, waitingFor, wayOut } from '../audience.js';
import {
	CELLS,
	type City,
	isEnding,
	isOver,
	leaders,
	mostMovesLeft,
	PIECES,
	PLAN,
	refusalOf,
	SEATS,
	SIGHT,
	scoresOf,
	seenBy,
} from './city.js';
import type { SkylinersEvent } from './events.js';
import { guideStepOf } from './guide.js';
import { cityRows, formatMove, parseSeat } from './notation.js';
import { type CityGame, hasResigned, outcome, roundOf, type SkylinersView, totalsOf, winnersOf } from './rules.js';
import { lineName, skyline } from './skyline.js';
import { words } from './words.js';

/** The most rows that a skyline takes in the line mode. */
const SKYLINE_ROWS = 10;

/** Each seat's score at the end of each round. */
export function scoresByRound({ turns }: CityGame): number[][] {
	const roundEnds = turns.filter((_, at) => (at + 1) % SEATS.length === 0);
	return SEATS.map((_, seat) => roundEnds.map(({ scores }) => scores[seat]));
}

/** What a seat is called: by its person's name, or else by its side. */
export function nameAt(seat: number, { language, names }: Audience): string {
	return names?.[seat] ?? words[language].seats[seat];
}

/** A seat's skyline, and in words what it sees in each line. */
function cityView(city: City, seat: number, language: Language): string[] {
	const messages = words[language];
	const byRow = seat % 2 === 1;
	const names = SIGHT[seat].map((_, line) => lineName(seat, line));
	const sentences = seenBy(city, seat).map((cells, line) =>
		messages.inLine(
			`${byRow ? messages.row : messages.column} ${names[line]}`,
			cells.map((cell) => messages.building(cellName(cell, PLAN), city.heights[cell])),
		),
	);
	const drawing = [...skyline(city, seat, SKYLINE_ROWS), ` ${names.join('   ')}`].map((row) => `  ${row}`.trimEnd());
	return [`${messages.viewFrom(messages.seats[seat], scoresOf(city)[seat])}:`, ...drawing, ...sentences];
}

/** Where each piece of the seat to move may go, by the shorter of two lists. */
function openCells(city: City, language: Language): string[] {
	const messages = words[language];
	return PIECES.filter((piece) => city.stocks[city.turn][piece] > 0).map((piece) => {
		const [open, shut] = [true, false].map((wanted) =>
			range(CELLS).flatMap((cell) => (!refusalOf(city, { piece, cell }) === wanted ? cellName(cell, PLAN) : [])),
		);
		return messages.openTo(
			messages.pieces[piece],
			shut.length < open.length ? `${messages.anyBut} ${shut.join(' ')}` : open.join(' ') || messages.nowhere,
		);
	});
}

/** The plan, and each seat's score and stock. Names come last, where their width moves no column. */
export function planLines(city: City, language: Language, totals?: readonly number[], names?: Audience['names']): string[] {
	const { seats, heads } = words[language];
	const rows = scoresOf(city).map((score, seat) => [
		seats[seat],
		score,
		...PIECES.map((piece) => city.stocks[seat][piece]),
		...(totals ? [totals[seat]] : []),
		names?.[seat] ?? '',
	]);
	const head = ['', heads.sees, heads.floors, heads.roofs, heads.parks, totals ? heads.total : ''];
	return [...labelledRows(cityRows(city)), ...alignColumns([head, ...rows.map((row) => row.map(String))])];
}

/** The final count: every seat's view, and a chart of the scores by round. */
function finalCount(game: SkylinersView, audience: Audience): string[] {
	const { language } = audience;
	const messages = words[language];
	const series = scoresByRound(game);
	const chart = series.map((scores, seat) => [
		messages.seats[seat],
		bars(scores, Math.max(...series.flat()), 1)[0],
		scores.join(' '),
		hasResigned(game, seat) ? messages.gaveUp[wayOut(seat, audience)] : '',
	]);
	return [
		`${messages.finalCount}:`,
		...SEATS.flatMap((_, seat) => cityView(game.city, seat, language)),
		`${capital(messages.heads.byRound)}:`,
		...alignColumns(chart),
	];
}

/** The round, and in a series the game. */
export function progressOf(view: SkylinersView, language: Language): string[] {
	const messages = words[language];
	return [...(view.options.series ? [messages.gameOf(view.earlier.length + 1)] : []), messages.round(roundOf(view))];
}

/** The position and the mover's view of it; at the end, the final count. */
function board(view: SkylinersView, audience: Audience): string[] {
	const { language, names } = audience;
	const { city } = view;
	const messages = words[language];
	const totals = view.options.series ? totalsOf([...view.earlier, view]) : undefined;
	const turn = isOver(city) ? [] : [messages.toMove(messages.seats[city.turn])];
	const below = isOver(city)
		? finalCount(view, audience)
		: [...cityView(city, city.turn, language), ...openCells(city, language)];
	return [capital([...progressOf(view, language), ...turn].join(', ')), ...planLines(city, language, totals, names), ...below];
}

/** The sentence that names the winners by some scores, of whom there are none if every seat resigned. */
export function winnersText(view: SkylinersView, scores: readonly number[], series: boolean, audience: Audience): string {
	const messages = words[audience.language];
	const winners = winnersOf(view, scores);
	if (winners.length === 0) return messages.nobodyWins;
	const names = winners.map((seat) => nameAt(seat, audience));
	const tied = leaders(scores, view.resigned).find((seat) => !winners.includes(seat));
	if (tied !== undefined) return messages.onlyTies(nameAt(tied, audience), names, scores[tied]);
	return messages.winners(names, scores[winners[0]], series);
}

/** Who resigned, the moves made, and the result of any game of a series that they ended. */
function news(events: readonly GameEvent<SkylinersEvent>[], view: SkylinersView, audience: Audience): string[] {
	const messages = words[audience.language];
	const moverAt = (seat: number): string =>
		hasResigned(view, seat) ? messages.computerFor(messages.seats[seat]) : nameAt(seat, audience);
	return events.flatMap((event) => {
		if (event.type === 'resigned')
			return messages[wayOut(event.seat, audience)](messages.seats[event.seat], audience.names?.[event.seat]);
		if (event.type === 'placed') return messages.played(moverAt(event.seat), event.piece, cellName(event.cell, PLAN));
		return event.type === 'city-finished' && event.goesOn ? winnersText(view, event.scores, false, audience) : [];
	});
}

/** The step, the notice of the last round, whose turn it is and a challenger's task; at the end, the winners. */
function prompt(view: SkylinersView, audience: Audience): string {
	const { language, players } = audience;
	const messages = words[language];
	if (isOver(view.city)) return winnersText(view, totalsOf([...view.earlier, view]), view.options.series, audience);
	const step = players[0] === 'human' && guideStepOf(view);
	if (step) return messages.guideSteps[step.name](cellName(step.move.cell, PLAN));
	const personToMove = players[view.city.turn] === 'human' && !hasResigned(view, view.city.turn);
	const [side, name] = [messages.seats[view.city.turn], audience.names?.[view.city.turn]];
	// An English sentence starts with the name, which stays as its owner wrote it.
	const toMove = language === 'en' ? messages.toMove(side, name) : capital(messages.toMove(side, name));
	const here = isOnlyPerson(view.city.turn, audience) ? messages.yourTurn(side) : `${toMove}.`;
	const call = isElsewhere(view.city.turn, audience) ? waitingFor([view.city.turn], messages.seats, audience) : here;
	const task = view.city.turn === view.challenger ? ` ${messages.winAlone(mostMovesLeft(view.city))}` : '';
	const turn = personToMove ? call + task : '';
	return (isEnding(view.city) ? `${messages.lastRound} ${turn}` : turn).trim();
}

/** Answers `view north`; without a side, the viewer's own. */
function look(command: string, view: SkylinersView, { language }: Audience): Result<string[]> | undefined {
	const [word, side] = firstWord(command);
	if (word !== 'view' && word !== 'vista') return undefined;
	const seat = side ? parseSeat(side.replace(/^(do|from) /, '')) : view.seat;
	return seat === undefined ? refuse('bad-side', { text: side }) : ok(cityView(view.city, seat, language));
}

/** One value for each seat, by its name. */
export function bySeat<Value>(values: readonly Value[]): Record<string, Value> {
	return Object.fromEntries(SEATS.map((seat, at) => [seat, values[at]]));
}

/** The state for programs. */
function json(view: SkylinersView, events: readonly GameEvent<SkylinersEvent>[]): Json {
	const { city, earlier, options } = view;
	const result = outcome(view);
	const finished = result ? [...earlier, view] : earlier;
	const series = {
		game: earlier.length + 1,
		results: finished.map((game) => bySeat(scoresOf(game.city))),
		totals: bySeat(totalsOf(finished)),
	};
	return {
		game: 'skyliners',
		status: result ? 'over' : 'playing',
		turn: SEATS[city.turn],
		round: roundOf(view),
		board: cityRows(city).map((row) => row.join(' ')),
		stock: bySeat(city.stocks.map(({ floor, roof, park }) => ({ floors: floor, roofs: roof, parks: park }))),
		visible: bySeat(scoresOf(city)),
		lastRound: isEnding(city),
		last: eventsOfType(events, 'placed').map((placed) => ({ by: placed.seat, move: formatMove(placed) })),
		...(view.resigned && { resigned: view.resigned.map((seat) => SEATS[seat]) }),
		...(view.challenger !== undefined && { challenger: SEATS[view.challenger] }),
		...(options.series && { series }),
		...(result && { winners: result.winners.map((seat) => SEATS[seat]) }),
	};
}

export const narrator: Narrator<SkylinersView, SkylinersEvent> = { board, news, prompt, look, json };
