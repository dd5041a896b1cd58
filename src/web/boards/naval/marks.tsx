// What is drawn on cells: pegs, sights and the merged board's marks. All marks of a kind are one path, which is quick to paint.
import type { VNode } from 'preact';
import { range } from '../../../core/lists.js';
import { stamped, toCell } from './geometry.js';
import { HULLS } from './ship.js';

/** The marks of the merged board, in the order of its legend. */
export const MERGED_MARKS = ['N', '*', '-', 'X', 'n'] as const;

/** A disc round a cell's middle. */
export function disc(radius: number): string {
	return `m${-radius} 0a${radius} ${radius} 0 1 0 ${2 * radius} 0a${radius} ${radius} 0 1 0 ${-2 * radius} 0z`;
}

/** A star of eight points round a cell's middle, and how far out the notches between them are. */
export function star(radius: number, notches = 0.7): string {
	const corners = range(16).map((at) =>
		[Math.sin, Math.cos].map((axis) => axis((at * Math.PI) / 8) * radius * (at % 2 ? notches : 1)),
	);
	const steps = corners.map((corner, at) => corner.map((place, axis) => (place - (corners[at - 1]?.[axis] ?? 0)).toFixed(2)));
	return `m${steps.flat().join(' ')}z`;
}

/** Each kind of mark's shape, under the name that its class has. */
const SHAPES = {
	miss: disc(1.9),
	hit: star(3.6),
	ember: disc(0.9),
	holed: star(1.7),
	last: 'm-4.3-2.3v-2h2m4.6 0h2v2m-6.6 6.6h-2v-2',
	'last-corner': 'm4.3 2.3v2h-2',
	sight: `${disc(4)}m-1.2 0h2m6.4 0h2m-5.2-5.2v2.4m0 5.6v2.4`,
	cross: 'm-2-2l4 4m0-4l-4 4',
	square: 'm-5-5h10v10h-10z',
};

/** A mark on each of some cells. `look` is a further class. */
export function Marks({ kind, cells, look }: { kind: keyof typeof SHAPES; cells: readonly number[]; look?: string }): VNode {
	return <path class={`naval-${kind} ${look ?? ''}`} d={stamped(cells, SHAPES[kind])} />;
}

/** A red star for each hit, and a white disc for each miss. */
export function Pegs({ hits, misses }: { hits: readonly number[]; misses: readonly number[] }): VNode {
	return (
		<>
			<Marks kind="miss" cells={misses} />
			<Marks kind="hit" cells={hits} />
			<Marks kind="ember" cells={hits} />
		</>
	);
}

/** Whether a mark of the merged board stands for a ship of the board's owner. */
export function hasShip(mark: string): boolean {
	return mark === 'N' || mark === 'X' || mark === 'n';
}

/** A merged board: the outlines of its owner's submarines, the pegs of its owner's shots, and the letters of some marks. */
export function Chart({ marks, lettered }: { marks: readonly string[]; lettered: string }): VNode {
	const cellsOf = (wanted: string): number[] => range(marks.length).filter((cell) => wanted.includes(marks[cell]));
	return (
		<>
			{cellsOf('NXn').map((cell) => (
				<path key={cell} class="naval-outline" transform={toCell(cell)} d={HULLS[1]} />
			))}
			<Pegs hits={cellsOf('*X')} misses={cellsOf('-n')} />
			<g>
				{cellsOf(lettered).map((cell) => (
					<text
						key={cell}
						class="naval-letter"
						transform={toCell(cell)}
						{...(marks[cell] === 'N' ? { y: 1.2 } : { x: 3.3, y: 4.5 })}
					>
						{marks[cell]}
					</text>
				))}
			</g>
		</>
	);
}
