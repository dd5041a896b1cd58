// What moves on the field after a move. It is all drawn over the new position, so that it never holds up the next.
import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { eventsOfType, type GameEvent } from '../../../core/events.js';
import { range } from '../../../core/lists.js';
import type { MinesEvent } from '../../../games/mines/events.js';
import { HIDDEN } from '../../../games/mines/field.js';
import type { MinesView } from '../../../games/mines/rules.js';
import { isStill } from '../motion.js';
import { cornerOf, fillOf, SHAPES, squaresOf, UNIT } from './shapes.js';

/** A flood's milliseconds: from one cell to the next, at most to its far end, the same for the mines at the end, and for a lid to shrink. */
const FLOOD = { step: 22, longest: 260, longestAtEnd: 700, lid: 140 };

/** How many sparks fly from a blast or a win. */
const SPARKS = 18;

interface MomentProps {
	readonly view: MinesView;
	readonly events: readonly GameEvent<MinesEvent>[];
}

/** The cells that a move has uncovered, in rings by their distance from it. The end uncovers the mines that had no flag. */
function ringsOf({ view: { width, last = 0, marks, layout }, events }: MomentProps): number[][] {
	const uncovered = eventsOfType(events, 'opened').flatMap(({ cells }) => cells);
	if (layout && events.some(({ type }) => type === 'ended'))
		uncovered.push(...range(marks.length).filter((cell) => layout[cell] && marks[cell] === HIDDEN));
	const rings: number[][] = [];
	for (const cell of uncovered) {
		const away = Math.round(Math.hypot((cell % width) - (last % width), Math.floor(cell / width) - Math.floor(last / width)));
		rings[away] ??= [];
		rings[away].push(cell);
	}
	return rings;
}

/** The lids of the uncovered cells, which shrink away in a wave from the move. A new move ends the last one's wave. */
export function Flood(props: MomentProps): VNode {
	const { view, events } = props;
	const [whole, shrinking] = [useRef<SVGPathElement>(null), useRef<SVGPathElement>(null)];
	useLayoutEffect(() => {
		const rings = isStill() ? [] : ringsOf(props);
		const step = view.end
			? Math.min(2 * FLOOD.step, FLOOD.longestAtEnd / rings.length)
			: Math.min(FLOOD.step, FLOOD.longest / rings.length);
		// The nearest lids are half gone by the first frame, so that the next move need not wait for them.
		const start = performance.now() - step - FLOOD.lid / 2;
		let frame = 0;
		const draw = (): void => {
			const ms = performance.now() - start;
			const outlines = ['', ''];
			rings.forEach((cells, away) => {
				const gone = (ms - away * step) / FLOOD.lid;
				if (gone < 1 && away > 0)
					outlines[Number(gone > 0)] += squaresOf(cells, view.width, gone > 0 ? 2 + Math.round(14 * gone) : 0);
			});
			whole.current?.setAttribute('d', outlines[0]);
			shrinking.current?.setAttribute('d', outlines[1]);
			if (outlines.some(Boolean)) frame = requestAnimationFrame(draw);
		};
		draw();
		return () => cancelAnimationFrame(frame);
	}, [events]);
	return (
		<g data-face="hidden">
			<path ref={whole} fill={fillOf('hidden')} />
			<path ref={shrinking} class="mines-top" />
		</g>
	);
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
