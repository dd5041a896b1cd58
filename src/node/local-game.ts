// A game that is played on this machine: a host, with the data folder for its store.
import { onExit } from 'signal-exit';
import type { Game } from '../core/game.js';
import type { Match } from '../core/match.js';
import type { Refusal } from '../core/result.js';
import { Host } from '../host/host.js';
import { type Choices, lessonTopic, newMatch } from '../host/new-match.js';
import type { Runner } from '../host/ports.js';
import { localSeats } from '../host/update.js';
import { freshSeed, systemClock } from './ports.js';
import { missingPrograms, type ProgramSettings } from './programs/program.js';
import type { Seating } from './seating.js';
import { readLessons } from './storage/lessons.js';
import { type FileSaver, newSaver } from './storage/saver.js';
import type { Store } from './storage/store.js';

/** A game that is ready to be played, and the owner of its save. */
export interface OwnedMatch {
	readonly match: Match;
	readonly saver: FileSaver;
}

/** Gives a match a save of its own, at once if it already has moves. */
export function ownMatch(store: Store, match: Match): OwnedMatch {
	const saver = newSaver(store);
	if (match.entries.length > 0) saver.replace(match.history());
	return { match, saver };
}

/** A new game, with what `hard` has learnt for it. */
export function createMatch(store: Store, game: Game, choices: Choices): OwnedMatch {
	const topic = lessonTopic(game, choices);
	return ownMatch(store, newMatch(game, choices, freshSeed(), topic === undefined ? undefined : readLessons(store, topic)));
}

/** Lets go of a game that seats an outside program that was not given, and says so. Its save stays whole. */
export function releaseIfUnplayable({ match, saver }: OwnedMatch, programSettings?: ProgramSettings): Refusal | undefined {
	const missing = missingPrograms(match.setup, programSettings);
	if (missing) saver.close(match.history());
	return missing;
}

/** Puts a game in a host's charge, until it is closed or Recreio ends. */
export async function hostLocally(
	{ match, saver }: OwnedMatch,
	runner: Runner,
	programSettings?: ProgramSettings,
): Promise<Seating> {
	const host = new Host(match, { saver, runner, clock: systemClock });
	const forgetExit = onExit(() => host.close());
	const seating: Seating = {
		game: match.game,
		options: match.options,
		connection: host.connect(localSeats(match), true),
		files: saver,
		close() {
			forgetExit();
			host.close();
		},
	};
	if (!programSettings || !match.setup.players.includes('program')) return seating;
	return (await import('./programs/seating.js')).withPrograms(seating, host, match, programSettings);
}
