// Games among built-in players, in a tight loop. A game's chance comes from the seed and its pairing alone, so how they are
// shared out changes nothing.
import type { Brain } from '../core/brain.js';
import type { Game } from '../core/game.js';
import type { Credit } from '../core/league.js';
import type { Entry, History } from '../core/match.js';
import type { Level } from '../core/players.js';
import { type Random, seeded } from '../core/random.js';
import { must, ok, type Result } from '../core/result.js';
import type { GameOptions, Outcome } from '../core/rules.js';
import { loadGame } from '../games/index.js';
import { creditOf } from '../host/credit.js';

/** Some games to play: the branch of the seed and the level in each seat. */
export interface Batch {
	readonly game: string;
	readonly options: GameOptions;
	readonly seed: number;
	readonly games: readonly { readonly branch: number; readonly seats: readonly Level[] }[];
	/** Whether each game's history is wanted. */
	readonly recording: boolean;
}

/** How one game went. */
export interface GameResult {
	readonly outcome: Outcome;
	/** Each seat's partial credit; null where it had no chance of any. */
	readonly credits?: readonly (number | null)[];
	readonly history?: History;
}

/** How the games of a batch went, and the milliseconds that they took together. */
export interface BatchResult {
	readonly games: readonly GameResult[];
	readonly ms: number;
}

/** The seed that a game is set up with, and the stream that it was drawn from. */
export function chanceOf(arenaSeed: number, branch: number): { seed: number; random: Random } {
	const random = seeded(arenaSeed, branch);
	return { seed: random.below(2 ** 48), random };
}

/** Plays one game to its end. */
function playGame(
	game: Game,
	brain: Brain,
	credit: Credit | undefined,
	batch: Batch,
	{ branch, seats }: Batch['games'][number],
): Result<GameResult> {
	const { rules } = game;
	const { options, recording } = batch;
	const { seed, random } = chanceOf(batch.seed, branch);
	const moves: Entry[] = [];
	let state = rules.setup(options, seed);
	for (let seat = rules.toMove(state); seat !== null; seat = rules.toMove(state)) {
		for (const [at, move] of brain.choose(rules.view(state, seat), seats[seat], random).entries()) {
			const next = rules.play(state, move);
			// An earlier move of the plan may have made this one needless; only the first has to be legal.
			if (!next.ok && at === 0) return next;
			if (!next.ok) continue;
			if (recording) moves.push({ move: rules.format(move, options), chance: rules.draw && must(rules.draw(state, move)) });
			state = next.value;
		}
	}
	const { winners, scores, figures } = rules.outcome(state) as Outcome;
	return ok({
		outcome: recording ? { winners, scores, figures } : { winners, scores },
		credits: credit && seats.map((level, seat) => creditOf(game, credit, brain, { state, seat, level }, random) ?? null),
		history: recording
			? { game: game.id, options: game.flags(options), seed, players: seats, moves, elapsed: 0, practice: true }
			: undefined,
	});
}

/** Plays a batch, given and answered as JSON: many small objects cross between threads much sooner as one text. */
export async function runBatch(json: string): Promise<string> {
	const batch: Batch = JSON.parse(json);
	const game = await loadGame(batch.game);
	const [brain, terms] = await Promise.all([game.brain(), game.league?.()]);
	const start = performance.now();
	const games: GameResult[] = [];
	for (const each of batch.games) {
		const played = playGame(game, brain, terms?.credit, batch, each);
		if (!played.ok) return JSON.stringify(played);
		games.push(played.value);
	}
	return JSON.stringify(ok<BatchResult>({ games, ms: performance.now() - start }));
}
