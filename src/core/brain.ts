// What a game's computer players and coach offer. They get views, never states, and their budgets are work, never time.
import type { Language } from './language.js';
import type { Names } from './names.js';
import type { Level, Player } from './players.js';
import type { Puzzles } from './puzzles.js';
import type { Random } from './random.js';
import type { Result } from './result.js';
import type { GameMove, GameOptions, GameView } from './rules.js';

/** Fields of a JSON answer. */
export type Json = Readonly<Record<string, unknown>>;

/** A sentence about a position, and the cells it speaks of. */
export interface Remark {
	readonly text: string;
	/** The cell that it is about. */
	readonly cell?: number;
	/** The cells that prove it. */
	readonly proof?: readonly number[];
	/** The character that marks it on a replay's time line. */
	readonly sign?: string;
	readonly json: Json;
}

/** One thing that a review found. Its `cell` and `proof` are in the position before its move. */
export interface ReviewNote extends Remark {
	/** Which of the person's moves it is about, from 0; absent if it is about the whole game. */
	readonly step?: number;
}

/** What the coach says after a game: a sentence or two, and the findings behind them under their headings. */
export interface Review extends Remark {
	readonly sections?: readonly { readonly title: string; readonly notes: readonly ReviewNote[] }[];
}

/** A recommended move, with its reason. */
export interface Hint<Move = GameMove> extends Remark {
	readonly move: Move;
}

/** Each cell's chance of hiding something; null where there is nothing left to know. */
export interface Odds {
	readonly chances: readonly (number | null)[];
	/** The columns of the grid. */
	readonly width: number;
	readonly exact: boolean;
	/** Whether they may be far enough off that the player should be told. */
	readonly rough?: boolean;
}

/** A move, with what its player saw before it. */
export interface Step<View, Move> {
	readonly view: View;
	readonly move: Move;
}

/** Who played a finished game, and the seats of the people who will read its review together. */
export interface ReviewAudience<View, Move> {
	readonly players: readonly Player[];
	readonly names?: Names;
	readonly seats: readonly number[];
	/** The moves that a seat's person made. */
	stepsBy(seat: number): Iterable<Step<View, Move>>;
}

/** What `analyze` found, for people and for programs. */
export interface Findings {
	readonly lines: readonly string[];
	readonly json: Json;
}

/** What `analyze` is asked. */
export interface AnalysisRequest<Options> {
	readonly text: string;
	readonly options: Options;
	readonly level: Level;
	readonly language: Language;
	readonly random: Random;
}

/** A game's thinking, loaded only when someone has to think. */
export interface Brain<Options = GameOptions, View = GameView, Move = GameMove> {
	/** A computer's next moves: at least one, in order. Those that earlier ones make illegal are dropped. */
	choose(view: View, level: Level, random: Random, lessons?: readonly string[]): Move[];
	/** The move to recommend, and why. */
	hint?(view: View, language: Language, random: Random): Hint<Move>;
	/** The odds for a heat map. */
	odds?(view: View, random: Random): Odds;
	/** What a replay says of one move, if anything. A `foreign` game was played in another program. */
	mark?(step: Step<View, Move>, language: Language, foreign?: boolean): Remark | undefined;
	/** What to tell a seat after the game, given its moves and its last view. */
	review?(
		steps: Iterable<Step<View, Move>>,
		last: View,
		language: Language,
		random: Random,
		audience?: ReviewAudience<View, Move>,
	): Review | undefined;
	/** Its puzzles, which are loaded only when they are wanted. */
	puzzles?(): Promise<Puzzles<View, Move>>;
	/** Reads a position file and says what is known of it. */
	analyze?(request: AnalysisRequest<Options>): Result<Findings>;
}
