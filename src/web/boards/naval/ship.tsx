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

/** The kinds of thing that stand on a hull, from the bottom up, under the names that their classes have. */
const PARTS = ['deck', 'flight-deck', 'runway', 'cabin', 'funnel', 'barrel', 'plane'] as const;

/** Something on a hull: the shapes that it adds to each part. */
type Fitting = Partial<Record<(typeof PARTS)[number], string>>;

/** A box with round corners. */
function box(x: number, y: number, length: number, width: number): string {
	return `M${x + 1} ${y}h${length - 2}q1 0 1 1v${width - 2}q0 1-1 1h${2 - length}q-1 0-1-1v${2 - width}q0-1 1-1z`;
}

/** A round funnel. */
function funnel(x: number, y = 0): Fitting {
	return { funnel: `M${x - 0.9} ${y}a.9 .9 0 1 1 0 .01z` };
}

/** A gun turret that points ahead or, with a `way` of -1, astern. */
function gun(x: number, way = 1): Fitting {
	return {
		cabin: `M${x - 1.5 * way} -1.5h${2.1 * way}l${way} .6v1.8l${-way} .6h${-2.1 * way}q${-0.7 * way} -1.5 0-3z`,
		barrel: `M${x + 1.6 * way} -.55h${2 * way}m0 1.1h${-2 * way}`,
	};
}

/** A bridge with a funnel behind it. */
function bridge(x: number, length: number): Fitting {
	return { cabin: box(x, -1.9, length, 3.8), barrel: `M${x + length - 1.2} -1.1v2.2`, ...funnel(x + 1.7) };
}

/** An aircraft on a flight deck. */
function plane(x: number, y = 0): Fitting {
	return { plane: `M${x} ${y}m2.4 0l-1.7-.5-1.2-1.7h-.6l.4 1.7-.9.1-.6-.7v2.2l.6-.7.9.1-.4 1.7h.6l1.2-1.7z` };
}

/** What stands on each ship's hull. */
const FITTINGS: Readonly<Record<ShipKind, readonly Fitting[]>> = {
	1: [{ cabin: box(-1.6, -1.05, 4, 2.1), barrel: 'M-3.9-1.9v3.8M.9-2.7v1.6m0 2.2v1.6M-.5 0h1.6' }],
	2: [{ deck: 'M-2-2.1H7Q11-2 13 0Q11 2 7 2.1H-2Q-4.4 0-2-2.1z' }, bridge(-1.5, 6), gun(7.8)],
	3: [{ deck: 'M-1.5-2.5H15Q20.5-2.3 23 0Q20.5 2.3 15 2.5H-1.5Q-5 0-1.5-2.5z' }, gun(1, -1), bridge(5, 8), gun(16.5)],
	4: [
		{ deck: 'M0-2.9H23Q30-2.7 33 0Q30 2.7 23 2.9H0Q-6.4 0 0-2.9z' },
		gun(1.5, -1),
		bridge(5, 4.5),
		bridge(10, 7.5),
		gun(20.5),
		gun(26.6),
	],
	5: [
		{ 'flight-deck': 'M-3.3-2.5L-1.8-3.2H36L43.3-1.5V1.5L36 3.2H-1.8L-3.3 2.5z' },
		{ runway: 'M12 0H42', cabin: box(17, 1.7, 8, 2.3) },
		plane(1),
		plane(7.5),
	],
	T: [
		{
			'flight-deck': 'M-3.2-11.6L-1.6-13.3H1.6L3.2-11.6V-5L5-3.2H19L23.3-1.5V1.5L19 3.2H5L3.2 5V11.6L1.6 13.3H-1.6L-3.2 11.6z',
		},
		{ runway: 'M4 0H22', cabin: box(-2.2, 6, 4, 6) },
		funnel(-0.2, 9),
		plane(0, -10),
		plane(0, -5),
		plane(0),
	],
};

/** A ship's fittings as one path for each part. An element with a transform of its own would slow every frame. */
function fittingsOf(kind: ShipKind): VNode[] {
	return PARTS.flatMap((part) => {
		const shape = FITTINGS[kind].map((fitting) => fitting[part] ?? '').join('');
		return shape ? <path key={part} class={`naval-${part}`} d={shape} /> : [];
	});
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
				{fittingsOf(kind)}
			</g>
		),
		[kind, cell, heading, look],
	);
}
