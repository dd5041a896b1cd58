// The results of an arena so far. They come out the same in whatever order the games end, and take no more memory as they grow.
import { range } from '../core/lists.js';
import { meanOf, rateInterval } from '../core/statistics.js';
import type { Conduct, Fault, Forfeit, RefusedAnswer } from '../node/programs/conduct.js';
import type { GameResult } from './batch.js';
import { type ArenaPlan, programOf, seatCountOf } from './plan.js';
import { Judge, type WinRecord } from './ranking.js';
import type { Pairing } from './schedule.js';

/** A win is counted in so many parts, which any number of sharers divides; sums of whole numbers do not depend on their order. */
export const WIN_PARTS = 60;

/** How many of a player's forfeits are kept with their cause and log. */
const FORFEITS_KEPT = 3;

/** A game that has ended. Only one with programs has forfeits and conduct. */
export interface FinishedGame extends GameResult {
	readonly forfeits?: readonly Forfeit[];
	readonly conduct?: readonly Conduct[];
}

/** Something that happened, with the number of its game from 1, and that game's record if it has one. */
export type InGame<What> = What & { readonly game: number; readonly record?: string };

/** One player's results. */
export interface PlayerTotals {
	games: number;
	/** Its wins, in `WIN_PARTS`. */
	parts: number;
	/** The games that it won since every rival was broken. */
	walkovers: number;
	forfeits: number;
	/** The earliest of those forfeits. */
	firstForfeits: InGame<Forfeit>[];
	/** How many of its answers were refused, the earliest of those, and the earliest time that it stopped as it played on. */
	refusals: number;
	firstRefusal?: InGame<RefusedAnswer>;
	firstLapse?: InGame<Fault>;
	/** The earliest log that had anything in it. */
	firstLog?: InGame<{ readonly log: string }>;
	/** How many moves were timed, and their milliseconds in all. */
	moves: number;
	ms: number;
	/** How often its credit had each value, with holes for those that it never had. */
	readonly credits: number[];
	/** For each other player, how often they met, and how often this one came out ahead; a tie counts half. */
	readonly met: number[];
	readonly ahead: number[];
}

/** A player's results with what follows from them. `player` is its place in the list of players. */
interface PlayerFigures extends Readonly<PlayerTotals> {
	readonly player: number;
	readonly wins: number;
	readonly rate: number;
	readonly interval: readonly [number, number];
	/** Its wins and its games less the walkovers, which say nothing of it. Ranks go by these. */
	readonly contested: WinRecord;
	/** Its mean credit, and how far the interval of that reaches each way, once it has any. */
	readonly credit?: { readonly mean: number; readonly reach: number };
}

/** A player's line in the standings. Its rank is shared by those that cannot be told apart. */
export interface Standing extends PlayerFigures {
	readonly rank: number;
	readonly sharesRank: boolean;
}

