// The final count in words: what each side sees, and for one side at a time how that adds up, line by line.

import { bars } from '../../../core/chart.js';
import type { Audience } from '../../../core/game.js';
import { cellName } from '../../../core/grid.js';
import { fitText, textWidth } from '../../../core/text-width.js';
import { wayOut } from '../../../games/audience.js';
import { leaders, PLAN, SEATS, scoresOf, seenBy } from '../../../games/skyliners/city.js';
import { nameAt, scoresByRound } from '../../../games/skyliners/narrator.js';
import { type SkylinersView, totalsOf, winnersOf } from '../../../games/skyliners/rules.js';
import { lineName } from '../../../games/skyliners/skyline.js';
import { words } from '../../../games/skyliners/words.js';
import { BOLD, DIM, WARNING } from '../../device/style.js';
import type { Span, Surface } from '../../device/surface.js';
import { centred, putSpans, widthOf } from '../widgets.js';
import { SEAT_STYLES } from './plan.js';

/** The rows of the count without its chart, and with it. */
const COUNT_ROWS = 13;
const CHART_ROWS = 3;
const ALL_ROWS = COUNT_ROWS + CHART_ROWS + 2;

/** Where the walk round the sides has got to. */
export interface CountStep {
	/** The side whose lines are told, and how many sides have been counted. */
	readonly side: number;
	readonly counted: number;
}

/** Draws what each side that has been counted sees and, once all have been, who wins. A seat that resigned is no winner, nor is a challenger that ties. */
function drawSides(surface: Surface, game: SkylinersView, { side, counted }: CountStep, audience: Audience): void {
	const { options, earlier, resigned = [] } = game;
	const { count, front, gaveUp } = words[audience.language];
	const scores = scoresOf(game.city);
	const totals = totalsOf([...earlier, game]);
	// After the last game of a series, the winners are those of the whole of it.
	const deciding = earlier.length === SEATS.length - 1 ? totals : scores;
	const [winners, first] = counted < SEATS.length ? [[], []] : [winnersOf(game, deciding), leaders(deciding, resigned)];
	for (const [seat, score] of scores.slice(0, counted).entries()) {
		const note = resigned.includes(seat) ? gaveUp[wayOut(seat, audience)] : first.includes(seat) && count.ties;
		const verdict: Span[] = winners.includes(seat) ? [[' '], [count.wins, WARNING]] : note ? [[` ${note}`, DIM]] : [];
		const whole = nameAt(seat, audience);
		const room = (said: string): number => surface.width - 3 - widthOf([[said], ...verdict]);
		// A long name matters more than the word for what is counted.
		const sees = room(count.sees(score)) >= textWidth(whole) ? count.sees(score) : `${front.sees} ${score}`;
		const said = options.series ? count.series(score, totals[seat]) : sees;
		const [name, told] = [fitText(whole, room(said)), [[` ${said}`] as const, ...verdict]];
		putSpans(surface, 0, seat, [[seat === side ? '► ' : '  ', SEAT_STYLES[seat]], [name, SEAT_STYLES[seat] | BOLD], ...told]);
	}
}

/** Draws the count of a finished game. */
export function drawCount(surface: Surface, game: SkylinersView, step: CountStep, audience: Audience): void {
	const { side } = step;
	const { count, seats, row, column } = words[audience.language];
	const charted = surface.height >= ALL_ROWS;
	const area = centred(surface, { width: surface.width, height: charted ? ALL_ROWS : COUNT_ROWS });
	const seen = seenBy(game.city, side);
	drawSides(area, game, step, audience);
	area.put(2, 5, count.from(seats[side]), SEAT_STYLES[side] | BOLD);
	for (const [line, cells] of seen.entries()) {
		const text = count.line(
			`${side % 2 ? row : column} ${lineName(side, line)}`,
			cells.map((cell) => cellName(cell, PLAN)),
		);
		area.put(2, 6 + line, text);
	}
	area.put(2, 11, count.inAll(seen.map((cells) => cells.length).join(' + '), seen.flat().length), BOLD);
	if (!charted) return;
	const series = scoresByRound(game);
	for (const [at, text] of bars(series[side], Math.max(...series.flat()), CHART_ROWS).entries())
		area.put(2, COUNT_ROWS + 1 + at, text.replace(/./g, '$& '), SEAT_STYLES[side]);
	area.put(2, ALL_ROWS - 1, count.chart(series[side].length), DIM);
}
