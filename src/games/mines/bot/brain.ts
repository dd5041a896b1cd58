// The thinking of Caça-Minas.
import type { Brain } from '../../../core/brain.js';
import type { MinesMove } from '../notation.js';
import type { MinesOptions } from '../options.js';
import type { MinesView } from '../rules.js';
import { analyze } from './analysis.js';
import { hint, mark, odds } from './coach.js';
import { choose } from './player.js';
import { review } from './review.js';

export const brain: Brain<MinesOptions, MinesView, MinesMove> = {
	choose,
	hint,
	odds,
	mark,
	review,
	analyze,
	puzzles: async () => (await import('../puzzles/puzzles.js')).puzzles,
};
