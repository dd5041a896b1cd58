// A sea under fire: the ships that may be shown, the shots, and the coach's odds and hint.
import type { VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import type { Odds } from '../../../core/brain.js';
import { eventsOfType } from '../../../core/events.js';
import { percent } from '../../../core/language.js';
import { SEA, type Ship } from '../../../games/naval/fleets.js';
import { lastTurnOf, shotsBy } from '../../../games/naval/rules.js';
import { words as gameWords } from '../../../games/naval/words.js';
import { useGridCursor } from '../grid-cursor.js';
import { toCell } from './geometry.js';
import { Heat } from './heat.js';
import { ChartMark, hasShip, type MergedMark, Peg, Splash } from './marks.js';
import type { NavalProps } from './props.js';
import { Sea } from './sea.js';
import { DrawnShip } from './ship.js';
import { words } from './words.js';

export interface BattleSeaProps extends Pick<NavalProps, 'view' | 'events' | 'language'> {
	readonly label: string;
	/** The seat whose shots fall here. */
	readonly shooter: number;
	/** The fleet that lies here, if it may be seen. Sunk ships are always shown. */
	readonly ships?: readonly Ship[] | null;
	/** The shooter's merged board, to draw in the place of the sea. */
	readonly merged?: readonly string[];
	readonly odds?: Odds;
	/** The cell that the coach speaks of. */
	readonly hinted?: number;
	readonly takesFocus?: boolean;
	/** Fires at a cell; there is none while this sea cannot be fired at. */
	onFire?(cell: number): void;
}

/** A sea with one seat's shots at it. */
export function BattleSea(props: BattleSeaProps): VNode {
	const { view, language, shooter, ships, merged, odds, hinted, onFire } = props;
	const messages = words[language];
	const shots = shotsBy(view, shooter);
	const shotAt = new Map(shots.map((shot) => [shot.cell, shot]));
	const last = lastTurnOf(view, shooter);
	// The cells of the shots that were seen to land. They are gathered, so that the next shot does not cut a splash short.
	const landed = useRef(new Set<number>()).current;
	for (const { by, cell } of eventsOfType(props.events, 'shot')) if (by === shooter) landed.add(cell);
	const wrecks = shots.flatMap(({ ship }) => ship ?? []);
	const afloat = (ships ?? []).filter(({ cells }) => !cells.every((cell) => shotAt.has(cell)));
	const cursor = useGridCursor(SEA, shots.at(-1)?.cell ?? 0, (key, cell) => {
		if (key === 'act') onFire?.(cell);
		return key === 'act';
	});
	useEffect(() => {
		if (hinted !== undefined) cursor.moveTo(hinted);
	}, [hinted]);

	const describe = (cell: number): string => {
		const shot = shotAt.get(cell);
		const [wreck, ship] = [wrecks, afloat].map((list) => list.find(({ cells }) => cells.includes(cell)));
		const kind = (wreck ?? ship)?.kind;
		const unshot = ships ? !ship && messages.cell.water : messages.cell.unshot;
		const chance = odds?.chances[cell];
		const parts = [
			kind && gameWords[language].ships[kind],
			shot ? messages.cell[wreck ? 'sunk' : shot.result] : unshot,
			shot && last.includes(shot) && messages.cell.last,
			merged && hasShip(merged[cell]) && (view.phase === 'over' ? messages.ownShip : messages.yourShipToo),
			typeof chance === 'number' && percent(chance, language),
			cell === hinted && messages.cell.hint,
		];
		return parts.filter(Boolean).join(', ');
	};
	return (
		<Sea
			label={props.label}
			chart={merged !== undefined}
			cursor={cursor}
			takesFocus={props.takesFocus}
			describe={describe}
			classOf={(cell) => (onFire && !shotAt.has(cell) ? 'naval-aim' : undefined)}
			onPick={onFire}
		>
			{!merged && afloat.map((ship) => <DrawnShip key={ship.cell} ship={ship} look="afloat" />)}
			{!merged && wrecks.map((ship) => <DrawnShip key={ship.cell} ship={ship} look="sunk" />)}
			{merged?.map(
				(mark, cell) =>
					// The odds take the place of a ship's letter, since both are written in the middle of the cell.
					mark !== '.' && (
						<g key={cell} transform={toCell(cell)}>
							<ChartMark mark={mark as MergedMark} lettered={!odds || mark !== 'N'} />
						</g>
					),
			)}
			<Heat odds={odds} />
			{shots.map((shot) => (
				<g
					key={shot.cell}
					transform={toCell(shot.cell)}
					class={last.includes(shot) && landed.has(shot.cell) ? 'naval-fresh' : undefined}
				>
					{!merged && (
						<g transform={wrecks.some(({ cells }) => cells.includes(shot.cell)) ? 'scale(.62)' : undefined}>
							<Peg hit={shot.result !== 'miss'} />
						</g>
					)}
					{last.includes(shot) && <Splash hit={shot.result !== 'miss'} lettered={merged !== undefined} />}
				</g>
			))}
			{hinted !== undefined && (
				<path class="naval-hint" transform={toCell(hinted)} d="M0-4a4 4 0 1 0 .01 0M0-5.5v2.5M0 3v2.5M-5.5 0h2.5M3 0h2.5" />
			)}
		</Sea>
	);
}
