// The battle and its end: the sea to fire at, the viewer's own, and the state of both fleets.
import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { isOnlyPerson, peopleHere } from '../../../games/audience.js';
import { mergedBoard, nameOf } from '../../../games/naval/narrator.js';
import { words as gameWords } from '../../../games/naval/words.js';
import { BattleSea } from './battle-sea.js';
import { ChartMark, MERGED_MARKS } from './marks.js';
import type { NavalProps } from './props.js';
import { Roster } from './roster.js';
import { words } from './words.js';

interface BattleProps extends NavalProps {
	/** Whether merged boards are shown, where the fleet has them. */
	readonly merging: boolean;
	onMerge(merging: boolean): void;
}

/** What the marks of the merged board mean. */
function Legend({ view, language }: NavalProps): VNode {
	const { marks, ownShip } = words[language];
	return (
		<ul class="naval-legend">
			{MERGED_MARKS.map((mark) => (
				<li key={mark}>
					<svg viewBox="-5 -5 10 10" aria-hidden="true">
						<ChartMark mark={mark} />
					</svg>
					<b>{mark}</b> {mark === 'N' && view.phase === 'over' ? ownShip : marks[mark]}
				</li>
			))}
		</ul>
	);
}

/** The choice between the shots alone and the merged board. */
function MergeSwitch({ language, merging, onMerge }: BattleProps): VNode {
	const { chart, shotsOnly, merged } = words[language];
	return (
		<fieldset class="naval-switch" aria-label={chart}>
			<button type="button" class="button" aria-pressed={!merging} onClick={() => onMerge(false)}>
				{shotsOnly}
			</button>
			<button type="button" class="button" aria-pressed={merging} onClick={() => onMerge(true)}>
				{merged}
			</button>
		</fieldset>
	);
}

/** Both seas, as the viewer's seat sees them. */
export function Battle(props: BattleProps): VNode {
	const { view, events, language, active, seats, replaying, odds, remark, onMove } = props;
	const { seat, options, enemyShips } = view;
	const messages = words[language];
	const game = gameWords[language];
	const enemy = 1 - seat;
	const over = view.phase === 'over';
	// "Your" and "enemy" are clear to a person who plays alone, and to whoever holds the device in a game that goes on.
	const personal = isOnlyPerson(seat, props) || (!over && !replaying && peopleHere(props).includes(seat));
	const fleetOf = (owner: number, usual: string): string =>
		isOnlyPerson(seat, props) && (owner === seat || !props.names?.[owner]) ? usual : messages.fleetOf(nameOf(owner, props));
	const seaOf = (owner: number, usual: string): string => (personal ? usual : messages.fleetOf(nameOf(owner, props)));
	// A watcher is shown no ship before the end, and so has nothing to merge.
	const ownShips = view.watcher && !over ? null : view.ships;
	const mergeable = options.fleet === 'submarines' && ownShips !== null;
	const merged = mergeable && props.merging ? mergedBoard(view, seat, view.ships) : undefined;
	const enemyMerged = merged && enemyShips ? mergedBoard(view, enemy, enemyShips) : undefined;
	const mergedTitle = personal ? game.yourChart : game.chartOf(nameOf(seat, props));
	const ownTitle = enemyMerged ? game.chartOf(nameOf(enemy, props)) : seaOf(seat, game.yourSea);

	const firing = useRef(false);
	const fire = async (cell: number): Promise<void> => {
		// At a shared device, a shot that waited behind another could be fired for the next player.
		if (firing.current && seats.length > 1) return;
		firing.current = true;
		await onMove({ kind: 'cell', cell });
		firing.current = false;
	};
	return (
		<div class="naval-battle">
			<div class="naval-target">
				<div class="naval-caption">
					<h2>{merged ? mergedTitle : seaOf(enemy, game.enemySea)}</h2>
					{options.salvo > 1 && view.phase === 'playing' && view.turn === seat && (
						<span class="naval-salvo">{messages.shotsLeft(view.shotsLeft)}</span>
					)}
					{mergeable && <MergeSwitch {...props} />}
				</div>
				<BattleSea
					{...{ view, events, language }}
					label={enemyMerged ? mergedTitle : seaOf(enemy, game.enemySea)}
					shooter={seat}
					ships={enemyShips}
					merged={merged}
					odds={over ? undefined : odds}
					hinted={remark?.cell}
					takesFocus={!replaying}
					onFire={active && !over ? fire : undefined}
				/>
				{mergeable && <p class="naval-why">{merged && personal && messages.whyMerged}</p>}
			</div>
			<div class="naval-own">
				<div class="naval-caption">
					<h2>{ownTitle}</h2>
				</div>
				<BattleSea {...{ view, events, language }} label={ownTitle} shooter={enemy} ships={ownShips} merged={enemyMerged} />
			</div>
			<div class="naval-panel">
				<Roster {...props} owner={enemy} title={fleetOf(enemy, messages.enemyFleet)} />
				<Roster {...props} owner={seat} title={fleetOf(seat, messages.yourFleet)} />
				{merged && <Legend {...props} />}
			</div>
		</div>
	);
}
