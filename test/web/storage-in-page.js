// The store's modules, and a few ways to play, for the tests to call inside a page.
import { optionsOf } from '../../src/core/game.js';
import { game } from '../../src/games/mines/game.js';
import { newMatch } from '../../src/host/new-match.js';
import { newSaver } from '../../src/web/storage/saver.js';

export { honoursText } from '../../src/client/lists/describe.js';
export { write } from '../../src/web/storage/database.js';
export * from '../../src/web/storage/library.js';
export * from '../../src/web/storage/saver.js';
export * from '../../src/web/storage/trouble.js';

/** A new game of Caça-Minas, and its saver. */
export function begin(flags = { level: 'expert' }) {
	const options = optionsOf(game, flags).value;
	return { match: newMatch(game, { options, players: ['human'] }, 1), saver: newSaver() };
}

/** Plays some moves, and gives what the saver answered to the last. */
export async function play({ match, saver }, ...texts) {
	let answer;
	for (const text of texts) {
		const move = game.rules.parse(text, match.options).value;
		match.play(move, game.rules.draw(match.state, move).value);
		answer = await saver.append(match.history());
	}
	return answer.ok ? 'kept' : answer.refusal.code;
}

/** The flags of a field that one move wins. */
export const TINY = { width: 2, height: 1, mines: 1, win: 'clear' };

/** Stores a game that has ended. */
export const finish = ({ match, saver }, lesson) => saver.finish(match.history(), game.rules.outcome(match.state), lesson);
