// A game that is played on this machine: a host, with the data folder for its store.
import { onExit } from 'signal-exit';
import { hostGame } from '../client/play/handle.js';
import { PlayModel, type PlaySettings } from '../client/play/model.js';
import type { ClientPorts } from '../client/ports.js';
import type { Game } from '../core/game.js';
import type { Match } from '../core/match.js';
import type { Refusal } from '../core/result.js';
import { type GameChoices, lessonTopic, newMatch } from '../host/new-match.js';
import { freshSeed } from './ports.js';
import { missingPrograms, type ProgramSettings } from './programs/program.js';
import type { ProgramPlayers } from './programs/program-players.js';
import { readLessons } from './storage/lessons.js';
import { newSaver } from './storage/saver.js';
import type { OwnedMatch } from './storage/saves.js';
import type { DataFolder } from './storage/store.js';

/** Gives a match a save of its own, at once if it already has moves. */
export function ownMatch(store: DataFolder, match: Match): OwnedMatch {
	const saver = newSaver(store);
	if (match.entries.length > 0) saver.replace(match.history());
	return { match, saver };
}

/** A new game, with what `hard` has learnt for it. */
export function createMatch(store: DataFolder, game: Game, choices: GameChoices): OwnedMatch {
	const topic = lessonTopic(game, choices);
	return ownMatch(store, newMatch(game, choices, freshSeed(), topic === undefined ? undefined : readLessons(store, topic)));
}

/** Lets go of a game that seats an outside program that was not given, and says so. Its save stays whole. */
export function releaseIfUnplayable({ match, saver }: OwnedMatch, programSettings?: ProgramSettings): Refusal | undefined {
	const missing = missingPrograms(match.setup, programSettings);
	if (missing) saver.close(match.history());
	return missing;
}

/** A game in play on this machine, with its outside programs if any play. */
export interface LocalPlay {
	readonly play: PlayModel;
	readonly programs?: ProgramPlayers;
	/** Saves what is left to save, and settles once the programs are gone. */
	close(): Promise<void>;
}

/** Puts a game in a host's charge, until it is closed or Recreio ends. */
export async function playLocally(
	{ match, saver }: OwnedMatch,
	ports: ClientPorts,
	settings: PlaySettings,
	programSettings?: ProgramSettings,
): Promise<LocalPlay> {
	const handle = hostGame(match, saver, ports);
	const forgetExit = onExit(() => handle.close());
	const programs =
		programSettings && match.setup.players.includes('program')
			? new (await import('./programs/program-players.js')).ProgramPlayers(handle.host, match, programSettings)
			: undefined;
	await programs?.started();
	const play = await PlayModel.open(handle, ports, settings);
	// The programs play once the people listen, so that the people miss no move.
	programs?.begin();
	const close = async (): Promise<void> => {
		forgetExit();
		play.close();
		await programs?.close();
	};
	return { play, programs, close };
}
