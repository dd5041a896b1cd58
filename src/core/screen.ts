// The contract between a game's screen and the full-screen loop. A screen is pure: input gives a new `Ui`, and drawing reads it.
import type { Hint, Odds, Remark } from './brain.js';
import type { Size } from './grid.js';
import type { Language } from './language.js';
import type { Player } from './players.js';

/** Colours and attributes, packed in a number. */
export type Style = number;

/** Text in one style. */
export type Span = readonly [text: string, style?: Style];

/** A rectangle of character cells to draw on. What falls outside is dropped. */
export interface Surface extends Size {
	/** Whether colours will be seen, and whether only ASCII will. */
	readonly colour: boolean;
	readonly ascii: boolean;
	/** Writes text and gives the column after it. The mouse over it reports `target`. */
	put(x: number, y: number, text: string, style?: Style, target?: number): number;
	/** A part of this surface, with its own origin. */
	region(x: number, y: number, width: number, height: number): Surface;
}

/** A key by its name (`up`, `space`, `x`), or a mouse button (`click`, `right-click`) with the target under it. */
export interface Input {
	readonly key: string;
	readonly target?: number;
	/** The character as it was typed, for a key that has one. */
	readonly text?: string;
}

/** Who is playing, and in which language they are told about it. */
export interface Audience {
	readonly language: Language;
	readonly players: readonly Player[];
}

/** All that a screen draws from. */
export interface Frame<View = unknown, Ui = unknown> extends Audience {
	readonly view: View;
	readonly ui: Ui;
	/** Whether a person may move now, so that a cursor makes sense. */
	readonly active: boolean;
	/** Milliseconds since the last move; infinite once its animation is over or skipped. */
	readonly age: number;
	readonly odds?: Odds;
	readonly remark?: Remark;
}

/** A key, and what it does. */
export type KeyHelp = readonly [key: string, action: string];

/** A game on the full screen, between the title line and the messages. */
export interface Screen<View = unknown, Move = unknown, Ui = unknown> {
	/** Whether it can draw a heat map. */
	readonly odds?: boolean;
	/** The smallest area that it can be played in. */
	size(view: View): Size;
	/** The cursor and choices at the start. */
	start(view: View): Ui;
	/** Keeps the cursor and choices true to the view, and to the area, before each frame. */
	fit?(frame: Frame<View, Ui>, area: Size): Ui;
	/** What an input does, or undefined if it means nothing here. */
	input(frame: Frame<View, Ui>, input: Input): { ui: Ui; move?: Move } | undefined;
	/** Moves the cursor to a hint. */
	follow(frame: Frame<View, Ui>, hint: Hint<Move>): Ui;
	/** Whether the game waits behind a notice, such as a hand-over, that `input` must lift. */
	waiting?(frame: Frame<View, Ui>): boolean;
	/** How long the last move's animation lasts, and how long a computer waits before it moves, in milliseconds. */
	timing(view: View): { animation: number; pace: number };
	/** The right side of the title line. */
	status(frame: Frame<View, Ui>): Span[];
	/** The footer's keys, the most useful first. */
	keys(frame: Frame<View, Ui>): KeyHelp[];
	/** Draws the game. */
	draw(surface: Surface, frame: Frame<View, Ui>): void;
}
