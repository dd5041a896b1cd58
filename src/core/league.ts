// What a game declares for leagues and for the students who write players for it.
import type { Bilingual } from './language.js';
import type { GameOptions, GameState } from './rules.js';

/** Partial credit: how well a seat played, whether or not it won. */
export interface Credit<Options = GameOptions, State = GameState> {
	/** Whether more is better (1) or less (-1). */
	readonly order: 1 | -1;
	/** What a program counts when it forfeits, where that is not what it had reached. */
	readonly forfeited?: number;
	/** Whether an arena gives its histogram, which runs to 100. */
	readonly histogram?: true;
	/** A column's heading, a title, and what it is, to follow the heading and a colon. */
	readonly words: Bilingual<{ readonly head: string; readonly title: string; readonly note: string }>;
	/** A seat's credit, a whole number, once it has played on; undefined if the game gave it no chance of any. */
	count(state: State, seat: number): number | undefined;
	/** The count that is 100%, where credit is a share. */
	whole?(options: Options): number;
	/** After the end, the state in which a seat makes one more move alone; undefined once its count is whole. */
	playOn?(state: State, seat: number): State | undefined;
}

export type StarterLanguage = 'c' | 'java' | 'python' | 'javascript';

/** What is particular to a game in a starter: a player that makes the legal move with the highest score. */
export interface Starter {
	/** The state's field that it reads as its grid, and whether that holds numbers set apart by spaces. */
	readonly grid: string;
	readonly spaced?: true;
	/** A field of one word that it keeps too, in a variable of the same name. */
	readonly word: string;
	/** What it answers, with no scoring, while that field has some value. */
	readonly shortcut?: { readonly when: string; readonly answer: string };
	/** The comments on the grid, on that field, on the score, and on what to try next. */
	readonly notes: Bilingual<Readonly<Record<'grid' | 'word' | 'score' | 'ideas', string>>>;
	/** The body of `score`, a line each. It has `move`, `row` and `column`, and for a cell `at` or, if that is a number, `height`. */
	readonly score: Readonly<Record<StarterLanguage, readonly string[]>>;
}

export interface LeagueTerms<Options = GameOptions, State = GameState> {
	readonly credit: Credit<Options, State>;
	/** Why these rules leave the result to luck, and what to use instead, if they do. */
	luck?(options: Options): Bilingual<string> | undefined;
	starter(): Promise<Starter>;
}
