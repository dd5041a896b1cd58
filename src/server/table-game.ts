// The game at a table: a host whose moves go to the database, and the times that the database keeps with them.
import type { Game } from '../core/game.js';
import { type Entry, type History, Match } from '../core/match.js';
import { must, ok, type Result, refuse } from '../core/result.js';
import { Host } from '../host/host.js';
import type { Saver } from '../host/ports.js';
import { systemClock } from '../node/ports.js';
import { entropy } from './secrets.js';
import type { TableRecord } from './table-record.js';
import type { TableServices } from './table-services.js';

/** What a game tells its table. */
export interface TableGameListener {
	/** The database may have a move that the host lacks. */
	behind(): void;
	ended(): void;
	failed(error: unknown): void;
}

export class TableGame {
	readonly match: Match;
	readonly host: Host;
	/** Whether the game is over, and its last move kept. */
	over: boolean;
	/** When the last move was made, or the game began, in milliseconds since 1970. */
	movedAt: number;
	private closed = false;
	private readonly startedAt: number;

	/** Takes a game up from its stored moves. It throws if the rules refuse one. */
	constructor(
		private readonly id: string,
		private readonly game: Game,
		{ options, seed, deal, seats, startedAt = Date.now() }: TableRecord,
		moves: readonly Entry[],
		private readonly services: TableServices,
		private readonly listener: TableGameListener,
	) {
		this.startedAt = this.movedAt = startedAt;
		const names = seats.map(({ name }) => name);
		const history: History = {
			game: game.id,
			options,
			seed,
			deal,
			players: seats.map(({ player }) => player),
			names: names.some(Boolean) ? names : undefined,
			online: true,
			moves: this.fromStore(moves),
			// The clock has run on while no process held the game.
			elapsed: Math.max(0, Date.now() - startedAt),
			practice: false,
		};
		this.match = must(Match.restore(game, history));
		this.over = this.match.toMove === null;
		this.host = new Host(this.match, {
			saver: this.saver(),
			clock: systemClock,
			runner: services.jobs.runnerFor(id),
			entropy,
			onError: (error) => this.closed || listener.failed(error),
		});
	}

	/** Plays the stored moves from some ply on, and says whether the host could. */
	async adopt(moves: readonly Entry[], fromPly: number): Promise<boolean> {
		return (await this.host.adopt(this.fromStore(moves), fromPly)).ok;
	}

	/** Whether some seats have made as many moves as they may. */
	hasUsedUp(seats: readonly number[]): boolean {
		const { movers } = this.match;
		const most = this.services.limits.movesPerSeat * seats.length;
		return seats.length > 0 && movers.length >= most && movers.filter((seat) => seats.includes(seat)).length >= most;
	}

	/** Stops the clock and the computers. */
	close(): void {
		this.closed = true;
		this.host.close();
	}

	/** Stored moves as the match takes them. Each has its time, for the turn time; only a game with a clock is told it. */
	private fromStore(moves: readonly Entry[]): readonly Entry[] {
		this.movedAt = Math.max(this.movedAt, this.startedAt + (moves.at(-1)?.at ?? 0));
		return this.game.rules.tick ? moves : moves.map(({ at: _, ...entry }) => entry);
	}

	/** Adds the last of some moves to the database. */
	private async append(moves: readonly Entry[]): Promise<Result<undefined>> {
		const { store, log } = this.services;
		const [ply, now] = [moves.length - 1, Date.now()];
		const entry = { ...moves[ply], at: moves[ply].at ?? Math.max(0, now - this.startedAt) };
		const added = await log.watchStore(store.append(this.id, ply, entry));
		// A write that failed may have been committed all the same; and a host that has replaced this one has not seen the move.
		if (added !== true || this.closed) this.listener.behind();
		if (added !== true) return refuse(added === 'down' ? 'store-down' : 'stale-move');
		this.movedAt = now;
		return ok(undefined);
	}

	/** The moves are all that is kept: the clock and the result follow from them and from the time of the start. */
	private saver(): Saver {
		return {
			append: ({ moves }) => this.append(moves),
			clock: () => ok(undefined),
			replace: () => refuse('no-help-online'),
			finish: () => {
				this.over = true;
				if (!this.closed) this.listener.ended();
				return ok(undefined);
			},
			close: () => undefined,
		};
	}
}
