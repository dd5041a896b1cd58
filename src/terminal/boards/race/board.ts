// A race on the full screen: the board of Caça-Minas, with the racers beside it.
import type { Size } from '../../../core/grid.js';
import type { MinesEvent } from '../../../games/mines/events.js';
import type { MinesMove } from '../../../games/mines/notation.js';
import { lanesOf } from '../../../games/mines/race/narrator.js';
import type { RaceView } from '../../../games/mines/race/rules.js';
import type { Surface } from '../../device/surface.js';
import type { Frame, TerminalBoard } from '../board.js';
import { fit as fitField, board as solo } from '../mines/board.js';
import { drawField, drawNotes } from '../mines/field.js';
import { type FieldUi, geometry } from '../mines/layout.js';
import { drawLanes, LANE } from './lanes.js';

/** The columns between the field and the racers. */
const GAP = 2;

/** The width of the usual window. A field too wide to fit in it beside the racers scrolls. */
const USUAL_WIDTH = 80;

/** What the racers leave of an area for the field. */
function fieldArea({ width, height }: Size): Size {
	return { width: width - GAP - LANE.width, height };
}

/** The smallest area for the field and every racer. */
function size(view: RaceView): Size {
	const { width, height } = solo.size(view);
	return {
		width: Math.min(width + GAP + LANE.width, USUAL_WIDTH),
		height: Math.max(height, view.race.racers.length * LANE.height),
	};
}

/** Draws the field, and the racers right beside it. */
function draw(surface: Surface, frame: Frame<RaceView, FieldUi, MinesEvent>): void {
	const area = fieldArea(surface);
	drawField(surface.region(0, 0, area.width, area.height), frame);
	const lanes = lanesOf(frame.view, frame);
	const height = lanes.length * LANE.height;
	const left = ((area.width + geometry(frame.view, area).drawn.width) >> 1) + GAP;
	drawLanes(surface.region(left, Math.max(0, (surface.height - height + 1) >> 1), LANE.width, height), lanes, frame.language);
	drawNotes(surface, frame, area);
}

export const board: TerminalBoard<RaceView, MinesMove, FieldUi, MinesEvent> = {
	...solo,
	size,
	fit: (frame, area) => fitField(frame, fieldArea(area)),
	draw,
};
