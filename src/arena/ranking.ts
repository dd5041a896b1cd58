// Ranks that claim no more than the games have shown. A group of players in which some can be told apart is cut where it divides
// best, as in Scott and Knott's method, and each part is looked at again. Players that are never cut apart share a rank.
import { bestBy, range, sum } from '../core/lists.js';
import { deviationsFor } from '../core/statistics.js';

/** The chance that is taken of telling apart any two in a group of equal players. */
const RISK = 0.01;

/** The least step, in standard errors, between the players on either side of a cut. With more, a varied class has no cuts. */
const LEAST_STEP = 1;

/** What ranks a player. */
export interface WinRecord {
	readonly wins: number;
	readonly games: number;
}

/** Compares the records of a league's players. */
export class Judge {
	/** Where players meet, one's win is another's loss, which makes a difference vary more: twice as much between just two. */
	private readonly rivalry: number;

	/** The judge for a league of so many players, at games of so many seats. */
	constructor(players: number, seats: number) {
		this.rivalry = seats > 1 ? players / (players - 1) : 1;
	}

	/** Whether two players' rates differ by more than chance gives, given how many pairs are being compared. */
	tellsApart(one: WinRecord, other: WinRecord, pairs = 1): boolean {
		return Math.abs(this.lead(one, other)) > deviationsFor(RISK / 2 / pairs);
	}

	/** The rank of each of some records, which come best first. After three who share rank 1 comes rank 4. */
	ranks(records: readonly WinRecord[]): number[] {
		const steps = records.map((record, at) => (at === 0 ? 0 : this.lead(records[at - 1], record)));
		const allowed = new Set(range(records.length).filter((at) => steps[at] >= LEAST_STEP));
		for (;;) {
			const cuts = this.cutsAmong(records, 0, records.length, allowed);
			const bounds = [0, ...cuts, records.length];
			// Nobody has a rank alone, as a winner does, unless clear of both neighbours. Such a cut is ruled out, and all are made anew.
			const unclear = cuts.filter(
				(at) => steps[at] <= deviationsFor(RISK / 2) && (bounds.includes(at - 1) || bounds.includes(at + 1)),
			);
			if (unclear.length === 0) return records.map((_, at) => 1 + (cuts.findLast((cut) => cut <= at) ?? 0));
			allowed.delete(bestBy(unclear, (at) => -steps[at]));
		}
	}

	/** By how many standard errors one rate is above another. It is 0 where either has no games. */
	private lead(one: WinRecord, other: WinRecord): number {
		const pooled = (one.wins + other.wins) / (one.games + other.games);
		const variance = this.rivalry * pooled * (1 - pooled) * (1 / one.games + 1 / other.games);
		return (one.wins / one.games - other.wins / other.games) / Math.sqrt(variance) || 0;
	}

	/** Where a stretch of some records is cut, in order, given where it may be. A cut goes by the record that follows it. */
	private cutsAmong(records: readonly WinRecord[], from: number, to: number, allowed: ReadonlySet<number>): number[] {
		const group = records.slice(from, to);
		const pairs = (group.length * (group.length - 1)) / 2;
		const places = [...allowed].filter((at) => at > from && at < to);
		if (places.length === 0 || !group.some((one) => group.some((other) => this.tellsApart(one, other, pairs)))) return [];
		const cut = bestBy(places, (at) => spreadAcross(group, at - from));
		return [...this.cutsAmong(records, from, cut, allowed), cut, ...this.cutsAmong(records, cut, to, allowed)];
	}
}

/** How much of the spread of some rates lies between the first so many and the rest. */
function spreadAcross(records: readonly WinRecord[], cut: number): number {
	const partOf = (part: readonly WinRecord[]): number =>
		sum(part.map(({ wins }) => wins)) ** 2 / sum(part.map(({ games }) => games));
	return partOf(records.slice(0, cut)) + partOf(records.slice(cut));
}
