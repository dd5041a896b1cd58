// The racers, each a name over a bar of how far they have got.
import type { Language } from '../../../core/language.js';
import { fitText } from '../../../core/text-width.js';
import type { RaceLane } from '../../../games/mines/race/narrator.js';
import { words } from '../../../games/mines/race/words.js';
import { ACCENT, BOLD, DIM, GREEN, PLAIN, RED } from '../../device/style.js';
import type { Span, Surface } from '../../device/surface.js';
import { putSpans } from '../widgets.js';

/** The room for one racer. */
export const LANE = { width: 16, height: 2 };

/** The columns before a name, which mark the viewer's own, and the length of a bar. */
const MARGIN = 2;
const BAR = 9;

/** A racer's bar or, once they have won or are out, the word that says so. */
function progress({ percent, status, out, own }: RaceLane, language: Language): Span[] {
	const word = words[language].statuses[status];
	if (word) return [[word.padEnd(BAR), (out ? RED : GREEN) | BOLD]];
	const full = Math.round((BAR * percent) / 100);
	return [
		['━'.repeat(full), own ? ACCENT : PLAIN],
		['─'.repeat(BAR - full), DIM],
	];
}

/** Draws every racer. */
export function drawLanes(surface: Surface, lanes: readonly RaceLane[], language: Language): void {
	for (const [seat, lane] of lanes.entries()) {
		const y = seat * LANE.height;
		const style = lane.own ? ACCENT | BOLD : lane.out ? DIM : BOLD;
		if (lane.own) surface.put(0, y, '►', ACCENT);
		surface.put(MARGIN, y, fitText(lane.name, LANE.width - MARGIN), style);
		const percent: Span = [`${lane.percent}%`.padStart(LANE.width - MARGIN - BAR), lane.out ? DIM : PLAIN];
		putSpans(surface, MARGIN, y + 1, [...progress(lane, language), percent]);
	}
}
