// A fleet that is being arranged and has not been sent yet: moving its ships, turning them, and where they fit.
import { bestBy, clamp, cycle, sum } from '../../../core/lists.js';
import type { Random } from '../../../core/random.js';
import { type Berth, headingsOf, meets, placementsOf, SEA, type Ship, shipAt } from '../../../games/naval/fleets.js';
import { closedBy, randomFleet } from '../../../games/naval/placing.js';
import { clashOf, type NavalView, nextShip, randomRest, unplaced } from '../../../games/naval/rules.js';
import { columnOf, rowOf } from './geometry.js';

/** The ships already placed and, if they fit, the rest at random. */
export function drawFleet({ options, ships }: NavalView, random: Random): Ship[] {
	return [...ships, ...(randomRest(options, ships, random) ?? [])];
}

/** The ships already placed and the rest at some berths; undefined unless that is a whole fleet which the rules allow. */
export function fleetAt({ options, ships }: NavalView, berths: readonly Berth[]): Ship[] | undefined {
	if (berths.length !== unplaced(options, ships).length) return undefined;
	const fleet = [...ships];
	for (const berth of berths) {
		const ship = nextShip(options, fleet, berth);
		if (!ship.ok) return undefined;
		fleet.push(ship.value);
	}
	return fleet;
}

/** A ship carried as far as from one cell to another, and stopped at the edge of the sea. */
export function carried(ship: Ship, from: number, to: number): Ship {
	const along = (axis: (cell: number) => number, length: number): number => {
		const places = ship.cells.map(axis);
		return clamp(axis(to) - axis(from), -Math.min(...places), length - 1 - Math.max(...places));
	};
	return shipAt(ship.kind, { ...ship, cell: ship.cell + along(rowOf, SEA.height) * SEA.width + along(columnOf, SEA.width) });
}

/** How far apart the middles of two equally long lists of cells are. */
function distance(these: readonly number[], those: readonly number[]): number {
	const along = (axis: (cell: number) => number): number => sum(these.map(axis)) - sum(those.map(axis));
	return Math.hypot(along(columnOf), along(rowOf)) / these.length;
}

/** A ship at its next heading, in the nearest place that the others leave free; undefined if there is none. */
export function turned(ship: Ship, pivot: number, others: readonly Ship[], noTouch: boolean): Ship | undefined {
	const heading = cycle(headingsOf(ship.kind), ship.heading, 1);
	const closed = closedBy(others, noTouch);
	const free = placementsOf(ship.kind).filter((place) => place.heading === heading && !meets(place.body, closed));
	// It stays under the finger where it can, so that the next tap turns it again.
	const onPivot = free.filter(({ cells }) => cells.includes(pivot));
	const places = onPivot.length > 0 ? onPivot : free;
	return places.length > 0 ? bestBy(places, ({ cells }) => -distance(cells, ship.cells)) : undefined;
}

/** The fleet with its first loose ship at a hinted berth. The ships in its way go elsewhere, or else all the loose ones do. */
export function withHint(view: NavalView, fleet: readonly Ship[], berth: Berth, random: Random): Ship[] {
	const { noTouch } = view.options;
	const hinted = shipAt(fleet[view.ships.length].kind, berth);
	const wanted = fleet.with(view.ships.length, hinted);
	const inTheWay = wanted.filter((ship) => ship !== hinted && clashOf(ship.cells, [hinted], noTouch));
	const staying = wanted.filter((ship) => !inTheWay.includes(ship));
	const kinds = inTheWay.map(({ kind }) => kind);
	const moved = randomFleet(kinds, staying, noTouch, random);
	if (!moved) return drawFleet({ ...view, ships: [...view.ships, hinted] }, random);
	return wanted.map((ship) => moved[inTheWay.indexOf(ship)] ?? ship);
}
