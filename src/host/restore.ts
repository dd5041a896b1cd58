// Turning a stored game back into a match.
import type { Game } from '../core/game.js';
import { type History, Match } from '../core/match.js';
import { type Refusal, refuse } from '../core/result.js';
import { findGame, GAME_IDS } from '../games/index.js';

/** A match, or a refusal with the game that can word it. */
export type Restored =
	{ readonly match: Match } | { readonly match?: undefined; readonly refusal: Refusal; readonly game?: Game };

/** Plays a stored game through again, by the rules of the game that it names. */
export async function restore(history: History): Promise<Restored> {
	const game = await findGame(history.game);
	if (!game) return refuse('unknown-game', { text: history.game, allowed: GAME_IDS.join(', ') });
	const match = Match.restore(game, history);
	return match.ok ? { match: match.value } : { refusal: match.refusal, game };
}
