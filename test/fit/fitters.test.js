import { expect, test } from 'vitest';
import { LeastSquares } from '../../scripts/fit/least-squares.js';
import { fitMines } from '../../scripts/fit/mines.js';
import { Playout } from '../../scripts/fit/mines-playout.js';
import { fitNaval, searchFor } from '../../scripts/fit/naval.js';
import { range, sum } from '../../src/core/lists.js';
import { seeded } from '../../src/core/random.js';
import { oddsOf } from '../../src/games/mines/bot/odds.js';
import { weights as minesWeights } from '../../src/games/mines/bot/prospects.js';
import { HIDDEN } from '../../src/games/mines/field.js';
import { weights as navalWeights } from '../../src/games/naval/bot/hunt.js';
import { MISS, UNSHOT } from '../../src/games/naval/target-grid.js';

test('least squares finds the weights behind its observations', () => {
	const random = seeded(1);
	const squares = new LeastSquares(3, 1e-9);
	for (const [a, b, c] of range(20).map(() => range(3).map(random.fraction))) squares.add([a, b, c], 2 * a - b + c / 2);
	expect(squares.solve()).toEqual([2, -1, 0.5].map((weight) => expect.closeTo(weight, 6)));
});

test.each([
	['mines', fitMines, minesWeights],
	['naval', fitNaval, navalWeights],
])('the fit of %s owes nothing to the weights that were there', (_, fitter, weights) => {
	const [first, second] = [0.1, 5].map((before) => {
		for (const name of Object.keys(weights)) weights[name] = before;
		fitter(6, seeded(1), () => {});
		return { ...weights };
	});
	expect(second).toEqual(first);
});

test('taking the luck out of a guess leaves its mean result over all layouts as it is', () => {
	// One mine in a row of four: a guess at the end is a mine once, and otherwise settles the rest.
	const shape = { width: 4, height: 1, mines: 1 };
	const odds = oddsOf(shape, new Array(4).fill(HIDDEN));
	const results = range(4).map((mine) => {
		const layout = range(4).map((cell) => Number(cell === mine));
		return new Playout(shape, layout).guess(odds, 0);
	});
	expect(sum(results) / 4).toBeCloseTo(3 / 4, 9);
	expect(Math.max(...results) - Math.min(...results)).toBeLessThan(1);
});

test('the search for a last ship counts as its mean over every place', () => {
	// A ship of two has three places, far apart, so it is found by the first, the second or the third shot.
	const marks = range(100).map((cell) => ([0, 1, 44, 45, 98, 99].includes(cell) ? UNSHOT : MISS));
	const { cells, mean } = searchFor({ marks, afloat: [2], noTouch: false }, seeded(1));
	expect([cells.length, mean]).toEqual([3, expect.closeTo(2, 9)]);
});
