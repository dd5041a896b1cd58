// The battle and its end: the sea to fire at, the viewer's own, and the state of both fleets.
import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import * as v from 'valibot';
import { humanSeats } from '../../../core/players.js';
import { isOnlyPerson, peopleHere } from '../../../games/audience.js';
import { mergedBoard, nameOf, narrator } from '../../../games/naval/narrator.js';
import { shotsBy } from '../../../games/naval/rules.js';
import { words as gameWords } from '../../../games/naval/words.js';
import { useKept } from '../use-kept.js';
import { BattleSea } from './battle-sea.js';
import { Chart, MERGED_MARKS } from './marks.js';
import { type NavalProps, usePrompt } from './props.js';
import { Roster } from './roster.js';
import { words } from './words.js';

/** One mark of the merged board, as an icon. */
function ChartIcon({ mark }: { mark: string }): VNode {
	return useMemo(
		() => (
			<svg class="naval-chart-icon" viewBox="0 0 10 10" aria-hidden="true">
				<Chart marks={[mark]} lettered="" />
			</svg>
		),
		[mark],
	);
}

/** What the marks of the merged board mean. It keeps its room while they are off, so that the switch moves nothing. */
function Legend({ view, language, shown }: NavalProps & { shown: boolean }): VNode {
	const { marks, ownShip } = words[language];
	return (
		<ul class="naval-legend" data-shown={shown}>
			{MERGED_MARKS.map((mark) => (
				<li key={mark}>
					<ChartIcon mark={mark} />
					<b>{mark}</b> {mark === 'N' && view.phase === 'over' ? ownShip : marks[mark]}
				</li>
			))}
		</ul>
	);
}

/** How many shots the viewer has left in this turn. */
function Salvo({ view, language }: NavalProps): VNode {
	const shown = view.phase === 'playing' && view.turn === view.seat;
	return (
		<span class="naval-salvo" data-shown={shown} role="img" aria-label={words[language].shotsLeft(view.shotsLeft)}>
			<svg viewBox="0 0 8 14" aria-hidden="true">
				<path d="M4 0Q7 2.5 7 6v4H1V6Q1 2.5 4 0M.5 11h7v2h-7z" />
			</svg>
			{view.shotsLeft}
		</span>
	);
}

/** Both seas, as the viewer's seat sees them. */
export function Battle(props: NavalProps): VNode {
	const { view, events, language, active, replaying, memory, pending, odds, oddsOn, remark, onMove } = props;
	const { seat, options, enemyShips } = view;
	const messages = words[language];
	const game = gameWords[language];
	const enemy = 1 - seat;
	const over = view.phase === 'over';
	const here = peopleHere(props);
	const firing = !over && !replaying && here.includes(seat);
	// "Your" and "enemy" are clear to a person who plays alone, and to whoever holds the device in a game that goes on.
	const personal = isOnlyPerson(seat, props) || firing;
	const fleetOf = (owner: number, usual: string): string =>
		isOnlyPerson(seat, props) && (owner === seat || !props.names?.[owner]) ? usual : nameOf(owner, props);
	const seaOf = (owner: number, usual: string): string => (personal ? usual : messages.fleetOf(nameOf(owner, props)));
	// Nobody cheers for the one who beat the only person here.
	const cheers = (shooter: number): boolean => over && view.turn === shooter && !isOnlyPerson(1 - shooter, props);

	// The battle opens on the merged board, and its end on the two fleets.
	const inPlay = useKept(memory, `merged-${seat}`, v.boolean(), () => true);
	const atEnd = useKept(memory, 'merged-at-end', v.boolean(), () => false);
	const [merging, setMerging] = enemyShips ? atEnd : inPlay;
	// A watcher is shown no ship before the end, and so has nothing to merge.
	const ownShips = view.watcher && !over ? null : view.ships;
	const mergeable = options.fleet === 'submarines' && ownShips !== null;
	const merged = mergeable && merging ? mergedBoard(view, seat, view.ships) : undefined;
	const enemyMerged = merged && enemyShips ? mergedBoard(view, enemy, enemyShips) : undefined;
	const mergedTitle = personal ? game.yourChart : game.chartOf(nameOf(seat, props));
	const ownTitle = enemyMerged ? game.chartOf(nameOf(enemy, props)) : seaOf(seat, game.yourSea);
	const newcomer = merged && firing && view.turn === seat && shotsBy(view, seat).length === 0 && !remark;
	usePrompt(props, newcomer ? `${messages.whyMerged} ${narrator.prompt(view, props)}` : undefined);
	// The coach has nothing to say of this sea, so a hint or the odds do not draw it again.
	const ownSea = useMemo(
		() => (
			<BattleSea
				{...{ view, events, language }}
				label={ownTitle}
				shooter={enemy}
				ships={ownShips}
				merged={enemyMerged}
				cheers={cheers(enemy)}
			/>
		),
		[view, events, language, ownTitle],
	);

	return (
		<div class="naval-battle" data-legend={mergeable} data-even={humanSeats(props.players).length === 0}>
			<div class="naval-target">
				<h2>{merged ? mergedTitle : seaOf(enemy, game.enemySea)}</h2>
				<BattleSea
					{...{ view, events, language, merged }}
					label={enemyMerged ? mergedTitle : seaOf(enemy, game.enemySea)}
					shooter={seat}
					ships={enemyShips}
					odds={over ? undefined : odds}
					oddsOn={oddsOn && !over}
					hinted={remark?.cell}
					sent={
						pending?.kind === 'cell' && !shotsBy(view, seat).some(({ cell }) => cell === pending.cell)
							? pending.cell
							: undefined
					}
					cheers={cheers(seat)}
					takesFocus={!replaying}
					onFire={firing ? (cell) => void (active && onMove({ kind: 'cell', cell })) : undefined}
				/>
			</div>
			<div class="naval-own">
				<h2>{ownTitle}</h2>
				{ownSea}
			</div>
			<div class="naval-panel">
				<div class="naval-rosters">
					<Roster {...props} owner={seat} title={fleetOf(seat, messages.yourFleet)} />
					<Roster {...props} owner={enemy} title={fleetOf(enemy, messages.enemyFleet)} />
				</div>
				{(options.fleet === 'submarines' || options.salvo > 1) && (
					<div class="naval-extras">
						{mergeable && (
							<button type="button" class="button" aria-pressed={merging} onClick={() => setMerging(!merging)}>
								<ChartIcon mark="X" />
								{messages.merged}
							</button>
						)}
						{options.salvo > 1 && <Salvo {...props} />}
					</div>
				)}
			</div>
			{mergeable && <Legend {...props} shown={merging} />}
		</div>
	);
}