/** Whether a game comes before the one, if any, in which something is known to have happened. */
function isBefore(game: number, known?: InGame<unknown>): boolean {
	return game < (known?.game ?? Number.POSITIVE_INFINITY);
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
	constructor(private readonly plan: Pick<ArenaPlan, 'game' | 'terms' | 'options' | 'players'>) {
		const zeros = (): number[] => plan.players.map(() => 0);
		const counts = { games: 0, parts: 0, walkovers: 0, forfeits: 0, refusals: 0, moves: 0, ms: 0 };
		this.players = plan.players.map(() => ({ ...counts, firstForfeits: [], credits: [], met: zeros(), ahead: zeros() }));
		this.seatParts = range(seatCountOf(plan)).fill(0);
	}

	/** Counts a game, given the path of its record if it has one. */
	add(pairing: Pairing, finished: FinishedGame, record?: string): void {
		const { outcome, credits = [], forfeits = [], conduct = [] } = finished;
		const where = { game: pairing.number + 1, record };
		const seated = pairing.playerAt.map((player) => this.players[player]);
		this.games++;
		for (const totals of seated) totals.games++;
		const unopposed = pairing.playerAt.filter((player) => this.isBroken(player)).length === seated.length - 1;
		for (const seat of outcome.winners) {
			if (unopposed && seated.length > 1) seated[seat].walkovers++;
			seated[seat].parts += WIN_PARTS / outcome.winners.length;
			this.seatParts[seat] += WIN_PARTS / outcome.winners.length;
		}
		for (const [seat, value] of credits.entries())
			if (value !== null) seated[seat].credits[value] = (seated[seat].credits[value] ?? 0) + 1;
		for (const { seat, moves, ms, refusals, firstRefusal, lapse, log } of conduct) {
			const totals = seated[seat];
			totals.moves += moves;
			totals.ms += ms;
			totals.refusals += refusals;
			if (firstRefusal && isBefore(where.game, totals.firstRefusal)) totals.firstRefusal = { ...firstRefusal, ...where };
			if (lapse && isBefore(where.game, totals.firstLapse)) totals.firstLapse = { ...lapse, ...where };
			if (log && isBefore(where.game, totals.firstLog)) totals.firstLog = { log, ...where };
		}
		for (const forfeit of forfeits) {
			const totals = seated[forfeit.seat];
			const kept = [...totals.firstForfeits, { ...forfeit, ...where }];
			totals.forfeits++;
			totals.firstForfeits = kept.sort((a, b) => a.game - b.game).slice(0, FORFEITS_KEPT);
		}
		if (this.players.length > 1) this.addMeetings(pairing, finished);
	}

	/** A game that has just been counted, less its history and the logs and states that were not kept. It counts the same. */
	essentials({ number, playerAt }: Pairing, { outcome, credits, forfeits, conduct }: FinishedGame): FinishedGame {
		const isKept = (known?: InGame<unknown>): boolean => known?.game === number + 1;
		const totalsAt = (seat: number): PlayerTotals => this.players[playerAt[seat]];
		const bare = { log: '', state: undefined };
		return {
			outcome: { winners: outcome.winners, scores: outcome.scores },
			credits,
			forfeits: forfeits?.map((each) => (totalsAt(each.seat).firstForfeits.some(isKept) ? each : { ...each, ...bare })),
			conduct: conduct?.map(({ firstRefusal, lapse, log, ...counts }) => {
				const totals = totalsAt(counts.seat);
				return {
					...counts,
					ms: Math.round(counts.ms * 100) / 100,
					firstRefusal: isKept(totals.firstRefusal) ? firstRefusal : undefined,
					lapse: isKept(totals.firstLapse) ? lapse : undefined,
					log: isKept(totals.firstLog) ? log : undefined,
				};
			}),
		};
	}

	/** Every player's results, in the order of the list of players. */
	byPlayer(): Standing[] {
		return this.standings().sort((a, b) => a.player - b.player);
	}

	/**
	 * Every player's results, best first: by the rate of wins, since their games may differ in number, then by fewest forfeits,
	 * then by credit. Broken programs share the last rank.
	 */
	standings(): Standing[] {
		const { players, terms } = this.plan;
		const merit = ({ credit }: PlayerFigures): number =>
			credit ? credit.mean * (terms?.credit.order ?? 1) : -Number.MAX_VALUE;
		const all = range(players.length).map((player) => this.figuresOf(player));
		const working = all
			.filter((each) => !this.isBroken(each.player))
			.sort((a, b) => b.rate - a.rate || a.forfeits - b.forfeits || merit(b) - merit(a));
		const broken = all.filter((each) => this.isBroken(each.player));
		const ranks = [
			...new Judge(working.length, seatCountOf(this.plan)).ranks(working.map(({ contested }) => contested)),
			...broken.map(() => working.length + 1),
		];
		return [...working, ...broken].map((figures, at) => ({
			...figures,
			rank: ranks[at],
			sharesRank: ranks[at] === ranks[at - 1] || ranks[at] === ranks[at + 1],
		}));
	}

	/** Whether a player could not be built or started. */
	private isBroken(player: number): boolean {
		return programOf(this.plan.players[player])?.broken !== undefined;
	}

	/** One player's results. */
	private figuresOf(player: number): PlayerFigures {
		const totals = this.players[player];
		const wins = totals.parts / WIN_PARTS;
		const whole = this.plan.terms?.credit.whole?.(this.plan.options) ?? 1;
		const { mean, reach } = meanOf(totals.credits);
		const credit = totals.credits.length > 0 ? { mean: mean / whole, reach: reach / whole } : undefined;
		const { games, walkovers } = totals;
		const contested = { wins: wins - walkovers, games: games - walkovers };
		return { ...totals, player, wins, rate: wins / (games || 1), interval: rateInterval(wins, games), contested, credit };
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
