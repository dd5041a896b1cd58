// The questions that are put to a game's computer players and coach. They are given a seat's view, never the state.
import type { Review } from '../core/brain.js';
import type { Game } from '../core/game.js';
import type { Language } from '../core/language.js';
import type { Match } from '../core/match.js';
import type { Level } from '../core/players.js';
import { seeded } from '../core/random.js';
import { ok, type Result } from '../core/result.js';
import type { GameMove } from '../core/rules.js';
import type { HostPorts, Runner } from './ports.js';
import type { Moment, TaskInput, TaskName, TaskOutput } from './tasks.js';

/** Has a runner do a task. */
export function runTask<Name extends TaskName>(
	runner: Runner,
	task: Name,
	game: Game,
	input: TaskInput<Name>,
	quick = false,
): Promise<TaskOutput<Name>> {
	return runner.run({ task, game: game.id, input, quick }) as Promise<TaskOutput<Name>>;
}

/** This moment, as a seat sees it. */
export function momentOf(match: Match, seat: number): Moment {
	return { view: match.view(seat), seed: match.setup.seed, ply: match.entries.length };
}

/** The moves that a computer chooses for a seat. */
export function chooseMoves({ runner, entropy }: HostPorts, match: Match, seat: number, level: Level): Promise<GameMove[]> {
	const input = { ...momentOf(match, seat), entropy: entropy?.(), level, lessons: match.setup.lessons };
	return runTask(runner, 'choose', match.game, input, level !== 'hard');
}

/** What chance decides for a seat's move. This is the referee's own question, so it takes the state. */
export async function drawChance(
	{ runner, entropy }: HostPorts,
	match: Match,
	seat: number,
	move: GameMove,
): Promise<Result<string | undefined>> {
	const { game } = match;
	const state = match.stateFor(seat) ?? match.state;
	if (game.slowChance?.(state)) return runTask(runner, 'draw', game, { state, move });
	return game.rules.draw?.(state, move, entropy && seeded(0, ...entropy())) ?? ok(undefined);
}

/** What to tell a seat after the game, if a person played it. */
export async function reviewFor(runner: Runner, match: Match, seat: number, language: Language): Promise<Review | undefined> {
	if (match.setup.players[seat] !== 'human') return undefined;
	return runTask(runner, 'review', match.game, { ...momentOf(match, seat), history: match.history(), seat, language });
}
