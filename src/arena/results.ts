// The results of an arena so far. They come out the same in whatever order the games end, and take no more memory as they grow.
import { range } from '../core/lists.js';
import { rateInterval } from '../core/statistics.js';
import type { Forfeit } from '../node/programs/forfeit.js';
import type { ProgramTiming } from '../node/programs/seat.js';
import type { GameResult } from './batch.js';
import { type ArenaPlan, seatCountOf } from './plan.js';
import type { Pairing } from './schedule.js';

/** A win is counted in so many parts, which any number of sharers divides; sums of whole numbers do not depend on their order. */
export const WIN_PARTS = 60;

/** How many of a player's forfeits are kept with their cause and log. */
const FORFEITS_KEPT = 3;

/** A game that has ended. Only one with programs has forfeits and timings. */
export interface FinishedGame extends GameResult {
	readonly forfeits?: readonly Forfeit[];
	readonly timings?: readonly ProgramTiming[];
}

/** A forfeit, with the number of its game from 1, and that game's record if it has one. */
export interface KeptForfeit extends Forfeit {
	readonly game: number;
	readonly record?: string;
}

/** One player's results. */
export interface PlayerTotals {
	games: number;
	/** Its wins, in `WIN_PARTS`. */
	parts: number;
	forfeits: number;
	/** The earliest of those forfeits. */
	firstForfeits: KeptForfeit[];
	/** How many moves were timed, and their milliseconds in all. */
	moves: number;
	ms: number;
	/** How often its measure had each value. */
	readonly measures: number[];
	/** For each other player, how often they met, and how often this one came out ahead; a tie counts half. */
	readonly met: number[];
	readonly ahead: number[];
}

/** A player's line in the standings. `player` is its place in the list of players. */
export interface Standing extends Readonly<PlayerTotals> {
	readonly player: number;
	readonly wins: number;
	readonly rate: number;
	readonly interval: readonly [number, number];
}

/** How a player did in one game. Of two, the one that is higher at the first difference in `merits` came out ahead. */
interface PlayerResult {
	readonly player: number;
	readonly merits: readonly number[];
}

export class ArenaResults {
	games = 0;
	readonly players: readonly PlayerTotals[];
	/** Each seat's wins, in `WIN_PARTS`. */
	readonly seatParts: number[];
	/** In a game for one, players meet by having the same seed. These are the results of each round that is not yet whole. */
	private readonly openRounds = new Map<number, PlayerResult[]>();

	/** The results of no games. */
	constructor(private readonly plan: Pick<ArenaPlan, 'game' | 'players'>) {
		const zeros = (): number[] => plan.players.map(() => 0);
		const counts = { games: 0, parts: 0, forfeits: 0, moves: 0, ms: 0 };
		this.players = plan.players.map(() => ({ ...counts, firstForfeits: [], measures: [], met: zeros(), ahead: zeros() }));
		this.seatParts = range(seatCountOf(plan)).fill(0);
	}

	/** Counts a game, given the path of its record if it has one. */
	add(pairing: Pairing, finished: FinishedGame, record?: string): void {
		const { outcome, measures = [], forfeits = [], timings = [] } = finished;
		const seated = pairing.playerAt.map((player) => this.players[player]);
		this.games++;
		for (const totals of seated) totals.games++;
		for (const seat of outcome.winners) {
			seated[seat].parts += WIN_PARTS / outcome.winners.length;
			this.seatParts[seat] += WIN_PARTS / outcome.winners.length;
		}
		for (const [seat, value] of measures.entries()) seated[seat].measures[value] = (seated[seat].measures[value] ?? 0) + 1;
		for (const { seat, moves, ms } of timings) {
			seated[seat].moves += moves;
			seated[seat].ms += ms;
		}
		for (const forfeit of forfeits) {
			const totals = seated[forfeit.seat];
			const kept = [...totals.firstForfeits, { ...forfeit, game: pairing.number + 1, record }];
			totals.forfeits++;
			totals.firstForfeits = kept.sort((a, b) => a.game - b.game).slice(0, FORFEITS_KEPT);
		}
		if (this.players.length > 1) this.addMeetings(pairing, finished);
	}

	/** Every player's results, in the order of the list of players. */
	byPlayer(): Standing[] {
		return this.players.map((totals, player) => {
			const wins = totals.parts / WIN_PARTS;
			return { ...totals, player, wins, rate: wins / (totals.games || 1), interval: rateInterval(wins, totals.games) };
		});
	}

	/** Every player's results, best first: by the rate of wins, since their games may differ in number, then by fewest forfeits. */
	standings(): Standing[] {
		return this.byPlayer().sort((a, b) => b.rate - a.rate || a.forfeits - b.forfeits);
	}

	/** Compares the players of a game with each other or, in a game for one, with those who had its seed. */
	private addMeetings({ playerAt, branch }: Pairing, { outcome, forfeits = [] }: FinishedGame): void {
		const alone = playerAt.length === 1;
		const rivals = this.openRounds.get(branch) ?? [];
		for (const [seat, player] of playerAt.entries()) {
			const stayed = !forfeits.some((forfeit) => forfeit.seat === seat);
			// A lone player's score follows the clock, and that of a seat that forfeited was made by whoever played on.
			const score = stayed && !alone ? (outcome.scores[seat] ?? 0) * this.plan.game.scoreOrder : 0;
			const result = { player, merits: [Number(outcome.winners.includes(seat)), Number(stayed), score] };
			for (const rival of rivals) this.compare(result, rival);
			rivals.push(result);
		}
		if (alone && rivals.length < this.players.length) this.openRounds.set(branch, rivals);
		else this.openRounds.delete(branch);
	}

	/** Counts one meeting of two players. */
	private compare(one: PlayerResult, other: PlayerResult): void {
		const lead = one.merits.map((merit, at) => Math.sign(merit - other.merits[at])).find((sign) => sign !== 0) ?? 0;
		this.players[one.player].met[other.player]++;
		this.players[other.player].met[one.player]++;
		this.players[one.player].ahead[other.player] += (1 + lead) / 2;
		this.players[other.player].ahead[one.player] += (1 - lead) / 2;
	}
}
