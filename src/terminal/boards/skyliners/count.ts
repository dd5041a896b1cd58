// The final count: each seat's skyline and its sum, over a chart of its score by round.
import { bars } from '../../../core/chart.js';
import type { Audience } from '../../../core/game.js';
import { fitText } from '../../../core/text-width.js';
import { leaders, SEATS, scoresOf, seenBy } from '../../../games/skyliners/city.js';
import { nameAt, scoresByRound } from '../../../games/skyliners/narrator.js';
import { type SkylinersView, totalsOf } from '../../../games/skyliners/rules.js';
import { skyline } from '../../../games/skyliners/skyline.js';
import { words } from '../../../games/skyliners/words.js';
import { BOLD, DIM, INVERSE } from '../../device/style.js';
import type { Surface } from '../../device/surface.js';
import { centred } from '../widgets.js';
import { SEAT_STYLES } from './plan.js';

/** The columns of a seat's panel, and the rows of its skyline and of its chart. */
const PANEL = 20;
const SKYLINE_ROWS = 8;
const CHART_ROWS = 3;

/** The columns of a line of a skyline, narrow enough to leave a wide street between two seats' skylines. */
const LINE_WIDTH = 2;

/** Draws the count of a finished game; in a series, the totals too. A seat that resigned is no winner. */
export function drawCount(surface: Surface, game: SkylinersView, audience: Audience): void {
	const { options, earlier, resigned = [] } = game;
	const messages = words[audience.language];
	const area = centred(surface, { width: SEATS.length * PANEL, height: 20 });
	const scores = scoresOf(game.city);
	const totals = totalsOf([...earlier, game]);
	// After the last game of a series, the winners are those of the whole of it.
	const winners = leaders(earlier.length === SEATS.length - 1 ? totals : scores, resigned);
	const series = scoresByRound(game);
	const top = Math.max(...series.flat());
	const street = 3 + SKYLINE_ROWS;
	for (const [seat, score] of scores.entries()) {
		const panel = area.region(seat * PANEL + 1, 0, PANEL - 3, area.height);
		const style = SEAT_STYLES[seat];
		const won = winners.includes(seat);
		const title = `${won ? '◆ ' : ''}${fitText(nameAt(seat, audience), panel.width - 5)} ${score}`;
		panel.put(0, 0, title, style | BOLD | (won ? INVERSE : 0));
		const notes = [audience.names?.[seat] && messages.seats[seat], resigned.includes(seat) && messages.gaveUp];
		panel.put(0, 1, notes.filter(Boolean).join(', '), DIM);
		const rows = skyline(game.city, seat, SKYLINE_ROWS, LINE_WIDTH);
		for (const [at, row] of rows.entries()) {
			const y = street - rows.length + at;
			panel.put(0, y, row, style);
			for (const height of row.matchAll(/\d+/g)) panel.put(height.index, y, height[0], style | INVERSE);
		}
		const counts = seenBy(game.city, seat).map((cells) => cells.length);
		panel.put(1, street, counts.join(' +'));
		if (options.series) panel.put(0, street + 2, `${messages.heads.total} ${totals[seat]}`, BOLD);
		for (const [at, row] of bars(series[seat], top, CHART_ROWS).entries()) panel.put(0, street + 4 + at, row, style);
		panel.put(0, street + 4 + CHART_ROWS, messages.roundSpan(series[seat].length), DIM);
	}
}
