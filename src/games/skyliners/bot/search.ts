// How `hard` rates its moves: by looking ahead, and in the last round exactly.
import { sum } from '../../../core/lists.js';
import type { Random } from '../../../core/random.js';
import { CELLS, type City, FULL_STOCK, isSameMove, PIECES, type SkylinersMove } from '../city.js';
import { LastRoundSolver } from './endgame.js';
import { forgetStates, MOST_STATES, stateCount } from './lines.js';
import { lookAhead } from './lookahead.js';
import { forgetLines, weights } from './network.js';
import { playOut } from './playout.js';
import { PASS, SearchPosition, shareOf } from './search-position.js';
import thousandths from './weights.json' with { type: 'json' };

/** A move, with the mover's probability of winning after it. */
export interface RatedMove {
	readonly move: SkylinersMove;
	readonly probability: number;
	/** Whether the rest of the game was solved rather than searched. */
	readonly exact: boolean;
}

/** How many positions a move may judge, by the rounds that are left. Early on more adds little; near the end it decides the game. */
const BUDGETS = [
	{ rounds: 4, positions: 170_000 },
	{ rounds: 5, positions: 120_000 },
	{ rounds: 8, positions: 45_000 },
];
const EARLY_BUDGET = 12_000;

/** The scores that the seats bring to a game that stands alone. */
export const NOTHING_CARRIED: readonly number[] = [0, 0, 0, 0];

weights.set(thousandths.map((weight) => weight / 1000));

/** A city to search from. The store of line states is emptied first if a search might fill it. */
function loadRoot(city: City): SearchPosition {
	if (stateCount() > MOST_STATES / 4) {
		forgetStates();
		forgetLines();
	}
	return new SearchPosition().load(city);
}

/** Some moves of the last round, solved, the best first. Of equal moves the best is the one that fewest replies can spoil. */
function solve(root: SearchPosition, codes: readonly number[], carried: readonly number[]): (RatedMove & { sure: boolean })[] {
	const solver = new LastRoundSolver(root.turn, carried);
	const solved = codes.map((code) => ({ code, ...solver.after(root, code) }));
	solved.sort(
		(a, b) => Math.round((b.share - a.share) * 1e9) || b.anyReply - a.anyReply || root.gain(b.code) - root.gain(a.code),
	);
	return solved.map(({ code, share, anyReply }) => ({
		move: root.describe(code),
		probability: share,
		exact: true,
		sure: anyReply > 1 - 1e-9,
	}));
}

/** The budget of a move. A game lasts until the pieces run out, or about three rounds more than the fewest floors. */
function budgetOf(root: SearchPosition): number {
	const pieces = sum(PIECES.map((_, piece) => root.stock(root.turn, piece)));
	const left = Math.min(pieces, root.fewestFloors + FULL_STOCK.roof);
	return BUDGETS.find(({ rounds }) => left <= rounds)?.positions ?? EARLY_BUDGET;
}

/**
 * Every legal move of a game that is not over, the best first.
 * `carried` are the scores that count beside this city's, and `share` is how much of the usual budget the search gets.
 */
export function rateMoves(city: City, carried = NOTHING_CARRIED, share = 1): RatedMove[] {
	const root = loadRoot(city);
	const list = new Uint8Array(PASS);
	const codes = [...list.subarray(0, root.list(list))];
	if (root.fewestFloors === 0) return solve(root, codes, carried);
	// A last floor makes this round the last, so it can be solved too; it goes first if it wins whatever the others do.
	const lastFloors = root.stock(city.turn, 0) === 1 ? codes.filter((code) => code < CELLS) : [];
	const wins = solve(root, lastFloors, carried).filter(({ sure }) => sure);
	const branches = lookAhead(root, { seat: city.turn, carried }, share * budgetOf(root));
	const searched = branches.map(({ code, probability }) => ({ move: root.describe(code), probability, exact: false }));
	return [...wins, ...searched.filter(({ move }) => !wins.some((win) => isSameMove(win.move, move)))];
}

/** A seat's share of the wins when a city is played out at random so many times. */
export function playoutShare(city: City, seat: number, playouts: number, random: Random): number {
	const position = new SearchPosition();
	const generator = Int32Array.of(1 + random.below(2 ** 30));
	let root = loadRoot(city);
	let wins = 0;
	for (let played = 1; played <= playouts; played++) {
		position.copy(root);
		playOut(position, generator);
		position.count();
		wins += shareOf(position.scores, seat);
		if (played % 1024 === 0) root = loadRoot(city);
	}
	return wins / playouts;
}
