// A search for four players. A position is worth the mean of its moves' outlooks, each by how likely it is to be played:
// the thinker takes its best, and rivals are fallible, since a search that takes them to be perfect wins fewer games.
// Each position shares its effort among its likely moves, and the search goes round again with more until the budget is spent.
import { range } from '../../../core/lists.js';
import { MOST_MOVES } from '../city.js';
import { doubtOf, type PlayingStyle, WeighedMoves } from './choices.js';
import { judge, lookAt, OUTLOOK, THINKER, type Thinker } from './evaluator.js';
import { children, edgeCounts, efforts, firstEdges, firstLooks, Graph, gains, moves, outlooks } from './graph.js';
import { SearchPosition } from './search-position.js';

/** What is expected of a rival. */
export const RIVAL: PlayingStyle = { blur: 0.12, haste: 0.08, spending: 1 };

/** Before the last round a rival sees only this share of what a further move's search adds to a first look. */
export const FORESIGHT = 0.5;

/** The thinker when it counts what a position is worth, as it also plays in training; and when it chooses which of its moves to look into. */
export const SURE: PlayingStyle = { blur: 0.01, haste: 0, spending: 0 };
const CURIOUS: PlayingStyle = { blur: 0.08, haste: 0, spending: 0 };

/** The share of a position's effort that a certain move gets. A less likely one gets less, by the root of its likelihood. */
const FADE = 0.8;

/** How much the effort grows from one pass to the next, and by how much it must have grown for a position to be searched again. */
const GROWTH = 3;
const SLACK = 2;

/** The effort of a position whose every line is played out; and one at which no line that matters can be left. */
const SOLVED = Number.POSITIVE_INFINITY;
const MOST_EFFORT = 1e15;

/** The budget counts new positions, and so many looks at a known one cost as much. */
const LOOKS = 16;

/** The position and the moves at each depth, with room for the root and for a look past the last move. */
const positions = range(MOST_MOVES + 2).map(() => new SearchPosition());
const levels = positions.map(() => new WeighedMoves());

/** A move at the root, with the mover's probability of winning after it. */
export interface Branch {
	readonly code: number;
	readonly probability: number;
}

class Lookahead {
	private readonly graph: Graph;
	private looks = 0;

	/** A search for a seat, that may judge about so many positions. */
	constructor(
		private readonly thinker: Thinker,
		private readonly budget: number,
	) {
		this.graph = new Graph(budget);
	}

	/** Whether the search must stop. */
	get spent(): boolean {
		return this.graph.full || this.graph.nodes + this.looks / LOOKS > this.budget;
	}

	/** Works out the likelihoods of the moves at some depth, with the thinker in some style. */
	private spread(depth: number, own: PlayingStyle): void {
		const { turn, fewestFloors } = positions[depth];
		if (turn === this.thinker.seat) levels[depth].spread(THINKER, own, false);
		else levels[depth].spread(turn, RIVAL, fewestFloors === 0);
	}

	/** Takes a node's outlook from those of the moves at its depth. */
	private average(node: number, depth: number): void {
		for (let entry = 0; entry < OUTLOOK; entry++) outlooks[node * OUTLOOK + entry] = levels[depth].mean(entry);
	}

	/** Plays a move, from one depth's position to the next one's, and gives that. */
	private play(depth: number, move: number): SearchPosition {
		const next = positions[depth + 1];
		next.copy(positions[depth]);
		next.play(move);
		return next;
	}

	/** Gives a node its edges, and each new position an outlook. */
	private expand(node: number, depth: number): void {
		const { graph, thinker } = this;
		const position = positions[depth];
		const known = graph.nodes;
		for (let at = node * OUTLOOK; at < (node + 1) * OUTLOOK; at++) firstLooks[at] = outlooks[at];
		graph.link(node, position, levels[depth].moves);
		lookAt(position);
		for (let edge = firstEdges[node]; edge < firstEdges[node] + edgeCounts[node]; edge++) {
			const child = children[edge];
			if (child < known) continue;
			const next = this.play(depth, moves[edge]);
			if (next.over || next.atLastMove) efforts[child] = SOLVED;
			if (!next.atLastMove) judge(moves[edge], thinker, outlooks, child * OUTLOOK);
			else {
				// The last move of the game is counted out, which is exact and as quick as the network.
				levels[depth + 1].weigh(next, thinker);
				this.spread(depth + 1, SURE);
				this.average(child, depth + 1);
				lookAt(position);
			}
		}
	}

	/** Takes a node's moves and their latest outlooks to its depth. Says whether all of them are solved. */
	private gather(node: number, depth: number): boolean {
		const choices = levels[depth];
		let solved = true;
		choices.count = edgeCounts[node];
		this.looks += choices.count;
		for (let at = 0; at < choices.count; at++) {
			const edge = firstEdges[node] + at;
			const child = children[edge];
			choices.moves[at] = moves[edge];
			choices.gains[at] = gains[edge];
			for (let entry = 0; entry < OUTLOOK; entry++) choices.outlooks[at * OUTLOOK + entry] = outlooks[child * OUTLOOK + entry];
			solved &&= efforts[child] === SOLVED;
		}
		return solved;
	}

	/** Searches each move that is worth more effort than it has had, and says whether there was one. */
	private deepen(node: number, depth: number, effort: number): boolean {
		const { count, likelihoods } = levels[depth];
		let deepened = false;
		for (let at = 0; at < count; at++) {
			const edge = firstEdges[node] + at;
			const child = children[edge];
			if (efforts[child] === SOLVED) continue;
			const share = FADE * effort * Math.sqrt(likelihoods[at]);
			// A position whose result is nearly sure needs more effort to be worth a look.
			if (share <= SLACK * efforts[child] || share * doubtOf(outlooks[child * OUTLOOK + THINKER]) < 1 || this.spent) continue;
			this.play(depth, moves[edge]);
			this.search(child, depth + 1, share);
			deepened = true;
		}
		return deepened;
	}

	/** Searches a node with some effort. What a search finds can make other moves likely, so it goes on until none is owed any. */
	search(node: number, depth: number, effort: number): void {
		if (edgeCounts[node] === 0) this.expand(node, depth);
		do {
			efforts[node] = this.gather(node, depth) ? SOLVED : effort;
			this.spread(depth, CURIOUS);
		} while (this.deepen(node, depth, effort));
		if (positions[depth].turn === this.thinker.seat) this.spread(depth, SURE);
		this.average(node, depth);
		if (positions[depth].fewestFloors === 0) return;
		for (let at = node * OUTLOOK; at < node * OUTLOOK + THINKER; at++)
			outlooks[at] = FORESIGHT * outlooks[at] + (1 - FORESIGHT) * firstLooks[at];
	}
}

/** Searches a position that is not over until about so many others have been judged, and gives its moves, the best first. */
export function lookAhead(root: SearchPosition, thinker: Thinker, budget: number): Branch[] {
	const lookahead = new Lookahead(thinker, budget);
	positions[0].copy(root);
	let effort = 1;
	do {
		lookahead.search(0, 0, effort);
		effort *= GROWTH;
	} while (!lookahead.spent && efforts[0] !== SOLVED && effort < MOST_EFFORT);
	const { count, moves: codes, outlooks: after } = levels[0];
	const branches = range(count).map((at): Branch => ({ code: codes[at], probability: after[at * OUTLOOK + THINKER] }));
	return branches.sort((a, b) => b.probability - a.probability);
}
