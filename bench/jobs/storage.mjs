import { Match } from '../../src/core/match.js';
import { must } from '../../src/core/result.js';
import { game } from '../../src/games/mines/game.js';
import { newSaver } from '../../src/node/storage/saver.js';
import { DataFolder } from '../../src/node/storage/store.js';

/** Plays a 100×100 field to its end, and gives the milliseconds that saving each move took. */
export function saveMoves({ seed, home }) {
	const options = must(game.configure({ width: 100, height: 100, mines: 2000 }));
	const match = new Match(game, options, { game: game.id, options: game.flags(options), seed, players: ['human'] });
	const saver = newSaver(new DataFolder(console.error, home));
	const ms = [];
	for (let cell = 0; match.toMove !== null; cell++) {
		if (match.state.marks[cell] >= 0) continue;
		must(match.play({ kind: match.state.layout?.[cell] ? 'flag' : 'reveal', cell }));
		const start = performance.now();
		saver.append(match.history());
		ms.push(performance.now() - start);
	}
	return ms;
}
