import { expect, test } from 'vitest';
import { findFiftyFifties } from '../../src/games/mines/bot/fifty-fifty.js';
import { oddsOf, positionOf } from '../../src/games/mines/bot/odds.js';
import { everyCell, HIDDEN } from '../../src/games/mines/field.js';

/** The ways to choose some of many. */
const choose = (many, some) => (some === 0 ? 1 : (choose(many - 1, some - 1) * many) / some);

/** The fifty-fifties of a field in which some cells show their numbers. */
function fiftyFiftiesOf(shape, numbers) {
	const odds = oddsOf(shape, Object.assign(everyCell(shape, HIDDEN), numbers));
	return findFiftyFifties(odds, positionOf(odds.logic), odds.layoutCount.logLayouts);
}

test('far from any number, a fifty-fifty is likeliest in a corner, rarer along an edge, and no matter in the middle', () => {
	// A 1 in the top left corner leaves nine mines for the 77 cells that it does not touch.
	const { relief, free } = fiftyFiftiesOf({ width: 9, height: 9, mines: 10 }, { 0: 1 });
	const chanceOf = (mined, clear) => choose(77 - mined - clear, 9 - mined) / choose(77, 9);
	// In a corner it is a pair behind two mines; along an edge, a square behind two.
	for (const corner of [8, 72, 80]) expect(relief[corner]).toBeCloseTo(chanceOf(3, 1), 12);
	for (const edge of [44, 76]) expect(relief[edge]).toBeCloseTo(chanceOf(4, 2), 12);
	expect([relief[40], free]).toEqual([0, undefined]);
});

test('a fifty-fifty that nothing can settle costs nothing to guess now', () => {
	expect(fiftyFiftiesOf({ width: 3, height: 2, mines: 1 }, { 0: 0, 1: 1, 3: 0, 4: 1 }).free).toBe(2);
});
