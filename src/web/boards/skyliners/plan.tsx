// The plan of the city, with north at the top: the grid that is played on.
import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { cellName } from '../../../core/grid.js';
import type { Language } from '../../../core/language.js';
import { chunk, range } from '../../../core/lists.js';
import { CELLS, changesBy, PLAN, refusalOf, SEATS, SIDE, seenBy } from '../../../games/skyliners/city.js';
import type { CityGame } from '../../../games/skyliners/rules.js';
import { words } from '../../../games/skyliners/words.js';
import { PieceIcon } from './piece-icon.js';
import type { PieceChoice } from './use-choice.js';
import { boardWords, signed } from './words.js';

interface Props {
	readonly game: CityGame;
	/** The seat whose buildings are marked as seen. */
	readonly side: number;
	readonly choice: PieceChoice;
	readonly language: Language;
}

/** A cell's name for a screen reader: what stands there, whether it is seen, and what the chosen piece would do. */
function describe(cell: number, seen: boolean, open: boolean, { game: { city }, side, choice, language }: Props): string {
	const { seats, pieces } = words[language];
	const messages = boardWords[language];
	const [height, closed] = [city.heights[cell], city.closed[cell]];
	const building = [
		messages.height(height),
		closed && messages.roofed,
		(seen ? messages.seenBy : messages.hiddenFrom)(seats[side]),
	];
	const changes = (open ? changesBy(city, { piece: choice.piece, cell }) : []).flatMap((change, seat) =>
		change ? `${seats[seat]} ${signed(change)}` : [],
	);
	return [
		cellName(cell, PLAN),
		...(height > 0 ? building : [closed ? pieces.park : messages.ground]),
		cell === choice.suggested && messages.suggested,
		open && messages.mayGo(pieces[choice.piece], changes.join(', ')),
	]
		.filter(Boolean)
		.join(', ');
}

/** The plan: each height, what the viewer sees, and where the chosen piece may go. */
export function Plan(props: Props): VNode {
	const { game, side, choice, language } = props;
	const { city, turns } = game;
	const { active, grid, piece, ghost, suggested } = choice;
	// A click does not say in every browser what made it; the press before it does.
	const byFinger = useRef(false);
	const seen = seenBy(city, side).flat();

	const drawCell = (cell: number): VNode => {
		const [height, closed] = [city.heights[cell], city.closed[cell]];
		const open = active && !refusalOf(city, { piece, cell });
		const marks = {
			built: height > 0,
			park: closed && height === 0,
			seen: seen.includes(cell),
			open,
			cursor: cell === grid.cursor,
			ghost: cell === ghost?.cell,
			suggested: cell === suggested,
			latest: cell === turns.at(-1)?.cell,
		};
		const classes = Object.entries(marks).flatMap(([mark, on]) => (on ? `is-${mark}` : []));
		return (
			// biome-ignore lint/a11y: the grid takes the focus and the keys for its cells, which a table could not lay out
			<div
				key={cell}
				id={grid.idOf(cell)}
				role="gridcell"
				class={`sky-cell ${classes.join(' ')}`}
				aria-label={describe(cell, marks.seen, open, props)}
				onPointerMove={({ pointerType }) => pointerType === 'mouse' && choice.point(cell)}
				onClick={({ detail }) => choice.press(cell, byFinger.current && detail > 0)}
			>
				{closed && <PieceIcon piece={height > 0 ? 'roof' : 'park'} />}
				{height > 0 ? height : marks.ghost && <PieceIcon piece={piece} />}
			</div>
		);
	};
	return (
		<div class={`sky-plan from-${SEATS[side]}`}>
			<div class="sky-columns" aria-hidden="true">
				{range(SIDE).map((column) => (
					<span key={column}>{column + 1}</span>
				))}
			</div>
			<div class="sky-rows" aria-hidden="true">
				{range(SIDE).map((row) => (
					<span key={row}>{cellName(row * SIDE, PLAN)[0]}</span>
				))}
			</div>
			{/* biome-ignore lint/a11y: its role is among the cursor's attributes */}
			<div
				{...grid.gridProps}
				class="sky-grid"
				aria-label={boardWords[language].plan}
				onKeyUp={choice.showCursor}
				onPointerDown={({ pointerType }) => {
					byFinger.current = pointerType !== 'mouse';
				}}
				onPointerLeave={({ pointerType }) => pointerType === 'mouse' && choice.point(undefined)}
			>
				{chunk(range(CELLS), SIDE).map((cells) => (
					// biome-ignore lint/a11y: as for the cells
					<div key={cells[0]} role="row">
						{cells.map(drawCell)}
					</div>
				))}
			</div>
		</div>
	);
}
