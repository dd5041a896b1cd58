// The guided game: which step comes next, and the move that it asks for.
import { bestBy } from '../../core/lists.js';
import {
	build,
	type City,
	isOver,
	leadAfter,
	legalMoves,
	type Piece,
	refusalOf,
	SIGHT,
	type SkylinersMove,
	seenAlong,
} from './city.js';
import { GUIDED_STOCK, hasResigned, type SkylinersView } from './rules.js';

type Lesson = 'see' | 'taller' | 'roof' | 'park' | 'last';

/** A lesson, or where no move can show it, a step that only names its piece and promises nothing. */
export type GuideStepName = Lesson | `any-${Piece}`;

/** The lesson that fits the floors left and the legal moves. The last floor ends the game, so the roof and the park go before it. */
function lessonFor(floors: number, moves: readonly SkylinersMove[]): Lesson {
	if (floors === GUIDED_STOCK.floor) return 'see';
	if (floors > 1) return 'taller';
	return (['roof', 'park'] as const).find((piece) => moves.some((move) => move.piece === piece)) ?? 'last';
}

/** Whether a move of the learner's shows what a lesson says. */
function shows(lesson: Lesson, city: City, move: SkylinersMove): boolean {
	const { cell } = move;
	const column = SIGHT[0].find((cells) => cells.includes(cell)) ?? [];
	const [before, after] = [city, build(city, move)].map(({ heights }) => seenAlong(heights, column));
	const gain = after.length - before.length;
	switch (lesson) {
		case 'see':
			return gain === 1;
		case 'taller':
			return gain === 1 && city.heights[cell] > 0;
		case 'roof':
			return gain >= 0 && after.includes(cell);
		case 'park':
			// A park guards a view only if it lies before a building that is seen.
			return before.some((building) => building > cell);
		case 'last':
			return true;
	}
}

/** The lesson that the learner would get in a city, and the legal moves of its piece. */
function lessonIn(city: City): { lesson: Lesson; moves: SkylinersMove[] } {
	const moves = legalMoves(city);
	const lesson = lessonFor(city.stocks[0].floor, moves);
	const piece = lesson === 'roof' || lesson === 'park' ? lesson : 'floor';
	return { lesson, moves: moves.filter((move) => move.piece === piece) };
}

/** The moves that pass a test; all of them, if none does. */
function preferring(moves: SkylinersMove[], test: (move: SkylinersMove) => boolean): SkylinersMove[] {
	const passing = moves.filter(test);
	return passing.length > 0 ? passing : moves;
}

/** Whether a move leaves ground for the park's lesson. Ground that is built on never comes back, so every move minds it. */
function leavesGround(city: City, move: SkylinersMove): boolean {
	const next = { ...build(city, move), turn: 0 };
	return next.heights.some(
		(_, cell) => !refusalOf(next, { piece: 'park', cell }) && shows('park', next, { piece: 'park', cell }),
	);
}

/** The moves of a rival that leave the learner's lessons something to show. */
export function movesForLesson(city: City): SkylinersMove[] {
	const helpful = preferring(legalMoves(city), (rivalMove) => {
		const next = { ...build(city, rivalMove), turn: 0 };
		const { lesson, moves } = lessonIn(next);
		return moves.some((move) => shows(lesson, next, move));
	});
	return preferring(helpful, (move) => leavesGround(city, move));
}

/** The step for the learner's move, if this is one. It follows the pieces left, so any move keeps the guide true. */
export function guideStepOf(view: SkylinersView): { name: GuideStepName; move: SkylinersMove } | undefined {
	const { options, city } = view;
	if (!options.guided || city.turn !== 0 || isOver(city) || hasResigned(view, 0)) return undefined;
	const { lesson, moves } = lessonIn(city);
	const showing = preferring(moves, (move) => shows(lesson, city, move));
	const sparing = preferring(showing, (move) => leavesGround(city, move));
	// The first floor goes on the ground where it can, which leaves raising a building to the next lesson.
	const choices = preferring(sparing, ({ cell }) => lesson === 'see' && city.heights[cell] === 0);
	const move = bestBy(choices, (each) => leadAfter(city, each));
	return { name: shows(lesson, city, move) ? lesson : `any-${move.piece}`, move };
}
