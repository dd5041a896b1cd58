// A Monte Carlo tree search for four players. Each seat picks, in its turn, the move with its own best chance so far plus a bonus
// for moves little tried; a new position is judged by the network instead of being played out.
import { SEATS } from '../city.js';
import type { Judge } from './judge.js';
import { Sandbox } from './sandbox.js';

export const T = { c: 0.6, sharp: 3, greedy: 0.2, leaf: 0.5, flat: 0.15, soft: 0, rsharp: 3 };

/** The most moves that a search weighs, which is its budget and its memory. */
export const MOST_NODES = 400_000;

/** A node's move, its first child and how many it has, its visits, its share of its parent's attention, and the seats' summed chances. */
const moves = new Uint8Array(MOST_NODES);
const firsts = new Int32Array(MOST_NODES);
const counts = new Uint8Array(MOST_NODES);
const visits = new Int32Array(MOST_NODES);
const priors = new Float32Array(MOST_NODES);
const sums = new Float32Array(MOST_NODES * SEATS.length);

/** Whether a node's move is one that takes the best immediate lead, and how often it was chosen for that. */
const greedy = new Uint8Array(MOST_NODES);
const forced = new Int32Array(MOST_NODES);

/** A move at the root, with its visits and the mover's mean chance. */
export interface Branch {
	readonly code: number;
	readonly visits: number;
	readonly chance: number;
}

export class Tree {
	private size = 1;
	private readonly box = new Sandbox();
	private readonly path = new Int32Array(80);
	/** The chances that the latest descent ended on. */
	private readonly result = new Float64Array(SEATS.length);

	/** A tree of one position. Trees share their memory, so only the newest can be used. */
	constructor(
		private readonly root: Sandbox,
		private readonly judge: Judge,
		private readonly fraction: () => number,
	) {
		counts[0] = visits[0] = forced[0] = 0;
	}

	/** Gives a node its children, and takes for the result a blend of its own chances and those of its best move. */
	private expand(node: number): void {
		const { judge, box, result } = this;
		const { turn } = box;
		const count = judge.weigh(box);
		let [best, all, lead] = [0, 0, -99];
		for (let at = 0; at < count; at++) {
			if (judge.chances[4 * at + turn] > judge.chances[4 * best + turn]) best = at;
			greedy[this.size + at] = 64 + box.gain(judge.moves[at]);
			lead = Math.max(lead, greedy[this.size + at]);
		}
		const top = judge.chances[4 * best + turn] + 1e-9;
		for (let at = 0, child = this.size; at < count; at++, child++) {
			moves[child] = judge.moves[at];
			counts[child] = forced[child] = 0;
			visits[child] = 1;
			greedy[child] = greedy[child] === lead ? 1 : 0;
			for (let seat = 0; seat < SEATS.length; seat++) sums[4 * child + seat] = judge.chances[4 * at + seat];
			const mine = judge.chances[4 * at + turn] + 1e-9;
			const ratio = (mine / top) * ((1.02 - top) / (1.02 - mine));
			priors[child] = ratio ** (turn === this.root.turn ? T.sharp : T.rsharp) + (top < 1e-8 ? greedy[child] * 99 : 0);
			all += priors[child];
		}
		for (let child = this.size; child < this.size + count; child++)
			priors[child] = ((1 - T.flat) * priors[child]) / all + T.flat / count;
		for (let seat = 0; seat < SEATS.length; seat++)
			result[seat] =
				T.leaf * judge.chances[4 * best + seat] + ((1 - T.leaf) * sums[4 * node + seat]) / Math.max(1, visits[node]);
		firsts[node] = this.size;
		counts[node] = count;
		this.size += count;
	}

	/** The child to visit next. */
	private select(node: number): number {
		const { turn } = this.box;
		const [first, end] = [firsts[node], firsts[node] + counts[node]];
		let pick = first;
		if (turn !== this.root.turn && this.fraction() < T.greedy) {
			for (let child = first, best = -1; child < end; child++) {
				const lot = greedy[child] && this.fraction();
				if (lot > best) [pick, best] = [child, lot];
			}
			return pick;
		}
		if (turn !== this.root.turn && this.fraction() < T.soft) {
			for (let lot = this.fraction() - priors[pick]; lot > 0 && pick < end - 1; lot -= priors[pick]) pick++;
			return pick;
		}
		const mean = sums[4 * node + turn] / visits[node] || 0.25;
		const urge = T.c * Math.sqrt(visits[node] * (mean * (1 - mean) * 4 + 0.01));
		for (let child = first, best = -1; child < end; child++) {
			const worth = (sums[4 * child + turn] + urge * priors[child]) / visits[child];
			if (worth > best) {
				pick = child;
				best = worth;
			}
		}
		return pick;
	}

	/** Goes down to a new position or to the end of the game, and adds its chances to every node on the way. */
	private descend(): number {
		const { box, path, result } = this;
		let [node, depth] = [0, 1];
		box.copy(this.root);
		while (counts[node] > 0) {
			node = this.select(node);
			path[depth++] = node;
			box.play(moves[node]);
		}
		if (box.over) for (let seat = 0; seat < SEATS.length; seat++) result[seat] = sums[4 * node + seat] / visits[node];
		else this.expand(node);
		for (let at = 0; at < depth; at++) {
			visits[path[at]]++;
			for (let seat = 0; seat < SEATS.length; seat++) sums[4 * path[at] + seat] += result[seat];
		}
		return depth;
	}

	/** Searches until so many moves have been weighed or passed through, and gives the root's moves, the most visited first. */
	search(budget: number): Branch[] {
		sums.fill(0, 0, SEATS.length);
		for (let walked = 0; this.size + walked < budget; ) walked += this.descend();
		const branches = Array.from({ length: counts[0] }, (_, at): Branch => {
			const node = firsts[0] + at;
			return { code: moves[node], visits: visits[node], chance: sums[4 * node + this.root.turn] / visits[node] };
		});
		return branches.sort((a, b) => b.visits - a.visits || b.chance - a.chance);
	}
}
