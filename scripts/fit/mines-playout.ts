// Plays one field as `hard` does, from any position, to tell how likely a guess was to win.
// A bare win or loss is mostly luck, so each guess's luck is taken out of the result, which leaves its mean as it is.

import { solveEndgame } from '../../src/games/mines/bot/endgame.js';
import { bestGuess, ENDGAME_LAYOUTS, ENDGAME_WORK } from '../../src/games/mines/bot/guess.js';
import { Logic } from '../../src/games/mines/bot/logic.js';
import { type FieldOdds, oddsOf } from '../../src/games/mines/bot/odds.js';
import { type FieldShape, flood, type Layout, type Marks } from '../../src/games/mines/field.js';

/** About how often an expert game is won after surviving a guess: with all of the field unknown, and with none of it. */
const FIRST_STAKE = 0.46;
const LAST_STAKE = 0.6;

/** About how much of a win a guess puts at stake. */
export function stakeOf({ logic }: FieldOdds): number {
	return LAST_STAKE + ((FIRST_STAKE - LAST_STAKE) * logic.unknown) / logic.cells.length;
}

export class Playout {
	/** The result from each position met. Two lines of play soon meet again, so most of the second is never played. */
	private readonly results = new Map<string, number>();

	/** Prepares to play a field. */
	constructor(
		private readonly shape: FieldShape,
		private readonly layout: Layout,
	) {}

	/** Opens some safe cells, and then all that can be proved safe. */
	private advance(before: Marks, cells: readonly number[]): FieldOdds {
		const marks = [...before];
		flood(this.shape, this.layout, marks, cells);
		// Given the layout, the simple deductions open their cells as they go, which saves many turns.
		const quick = new Logic(this.shape, marks, this.layout);
		quick.pairs();
		const after = Array.from(quick.cells);
		const odds = oddsOf(this.shape, after) as FieldOdds;
		return odds.logic.safe.length > 0 ? this.advance(after, odds.logic.safe) : odds;
	}

	/** The result of opening a safe cell and playing on. The positions in which it guesses are added to `line`. */
	open(marks: Marks, cell: number, line: FieldOdds[] = []): number {
		const odds = this.advance(marks, [cell]);
		if (odds.logic.unknown === 0) return 1;
		const key = odds.logic.cells.join();
		const result = this.results.get(key) ?? this.playOn(odds, line);
		this.results.set(key, result);
		return result;
	}

	/** The result from a position with no safe cell. The endgame's search gives it exactly. */
	private playOn(odds: FieldOdds, line: FieldOdds[]): number {
		const few = odds.layoutCount && odds.layoutCount.logLayouts <= Math.log(ENDGAME_LAYOUTS);
		const solved = few && solveEndgame(odds, ENDGAME_WORK);
		if (solved) return solved.wins;
		line.push(odds);
		return this.guess(odds, bestGuess(odds), line);
	}

	/** The result of guessing a cell and playing on, less the luck of hitting a mine or missing it. */
	guess(odds: FieldOdds, cell: number, line: FieldOdds[] = []): number {
		const mine = this.layout[cell];
		const luck = (odds.probabilities[cell] - mine) * stakeOf(odds);
		return (mine ? 0 : this.open(Array.from(odds.logic.cells), cell, line)) - luck;
	}
}
