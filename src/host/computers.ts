// The computers' turns. Each seat that a computer plays has one loop, which runs for as long as that seat is to move.
import type { Match } from '../core/match.js';
import { humanSeats, isLevel, type Level } from '../core/players.js';
import type { Refusal, Result } from '../core/result.js';
import type { GameMove } from '../core/rules.js';
import type { HostPorts } from './ports.js';
import type { SaveQueue } from './save-queue.js';
import { chooseMoves } from './thinking.js';

/** How long a computer takes over a move at an online table, so that people can follow; and its wait before it tries a store again. */
const ONLINE_PACE_MS = 300;
const RETRY_MS = 1000;

/** The refusals that come from a store, and say nothing against the move. */
const STORE_REFUSALS: readonly Refusal['code'][] = ['stale-move', 'store-down'];

/** What the computers need of their host. */
export interface Referee {
	/** Plays a seat's move, unless its turn passes first. */
	play(seat: number, move: GameMove): Promise<Result<undefined>>;
	/** Whether a computer must wait before it moves. */
	holds(): boolean;
	/** Stops the game, since a computer cannot move. */
	stop(reason: Refusal): void;
}

export class Computers {
	/** The seats whose loops are running. */
	private readonly running = new Set<number>();
	/** What wakes each loop that is waiting. */
	private readonly sleepers = new Set<() => void>();

	/** The computers of a match. */
	constructor(
		private readonly match: Match,
		private readonly saveQueue: SaveQueue,
		private readonly ports: HostPorts,
		private readonly referee: Referee,
	) {}

	/** Lets every computer that is to move go on, after something has changed. */
	wake(): void {
		for (const wake of this.sleepers) wake();
		for (const seat of this.match.setup.players.keys()) {
			if (this.running.has(seat) || !this.levelToMove(seat)) continue;
			this.running.add(seat);
			const loop = this.run(seat);
			if (this.ports.onError) loop.catch(this.ports.onError);
		}
	}

	/** Waits as a computer would before a move of a seat's, or until that turn has passed. */
	async awaitLeave(seat: number, stamp: number): Promise<void> {
		const { saveQueue, referee } = this;
		while (stamp === saveQueue.stampOf(seat) && !saveQueue.stopped && referee.holds()) await this.sleep();
	}

	/** The level that is to move for a seat, if a computer is. */
	private levelToMove(seat: number): Level | undefined {
		const player = this.match.playerAt(seat);
		return isLevel(player) && !this.saveQueue.stopped && this.match.mayMove(seat) ? player : undefined;
	}

	/** Plays a seat's turns, until it is no longer to move. */
	private async run(seat: number): Promise<void> {
		const { match, saveQueue } = this;
		for (;;) {
			// Thinking starts in order with the changes, so that it never starts from a move that is then taken back.
			const turn = await saveQueue.inOrder(() => {
				const level = this.levelToMove(seat);
				if (!level) this.running.delete(seat);
				return level && { level, stamp: saveQueue.stampOf(seat), plan: chooseMoves(this.ports, match, seat, level) };
			});
			if (!turn) return;
			await this.playPlan(await turn.plan, seat, turn.level, turn.stamp);
		}
	}

	/** Waits until something changes, or for so long at most. */
	private sleep(ms?: number): Promise<void> {
		return new Promise((resolve) => {
			const wake = (): void => {
				cancel?.();
				this.sleepers.delete(wake);
				resolve();
			};
			const cancel = ms === undefined ? undefined : this.ports.clock.after(ms, wake);
			this.sleepers.add(wake);
		});
	}

	/** How long a level takes over a move. Once every person has resigned nobody is kept waiting, unless pace is part of the game. */
	private paceOf(level: Level): number {
		const { match } = this;
		if (!match.setup.online) return 0;
		const people = humanSeats(match.setup.players);
		const deserted = people.length > 0 && people.every((seat) => match.playerAt(seat) !== 'human');
		return match.game.pace?.(level) ?? (deserted ? 0 : ONLINE_PACE_MS);
	}

	/** Plays the moves that a computer chose for one turn of its seat, for as long as nothing else takes that turn away. */
	private async playPlan(moves: readonly GameMove[], seat: number, level: Level, chosenAt: number): Promise<void> {
		const { saveQueue, referee } = this;
		const { clock } = this.ports;
		const pace = this.paceOf(level);
		let stamp = chosenAt;
		const stands = (): boolean => stamp === saveQueue.stampOf(seat) && this.levelToMove(seat) !== undefined;
		let due = clock.now() + pace;
		for (const [at, move] of moves.entries()) {
			while (stands() && clock.now() < due) await this.sleep(due - clock.now());
			while (stands() && referee.holds()) await this.sleep();
			if (!stands()) return;
			const played = await referee.play(seat, move);
			if (played.ok) [stamp, due] = [saveQueue.stampOf(seat), clock.now() + pace];
			else if (!stands()) return;
			else if (STORE_REFUSALS.includes(played.refusal.code)) return this.sleep(RETRY_MS);
			// An earlier move of the plan may have made this one needless; only the first has to be legal.
			else if (at === 0) referee.stop(played.refusal);
		}
	}
}
