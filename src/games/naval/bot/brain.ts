// The thinking of Batalha Naval.
import type { Brain } from '../../../core/brain.js';
import type { Level } from '../../../core/players.js';
import type { Random } from '../../../core/random.js';
import type { NavalMove } from '../notation.js';
import type { NavalOptions } from '../options.js';
import type { NavalView } from '../rules.js';
import type { TargetGrid } from '../target-grid.js';
import { analyze } from './analysis.js';
import { hint, odds, review, targetGridFor } from './coach.js';
import { habitsOf } from './habits.js';
import { hardShot } from './hard.js';
import { hideFleet } from './hiding.js';
import { finishingShot, randomShot } from './simple.js';

/** A level's shot at a target grid. */
export function shoot(grid: TargetGrid, level: Level, random: Random, lessons?: readonly string[]): number {
	if (level === 'hard') return hardShot(grid, random, habitsOf(lessons)?.reshape);
	return (level === 'easy' ? randomShot : finishingShot)(grid, random);
}

/** A computer's move: its whole fleet, which only `hard` takes care over, or a shot. */
function choose(view: NavalView, level: Level, random: Random, lessons?: readonly string[]): NavalMove[] {
	if (view.phase !== 'placing') return [{ kind: 'cell', cell: shoot(targetGridFor(view), level, random, lessons) }];
	const berths = level === 'hard' && hideFleet(view.options, view.ships, random, habitsOf(lessons));
	return [berths ? { kind: 'fleet', berths: berths.map(({ cell, heading }) => ({ cell, heading })) } : { kind: 'auto' }];
}

export const brain: Brain<NavalOptions, NavalView, NavalMove> = { choose, hint, odds, review, analyze };
