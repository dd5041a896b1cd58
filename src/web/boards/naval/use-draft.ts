// What a player can do to a fleet before sending it, and what is said of each step.
import { useEffect, useMemo, useRef, useState } from 'preact/hooks';
import * as v from 'valibot';
import { cellName } from '../../../core/grid.js';
import { capital, listed } from '../../../core/language.js';
import { seeded } from '../../../core/random.js';
import { SEA, type Ship } from '../../../games/naval/fleets.js';
import { formatBerths, parseBerths } from '../../../games/naval/notation.js';
import { clashOf, type NavalView } from '../../../games/naval/rules.js';
import { words as gameWords } from '../../../games/naval/words.js';
import { playSounds } from '../../sound.js';
import { useKept } from '../use-kept.js';
import { carried, drawFleet, fleetAt, turned, withHint } from './draft.js';
import type { NavalProps } from './props.js';
import { words } from './words.js';

/** A ship in the hand: its place in the fleet, how it lay when it was gripped, and the cell that it was gripped by. */
interface Grip {
	readonly index: number;
	readonly ship: Ship;
	readonly cell: number;
}

export interface FleetDraft {
	/** Every ship where it was last put down. */
	readonly fleet: readonly Ship[];
	/** The index of the ship that was last handled. */
	readonly chosen?: number;
	/** What the last step did, or why it did nothing. */
	readonly message?: string;
	/** The ship in the hand, as it would lie with the hand on a cell, and a sentence on whether it fits. */
	heldAt(cell: number): { index: number; ship: Ship; fits: boolean; message: string } | undefined;
	/** Takes up the ship on a cell, and says whether there was a loose one. */
	lift(cell: number): boolean;
	/** Puts the held ship down, or back where it was if it does not fit. */
	drop(cell: number): void;
	cancel(): void;
	/** Turns the held ship, or else the one on a cell. */
	turn(cell: number): void;
	/** Turns the ship on a cell or, on open water, brings the chosen one there: a way to move ships with no dragging. */
	tap(cell: number): void;
	shuffle(): void;
}

/** The fleet whose loose ships lie as some text says, if it is a whole and lawful one. */
function readFleet(view: NavalView, text: string): Ship[] | undefined {
	const berths = parseBerths(text);
	return berths.ok ? fleetAt(view, berths.value) : undefined;
}

/** A draft of the viewer's fleet, kept for that seat alone. The first is the one that `auto` would lay. */
export function useDraft({ view, seed, memory, language, remark }: NavalProps): FleetDraft {
	const messages = words[language];
	const { ships: shipNames, refusals } = gameWords[language];
	const { noTouch } = view.options;
	const random = useRef(seeded(seed, view.seat)).current;
	const textOf = (ships: readonly Ship[]): string => formatBerths(ships.slice(view.ships.length));
	const lawful = v.custom<string>((kept) => typeof kept === 'string' && readFleet(view, kept) !== undefined);
	const [text, setText] = useKept(memory, `fleet-${view.seat}`, lawful, () => textOf(drawFleet(view, random)));
	const fleet = useMemo(() => readFleet(view, text) ?? view.ships, [text]);
	const setFleet = (ships: readonly Ship[]): void => {
		setText(textOf(ships));
		playSounds('place');
	};
	const [grip, setGrip] = useState<Grip>();
	const [chosen, setChosen] = useState<number>();
	const [message, setMessage] = useState<string>();

	const othersOf = (index: number): Ship[] => fleet.toSpliced(index, 1);
	const indexAt = (cell: number): number => fleet.findIndex(({ cells }) => cells.includes(cell));
	const told = (sentence: typeof messages.laid, { kind, cells }: Ship): string => {
		const names = cells.map((cell) => cellName(cell, SEA));
		return sentence(capital(shipNames[kind]), listed(names, language));
	};
	const misfitOf = (ship: Ship, index: number): string | undefined => {
		const refusal = clashOf(ship.cells, othersOf(index), noTouch)?.refusal;
		return refusal && refusals[refusal.code](refusal);
	};
	const looseAt = (cell: number): number | undefined => {
		const index = indexAt(cell);
		// The ships that a saved game had placed are moves already made.
		if (index >= view.ships.length) return index;
		if (index >= 0) setMessage(messages.fixed);
		return undefined;
	};
	const lay = (index: number, ship: Ship): void => {
		const clash = misfitOf(ship, index);
		if (clash) playSounds('nudge');
		else setFleet(fleet.with(index, ship));
		setMessage(clash ?? told(messages.laid, ship));
		setChosen(index);
		setGrip(undefined);
	};
	const replace = (ships: Ship[], index?: number, said?: string): void => {
		setFleet(ships);
		setChosen(index);
		setMessage(said);
		setGrip(undefined);
	};
	const heldAt: FleetDraft['heldAt'] = (cell) => {
		if (!grip) return undefined;
		const ship = carried(grip.ship, grip.cell, cell);
		const clash = misfitOf(ship, grip.index);
		return { index: grip.index, ship, fits: !clash, message: clash ?? told(messages.held, ship) };
	};
	const drop = (cell: number): void => {
		const held = heldAt(cell);
		if (held) lay(held.index, held.ship);
	};
	const turn = (cell: number): void => {
		const held = heldAt(cell);
		const index = held?.index ?? looseAt(cell);
		if (index === undefined) return;
		// A ship in the hand is above the others, and turns freely.
		const ship = turned(held?.ship ?? fleet[index], cell, held ? [] : othersOf(index), noTouch);
		if (!ship) setMessage(messages.noRoomToTurn);
		else if (held) setGrip({ index, ship, cell });
		else lay(index, ship);
	};

	useEffect(() => {
		const move = remark?.move;
		if (move?.kind !== 'cell' || fleet.length === view.ships.length) return;
		replace(withHint(view, fleet, { cell: move.cell, heading: move.heading ?? 'right' }, random), view.ships.length);
	}, [remark]);

	return {
		fleet,
		chosen,
		message,
		heldAt,
		drop,
		turn,
		lift: (cell) => {
			const index = looseAt(cell);
			if (index !== undefined) setGrip({ index, ship: fleet[index], cell });
			return index !== undefined;
		},
		cancel: () => setGrip(undefined),
		tap: (cell) => {
			if (grip) drop(cell);
			else if (indexAt(cell) >= 0) turn(cell);
			else if (chosen !== undefined) lay(chosen, carried(fleet[chosen], fleet[chosen].cell, cell));
		},
		shuffle: () => {
			// After a reload the same draws come round again, so one of them may be the fleet that is there.
			const drawn = drawFleet(view, random);
			replace(textOf(drawn) === text ? drawFleet(view, random) : drawn, undefined, messages.shuffled);
		},
	};
}
