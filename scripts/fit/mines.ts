// Fits the weights by which Caça-Minas' `hard` judges a guess. Wherever an expert game has guesses of nearly the same worth, each
// is played out on the same field. Worth is linear in the weights, so least squares finds those under which the differences
// in worth best foretell the differences in result. The weights start from 0, and the games follow them as they improve.
import { sum } from '../../src/core/lists.js';
import type { Random } from '../../src/core/random.js';
import { must } from '../../src/core/result.js';
import { type Guess, guessWorth, shortlist } from '../../src/games/mines/bot/guess.js';
import type { FieldOdds } from '../../src/games/mines/bot/odds.js';
import { opening } from '../../src/games/mines/bot/player.js';
import { weights } from '../../src/games/mines/bot/prospects.js';
import { keptFree, scatter } from '../../src/games/mines/field.js';
import { configure } from '../../src/games/mines/options.js';
import { rules } from '../../src/games/mines/rules.js';
import { LeastSquares } from './least-squares.js';
import { Playout, stakeOf } from './mines-playout.js';

/** The names of the weights, in the order of the least squares. */
const NAMES = [
	'progress',
	'moreProgress',
	'eachSafe',
	'stall',
	'stallRisk',
	'secondGap',
	'doubt',
	'variance',
	'alone',
	'pocketRisk',
] as const;

/** The games take turns between the two promises of the first reveal. */
const VARIANTS = (['safe', 'open'] as const).map((first) => must(configure({ level: 'expert', first })));

/** So many guesses of a position are compared at most, none worth this much less than the best. */
const MOST_RIVALS = 4;
const WIDEST_GAP = 0.03;

/** The games between two updates of the weights, and how hard each weight is pulled towards 0. */
const BATCH = 2000;
const RIDGE = 1;

/** The best few guesses of a position, if they are close. */
function rivalsIn(odds: FieldOdds): Guess[] {
	const guesses = shortlist(odds);
	if (guesses.length === 1) return guesses;
	let bar = 0;
	const weighed = guesses.map((guess) => {
		const worth = guessWorth(odds, guess, bar);
		bar = Math.max(bar, worth - WIDEST_GAP);
		return { ...guess, worth };
	});
	return weighed
		.filter(({ worth }) => worth > bar)
		.sort((a, b) => b.worth - a.worth)
		.slice(0, MOST_RIVALS);
}

/** A guess's worth with no weights, and what each weight adds for each unit. Both are read off the player's own judgement. */
function traitsOf(odds: FieldOdds, guess: Guess): { bare: number; traits: number[] } {
	const kept = { ...weights };
	/** The worth with one weight at 1, or none, and the others at 0. */
	const worthWith = (only?: string): number => {
		for (const name of NAMES) weights[name] = Number(name === only);
		return guessWorth(odds, guess, Number.NEGATIVE_INFINITY);
	};
	const bare = worthWith();
	const traits = NAMES.map((name) => worthWith(name) - bare);
	Object.assign(weights, kept);
	return { bare, traits };
}

/** Plays out the rival guesses of a position, and observes how each differs from their mean. */
function compare(odds: FieldOdds, playout: Playout, squares: LeastSquares): void {
	const rivals = rivalsIn(odds);
	if (rivals.length < 2) return;
	const stake = stakeOf(odds);
	// A worth is a share of the stake. Each row is a guess's traits, and last the part of its result that they must explain.
	const rows = rivals.map((guess) => {
		const { bare, traits } = traitsOf(odds, guess);
		return [...traits.map((trait) => stake * trait), playout.guess(odds, guess.cell) - stake * bare];
	});
	const means = rows[0].map((_, column) => sum(rows.map((row) => row[column])) / rows.length);
	for (const row of rows) {
		const differences = row.map((value, column) => value - means[column]);
		squares.add(differences.slice(0, -1), differences[NAMES.length]);
	}
}

/** Fits the player's weights, in place, over so many games. */
export function fitMines(games: number, random: Random, onGame: (played: number) => void): void {
	const squares = new LeastSquares(NAMES.length, RIDGE);
	for (const name of NAMES) weights[name] = 0;
	for (let played = 1; played <= games; played++) {
		const options = VARIANTS[played % VARIANTS.length];
		const view = rules.view(rules.setup(options, 0), 0);
		const first = opening(view);
		const playout = new Playout(options, scatter(options, keptFree(options, first, options.first, random), random));
		const line: FieldOdds[] = [];
		playout.open(view.marks, first, line);
		for (const odds of line) compare(odds, playout, squares);
		if (played % BATCH === 0 || played === games) {
			for (const [at, weight] of squares.solve().entries()) weights[NAMES[at]] = weight;
		}
		onGame(played);
	}
}
