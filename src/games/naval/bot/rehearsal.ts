// A quick shooter of the usual strong kind, which counts each ship's placements on its own. `hard` tries its hiding places on it.
import type { Random } from '../../../core/random.js';
import { CELLS, type Placement, placementsOf, type Ship } from '../fleets.js';

/** How much more a placement counts for each hit that it covers. */
const PER_HIT = 30;

/** The turn on which this shooter fires at each cell, and the turns it takes. Cells that it leaves get the middle of what remains. */
export function rehearse(fleet: readonly Ship[], random: Random): { turns: Float64Array; length: number } {
	const turns = new Float64Array(CELLS);
	const factors = new Float64Array(CELLS).fill(1);
	const density = new Float64Array(CELLS);
	let afloat = fleet.map((ship): { ship: Ship; places: readonly Placement[] } => ({ ship, places: placementsOf(ship.kind) }));
	let length = 0;
	while (afloat.length > 0) {
		for (let cell = 0; cell < CELLS; cell++) density[cell] = random.fraction();
		for (const entry of afloat) {
			entry.places = entry.places.filter(({ cells }) => {
				let weight = 1;
				for (let at = 0; at < cells.length; at++) weight *= factors[cells[at]];
				for (let at = 0; at < cells.length; at++) density[cells[at]] += weight;
				return weight > 0;
			});
		}
		let target = turns.indexOf(0);
		for (let cell = target; cell < CELLS; cell++) if (turns[cell] === 0 && density[cell] > density[target]) target = cell;
		turns[target] = ++length;
		const struck = fleet.find(({ cells }) => cells.includes(target));
		factors[target] = struck ? PER_HIT : 0;
		if (!struck?.cells.every((cell) => turns[cell] > 0)) continue;
		for (const cell of struck.cells) factors[cell] = 0;
		afloat = afloat.filter(({ ship }) => ship !== struck);
	}
	return { turns: turns.map((turn) => turn || (length + 1 + CELLS) / 2), length };
}
