// Setting a game up, and what `hard` may learn from it and bring to it.
import type { Game } from '../core/game.js';
import { Match, type Setup } from '../core/match.js';
import { distinctNames } from '../core/names.js';
import { humanSeats } from '../core/players.js';
import type { GameOptions } from '../core/rules.js';
import type { Lesson } from './ports.js';

/** What the players chose. */
export interface GameChoices extends Pick<Setup, 'players' | 'names'> {
	readonly options: GameOptions;
	/** The seed that was asked for, if any. */
	readonly seed?: number;
}

/** The topic of the lessons that `hard` brings to a game, if any. A known seed keeps them out, so that it always gives the same game. */
export function lessonTopic(game: Game, { options, players, seed }: GameChoices): string | undefined {
	const learns = seed === undefined && players.includes('hard') && humanSeats(players).length === 1;
	return learns ? game.learning?.topic(options) : undefined;
}

/** A new game. `freshSeed` serves unless a seed was asked for, which makes the game practice. */
export function newMatch(game: Game, choices: GameChoices, freshSeed: number, lessons?: readonly string[]): Match {
	const { options, players, names, seed } = choices;
	const match = new Match(game, options, {
		game: game.id,
		options: game.flags(options),
		seed: seed ?? freshSeed,
		players,
		names: names && distinctNames(names, players),
		lessons,
	});
	match.practice = seed !== undefined || game.practice?.(options) === true;
	return match;
}

/** What a finished game teaches `hard` about the one person who played it. */
export function lessonFrom({ game, setup, options, state }: Match): Lesson | undefined {
	const people = humanSeats(setup.players);
	if (!game.learning || setup.online || people.length !== 1) return undefined;
	const text = game.learning.lesson(game.rules.view(state, people[0]));
	return text ? { topic: game.learning.topic(options), text } : undefined;
}
