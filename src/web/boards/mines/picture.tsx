// Caça-Minas on the home page: a corner of a field in play.
import type { VNode } from 'preact';
import { SHAPES } from './shapes.js';

/** The field, row by row: `#` is hidden, `F` is flagged, `*` is a mine, and the rest are open. */
const ROWS = ['  1F2###', '  113*##', '11  2F3#', 'F1  112#', '#1    1F'];

const INKS: Readonly<Record<string, string>> = {
	1: 'light-dark(#1c5fc4, #7db4ff)',
	2: 'light-dark(#1c7a3c, #6fd693)',
	3: 'light-dark(#c62f28, #ff8c82)',
};

/** One cell, on a square of 32. */
function Cell({ mark }: { mark: string }): VNode {
	const closed = mark === '#' || mark === 'F';
	const ground = mark === '*' ? 'var(--gold)' : 'light-dark(#fffdf8, #1c212c)';
	const lid = mark === 'F' ? 'light-dark(#fbdf9a, #7a6330)' : 'light-dark(#8cc7c6, #36707c)';
	return (
		<>
			<rect x="1" y="1" width="30" height="30" rx="5" style={{ fill: closed ? 'light-dark(#0a6c7480, #1f454e)' : ground }} />
			{closed && <rect x="1" y="1" width="30" height="27.5" rx="5" style={{ fill: lid }} />}
			{mark === 'F' && <path d={SHAPES.pole} style={{ fill: 'var(--ink)' }} />}
			{mark === 'F' && <path d={SHAPES.cloth} style={{ fill: 'light-dark(#d8352a, #ff7a6b)' }} />}
			{mark === '*' && (
				<path d={SHAPES.ball + SHAPES.spikes} fill="#20242e" stroke="#20242e" stroke-width="2" stroke-linecap="round" />
			)}
			{mark === '*' && <path d={SHAPES.gleam} fill="#fff" />}
			{mark in INKS && (
				<text x="16" y="23" text-anchor="middle" font-size="19" font-weight="800" style={{ fill: INKS[mark] }}>
					{mark}
				</text>
			)}
		</>
	);
}

/** The picture. It is only decoration. */
export function MinesPicture(): VNode {
	return (
		<svg viewBox="0 0 320 200" aria-hidden="true">
			<rect width="320" height="200" style={{ fill: 'light-dark(#e6e9dd, #11151c)' }} />
			{ROWS.flatMap((row, y) =>
				[...row].map((mark, x) => (
					<g key={`${x},${y}`} transform={`scale(1.25) translate(${32 * x} ${32 * y})`}>
						<Cell mark={mark} />
					</g>
				)),
			)}
		</svg>
	);
}
