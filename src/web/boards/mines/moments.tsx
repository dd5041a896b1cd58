// What moves on the field after a move. It is all drawn over the new position, so that it never holds up the next.
import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { eventsOfType, type GameEvent } from '../../../core/events.js';
import { range } from '../../../core/lists.js';
import type { MinesEvent } from '../../../games/mines/events.js';
import { HIDDEN } from '../../../games/mines/field.js';
import type { MinesView } from '../../../games/mines/rules.js';
import { isStill } from '../motion.js';
import { cornerOf, fillOf, outlineOf, SHAPES, UNIT } from './shapes.js';

/** A flood's lids fade in at most so many rings, each at least so many cells wide. The stylesheet times them. */
const RINGS = { most: 6, least: 1.5 };

/** How many sparks fly from a blast or a win. */
const SPARKS = 18;

interface MomentProps {
	readonly view: MinesView;
	readonly events: readonly GameEvent<MinesEvent>[];
}

/** The cells that a move has uncovered, in rings by their distance from it. The end uncovers the mines that had no flag. */
function ringsOf({ view: { width, last = 0, marks, layout }, events }: MomentProps): number[][] {
	let uncovered = eventsOfType(events, 'opened')[0]?.cells ?? [];
	if (layout && events.some(({ type }) => type === 'ended'))
		uncovered = [...uncovered, ...range(marks.length).filter((cell) => layout[cell] && marks[cell] === HIDDEN)];
	const [column, row] = [last % width, Math.floor(last / width)];
	const distances = uncovered.map((cell) => Math.hypot((cell % width) - column, Math.floor(cell / width) - row));
	const breadth = Math.max(RINGS.least, Math.max(...distances) / RINGS.most);
	const rings = range(RINGS.most + 1).map((): number[] => []);
	for (const [at, cell] of uncovered.entries()) rings[Math.min(RINGS.most, Math.ceil(distances[at] / breadth))].push(cell);
	// The cell of the move itself has no lid.
	return rings.slice(1).filter((cells) => cells.length > 0);
}

/** The lids of the uncovered cells, which fade in a wave from the move. Only their opacity changes, which takes no frame of the page's. */
export function Flood({ view, events }: MomentProps): VNode | null {
	return useMemo(() => {
		const rings = ringsOf({ view, events });
		if (rings.length === 0 || isStill()) return null;
		return (
			<g key={view.clicks} class={view.end ? 'mines-lids mines-last' : 'mines-lids'} fill={fillOf('hidden')}>
				{rings.map((cells, at) => (
					<path key={at} d={outlineOf(cells, view.width)} style={{ '--ring': at }} />
				))}
			</g>
		);
	}, [events]);
}

/** A wave and sparks from a blast or from the move that won, and a ring from a flag as it is planted. */
export function Moment({ view, events }: MomentProps): VNode | null {
	return useMemo(() => {
		const ended = eventsOfType(events, 'ended').at(0)?.end;
		const kind = ended === 'mine' || ended === 'won' ? ended : undefined;
		const planted = eventsOfType(events, 'flag').some(({ on, cell }) => on && cell === view.last);
		const cell = view.blast ?? view.last;
		if (cell === undefined || !(kind || planted) || isStill()) return null;
		const [x, y] = cornerOf(cell, view.width).map((at) => at + UNIT / 2);
		return (
			<g key={view.clicks} class="mines-moment" data-kind={kind ?? 'flag'} transform={`translate(${x} ${y})`}>
				<circle r={UNIT / 2} />
				{range(kind ? SPARKS : 0).map((spark) => (
					<path
						key={spark}
						d={SHAPES.spark}
						style={{ '--turn': `${spark / SPARKS}turn`, '--far': `${70 + ((spark * 47) % 90)}px` }}
					/>
				))}
			</g>
		);
	}, [events]);
}
