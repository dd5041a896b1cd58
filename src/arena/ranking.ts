// Ranks that claim no more than the games have shown. Players share a rank while no two of them can be told apart. A group in
// which some can is cut where it divides best, as in Scott and Knott's method, and each part is looked at again.
import { bestBy, range, sum } from '../core/lists.js';
import { deviationsFor } from '../core/statistics.js';

/** The chance that is taken of telling apart any two in a group of equal players. */
const RISK = 0.01;

/** What ranks a player. */
export interface WinRecord {
	readonly wins: number;
	readonly games: number;
}

/** Says whether two players' rates differ by more than chance gives, given how many pairs are being compared. */
export type Judge = (one: WinRecord, other: WinRecord, pairs?: number) => boolean;

/** The judge for a league of so many players, at games of so many seats. */
export function judgeFor(players: number, seats: number): Judge {
	// Where players meet, one's win is another's loss, which makes a difference vary more: twice as much between just two.
	const rivalry = seats > 1 ? players / (players - 1) : 1;
	return (one, other, pairs = 1) => {
		const pooled = (one.wins + other.wins) / (one.games + other.games);
		const variance = rivalry * pooled * (1 - pooled) * (1 / one.games + 1 / other.games);
		// With no games this is not a number, and such a player is told from nobody.
		return Math.abs(one.wins / one.games - other.wins / other.games) > deviationsFor(RISK / 2 / pairs) * Math.sqrt(variance);
	};
}

/** How much of the spread of some rates lies between the first so many and the rest. */
function spreadAcross(records: readonly WinRecord[], cut: number): number {
	const partOf = (part: readonly WinRecord[]): number =>
		sum(part.map(({ wins }) => wins)) ** 2 / (sum(part.map(({ games }) => games)) || 1);
	return partOf(records.slice(0, cut)) + partOf(records.slice(cut));
}

/** The sizes of the groups among some records, best first. */
function groupSizes(records: readonly WinRecord[], differ: Judge): number[] {
	const pairs = (records.length * (records.length - 1)) / 2;
	if (!records.some((one) => records.some((other) => differ(one, other, pairs || 1)))) return [records.length];
	const cut = bestBy(range(records.length).slice(1), (at) => spreadAcross(records, at));
	return [...groupSizes(records.slice(0, cut), differ), ...groupSizes(records.slice(cut), differ)];
}

/** The rank of each of some records, which come best first. After three who share rank 1 comes rank 4. */
export function ranksOf(records: readonly WinRecord[], differ: Judge): number[] {
	const sizes = groupSizes(records, differ);
	// Only a player who is clear of the runner-up is called the winner.
	if (sizes[0] === 1 && sizes.length > 1 && !differ(records[0], records[1])) sizes.splice(0, 2, 1 + sizes[1]);
	return sizes.flatMap((size, at) => range(size).fill(1 + sum(sizes.slice(0, at))));
}
