// The library: each game's rules, computer players and analysis. Everything exported here is kept working in later releases.
import type { Json } from './core/brain.js';
import { type Game, optionsOf } from './core/game.js';
import type { Language } from './core/language.js';
import type { Flags } from './core/options.js';
import type { Level } from './core/players.js';
import { seeded } from './core/random.js';
import { explain } from './core/refusals.js';
import { ok, type Refusal, type Result, refuse } from './core/result.js';
import type { Rules } from './core/rules.js';
import { game as minesGame } from './games/mines/game.js';
import { rules as minesRules } from './games/mines/rules.js';
import { game as navalGame } from './games/naval/game.js';
import { game as skylinersGame } from './games/skyliners/game.js';

export type { Outcome } from './core/rules.js';
export type { MinesMove } from './games/mines/notation.js';
export type { MinesOptions } from './games/mines/options.js';
export type { MinesState, MinesView } from './games/mines/rules.js';
export type { NavalMove } from './games/naval/notation.js';
export type { NavalOptions } from './games/naval/options.js';
export type { NavalState, NavalView } from './games/naval/rules.js';
export type { SkylinersMove } from './games/skyliners/city.js';
export type { SkylinersOptions, SkylinersState, SkylinersView } from './games/skyliners/rules.js';
export type { Level, Refusal, Result, Rules };

/** A game's rules, with the ways to set it up, to think about it and to word its refusals. */
export interface Playable<Options, State, View, Move> extends Rules<Options, State, View, Move> {
	/** The options that some command-line flags give, named without their dashes. */
	options(flags?: Flags): Result<Options>;
	/** A computer player's next move, from the view of the seat to move. */
	choose(view: View, level: Level, seed: number): Promise<Move>;
	/** What `recreio GAME analyze --json` finds in the text of a position file. */
	analyze(position: string, options?: Options, level?: Level): Promise<Result<Json>>;
	/** A refusal as a sentence. */
	explain(refusal: Refusal, language?: Language): string;
}

/** The public face of a game. */
function publish<Options, State, View, Move>(game: Game<Options, State, View, Move>): Playable<Options, State, View, Move> {
	return {
		...game.rules,
		options: (flags = {}) => optionsOf(game, flags),
		choose: async (view, level, seed) => (await game.brain()).choose(view, level, seeded(seed))[0],
		async analyze(text, options, level = 'hard') {
			const chosen = options ? ok(options) : optionsOf(game, {});
			if (!chosen.ok) return chosen;
			const found =
				(await game.brain()).analyze?.({ text, options: chosen.value, level, language: 'en', random: seeded(0) }) ??
				refuse('no-help');
			return found.ok ? ok(found.value.json) : found;
		},
		explain: (refusal, language = 'en') => explain(refusal, language, game),
	};
}

export const mines = { ...publish(minesGame), tick: minesRules.tick };
export const naval = publish(navalGame);
export const skyliners = publish(skylinersGame);
