// All that can be known of a position: its certain cells and every cell's odds.
import type { FieldShape, Marks } from '../field.js';
import { estimate } from './estimate.js';
import type { Position } from './frontier.js';
import { countLayouts, type LayoutCount } from './layout-count.js';
import { Logic, MINE, SAFE, UNKNOWN } from './logic.js';

export interface FieldOdds {
	/** The position, with every certain cell decided. */
	readonly logic: Logic;
	/** Each cell's probability of a mine; 0 where it is open. */
	readonly probabilities: Float64Array;
	/** The count behind the probabilities; there is none where they are an estimate. */
	readonly layoutCount?: LayoutCount;
}

/** A position as the counter needs it. */
export function positionOf(logic: Logic): Position {
	return { neighbours: logic.neighbours, cells: logic.cells, clues: logic.clues(), unknown: logic.unknown, mines: logic.mines };
}

/** Works out the odds of a position, or undefined if no layout fits it. */
export function oddsFrom(logic: Logic): FieldOdds | undefined {
	logic.pairs();
	const layoutCount = logic.broken ? 'impossible' : countLayouts(positionOf(logic));
	if (layoutCount === 'impossible') return undefined;
	const { cells } = logic;
	const probabilities = new Float64Array(cells.length);
	const outsideProbability = layoutCount === 'tangled' ? 0 : layoutCount.outsideProbability;
	for (let cell = 0; cell < cells.length; cell++)
		probabilities[cell] = cells[cell] === UNKNOWN ? outsideProbability : Number(cells[cell] === MINE);
	if (layoutCount === 'tangled') {
		estimate(logic, probabilities);
		return { logic, probabilities };
	}
	for (const box of layoutCount.boxes) for (const cell of box.cells) probabilities[cell] = box.probability;
	for (let cell = 0; cell < cells.length; cell++) {
		if (cells[cell] === UNKNOWN && (probabilities[cell] === 0 || probabilities[cell] === 1))
			logic.decide(cell, probabilities[cell] === 1 ? MINE : SAFE);
	}
	return { logic, probabilities, layoutCount };
}

/** Works out the odds of what a player sees, or undefined if no layout fits it. */
export function oddsOf(shape: FieldShape, marks: Marks): FieldOdds | undefined {
	return oddsFrom(new Logic(shape, marks));
}
