// A sea under fire: the ships that may be shown, the shots, and the coach's odds and hint.
import type { VNode } from 'preact';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import type { Odds } from '../../../core/brain.js';
import { percent } from '../../../core/language.js';
import { range } from '../../../core/lists.js';
import { CELLS, SEA, type Ship } from '../../../games/naval/fleets.js';
import { lastTurnOf, shotsBy } from '../../../games/naval/rules.js';
import { words as gameWords } from '../../../games/naval/words.js';
import { useGridCursor } from '../grid-cursor.js';
import { Effects } from './effects.js';
import { Heat } from './heat.js';
import { Chart, hasShip, Marks, Pegs } from './marks.js';
import type { NavalProps } from './props.js';
import { Layer, Sea } from './sea.js';
import { DrawnShip } from './ship.js';
import { words } from './words.js';

interface BattleSeaProps extends Pick<NavalProps, 'view' | 'events' | 'language'> {
	readonly label: string;
	/** The seat whose shots fall here. */
	readonly shooter: number;
	/** The fleet that lies here, if it may be seen. Sunk ships are always shown. */
	readonly ships?: readonly Ship[] | null;
	/** The shooter's merged board, to draw in the place of the sea. */
	readonly merged?: readonly string[];
	readonly odds?: Odds;
	readonly oddsOn?: boolean;
	/** The cell that the coach speaks of, and that of a shot which is on its way. */
	readonly hinted?: number;
	readonly sent?: number;
	/** Whether the shooter has won, and is cheered here. */
	readonly cheers?: boolean;
	readonly takesFocus?: boolean;
	/** Fires at a cell; there is none on a sea that is only looked at. */
	onFire?(cell: number): void;
}

/** The cells of some shots. */
function cellsOf(shots: readonly { cell: number }[]): number[] {
	return shots.map(({ cell }) => cell);
}

/** What a screen reader hears of each cell, apart from the coach's word on it. */
function contentsOf({ view, language, shooter, ships, merged }: BattleSeaProps): string[] {
	const messages = words[language];
	const shots = shotsBy(view, shooter);
	const contents: string[] = Array(CELLS).fill(ships ? messages.cell.water : messages.cell.unshot);
	for (const { cell, result } of shots) contents[cell] = messages.cell[result];
	const shot = new Set(cellsOf(shots));
	for (const { kind, cells } of ships ?? shots.flatMap(({ ship }) => ship ?? [])) {
		const state = messages.cell[cells.every((cell) => shot.has(cell)) ? 'sunk' : 'hit'];
		for (const cell of cells) contents[cell] = gameWords[language].ships[kind] + (shot.has(cell) ? `, ${state}` : '');
	}
	for (const { cell } of lastTurnOf(view, shooter)) contents[cell] += `, ${messages.cell.last}`;
	const ownShip = view.phase === 'over' ? messages.ownShip : messages.yourShipToo;
	return contents.map((content, cell) => (merged && hasShip(merged[cell]) ? `${content}, ${ownShip}` : content));
}

/** The ships and the pegs, or the merged board, with corners round the last turn's shots. */
function drawingOf({ view, shooter, ships, merged, oddsOn }: BattleSeaProps): VNode {
	const shots = shotsBy(view, shooter);
	const last = cellsOf(lastTurnOf(view, shooter));
	if (merged)
		return (
			<Layer key="chart">
				{/* The odds take the place of a ship's letter, and each other letter that of one corner. */}
				<Chart marks={merged} lettered={oddsOn ? '*-Xn' : 'N*-Xn'} />
				<Marks kind="last" cells={last} />
			</Layer>
		);
	const wrecks = shots.flatMap(({ ship }) => ship ?? []);
	const sunk = wrecks.flatMap(({ cells }) => cells);
	// Of a wreck only the shot that sank it has corners, or they would hide its shape.
	const framed = last.filter((cell) => !sunk.includes(cell) || shots.some((shot) => shot.cell === cell && shot.ship));
	const hits = cellsOf(shots.filter(({ cell, result }) => result === 'hit' && !sunk.includes(cell)));
	return (
		<Layer key="sea">
			<g>
				{(ships ?? wrecks).map((ship) => (
					<DrawnShip key={ship.cell} ship={ship} look={sunk.includes(ship.cell) ? 'sunk' : 'afloat'} />
				))}
			</g>
			<Pegs hits={hits} misses={cellsOf(shots.filter(({ result }) => result === 'miss'))} />
			<Marks kind="holed" cells={sunk} />
			<Marks kind="last" cells={framed} />
			<Marks kind="last-corner" cells={framed} />
		</Layer>
	);
}

/** A sea with one seat's shots at it. */
export function BattleSea(props: BattleSeaProps): VNode {
	const { view, events, language, shooter, ships, merged, odds, oddsOn, hinted, sent, onFire } = props;
	const messages = words[language].cell;
	const shots = cellsOf(shotsBy(view, shooter));
	const cursor = useGridCursor(SEA, shots.at(-1) ?? 0, (key, cell) => {
		if (key === 'act') onFire?.(cell);
		return key === 'act';
	});
	useLayoutEffect(() => {
		if (hinted !== undefined) cursor.moveTo(hinted);
	}, [hinted]);
	const position = [view, ships, merged !== undefined];
	const contents = useMemo(() => contentsOf(props), [...position, language]);
	const drawing = useMemo(() => drawingOf(props), [...position, oddsOn]);
	const names = range(CELLS).map((cell) => {
		const chance = odds?.chances[cell];
		if (cell === sent) return messages.sent;
		const name = typeof chance === 'number' ? `${contents[cell]}, ${percent(chance, language)}` : contents[cell];
		return cell === hinted ? `${name}, ${messages.hint}` : name;
	});
	return (
		<Sea
			label={props.label}
			chart={merged !== undefined}
			cursor={cursor}
			takesFocus={props.takesFocus}
			contents={names}
			classOf={(cell) => (onFire && !shots.includes(cell) ? 'naval-aim' : undefined)}
			onPick={onFire}
		>
			{oddsOn && <Heat odds={odds} />}
			{drawing}
			<Layer>
				{hinted !== undefined && <Marks kind="sight" cells={[hinted]} />}
				{sent !== undefined && <Marks kind="sight" cells={[sent]} look="naval-sent" />}
			</Layer>
			<Effects events={events} shooter={shooter} cheers={props.cheers} />
		</Sea>
	);
}
