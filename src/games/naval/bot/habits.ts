// What `hard` learns of a person from their finished games: where they put ships, and where they shoot first.
import { bestBy, range, sum } from '../../../core/lists.js';
import { CELLS, type ShipKind } from '../fleets.js';
import { type NavalLesson, parseLesson } from '../lesson.js';
import { KIND_OF, KINDS, PLACEMENTS } from './placement-index.js';

/** Each game counts this much of the one after it, since people change their ways. */
const FADING = 0.95;

/** The ways to share belief among three ideas of a player: ships go anywhere, on favourite cells, or in the very same places. */
const BLENDS = [0.02, 0.1, 0.3, 0.6, 0.85, 1].flatMap((anywhere) =>
	[0, 0.5, 1].map((same) => [anywhere, (1 - anywhere) * (1 - same), (1 - anywhere) * same]),
);

/** The placement numbers of each kind. */
const OF_KIND = KINDS.map((_, kind) => range(PLACEMENTS.length).filter((number) => KIND_OF[number] === kind));

/** For each of the three ideas, how much likelier than usual it makes each placement, going by some games. */
function ideasFrom(games: readonly (readonly number[])[]): Float64Array[] {
	const [onCells, inPlace] = [new Float64Array(CELLS), new Float64Array(PLACEMENTS.length)];
	for (const [at, ships] of games.entries()) {
		const weight = FADING ** (games.length - at);
		for (const number of ships) {
			inPlace[number] += weight;
			for (const cell of PLACEMENTS[number].cells) onCells[cell] += weight;
		}
	}
	const byCells = new Float64Array(PLACEMENTS.length);
	// A ship suits a player's cells as well as the geometric mean of its own does.
	PLACEMENTS.forEach(({ cells }, number) => {
		byCells[number] = cells.reduce((product, cell) => product * onCells[cell], 1) ** (1 / Math.sqrt(cells.length));
	});
	for (const idea of [byCells, inPlace]) {
		for (const numbers of OF_KIND) {
			const mean = sum(numbers.map((number) => idea[number])) / numbers.length;
			for (const number of numbers) idea[number] = mean > 0 ? idea[number] / mean : 1;
		}
	}
	return [new Float64Array(PLACEMENTS.length).fill(1), byCells, inPlace];
}

/** How much likelier than usual a blend of ideas makes a placement. */
function leaning(ideas: readonly Float64Array[], blend: readonly number[], number: number): number {
	return blend[0] * ideas[0][number] + blend[1] * ideas[1][number] + blend[2] * ideas[2][number];
}

/** The number of a ship's placement. */
function numberOf(kind: ShipKind, cells: readonly number[]): number[] {
	return OF_KIND[KINDS.indexOf(kind)].filter((number) => PLACEMENTS[number].cells.every((cell, at) => cell === cells[at]));
}

export class Habits {
	/** How much likelier than usual each placement is. */
	private readonly leanings: Float64Array;
	/** For each cell, how early the player shoots there on average, from 0 (never) to 1 (first); and the weight of that evidence. */
	readonly earliness = new Float64Array(CELLS);
	readonly evidence: number;

	/** Learns from some games, oldest first. */
	constructor(lessons: readonly NavalLesson[]) {
		const games = lessons.map(({ ships }) => ships.flatMap(({ kind, cells }) => numberOf(kind, cells)));
		// Each game is predicted from the others, and the blend that does that best is kept; a random player thus changes nothing.
		const trials = games.map((ships, at) => ({ ships, ideas: ideasFrom(games.toSpliced(at, 1)) }));
		const fit = (blend: number[]): number =>
			sum(trials.flatMap(({ ships, ideas }) => ships.map((number) => Math.log(leaning(ideas, blend, number)))));
		const blend = games.length > 1 ? bestBy(BLENDS, fit) : [0.8, 0.1, 0.1];
		const ideas = ideasFrom(games);
		this.leanings = ideas[0].map((_, number) => leaning(ideas, blend, number));
		const weights = lessons.map((_, at) => FADING ** (lessons.length - 1 - at));
		this.evidence = sum(weights);
		for (const [at, { shots }] of lessons.entries()) {
			for (const [order, cell] of shots.entries()) this.earliness[cell] += ((1 - order / CELLS) * weights[at]) / this.evidence;
		}
	}

	/** Shifts each kind's expected ships towards the placements that this player likes. */
	readonly reshape = (places: Float64Array): Float64Array => {
		const shifted = places.map((expected, number) => expected * this.leanings[number]);
		for (const numbers of OF_KIND) {
			const [before, after] = [places, shifted].map((each) => sum(numbers.map((number) => each[number])));
			if (after > 0) for (const number of numbers) shifted[number] *= before / after;
		}
		return shifted;
	};
}

/** The habits last learnt, and what they were learnt from. */
let latest: { key: string; habits?: Habits } | undefined;

/** A player's habits from stored lessons, or undefined if there are none. */
export function habitsOf(stored: readonly string[] = []): Habits | undefined {
	const key = stored.join('\n');
	if (latest?.key !== key) {
		const lessons = stored.flatMap((text) => parseLesson(text) ?? []);
		latest = { key, habits: lessons.length > 0 ? new Habits(lessons) : undefined };
	}
	return latest.habits;
}
