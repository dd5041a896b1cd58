// The library's own types. Inside the program a refusal's code is one of a closed list; here it is any text,
// so that a release can add a code without breaking a program that was compiled against an earlier one.
import type { Json } from '../core/brain.js';
import type { Language } from '../core/language.js';
import type { FlagRecord } from '../core/options.js';
import type { Level } from '../core/players.js';
import type { Refusal as CoreRefusal } from '../core/result.js';
import type { Rules as CoreRules } from '../core/rules.js';

/** Why something was refused: a code, and the facts that its sentence needs. */
export interface Refusal<Code extends string = string> extends Omit<CoreRefusal<Code>, 'cause'> {
	/** The deeper refusal that led to this one. */
	readonly cause?: Refusal;
}

/** A value, or the reason why there is none. */
export type Result<Value, Code extends string = string> =
	{ readonly ok: true; readonly value: Value } | { readonly ok: false; readonly refusal: Refusal<Code> };

/** The rules of a game: pure functions over states that never change. Seats count from 0. */
export interface Rules<Options, State, View, Move>
	extends Pick<CoreRules<Options, State, View, Move>, 'toMove' | 'moves' | 'tick' | 'view' | 'outcome' | 'format'> {
	/** The opening position. The same options and seed always give the same one. */
	setup(options: Options, seed: number): State;
	/** What chance decides for a move, as text. */
	draw?(state: State, move: Move): Result<string | undefined>;
	/** The state after a move, or why it is refused. Without `chance`, any that the move needs is drawn. */
	play(state: State, move: Move, chance?: string): Result<State>;
	/** The state after a seat gives up, at its turn or not. If the game goes on, that seat still has to be played, and cannot win. */
	resign?(state: State, seat: number): Result<State>;
	/** Reads a move as people type it, in either language. */
	parse(text: string, options: Options): Result<Move>;
}

/** A game's rules, with the ways to set it up, to think about it and to word its refusals. */
export interface Playable<Options, State, View, Move> extends Rules<Options, State, View, Move> {
	/** The options that some command-line flags give, named without their dashes. */
	options(flags?: FlagRecord): Result<Options>;
	/** A computer player's next move, from the view of the seat to move. An unknown level rejects with a `RangeError`. */
	choose(view: View, level: Level, seed: number): Promise<Move>;
	/** What `recreio GAME analyze --json` finds in the text of a position file. */
	analyze(position: string, options?: Options, level?: Level): Promise<Result<Json>>;
	/** A refusal as a sentence. An unknown language throws a `RangeError`. */
	explain(refusal: Refusal, language?: Language): string;
}

/** A game as the package exports it. Every one of them can be resigned. */
export interface PublishedGame<Options, State, View, Move> extends Playable<Options, State, View, Move> {
	resign(state: State, seat: number): Result<State>;
}
