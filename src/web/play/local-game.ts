// A game that is played in this page: a host, with the browser's database for its store.
import type { Game } from '../../core/game.js';
import type { Match } from '../../core/match.js';
import { humanSeats } from '../../core/players.js';
import { Host } from '../../host/host.js';
import { lessonTopic, newMatch } from '../../host/new-match.js';
import { localSeats } from '../../host/update.js';
import { freshSeed, pageClock, workerRunner } from '../ports.js';
import { type BrowserSaver, claimGame, newSaver, readLessons } from '../storage/saver.js';
import type { Seating } from './seating.js';

/** Puts a game in a host's charge. The board is given the game's own seed only where the player chose that seed. */
function hostHere(match: Match, saver: BrowserSaver, seed = freshSeed()): Seating {
	const host = new Host(match, { saver, clock: pageClock, runner: workerRunner });
	return {
		game: match.game,
		options: match.options,
		connection: host.connect(localSeats(match), true),
		seats: humanSeats(match.setup.players),
		seed,
		id: () => saver.id,
		discard: () => saver.discard(),
		close: () => host.close(),
	};
}

/** A new game, with what `hard` has learnt for it. */
export async function startGame(game: Game, choices: Choices): Promise<Seating> {
	const topic = lessonTopic(game, choices);
	const lessons = topic === undefined ? undefined : await readLessons(topic);
	return hostHere(newMatch(game, choices, freshSeed(), lessons), newSaver(), choices.seed);
}

/** A stored game, which this tab takes over; undefined if there is none with that id. */
export async function continueGame(id: string): Promise<Seating | undefined> {
	const claimed = await claimGame(id);
	return claimed && hostHere(claimed.match, claimed.saver);
}
