// Games and data folders for the tests of the storage modules.
import { existsSync } from 'node:fs';
import { basename } from 'node:path';
import { optionsOf } from '../../src/core/game.js';
import { cellName } from '../../src/core/grid.js';
import { Match } from '../../src/core/match.js';
import { must } from '../../src/core/result.js';
import { game as mines } from '../../src/games/mines/game.js';
import { newSaver } from '../../src/node/storage/saver.js';
import { previewSaves } from '../../src/node/storage/saves.js';
import { DataFolder } from '../../src/node/storage/store.js';
import { filesUnder, newFolder } from '../helpers.js';

/** A store that keeps its warnings in `warnings`. */
export function newStore(home = newFolder()) {
	const warnings = [];
	return Object.assign(new DataFolder((warning) => warnings.push(warning), home), { warnings });
}

/** The names of the files in one of a store's folders. */
export const filesOf = (store, folder = '') =>
	existsSync(store.path(folder)) ? filesUnder(store.path(folder)).map((path) => basename(path)) : [];

/** A new match and its saver. */
export function newGame(store, game = mines, flags = { level: 'expert', time: 'off' }, players = ['human'], seed = 1) {
	const options = must(optionsOf(game, flags));
	const match = new Match(game, options, { game: game.id, options: game.flags(options), seed, players });
	return { match, saver: newSaver(store) };
}

/** Plays a typed move, and gives the saver's answer. */
export function play({ match, saver }, text) {
	const { rules } = match.game;
	const move = must(rules.parse(text, match.options));
	must(match.play(move, rules.draw && must(rules.draw(match.state, move))));
	return saver.append(match.history());
}

/** Flags so many more cells of the expert field, and gives the game. */
export function flag(playing, count = 1) {
	for (let left = count; left > 0; left--) must(play(playing, `x ${cellName(playing.match.entries.length, { width: 30 })}`));
	return playing;
}

/** A game whose winning move has just been saved. */
export function wonGame(store) {
	const playing = newGame(store, mines, { width: 2, height: 1, mines: 1, win: 'clear' });
	must(play(playing, 'A1'));
	return playing;
}

/** Tells the saver that its game is over. */
export const finish = ({ match, saver }, lesson) => saver.finish(match.history(), match.game.rules.outcome(match.state), lesson);

/** Leaves a game. */
export const leave = ({ match, saver }) => saver.close(match.history());

/** How many moves each unfinished game has on the disk, fewest first. */
export async function savedMoves(store) {
	const counts = [];
	for await (const { match } of previewSaves(store)) counts.push(match.entries.length);
	return counts.sort((a, b) => a - b);
}
