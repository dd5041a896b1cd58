// The coach's odds on a sea: each cell's chance of a hit, in per cent, on a tint that is strongest at the highest chance.
import type { VNode } from 'preact';
import { useMemo, useRef } from 'preact/hooks';
import type { Odds } from '../../../core/brain.js';
import { probabilityMark } from '../../../core/language.js';
import { range } from '../../../core/lists.js';
import { CELLS } from '../../../games/naval/fleets.js';
import { stamped } from './geometry.js';
import { Layer } from './sea.js';

/** How many strengths of tint there are. The cells of one strength are one shape, since each element slows the frame. */
const TINTS = 12;

/** A cell's rounded square. */
const SQUARE = 'm-3.7-4.7h7.4q1 0 1 1v7.4q0 1-1 1h-7.4q-1 0-1-1v-7.4q0-1 1-1z';

/** The strokes of each figure, from its middle. A hundred numbers as text take most of a frame to lay out and paint. */
const FIGURES: Readonly<Record<string, string>> = {
	0: 'm-.85-.6a.85 .9 0 0 1 1.7 0v1.2a.85 .9 0 0 1-1.7 0z',
	1: 'm-.6-.9l.8-.6v3',
	2: 'm-.8-.8c.1-1 1.7-.9 1.6.2q0 .6-1.6 2.1h1.7',
	3: 'm-.75-1.1c.6-.8 1.6-.3 1.5.3q0 .7-.9.75q1 0 1 .8c0 .8-1.2 1-1.7.35',
	4: 'm.5 1.5v-3l-1.45 2.15h1.9',
	5: 'm.7-1.5h-1.3l-.15 1.3c2-.7 2.2 2.4-.05 1.5',
	6: 'm.5-1.5q-1.35.2-1.35 2.1a.85 .9 0 1 0 .01-.13',
	7: 'm-.85-1.5h1.7l-1.1 3',
	8: 'm0-.15a.72 .68 0 1 1 .01 0a.85 .83 0 1 1-.02 0',
	9: 'm-.5 1.5q1.35-.2 1.35-2.1a.85 .9 0 1 0-.01.13',
};

/** How far a figure's middle is from the next one's. */
const ADVANCE = 2.6;

/** The tints under some chances. */
function tintsOf(chances: Odds['chances']): VNode[] {
	const highest = Math.max(Number.MIN_VALUE, ...chances.map((chance) => chance ?? 0));
	const shapes = range(TINTS + 1).map(() => '');
	for (const cell of range(CELLS)) shapes[Math.round((TINTS * (chances[cell] ?? 0)) / highest)] += stamped([cell], SQUARE);
	return shapes.slice(1).map((shape, at) => <path key={at} class="naval-heat" d={shape} fill-opacity={(at + 1) / TINTS} />);
}

/** The figures of some chances, as one path. */
function figuresOf(chances: Odds['chances']): VNode {
	const strokes = chances.flatMap((chance, cell) => {
		const figures = chance === null ? [] : [...probabilityMark(chance, '100').trim()];
		return figures.map((figure, at) => stamped([cell], `m${(at - (figures.length - 1) / 2) * ADVANCE} 0${FIGURES[figure]}`));
	});
	return <path class="naval-chance" d={strokes.join('')} />;
}

/** The odds. Until a new position's have come the last ones stay, faded, so that the sea does not flash. */
export function Heat({ odds }: { odds?: Odds }): VNode {
	const last = useRef(odds);
	last.current = odds ?? last.current;
	const chances = last.current?.chances;
	const drawing = useMemo(() => chances && [tintsOf(chances), figuresOf(chances)], [chances]);
	return <Layer class={odds ? 'naval-odds' : 'naval-odds naval-stale'}>{drawing}</Layer>;
}
