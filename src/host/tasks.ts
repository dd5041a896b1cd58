// The work that may take long, as functions of plain data, so that it can run on any thread.
import type { AnalysisRequest, Findings, Hint, Odds, Remark, Review, Step } from '../core/brain.js';
import type { DailySetup } from '../core/daily.js';
import type { Game } from '../core/game.js';
import type { Language } from '../core/language.js';
import { type History, Match, ownSeats, RESIGN } from '../core/match.js';
import type { Level } from '../core/players.js';
import type { Puzzle } from '../core/puzzles.js';
import { type Random, seeded } from '../core/random.js';
import { must, ok, type Result, refuse } from '../core/result.js';
import type { GameMove, GameOptions, GameState, GameView } from '../core/rules.js';
import { loadGame } from '../games/index.js';
import { creditOf, type FinishedSeat } from './credit.js';
import { PUZZLE_TASKS, puzzlesOf } from './puzzle-tasks.js';
import { restore } from './restore.js';

/** A moment of a game: what a seat sees, and what names the random stream that thinking about it may use. */
export interface Moment {
	readonly view: GameView;
	readonly seed: number;
	/** How many moves have been made. */
	readonly ply: number;
	/** Secret numbers that make the stream one that nobody can foresee. */
	readonly entropy?: readonly number[];
}

/** The random streams for thinking, apart from those that the rules draw on. */
const STREAMS = { player: 101, coach: 102, credit: 103 };

/** The random stream for a moment. Without entropy it depends on nothing else, so a resumed game goes on as it would have. */
function randomAt({ seed, ply, entropy = [] }: Moment, stream: keyof typeof STREAMS): Random {
	return seeded(seed, STREAMS[stream], ply, ...entropy);
}

/** Each move of a stored game, with what its seat saw before it and whether a person made it. Resigning is no step. */
function* stepsOf(game: Game, history: History): Generator<(Step<GameView, GameMove> & { person?: number }) | undefined> {
	const match = must(Match.restore(game, { ...history, moves: [], elapsed: 0 }));
	for (const entry of history.moves) {
		const seat = entry.seat ?? Number(match.toMove);
		yield entry.move === RESIGN
			? undefined
			: {
					view: match.view(seat),
					move: must(game.rules.parse(entry.move, match.options)),
					person: match.playerAt(seat) === 'human' ? seat : undefined,
				};
		must(match.apply(entry));
	}
}

/** The moves that a seat's person made. */
function* stepsBy(game: Game, history: History, seat: number): Generator<Step<GameView, GameMove>> {
	for (const step of stepsOf(game, history)) if (step?.person === seat) yield step;
}

const TASKS = {
	/** A computer's next moves. */
	async choose(game: Game, input: Moment & { level: Level; lessons?: readonly string[] }): Promise<GameMove[]> {
		return (await game.brain()).choose(input.view, input.level, randomAt(input, 'player'), input.lessons);
	},
	/** The partial credit of a computer's seat in a finished game. */
	async credit(game: Game, input: FinishedSeat & { seed: number }): Promise<number | undefined> {
		const [terms, brain] = await Promise.all([game.league?.(), game.brain()]);
		return terms && creditOf(game, terms.credit, brain, input, seeded(input.seed, STREAMS.credit, input.seat));
	},
	/** What chance decides for a move. */
	async draw(game: Game, { state, move }: { state: GameState; move: GameMove }): Promise<Result<string | undefined>> {
		return game.rules.draw?.(state, move) ?? ok(undefined);
	},
	/** All that is hidden from the start of an online game. */
	async deal(
		game: Game,
		{ options, entropy }: { options: GameOptions; entropy: readonly number[] },
	): Promise<Result<string | undefined>> {
		return game.rules.deal?.(options, seeded(0, ...entropy)) ?? ok(undefined);
	},
	/** The daily challenge of a date. */
	async daily(game: Game, { date }: { date: string }): Promise<DailySetup | undefined> {
		return (await game.daily?.())?.setup(date);
	},
	/** The move to recommend. */
	async hint(game: Game, input: Moment & { language: Language }): Promise<Hint | undefined> {
		return (await game.brain()).hint?.(input.view, input.language, randomAt(input, 'coach'));
	},
	/** The odds for a heat map. */
	async odds(game: Game, input: Moment): Promise<Odds | undefined> {
		return (await game.brain()).odds?.(input.view, randomAt(input, 'coach'));
	},
	/** What to tell a seat's person after the game. */
	async review(game: Game, input: Moment & { history: History; seat: number; language: Language }): Promise<Review | undefined> {
		const { history, view, seat, language } = input;
		const audience = {
			players: history.players,
			names: history.names,
			seats: history.online ? [seat] : ownSeats(history),
			stepsBy: (person: number) => stepsBy(game, history, person),
		};
		return (await game.brain()).review?.(audience.stepsBy(seat), view, language, randomAt(input, 'coach'), audience);
	},
	/** What a replay says of each move. */
	async marks(game: Game, { history, language }: { history: History; language: Language }): Promise<(Remark | undefined)[]> {
		const { mark } = await game.brain();
		return mark ? Array.from(stepsOf(game, history), (step) => step && mark(step, language, history.source !== undefined)) : [];
	},
	/** The puzzles in the moves that this device's people made in a finished game; undefined if it cannot be played through. */
	async mistakes(game: Game, { history }: { history: History }): Promise<Puzzle[] | undefined> {
		// The game that was played may be the online form of the one that has the puzzles.
		const [puzzles, { match }] = await Promise.all([puzzlesOf(game), restore(history)]);
		if (match?.toMove !== null) return undefined;
		return ownSeats(history).flatMap((seat) => puzzles.mistakes(stepsBy(match.game, history, seat), match.view(seat)));
	},
	...PUZZLE_TASKS,
	/** What is known of a position. */
	async analyze(
		game: Game,
		{ seed, ...rest }: Omit<AnalysisRequest<GameOptions>, 'random'> & { seed: number },
	): Promise<Result<Findings>> {
		return (await game.brain()).analyze?.({ ...rest, random: seeded(seed) }) ?? refuse('no-help');
	},
};

export type TaskName = keyof typeof TASKS;
export type TaskInput<Name extends TaskName> = Parameters<(typeof TASKS)[Name]>[1];
export type TaskOutput<Name extends TaskName> = Awaited<ReturnType<(typeof TASKS)[Name]>>;

/** A task as it is sent to be done. */
export interface Job<Name extends TaskName = TaskName> {
	readonly task: Name;
	readonly game: string;
	readonly input: TaskInput<Name>;
	/** Whether it is sure to be so quick that another thread is not worth starting. */
	readonly quick?: boolean;
}

/** Does a task on this thread. */
export async function runJob({ task, game, input }: Job): Promise<unknown> {
	return TASKS[task](await loadGame(game), input as never);
}
