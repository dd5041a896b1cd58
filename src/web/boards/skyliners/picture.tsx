// A small city for the home page, by day or by night with the theme.
import type { VNode } from 'preact';
import { isDark } from '../theme.js';

/** The buildings from the back to the front: the foot of the nearest corner, the floors, the hue, and whether it has a roof. */
const BUILDINGS: readonly (readonly [x: number, y: number, floors: number, hue: number, roofed?: boolean])[] = [
	[160, 122, 4, 42, true],
	[120, 138, 3, 215],
	[200, 138, 4, 14],
	[80, 154, 1, 340, true],
	[240, 154, 2, 172],
	[200, 170, 1, 42, true],
	[120, 170, 1, 14],
];
const TREES = [
	[160, 148],
	[150, 174],
	[169, 178],
];
const STOREY = 17;

/** A fill with its colour by day and by night. */
function fill(day: string, night: string): { fill: string } {
	return { fill: isDark.value ? night : day };
}

/** The picture. */
export function SkylinersPicture(): VNode {
	return (
		<svg viewBox="0 0 320 200" aria-hidden="true">
			<path d="M0 0h320v200H0z" style={fill('#c4e4f5', '#171c3c')} />
			<circle cx="268" cy="42" r="17" style={fill('#ffd978', '#eef0ff')} />
			<path d="M26 58a9 9 0 0 1 7-15 14 14 0 0 1 27-2 9 9 0 0 1 8 17z" style={fill('#ffffff', '#262d57')} />
			<ellipse cx="160" cy="156" rx="150" ry="62" style={fill('#b9d79c', '#1f3b42')} />
			<path d="M160 93l128 51-128 51-128-51z" style={fill('#f1ead9', '#3a435f')} />
			{BUILDINGS.map(([x, y, floors, hue, roofed]) => {
				const height = floors * STOREY;
				const wall = (light: number): { fill: string } => fill(`hsl(${hue} 78% ${light}%)`, `hsl(${hue} 42% ${light - 20}%)`);
				const windows = Array.from({ length: floors }, (_, floor) => {
					const up = -5 - floor * STOREY;
					return `M-5 ${up - 2}l-6-2.4v-8l6 2.4zM-15 ${up - 6}l-6-2.4v-8l6 2.4zM5 ${up - 2}l6-2.4v-8l-6 2.4zM15 ${up - 6}l6-2.4v-8l-6 2.4z`;
				});
				return (
					<g key={`${x} ${y}`} transform={`translate(${x} ${y})`}>
						<path d={`M0 0l-26-10.4v${-height}l26 10.4z`} style={wall(66)} />
						<path d={`M0 0l26-10.4v${-height}l-26 10.4z`} style={wall(54)} />
						<path d={`M0 ${-height}l26-10.4-26-10.4-26 10.4z`} style={wall(78)} />
						<path d={windows.join('')} style={fill('#fffbe3', '#ffeb9e')} />
						{roofed && <path d={`M0 ${-height}l-26-10.4 26-23z`} fill="#e0523a" />}
						{roofed && <path d={`M0 ${-height}l26-10.4-26-23z`} fill="#ad3c30" />}
					</g>
				);
			})}
			{TREES.map(([x, y]) => (
				<g key={x}>
					<path d={`M${x - 1.5} ${y}h3v-10h-3z`} fill="#7a5236" />
					<circle cx={x} cy={y - 14} r="9" style={fill('#4fae5c', '#3d9a6a')} />
				</g>
			))}
		</svg>
	);
}
