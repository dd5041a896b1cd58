// How a fallible player chooses: the better a move is for it, the likelier, but close moves are hard to tell apart.
// The search expects this of its rivals, and the network learns among such players.
import { CELLS } from '../city.js';
import { judge, lookAt, OUTLOOK, type Thinker } from './evaluator.js';
import { PASS, type SearchPosition } from './search-position.js';

export interface PlayingStyle {
	/** How far off its judgement of a move is, as a share of how uncertain its own result still is. */
	readonly blur: number;
	/** How much it likes an immediate gain for its own sake. This also decides what it does once it cannot win. */
	readonly haste: number;
	/** How much it likes to spend a roof or a park; under zero, it hoards them. */
	readonly spending: number;
}

/** Even a player who is sure to win or to lose has this much uncertainty. */
const LEAST_DOUBT = 0.04;

/** In the last round the result can be counted, so only this share of the blur is left. */
const LAST_ROUND_BLUR = 0.4;

/** How uncertain a result is that has some probability: its standard deviation, and a little more. */
export function doubtOf(probability: number): number {
	return Math.sqrt(Math.abs(probability * (1 - probability))) + LEAST_DOUBT;
}

/** A position's legal moves: each with the outlook after it, its immediate gain, and how likely it is to be played. */
export class WeighedMoves {
	count = 0;
	readonly moves = new Uint8Array(PASS);
	readonly outlooks = new Float32Array(PASS * OUTLOOK);
	readonly gains = new Int8Array(PASS);
	readonly likelihoods = new Float32Array(PASS);

	/** Takes up a position's moves, and judges each. */
	weigh(position: SearchPosition, thinker: Thinker): void {
		const { moves, outlooks, gains } = this;
		this.count = position.list(moves);
		lookAt(position);
		for (let at = 0; at < this.count; at++) {
			gains[at] = position.gain(moves[at]);
			judge(moves[at], thinker, outlooks, at * OUTLOOK);
		}
	}

	/** Works out the likelihoods for a player who goes by one entry of the outlooks. */
	spread(entry: number, { blur, haste, spending }: PlayingStyle, lastRound: boolean): void {
		const { count, moves, outlooks, gains, likelihoods } = this;
		let best = 0;
		for (let at = 0; at < count; at++) best = Math.max(best, outlooks[at * OUTLOOK + entry]);
		const sharpness = 1 / (blur * (lastRound ? LAST_ROUND_BLUR : 1) * doubtOf(best));
		let all = 0;
		for (let at = 0; at < count; at++) {
			const taste = haste * gains[at] + (moves[at] < CELLS || lastRound ? 0 : spending);
			likelihoods[at] = Math.exp((outlooks[at * OUTLOOK + entry] - best) * sharpness + taste);
			all += likelihoods[at];
		}
		for (let at = 0; at < count; at++) likelihoods[at] /= all;
	}

	/** The mean of one entry of the outlooks, by their likelihoods. */
	mean(entry: number): number {
		const { count, outlooks, likelihoods } = this;
		let mean = 0;
		for (let at = 0; at < count; at++) mean += likelihoods[at] * outlooks[at * OUTLOOK + entry];
		return mean;
	}
}
