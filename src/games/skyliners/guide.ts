// The guided game: which step comes next, and the move that it asks for.
import { bestBy } from '../../core/lists.js';
import { type City, changesBy, isOver, leadAfter, legalMoves, SIGHT, type SkylinersMove, seenBy } from './city.js';
import { GUIDED_STOCK, hasResigned, type SkylinersView } from './rules.js';

export type GuideStepName = 'see' | 'taller' | 'roof' | 'park' | 'last';

/** The step that fits the floors left and the legal moves. The last floor ends the game, so the roof and the park go before it. */
function stepName(floors: number, moves: readonly SkylinersMove[]): GuideStepName {
	if (floors === GUIDED_STOCK.floor) return 'see';
	if (floors > 1) return 'taller';
	return (['roof', 'park'] as const).find((piece) => moves.some((move) => move.piece === piece)) ?? 'last';
}

/** Whether a move shows what its step says. */
function suits(name: GuideStepName, city: City, move: SkylinersMove): boolean {
	const { cell } = move;
	if (name === 'see') return city.heights[cell] === 0 && changesBy(city, move)[0] > 0;
	if (name === 'taller') return city.heights[cell] > 0;
	if (name !== 'park') return true;
	// A park guards a view only if it lies before a building that is seen.
	const line = SIGHT[0].findIndex((cells) => cells.includes(cell));
	return seenBy(city, 0)[line].some((building) => building > cell);
}

/** The step for the learner's move, if this is one. It follows the pieces left, so any move keeps the guide true. */
export function guideStepOf(view: SkylinersView): { name: GuideStepName; move: SkylinersMove } | undefined {
	const { options, city } = view;
	if (!options.guided || city.turn !== 0 || isOver(city) || hasResigned(view, 0)) return undefined;
	const moves = legalMoves(city);
	const name = stepName(city.stocks[0].floor, moves);
	const piece: SkylinersMove['piece'] = name === 'roof' || name === 'park' ? name : 'floor';
	const choices = moves.filter((move) => move.piece === piece);
	return { name, move: bestBy(choices, (move) => leadAfter(city, move) + (suits(name, city, move) ? 100 : 0)) };
}
