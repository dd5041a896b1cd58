// The one table of functions through which the rest of the program knows a game.
import type { Brain, Json } from './brain.js';
import type { Daily } from './daily.js';
import type { AnyEvent, GameEvent } from './events.js';
import type { FileFamily } from './file-kind.js';
import type { Bilingual, Language } from './language.js';
import type { LeagueTerms } from './league.js';
import type { Names } from './names.js';
import { checkFlags, type Flags, type FlagsOf, type OptionSpec, type StoredFlags } from './options.js';
import type { Level, Player } from './players.js';
import { withPreset } from './presets.js';
import type { RefusalCode, RefusalWords, Result } from './result.js';
import type { GameMove, GameOptions, GameState, GameView, Rules } from './rules.js';

/** Who is playing, and in which language they are told about it. */
export interface Audience {
	readonly language: Language;
	readonly players: readonly Player[];
	readonly names?: Names;
	/** At an online table, the seats of the people who are being told; a watcher has none. Elsewhere all the people are. */
	readonly seats?: readonly number[];
}

/** A key or a typed command, and what it does. */
export type KeyHelp = readonly [key: string, action: string];

/** An option as the menu and the help present it. */
export interface OptionWords {
	readonly label: string;
	readonly help: string;
	readonly choices?: Readonly<Record<string, string>>;
	/** A few words on what each choice means, where its name does not say. */
	readonly notes?: Readonly<Record<string, string>>;
}

/** What a list of games says of one. */
export type CoverWords = Bilingual<Pick<GameWords, 'title' | 'blurb'>>;

/** The words that the middle layer needs of a game, in one language. */
export interface GameWords<Options = GameOptions> {
	readonly title: string;
	/** One line that says what the game is. */
	readonly blurb: string;
	/** The rules, a paragraph each. */
	readonly rules: readonly string[];
	readonly keys: readonly KeyHelp[];
	readonly commands: readonly KeyHelp[];
	readonly seats: readonly string[];
	/** What a score counts. */
	readonly score: string;
	/** What a list of stored games calls a game of its online form, where it has one. */
	readonly onlineForm?: string;
	/** What the question before resigning adds, in a game that then goes on. */
	readonly resigning?: string;
	readonly options: Readonly<Record<string, OptionWords>>;
	readonly refusals: RefusalWords;
	/** Names a rule set. Games with the same name compete for the same best score. A name `forPrograms` never changes. */
	describe(options: Options, forPrograms?: boolean): string;
}

/** A game as lines of text and as JSON. */
export interface Narrator<View = GameView, Event extends AnyEvent = AnyEvent> {
	/** The position. */
	board(view: View, audience: Audience): string[];
	/** Some events, a sentence each; `view` is the one that they led to. */
	news(events: readonly GameEvent<Event>[], view: View, audience: Audience): string[];
	/** What the player is asked to do now or, at the end, the result. */
	prompt(view: View, audience: Audience): string;
	/** The answer to a folded command that only looks, or undefined if it is no such command. */
	look?(command: string, view: View, audience: Audience): Result<string[]> | undefined;
	/** The state for programs; `events` are all those since the last command. */
	json(view: View, events: readonly GameEvent<Event>[]): Json;
}

/** A command of a game's own, such as `generate`, that prints its output piece by piece. */
export interface GameCommand<Options = GameOptions, Specs extends readonly OptionSpec[] = readonly OptionSpec[]> {
	readonly aliases: readonly string[];
	/** Its own flags, and the names of the game's that it takes too. */
	readonly options: Specs;
	readonly uses: readonly string[];
	readonly help: Bilingual<string>;
	run(options: Options, flags: FlagsOf<Specs>, seed: number): Iterable<Result<string | Uint8Array>>;
}

/** What changes when an outside program plays. */
export interface ProgramTerms<State, Move> {
	/** The flags that such a game is always played with. */
	readonly flags?: Flags;
	/** The moves that it is offered, where they are not all the legal ones. */
	moves?(state: State): Move[];
	/** How many times in a game it may make a move that brings the end no nearer; undefined for any other move. */
	allowance(move: Move): number | undefined;
}

/** The help that a game offers its player, besides undo. */
export interface GameTools {
	/** Whether its brain gives hints, and odds that its boards draw as a heat map. */
	readonly hint?: true;
	readonly odds?: true;
	/** Whether it is played for time, so that one key starts a new game at any moment. */
	readonly quickRestart?: true;
	/** Whether its brain has puzzles, and whether its review has notes that are worth a page of their own. */
	readonly puzzles?: true;
	readonly review?: true;
	/** The flags of a game that teaches a newcomer. */
	readonly tutorial?: StoredFlags;
}

