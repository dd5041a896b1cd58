// The guided game: which step comes next, and the move that it asks for.
import { bestBy } from '../../core/lists.js';
import { build, type City, isOver, leadAfter, legalMoves, type Piece, SIGHT, type SkylinersMove, seenAlong } from './city.js';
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

/** Of a rival's moves, those after which the learner's next lesson can be shown; all of them, if there is none. */
export function movesForLesson(city: City): SkylinersMove[] {
	const all = legalMoves(city);
	const helpful = all.filter((rivalMove) => {
		const next = { ...build(city, rivalMove), turn: 0 };
		const { lesson, moves } = lessonIn(next);
		return moves.some((move) => shows(lesson, next, move));
	});
	return helpful.length > 0 ? helpful : all;
}

/** The step for the learner's move, if this is one. It follows the pieces left, so any move keeps the guide true. */
export function guideStepOf(view: SkylinersView): { name: GuideStepName; move: SkylinersMove } | undefined {
	const { options, city } = view;
	if (!options.guided || city.turn !== 0 || isOver(city) || hasResigned(view, 0)) return undefined;
	const { lesson, moves } = lessonIn(city);
	const showing = moves.filter((move) => shows(lesson, city, move));
	// The first floor goes on the ground where it can, which leaves raising a building to the next lesson.
	const onGround = lesson === 'see' ? showing.filter(({ cell }) => city.heights[cell] === 0) : [];
	const choices = [onGround, showing].find((each) => each.length > 0) ?? moves;
	const move = bestBy(choices, (each) => leadAfter(city, each));
	return { name: showing.length > 0 ? lesson : `any-${move.piece}`, move };
}
