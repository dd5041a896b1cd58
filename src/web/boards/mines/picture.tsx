// Caça-Minas on the home page: a corner of a field in play.
import type { VNode } from 'preact';
import type { CellFace } from '../../../games/mines/faces.js';
import { isDark } from '../theme.js';
import { Face } from './faces.js';

/** The field, row by row, and the face of each mark that is no number. */
const ROWS = ['001F2###', '00113*##', '11002F3#', 'F100112#', '#100001F'];
const FACES: Readonly<Record<string, CellFace>> = { '#': 'hidden', F: 'flag', '*': 'mine' };

/** The picture. It is only decoration. */
export function MinesPicture(): VNode {
	return (
		<svg viewBox="0 0 320 200" aria-hidden="true">
			<rect width="320" height="200" fill={isDark.value ? '#11151c' : '#e6e9dd'} />
			{ROWS.flatMap((row, y) =>
				[...row].map((mark, x) => (
					<g key={`${x},${y}`} transform={`scale(1.25) translate(${32 * x} ${32 * y})`}>
						<Face face={FACES[mark] ?? Number(mark)} />
					</g>
				)),
			)}
		</svg>
	);
}
