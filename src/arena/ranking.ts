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
		const sizes = this.groupSizes(records);
		// Only a player who is clear of the runner-up is called the winner.
		if (sizes[0] === 1 && sizes.length > 1 && !this.tellsApart(records[0], records[1])) sizes.splice(0, 2, 1 + sizes[1]);
		return sizes.flatMap((size, at) => range(size).fill(1 + sum(sizes.slice(0, at))));
	}

	/** By how many standard errors one rate is above another. It is 0 where either has no games. */
	private lead(one: WinRecord, other: WinRecord): number {
		const pooled = (one.wins + other.wins) / (one.games + other.games);
		const variance = this.rivalry * pooled * (1 - pooled) * (1 / one.games + 1 / other.games);
		return (one.wins / one.games - other.wins / other.games) / Math.sqrt(variance) || 0;
	}

	/** The sizes of the groups among some records, best first. */
	private groupSizes(records: readonly WinRecord[]): number[] {
		const pairs = (records.length * (records.length - 1)) / 2;
		const cuts = range(records.length).filter((at) => at > 0 && this.lead(records[at - 1], records[at]) >= LEAST_STEP);
		if (cuts.length === 0 || !records.some((one) => records.some((other) => this.tellsApart(one, other, pairs))))
			return [records.length];
		const cut = bestBy(cuts, (at) => spreadAcross(records, at));
		return [...this.groupSizes(records.slice(0, cut)), ...this.groupSizes(records.slice(cut))];
	}
}

/** How much of the spread of some rates lies between the first so many and the rest. */
function spreadAcross(records: readonly WinRecord[], cut: number): number {
	const partOf = (part: readonly WinRecord[]): number =>
		sum(part.map(({ wins }) => wins)) ** 2 / sum(part.map(({ games }) => games));
	return partOf(records.slice(0, cut)) + partOf(records.slice(cut));
}
