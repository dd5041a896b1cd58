// The arena: computers and programs play many games, on every core. All thinking is on worker threads, so that this one is
// always free to hear a program's answer, or Ctrl+C.
import { availableParallelism } from 'node:os';
import { clamp, range } from '../core/lists.js';
import type { Level } from '../core/players.js';
import { ok, type Result } from '../core/result.js';
import type { Outcome } from '../core/rules.js';
import { WorkerPool } from '../node/worker-pool.js';
import { type Batch, type BatchResult, chanceOf } from './batch.js';
import { type ArenaPlan, type Entrant, isBuiltIn, programOf, seatCountOf } from './plan.js';
import type { FinishedGame } from './results.js';
import { type Pairing, schedule } from './schedule.js';

/** A batch takes about so many milliseconds, so that all workers finish together, the progress moves and a stop loses little. */
const BATCH_MS = 50;
const LARGEST_BATCH = 500;

/** The games of a plan, in order, less any that have been played. */
export function* pairingsOf(plan: ArenaPlan, played?: ReadonlySet<number>): Generator<Pairing, void> {
	for (const pairing of schedule(plan.players.length, seatCountOf(plan))) {
		if (pairing.number === plan.games) return;
		if (!played?.has(pairing.number)) yield pairing;
	}
}

/** How an arena is run. None of it bears on the results. */
export interface ArenaSettings {
	/** How many games to play at once. */
	readonly jobs?: number;
	/** Whether each game's history is wanted. */
	readonly recording: boolean;
	/** The numbers of the games that an earlier run has played. */
	readonly played?: ReadonlySet<number>;
	/** Takes each game as it ends, in any order. */
	onGame(pairing: Pairing, finished: FinishedGame): void;
}

export class Arena {
	private readonly pairings: Generator<Pairing, void>;
	private readonly hasPrograms: boolean;
	private readonly threads: number;
	private readonly pool: WorkerPool;
	/** How many games the next batch takes. */
	private batchSize = 1;
	/** Whether the run has ended, and what gives its result. */
	private stopped = false;
	private resolve?: (result: Result<undefined>) => void;

	/** An arena that is ready to run. */
	constructor(
		private readonly plan: ArenaPlan,
		private readonly settings: ArenaSettings,
	) {
		const cores = availableParallelism();
		this.pairings = pairingsOf(plan, settings.played);
		this.hasPrograms = !plan.players.every(isBuiltIn);
		// A program plays against the clock, so each game that may have one gets a core to itself.
		this.threads = Math.min(settings.jobs ?? cores, plan.games, this.hasPrograms ? cores : 2 * cores);
		// A pool of one thread saves memory at the cost of speed, so a single job gets two, and uses one at a time.
		this.pool = new WorkerPool(Math.max(2, this.threads));
	}

	/** Plays the games, until the last has ended, one is refused or `stop` is called. */
	run(): Promise<Result<undefined>> {
		// Among several workers and no programs, two batches for each are under way, so that none waits for its next.
		const lanes = this.hasPrograms || this.threads === 1 ? this.threads : 2 * this.threads;
		return new Promise((resolve, reject) => {
			this.resolve = resolve;
			Promise.all(range(lanes).map(() => this.work())).then(() => this.stop(), reject);
		});
	}

	/** Ends the run at once. The games that are under way do not count. */
	stop(result: Result<undefined> = ok(undefined)): void {
		this.stopped = true;
		this.resolve?.(result);
	}

	/** Plays the next games of the schedule, for as long as there are any. */
	private async work(): Promise<void> {
		while (!this.stopped) {
			const pairings = range(this.hasPrograms ? 1 : this.batchSize).flatMap(() => this.pairings.next().value ?? []);
			if (pairings.length === 0) return;
			const builtIn = this.seated(pairings[0]).every(isBuiltIn);
			const played = await (builtIn ? this.playBatch(pairings) : this.playWithPrograms(pairings[0]));
			if (!played.ok) return this.stop(played);
			if (this.stopped) return;
			for (const [at, finished] of played.value.entries()) this.settings.onGame(pairings[at], finished);
		}
	}

	/** Who is in each seat of a game. */
	private seated({ playerAt }: Pairing): Entrant[] {
		return playerAt.map((player) => this.plan.players[player]);
	}

	/** Has a worker play some games among built-in players, and sizes the next batch by how long they took. */
	private async playBatch(pairings: readonly Pairing[]): Promise<Result<readonly FinishedGame[]>> {
		const { game, options, seed } = this.plan;
		const games = pairings.map((pairing) => ({ branch: pairing.branch, seats: this.seated(pairing) as Level[] }));
		const batch: Batch = { game: game.id, options, seed, games, recording: this.settings.recording };
		const result: Result<BatchResult> = JSON.parse((await this.pool.run('runBatch', JSON.stringify(batch))) as string);
		if (!result.ok) return result;
		// One lucky game says little, so a batch at most doubles.
		const fitting = Math.floor((games.length * BATCH_MS) / result.value.ms);
		this.batchSize = clamp(fitting, 1, Math.min(2 * games.length, LARGEST_BATCH));
		return ok(result.value.games);
	}

	/** Referees one game that has a program in it. */
	private async playWithPrograms(pairing: Pairing): Promise<Result<readonly FinishedGame[]>> {
		const { game, terms, options, settings } = this.plan;
		const { playUnattended } = await import('../node/programs/unattended.js');
		const { seed } = chanceOf(this.plan.seed, pairing.branch);
		const seats = this.seated(pairing);
		const choices = { options, seed, seats, settings, credit: terms?.credit };
		const played = await playUnattended(game, choices, { run: (job) => this.pool.run('runJob', job) });
		if (!played.ok) return played;
		const { match, ...noted } = played.value;
		const names = seats.map((seat) => (isBuiltIn(seat) ? null : (seat.label ?? seat.name)));
		const history = this.settings.recording ? { ...match.history(), names, practice: true } : undefined;
		const outcome = game.rules.outcome(match.state) as Outcome;
		// Of two broken programs one is the first to forfeit, and that is no win for the other.
		const winners = outcome.winners.filter((seat) => !programOf(seats[seat])?.broken);
		return ok([{ outcome: { ...outcome, winners }, history, ...noted }]);
	}
}
