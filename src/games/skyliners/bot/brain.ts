// The thinking of Skyliners.
import type { Brain } from '../../../core/brain.js';
import type { Level } from '../../../core/players.js';
import type { Random } from '../../../core/random.js';
import { isSameMove, legalMoves, type SkylinersMove } from '../city.js';
import { movesForLesson } from '../guide.js';
import { bestDefence } from '../proof/defence.js';
import { hasResigned, type SkylinersOptions, type SkylinersView } from '../rules.js';
import { analyze } from './analysis.js';
import { hint, rateView, review } from './coach.js';
import { gentleMove, greedyMove } from './simple.js';

/** A computer's move: any at all, the best immediate lead, or the best by search. A learner's rivals leave room for the next lesson. */
function choose(view: SkylinersView, level: Level, random: Random): SkylinersMove[] {
	const { city, challenger } = view;
	// A challenge is the same for everyone, so its rivals owe nothing to their level or to chance.
	if (challenger !== undefined && challenger !== city.turn) return [bestDefence(city, challenger)];
	const teaching = view.options.guided && city.turn !== 0 && !hasResigned(view, 0);
	const moves = teaching ? movesForLesson(city) : legalMoves(city);
	if (level === 'easy') return [random.pick(moves)];
	if (level === 'normal') return [(teaching ? gentleMove : greedyMove)(city, random, moves)];
	const best = rateView(view).find(({ move }) => moves.some((each) => isSameMove(each, move)));
	return [best?.move ?? moves[0]];
}

export const brain: Brain<SkylinersOptions, SkylinersView, SkylinersMove> = {
	choose,
	hint,
	review,
	analyze,
	puzzles: async () => (await import('../puzzles/puzzles.js')).puzzles,
};
