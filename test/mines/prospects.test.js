import { expect, test } from 'vitest';
import { countLayouts } from '../../src/games/mines/bot/layout-count.js';
import { Logic } from '../../src/games/mines/bot/logic.js';
import { positionOf } from '../../src/games/mines/bot/odds.js';
import { frontierWorth, progressWorth, prospects } from '../../src/games/mines/bot/prospects.js';
import { HIDDEN } from '../../src/games/mines/field.js';

/** An 8×8 field with ten mines, closed but for the numbers in its first rows; and the count of its layouts. */
function counted(...rows) {
	const marks = new Array(64).fill(HIDDEN);
	for (const [y, row] of rows.entries())
		for (const [x, mark] of [...row].entries()) if (mark !== '.') marks[8 * y + x] = Number(mark);
	const logic = new Logic({ width: 8, height: 8, mines: 10 }, marks);
	return [logic, countLayouts(positionOf(logic))];
}

test('a position with no safe cell is worth the safety of its best guesses', () => {
	expect(prospects(...counted('1'))).toBeCloseTo(1 - 9 / 60, 9);
});

test('safe cells are worth more than any guess, and many more than few', () => {
	const [none, few, many] = [['1'], ['0'], ['.', '.', '.', '...0']].map((rows) => prospects(...counted(...rows)));
	expect([none < few, few < many, many <= progressWorth()]).toEqual([true, true, true]);
});

test('a frontier of lopsided odds is a help, and one of even odds a burden', () => {
	const [one, four] = ['...1', '...4'].map((row) => frontierWorth(counted('.', '.', '.', row)[1]));
	expect([one > 0, four < 0]).toEqual([true, true]);
});
