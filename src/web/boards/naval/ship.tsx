// The ships, seen from above. Each is drawn heading right, with the origin in the middle of its first cell.
import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Heading, Ship, ShipKind } from '../../../games/naval/fleets.js';
import { toCell } from './geometry.js';

const DEGREES: Readonly<Record<Heading, number>> = { right: 0, down: 90, left: 180, up: 270 };

/** Each ship's outline. */
export const HULLS: Readonly<Record<ShipKind, string>> = {
	1: 'M-4.5-.7Q-3.5-2-1.5-2H2.2C5.3-2 5.3 2 2.2 2H-1.5Q-3.5 2-4.5.7z',
	2: 'M-2-3H7Q12-2.8 14.4 0Q12 2.8 7 3H-2Q-4.2 3-4.2 0T-2-3z',
	3: 'M-1.5-3.4H15Q21.5-3.2 24.4 0Q21.5 3.2 15 3.4H-1.5Q-4.2 3.2-4.2 0T-1.5-3.4z',
	4: 'M0-3.8H23Q31-3.6 34.4 0Q31 3.6 23 3.8H0Q-4.2 3.4-4.2 0T0-3.8z',
	5: 'M-4.2-3L-2-4.1H36L44.2-2.2V2.2L36 4.1H-2L-4.2 3z',
	T: 'M-4.1-12L-2-14.2H2L4.1-12V-5.5L5.5-4.1H19L24.2-2.2V2.2L19 4.1H5.5L4.1 5.5V12L2 14.2H-2L-4.1 12z',
};

/** A gun turret that points ahead or, with `aft`, astern. */
function Gun({ x, aft }: { x: number; aft?: boolean }): VNode {
	return (
		<g transform={`translate(${x})${aft ? ' scale(-1 1)' : ''}`}>
			<path class="naval-barrel" d="M0-.55H3.6M0 .55H3.6" />
			<path class="naval-cabin" d="M-1.5-1.5H.6L1.6-.9V.9L.6 1.5H-1.5Q-2.2 0-1.5-1.5z" />
		</g>
	);
}

/** A bridge with a funnel behind it. */
function Bridge({ x, length }: { x: number; length: number }): VNode {
	return (
		<g transform={`translate(${x})`}>
			<rect class="naval-cabin" y="-1.9" width={length} height="3.8" rx="1" />
			<ellipse class="naval-dark" cx="1.7" rx="1" ry=".8" />
			<path class="naval-barrel" d={`M${length - 1.2}-1.1v2.2`} />
		</g>
	);
}

/** An aircraft on a flight deck. */
function Plane({ x, y = 0 }: { x: number; y?: number }): VNode {
	return (
		<path
			class="naval-plane"
			transform={`translate(${x} ${y})`}
			d="M2.4 0L.7-.5-.5-2.2H-1.1L-.7-.5-1.6-.4-2.2-1.1V1.1L-1.6.4-.7.5-1.1 2.2H-.5L.7.5z"
		/>
	);
}

/** What stands on a ship's hull. */
function Deck({ kind }: { kind: ShipKind }): VNode {
	switch (kind) {
		case 1:
			return (
				<>
					<path class="naval-barrel" d="M-3.9-1.9v3.8M.9-2.7v5.4" />
					<rect class="naval-cabin" x="-1.6" y="-1.05" width="4" height="2.1" rx="1.05" />
					<path class="naval-barrel" d="M-.5 0h1.6" />
				</>
			);
		case 2:
			return (
				<>
					<path class="naval-deck" d="M-2-2.1H7Q11-2 13 0Q11 2 7 2.1H-2Q-4.4 0-2-2.1z" />
					<Bridge x={-1.5} length={6} />
					<Gun x={7.8} />
				</>
			);
		case 3:
			return (
				<>
					<path class="naval-deck" d="M-1.5-2.5H15Q20.5-2.3 23 0Q20.5 2.3 15 2.5H-1.5Q-5 0-1.5-2.5z" />
					<Gun x={1} aft />
					<Bridge x={5} length={8} />
					<Gun x={16.5} />
				</>
			);
		case 4:
			return (
				<>
					<path class="naval-deck" d="M0-2.9H23Q30-2.7 33 0Q30 2.7 23 2.9H0Q-6.4 0 0-2.9z" />
					<Gun x={1.5} aft />
					<Bridge x={5} length={4.5} />
					<Bridge x={10} length={7.5} />
					<Gun x={20.5} />
					<Gun x={26.6} />
				</>
			);
		case 5:
			return (
				<>
					<path class="naval-dark" d="M-3.3-2.5L-1.8-3.2H36L43.3-1.5V1.5L36 3.2H-1.8L-3.3 2.5z" />
					<path class="naval-runway" d="M12 0H42" />
					<rect class="naval-cabin" x="17" y="1.7" width="8" height="2.3" rx=".7" />
					<Plane x={1} />
					<Plane x={7.5} />
				</>
			);
		case 'T':
			return (
				<>
					<path
						class="naval-dark"
						d="M-3.2-11.6L-1.6-13.3H1.6L3.2-11.6V-5L5-3.2H19L23.3-1.5V1.5L19 3.2H5L3.2 5V11.6L1.6 13.3H-1.6L-3.2 11.6z"
					/>
					<path class="naval-runway" d="M4 0H22" />
					<rect class="naval-cabin" x="-2.2" y="6" width="4" height="6" rx="1" />
					<circle class="naval-dark" cx="-.2" cy="9" r=".9" />
					<Plane x={0} y={-10} />
					<Plane x={0} y={-5} />
					<Plane x={0} />
				</>
			);
	}
}

/** How a ship is shown: `misfit` is a held one that cannot lie where it is, and `chosen` the one that a tap on the water moves. */
export type ShipLook = 'afloat' | 'sunk' | 'chosen' | 'held' | 'misfit';

/** A ship at its berth. It is placed by a style, so that it glides to a new one. */
export function DrawnShip({ ship, look }: { ship: Ship; look: ShipLook }): VNode {
	const { kind, cell, heading } = ship;
	return useMemo(
		() => (
			<g class={`naval-ship naval-${look}`} style={{ transform: `${toCell(cell, 'px')} rotate(${DEGREES[heading]}deg)` }}>
				<path class="naval-wake" d={HULLS[kind]} />
				<path class="naval-hull" d={HULLS[kind]} />
				<Deck kind={kind} />
			</g>
		),
		[kind, cell, heading, look],
	);
}
