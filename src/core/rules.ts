import type { Random } from './random.js';
import type { Result } from './result.js';

declare const part: unique symbol;

/**
 * The parts of a game, as code that serves every game sees them. Each is opaque and none passes for another, so a state,
 * which holds the secrets, does not compile where a view is wanted.
 */
export type GameOptions = { readonly [part]: 'options' };
export type GameState = { readonly [part]: 'state' };
export type GameView = { readonly [part]: 'view' };
export type GameMove = { readonly [part]: 'move' };

/** How a game ended. */
export interface Outcome {
	/** The seats that share the win, in turn order; none when a lone player lost. */
	readonly winners: readonly number[];
	/** Each seat's score, or null where the game gives it none. */
	readonly scores: readonly (number | null)[];
	/** Further numbers that the scores keep, by name. */
	readonly figures?: Readonly<Record<string, number>>;
	/** Where each seat has figures of its own, those of every seat. A device's record keeps its own person's. */
	readonly seatFigures?: readonly Readonly<Record<string, number>>[];
}

/** The rules of a game: pure functions over states that never change. Seats count from 0. */
export interface Rules<Options, State, View, Move> {
	/** The opening position. The same options and seed, or the same deal, always give the same one. */
	setup(options: Options, seed: number, deal?: string): State;
	/** At an online table, draws all that is hidden from the start, as text, so that no seed stands behind it. It may be slow. */
	deal?(options: Options, random: Random): Result<string>;
	/** Whether `setup` can start from what a stored game has as its deal, or from its having none. */
	acceptsDeal?(options: Options, deal: string | undefined): boolean;
	/** The seat to move, or null once the game is over. */
	toMove(state: State): number | null;
	/** At an online table, where seats may move at the same time: the state with a seat made the one to move, if it may move now. */
	actAs?(state: State, seat: number): State | undefined;
	/** The legal moves of the seat to move. */
	moves(state: State): Move[];
	/** What chance decides for a move, as text. A record keeps it, so that it is never drawn again. `random` replaces the seed. */
	draw?(state: State, move: Move, random?: Random): Result<string | undefined>;
	/** The state after a move, or why it is refused. Without `chance`, any that the move needs is drawn. */
	play(state: State, move: Move, chance?: string): Result<State>;
	/** The state after a seat gives up, at its turn or not. If the game goes on, a computer plays the seat, which cannot win. */
	resign?(state: State, seat: number): Result<State>;
	/** The state once so many milliseconds of play have gone by in all. Only games with a clock have it. */
	tick?(state: State, elapsed: number): State;
	/** The state once so many of a seat's moves have been refused in all. Only games that count wasted moves have it. */
	waste?(state: State, seat: number, count: number): State;
	/** All that a seat may see. */
	view(state: State, seat: number): View;
	/** All that a watcher may see, in a game that has secrets; in any other it is what the first seat sees. */
	watch?(state: State): View;
	/** A seat's view with nothing hidden, in a game that has secrets. It is for the replay of a game that no person played. */
	reveal?(state: State, seat: number): View;
	/** How the game ended, or null while it goes on. */
	outcome(state: State): Outcome | null;
	/** Reads a move as people type it, in either language. */
	parse(text: string, options: Options): Result<Move>;
	/** Writes a move so that `parse` reads it back. */
	format(move: Move, options: Options): string;
}
