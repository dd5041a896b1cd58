// Before the battle: a fleet to arrange and send, and then the wait for the other one.
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { range } from '../../../core/lists.js';
import { isElsewhere, isOnlyPerson } from '../../../games/audience.js';
import { CELLS, FLEETS, haloOf, SEA, type Ship } from '../../../games/naval/fleets.js';
import { nameOf } from '../../../games/naval/narrator.js';
import { words as gameWords } from '../../../games/naval/words.js';
import { Icon } from '../../icon.js';
import { playSounds } from '../../sound.js';
import { useGridCursor } from '../grid-cursor.js';
import { fleetAt } from './draft.js';
import { Marks } from './marks.js';
import { type NavalProps, usePrompt } from './props.js';
import { Layer, Sea } from './sea.js';
import { DrawnShip, type ShipLook } from './ship.js';
import { useDraft } from './use-draft.js';
import { words } from './words.js';

/** What a screen reader hears of each cell while ships are being placed. */
function contentsOf(ships: readonly Ship[], { language, pending }: NavalProps): string[] {
	const { water, sentFleet } = words[language].cell;
	const contents: string[] = Array(CELLS).fill(water);
	for (const { kind, cells } of ships)
		for (const cell of cells) contents[cell] = gameWords[language].ships[kind] + (pending ? `, ${sentFleet}` : '');
	return contents;
}

/** What the viewer's fleet is called. */
function titleOf(props: NavalProps): string {
	const { yourFleet, fleetOf } = words[props.language];
	return isOnlyPerson(props.view.seat, props) ? yourFleet : fleetOf(nameOf(props.view.seat, props));
}

/** A fleet that its player arranges, and sends as one move. */
export function Placing(props: NavalProps): VNode {
	const { view, language, active, onMove } = props;
	const messages = words[language];
	const game = gameWords[language];
	const byTouch = matchMedia('(pointer: coarse)').matches;
	const draft = useDraft(props);
	const cursor = useGridCursor(SEA, draft.fleet[0].cell, (key, cell) => {
		const holding = draft.heldAt(cell) !== undefined;
		if (key === 'act' && holding) draft.drop(cell);
		else if (key === 'act') draft.lift(cell);
		else if (key === 'escape' && holding) draft.cancel();
		else if (key === 'r') draft.turn(cell);
		else if (key === 'a') draft.shuffle();
		else return false;
		return true;
	});
	const held = draft.heldAt(cursor.cursor);
	const shown = held ? draft.fleet.with(held.index, held.ship) : draft.fleet;
	// The ship in the hand is drawn over the others.
	const heldLast = held ? [...range(shown.length).toSpliced(held.index, 1), held.index] : range(shown.length);
	// The ships of a saved game may have left no room for the rest.
	const whole = draft.fleet.length === FLEETS[view.options.fleet].length;
	// A submarine of one cell has no way to turn.
	const howTo = messages.arrange[view.options.fleet === 'submarines' ? 'still' : byTouch ? 'touch' : 'mouse'];
	const ask = whole ? howTo : game.refusals['no-room']();
	const addressed = isOnlyPerson(view.seat, props) ? ask : game.addressed(nameOf(view.seat, props), ask);
	/** Why the ship in the hand did not fit when Start was last pressed. */
	const [refused, setRefused] = useState<string>();
	const inHand = held && (held.message === refused ? `${held.message} ${messages.fitFirst}` : held.message);
	usePrompt(props, inHand ?? draft.message ?? addressed);

	const lookOf = (index: number): ShipLook => {
		if (index === held?.index) return held.fits ? 'held' : 'misfit';
		return index === draft.chosen && !held ? 'chosen' : 'afloat';
	};
	const send = (): void => {
		if (!active) return;
		if (held?.fits === false) {
			setRefused(held.message);
			playSounds('nudge');
			return;
		}
		draft.drop(cursor.cursor);
		const berths = shown.slice(view.ships.length).map(({ cell, heading }) => ({ cell, heading }));
		void onMove(whole ? { kind: 'fleet', berths } : { kind: 'back' });
	};
	return (
		<div class="naval-placing">
			<Sea
				label={game.yourSea}
				cursor={cursor}
				takesFocus
				contents={contentsOf(shown, props)}
				classOf={(cell) =>
					shown.slice(view.ships.length).some(({ cells }) => cells.includes(cell)) ? 'naval-grab' : undefined
				}
				drag={draft}
				onPick={draft.tap}
			>
				<Layer>
					{held && view.options.noTouch && (
						<Marks
							kind="square"
							look="naval-closed"
							cells={haloOf(shown.toSpliced(held.index, 1).flatMap(({ cells }) => cells))}
						/>
					)}
					{held && <Marks kind="square" look={held.fits ? 'naval-free' : 'naval-blocked'} cells={held.ship.cells} />}
					{heldLast.map((index) => (
						<DrawnShip key={index} ship={shown[index]} look={lookOf(index)} />
					))}
					{held?.fits === false && <Marks kind="cross" cells={held.ship.cells} />}
				</Layer>
			</Sea>
			<div class="naval-controls">
				<h2>{titleOf(props)}</h2>
				{!byTouch && <p class="muted naval-keys">{messages.howToByKeys}</p>}
				{/* A hint stays on the status line until the next move, so meanwhile each step is spoken from here. */}
				<p class="unseen" aria-live="polite">
					{props.remark && (inHand ?? draft.message)}
				</p>
				<div class="naval-buttons">
					<button type="button" class="button" disabled={!whole} onClick={draft.shuffle}>
						<Icon name="shuffle" />
						{messages.shuffle}
					</button>
					<button type="button" class="button primary" aria-disabled={!active} onClick={send}>
						{whole ? messages.start : messages.takeBack}
					</button>
				</div>
			</div>
		</div>
	);
}

/** Ships that are only to look at: on their way to a table, while the other fleet is awaited, and in a replay. */
export function Anchored(props: NavalProps): VNode {
	const { view, language, players, replaying, pending } = props;
	const messages = words[language];
	const cursor = useGridCursor(SEA, 0, () => false);
	const waiting = !replaying && players[view.seat] === 'human';
	const title = titleOf(props);
	const sent = pending?.kind === 'fleet' ? fleetAt(view, pending.berths) : undefined;
	const ships = sent ?? view.ships;
	// The narrator names a person who is waited for.
	const wait = waiting && !isElsewhere(1 - view.seat, props) ? messages.waiting : undefined;
	usePrompt(props, sent ? messages.sending : wait);
	return (
		<div class="naval-placing">
			<Sea label={title} cursor={cursor} takesFocus={waiting} contents={contentsOf(ships, props)}>
				<Layer class={sent && 'naval-sent'}>
					{ships.map((ship) => (
						<DrawnShip key={ship.cell} ship={ship} look="afloat" />
					))}
				</Layer>
			</Sea>
			<div class="naval-controls naval-anchored">
				<h2>{title}</h2>
			</div>
		</div>
	);
}
