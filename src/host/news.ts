// What a front end says of the moves since a person last looked.
import type { Audience, Game } from '../core/game.js';
import type { Update } from './connection.js';

/** How many of the latest sentences are kept. */
const MOST_SENTENCES = 4;

/** Whether an update is another player's move, made while a person here waits for their turn. */
export function isAnswer(before: Update, update: Update): boolean {
	return update.cause === 'move' && before.turn !== 'yours' && before.seated;
}

/** The news after an update. The others' moves add to that of a person's own, which starts it afresh. */
export function newsAfter(game: Game, audience: Audience, earlier: readonly string[], before: Update, update: Update): string[] {
	const fresh = update.cause === 'move' ? game.narrator.news(game.events(before.view, update.view), update.view, audience) : [];
	return [...(isAnswer(before, update) ? earlier : []), ...fresh].slice(-MOST_SENTENCES);
}
