// The fleets' state: which ships are afloat, sunk or still to place.
import { range } from '../../../core/lists.js';
import { padText } from '../../../core/text-width.js';
import { FLEETS, type FleetName, type ShipKind, sizeOf } from '../../../games/naval/fleets.js';
import { DIM, PLAIN, RED } from '../../device/style.js';
import type { Span, Style, Surface } from '../../device/surface.js';
import { putSpans, widthOf } from '../widgets.js';

/** How the ships that are no longer in a roster's list look: their glyph and its style. */
export const SUNK: Span = ['✕', RED];
export const PLACED: Span = ['·', DIM];

/** The column where the ships start, after their label. */
const SHIPS_AT = 13;

/**
 * Draws a fleet, a line for each kind of ship or, where there are too few lines, as many on each as fit. Those in `left` are
 * whole, and the others look like `gone`.
 */
export function drawRoster(
	surface: Surface,
	fleet: FleetName,
	left: readonly ShipKind[],
	gone: Span,
	names: Readonly<Record<ShipKind, string>>,
	style: Style = PLAIN,
): void {
	const kinds = [...new Set(FLEETS[fleet])];
	const listed = kinds.length <= surface.height;
	let [x, y] = [0, 0];
	for (const kind of kinds) {
		const [total, whole] = [FLEETS[fleet], left].map((list) => list.filter((each) => each === kind).length);
		const ships = range(total).map((at): Span => {
			const [glyph, look] = at < whole ? ['■', style] : gone;
			return [` ${glyph.repeat(sizeOf(kind))}`, look];
		});
		const spans: Span[] = [[padText(names[kind], listed ? SHIPS_AT - 1 : 0), whole > 0 ? PLAIN : DIM], ...ships];
		if (x > 0 && (listed || x + widthOf(spans) > surface.width)) [x, y] = [0, y + 1];
		putSpans(surface, x, y, spans);
		x += widthOf(spans) + 2;
	}
}
