// How `hard` hides its fleet. It draws a few at random, rehearses a good shooter on each and keeps the one that lasts longest; each
// submarine then takes the latest-shot of a few random cells. The best of a few is never more than a few times likelier than by
// pure chance, and any layout can still turn up, so past games give little away.
import { bestBy, range, sum } from '../../../core/lists.js';
import type { Random } from '../../../core/random.js';
import { CELLS, FLEETS, meets, type Placement, placementsOf, type Ship } from '../fleets.js';
import type { NavalOptions } from '../options.js';
import { closedBy, randomFleet } from '../placing.js';
import type { Habits } from './habits.js';
import { rehearse } from './rehearsal.js';

export const T = { drafts: 5, runs: 3, cells: 4, subRuns: 10 };

/** The games after which a person's own habits count as much as the rehearsals. */
const TRUST = 2;

/** The ships of a draft, with each submarine moved to a cell that is shot late. */
function hideSubmarines(
	draft: readonly Placement[],
	placed: readonly Ship[],
	noTouch: boolean,
	lateness: readonly number[],
	random: Random,
): Placement[] {
	const fleet = [...draft];
	for (const [at, { kind }] of draft.entries()) {
		if (kind !== 1) continue;
		const closed = closedBy([...placed, ...fleet.toSpliced(at, 1)], noTouch);
		const free = placementsOf(kind).filter(({ body }) => !meets(body, closed));
		fleet[at] = bestBy(random.sample(free, Math.min(T.cells, free.length)), ({ cell }) => lateness[cell]);
	}
	return fleet;
}

/** The rest of `hard`'s fleet, beside any ships already placed; undefined if they do not fit. */
export function hideFleet(
	{ fleet, noTouch }: NavalOptions,
	placed: readonly Ship[],
	random: Random,
	habits?: Habits,
): Placement[] | undefined {
	const drafts = range(T.drafts).map(() => randomFleet(FLEETS[fleet].slice(placed.length), placed, noTouch, random) ?? []);
	if (drafts[0].length === 0) return undefined;
	const trust = habits ? habits.evidence / (habits.evidence + TRUST) : 0;
	const personal = (cell: number): number => trust * CELLS * (1 - (habits?.earliness[cell] ?? 0));
	const large = (draft: readonly Ship[]): Ship[] => [...placed, ...draft].filter(({ kind }) => kind !== 1);
	const best = bestBy(drafts, (draft) => {
		const rehearsed = sum(range(T.runs).map(() => rehearse(large(draft), random).length)) / T.runs;
		return (1 - trust) * rehearsed + Math.max(0, ...large(draft).map(({ cells }) => Math.min(...cells.map(personal))));
	});
	if (!FLEETS[fleet].includes(1)) return best;
	const runs = range(T.subRuns).map(() => rehearse(large(best), random).turns);
	const lateness = range(CELLS).map(
		(cell) => ((1 - trust) * sum(runs.map((turns) => turns[cell]))) / runs.length + personal(cell),
	);
	return hideSubmarines(best, placed, noTouch, lateness, random);
}