/** A measure of a win, shown beside its time among the best times. */
export interface Figure {
	/** Its name in JSON. */
	readonly key: string;
	readonly label: Bilingual<string>;
	/** Its value, from the numbers that the outcome left in a record; null where the record lacks them. */
	value(recorded: Readonly<Record<string, number | undefined>>): number | null;
	text(value: number, language: Language): string;
}

/** A game. With no type arguments it is any game, whose parts are opaque. */
export interface Game<
	Options = GameOptions,
	State = GameState,
	View = GameView,
	Move = GameMove,
	Event extends AnyEvent = AnyEvent,
	Specs extends readonly OptionSpec[] = readonly OptionSpec[],
> {
	readonly id: string;
	readonly rules: Rules<Options, State, View, Move>;
	/** Who sits where unless `--players` says otherwise, in a game and in the arena. */
	readonly players: readonly Player[];
	readonly arenaPlayers: readonly Player[];
	/** For a game that takes more seats than `players` has: the most, and the flag that holds their number. */
	readonly seatCount?: { readonly most: number; readonly flag: string };
	/** Whether seats hide something from each other. */
	readonly secret: boolean;
	/** Whether a higher score is better (1) or a lower one (-1). */
	readonly scoreOrder: 1 | -1;
	readonly options: Specs;
	/** The options that bear on `analyze`. */
	readonly analyzeOptions: readonly Specs[number]['name'][];
	/** The options that a table's form offers, where they are not all that it has. A `source` is never offered. */
	readonly tableOptions?: readonly Specs[number]['name'][];
	/** The flags that the arena always plays with. */
	readonly arenaFlags?: FlagsOf<Specs>;
	readonly programTerms?: ProgramTerms<State, Move>;
	readonly commands?: Readonly<Record<string, GameCommand<Options>>>;
	/** Other programs' files that people may give it, so that a refusal can say what they are. */
	readonly foreignFiles?: FileFamily;
	readonly tools: GameTools;
	readonly figures?: readonly Figure[];
	readonly words: Bilingual<GameWords<Options>>;
	readonly narrator: Narrator<View, Event>;
	/** What happened between two views of one seat, any number of moves apart. Made of views, it can tell no secret. */
	events(before: View, after: View): GameEvent<Event>[];
	/** Whether the viewer has nothing left to resign, in a game that goes on for the others. */
	isOut?(view: View): boolean;
	/** Turns checked flags into options, filling in the defaults. */
	configure(flags: FlagsOf<Specs>): Result<Options>;
	/** The flags that give these options back. */
	flags(options: Options): StoredFlags;
	/** The value that the menu shows for each option when these flags are set. */
	menuValues?(flags: FlagsOf<Specs>): StoredFlags;
	/** Whether these options make every game a practice game. */
	practice?(options: Options): boolean;
	/** The options for playing again, where they are not the same ones. */
	again?(options: Options): Options;
	/** The options for another try at the very game that ended in a view, such as the same field. */
	sameAgain?(options: Options, view: View): Options;
	/** After a win, the flags that give a friend the very same game, with this result to beat. */
	challenge?(options: Options, view: View): StoredFlags | undefined;
	/** The refusals that are no mistake, only a press that did nothing. A screen shows them as a nudge. */
	readonly quietRefusals?: readonly RefusalCode[];
	/** At an online table, the milliseconds that a computer takes over a move, where speed is part of the game. */
	pace?(level: Level): number;
	/** Whether drawing the next move's chance can take long enough to hold up the keys. */
	slowChance?(state: State): boolean;
	/** What `hard` can learn about a person from their last view of a game, and which games it applies to. */
	readonly learning?: { topic(options: Options): string; lesson(view: View): string | undefined };
	/** Its daily challenge. */
	daily?(): Promise<Daily<View>>;
	/** What a league gives credit for, and where a student starts. */
	league?(): Promise<LeagueTerms<Options, State>>;
	brain(): Promise<Brain<Options, View, Move>>;
}

/** The options that some flags give, or why they give none. */
export function optionsOf<Options>(game: Pick<Game<Options>, 'options' | 'configure'>, flags: Flags): Result<Options> {
	const checked = checkFlags(withPreset(game.options), flags);
	return checked.ok ? game.configure(checked.value) : checked;
}
