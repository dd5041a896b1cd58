// The moments of a field: a flood spreads from the cell that was opened, a blast from the mine, and a win sweeps across.
import { eventsOfType } from '../../../core/events.js';
import type { MinesEvent } from '../../../games/mines/events.js';
import type { MinesView } from '../../../games/mines/rules.js';
import { BOLD, INVERSE, ink } from '../../device/style.js';
import type { Frame } from '../board.js';
import { distance, isSwept, type Tile } from '../tiles.js';

type MinesFrame = Frame<MinesView, unknown, MinesEvent>;

/** How a moment changes a cell's tile when so much of it is done, from 0 to 1. `closed` is the tile that it had while closed. */
type Effect = (cell: number, done: number, tile: Tile, closed: Tile) => Tile;

/** A moment, and how many milliseconds it lasts. */
export interface FieldMoment {
	readonly ms: number;
	readonly effect: Effect;
}

/** How long a flood takes over each cell and at most, and how long the end of a game takes. */
const FLOOD_STEP_MS = 35;
const FLOOD_MS = 280;
const END_MS = 720;

/** The cells this near to a move, its neighbours, open at once. */
const NEAR = 1.5;

/** The colours of a blast's ring, from its front inwards. */
const RING = [226, 208, 196];

/** A tile that a wave lights up. It keeps its mark, and shows without colour too. */
function lit({ mark }: Tile, colour: number): Tile {
	return { mark, style: ink(colour) | INVERSE | BOLD, edge: colour };
}

/** The cells of a flood stay closed until its crest has passed them. */
function flood(view: MinesView, cells: readonly number[], from: number): FieldMoment | undefined {
	const away = new Map(cells.map((cell) => [cell, distance(cell, from, view) - NEAR]));
	const reach = Math.max(...away.values());
	if (reach <= 0) return undefined;
	const effect: Effect = (cell, done, tile, closed) => {
		const ahead = (away.get(cell) ?? 0) - done * reach;
		return ahead <= 0 ? tile : ahead < 1 ? lit(closed, 117) : closed;
	};
	return { ms: Math.min(FLOOD_MS, reach * FLOOD_STEP_MS), effect };
}

/** A ring of fire runs out from the mine, and uncovers the others as it passes. */
function blast(view: MinesView, from: number): FieldMoment {
	const corners = [0, view.width - 1, view.marks.length - view.width, view.marks.length - 1];
	const reach = Math.max(...corners.map((corner) => distance(corner, from, view))) + RING.length;
	const effect: Effect = (cell, done, tile, closed) => {
		const behind = NEAR + done * reach - distance(cell, from, view);
		if (cell === from || behind >= RING.length) return tile;
		if (behind >= 0) return lit(tile, RING[Math.floor(behind)]);
		return tile.mark === '✱' ? closed : tile;
	};
	return { ms: END_MS, effect };
}

/** The moment of the last move, if it has one that may still be running. */
export function momentOf({ view, events, age }: MinesFrame): FieldMoment | undefined {
	// None outlasts the end of a game, so later frames need not measure a flood again.
	if (age >= END_MS) return undefined;
	const [ended] = eventsOfType(events, 'ended');
	if (ended?.end === 'won')
		return { ms: END_MS, effect: (cell, done, tile) => (isSwept(cell, view, done) ? lit(tile, 220) : tile) };
	if (ended && view.blast !== undefined) return blast(view, view.blast);
	const [opened] = eventsOfType(events, 'opened');
	return opened && view.last !== undefined ? flood(view, opened.cells, view.last) : undefined;
}
