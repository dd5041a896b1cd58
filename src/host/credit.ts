// The partial credit of a computer's seat, for which it may have to play on after the end.
import type { Brain } from '../core/brain.js';
import type { Game } from '../core/game.js';
import type { Credit } from '../core/league.js';
import type { Level } from '../core/players.js';
import type { Random } from '../core/random.js';
import { must } from '../core/result.js';
import type { GameState } from '../core/rules.js';

/** A seat of a finished game, and the level that played it. */
export interface FinishedSeat {
	readonly state: GameState;
	readonly seat: number;
	readonly level: Level;
}

/** The credit of a level's seat. */
export function creditOf(
	{ rules }: Game,
	credit: Credit,
	brain: Brain,
	{ state: ended, seat, level }: FinishedSeat,
	random: Random,
): number | undefined {
	for (let state = ended; ; ) {
		const next = credit.playOn?.(state, seat);
		if (!next) return credit.count(state, seat);
		state = must(rules.play(next, brain.choose(rules.view(next, seat), level, random)[0]));
	}
}
