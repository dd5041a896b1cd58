// The referee of one game. It alone decides whose turn it is; its computers move, and its save queue runs the clock and ends the game.
import { type Entry, type ForfeitCause, type Match, RESIGN } from '../core/match.js';
import type { Names } from '../core/names.js';
import { ok, type Refusal, type Result, refuse } from '../core/result.js';
import type { GameMove } from '../core/rules.js';
import { Computers } from './computers.js';
import {
	type Cause,
	type Connection,
	changesPosition,
	type HostAnswer,
	type HostRequest,
	type Role,
	type Update,
} from './connection.js';
import type { HostPorts } from './ports.js';
import { mayRepeat } from './program-moves.js';
import { SaveQueue } from './save-queue.js';
import { chooseMoves, drawChance, momentOf, reviewFor, runTask } from './thinking.js';
import { allowsUndo, turnOf, type UpdateFeed, updateFeed, viewerOf } from './update.js';

/** How many of the latest wasted requests are remembered, so that one which is sent again counts once. */
const MOST_WASTED_REQUESTS = 64;

type MoveRequest = Extract<HostRequest, { type: 'move' }>;

/** A seat's turn, with the stamp that tells when it has passed. */
interface Turn {
	readonly seat: number;
	readonly stamp: number;
}

/** Someone who is connected. */
interface Client {
	/** The seats that it plays or looks from; a watcher has none. */
	readonly seats: readonly number[];
	readonly role: Role;
	/** Whether computers wait for it to be ready for each of their moves, and whether it is ready for the next. */
	readonly paced: boolean;
	ready: boolean;
}

export class Host {
	private readonly saveQueue: SaveQueue;
	private readonly computers: Computers;
	/** Whoever is listening, with the client that each listens for and the source of its updates. */
	private readonly listeners = new Map<(update: Update) => void, { client: Client; feed: UpdateFeed }>();
	/** The latest move that was made for a person whose time had run out. */
	private timedOutMove?: Entry;
	/** The latest requests over a wire that were counted as wasted. */
	private wastedRequests: readonly string[] = [];
	/** Whether the computers wait, though the clock runs on. */
	private held = false;

	/** Takes charge of a match. Computers begin once somebody listens, or on `start`. */
	constructor(
		private readonly match: Match,
		private readonly ports: HostPorts,
	) {
		const saveQueue = new SaveQueue(match, ports, (cause) => this.announce(cause));
		this.saveQueue = saveQueue;
		this.computers = new Computers(match, saveQueue, ports, {
			play: (seat, move) => this.play(seat, move),
			holds: () =>
				this.held || saveQueue.paused || [...this.listeners.values()].some(({ client }) => client.paced && !client.ready),
			stop: (reason) => this.stop(reason),
		});
	}

	/** How many moves have been kept. One that is still on its way to the store is not among them. */
	get ply(): number {
		return this.saveQueue.keptPly;
	}

	/** A connection for some seats that share a device. With `paced`, each computer's move waits for its `ready`. */
	connect(seats: readonly number[], paced = false, role: Role = 'human'): Connection {
		const client: Client = { seats, role, paced, ready: false };
		return {
			send: <Sent extends HostRequest>(request: Sent) =>
				this.answer(client, request) as Promise<Result<HostAnswer<Sent['type']>>>,
			listen: (listener) => {
				let wanted = true;
				// The first update waits its turn, so that it never shows a change that is not yet kept.
				void this.saveQueue.inOrder(() => {
					if (!wanted) return;
					const feed = updateFeed(this.match, seats, role);
					this.listeners.set(listener, { client, feed });
					listener(feed('start', this.saveQueue.stopped));
					this.start();
				});
				return () => {
					wanted = false;
					this.listeners.delete(listener);
				};
			},
		};
	}

	/** Lets any computer that is to move begin. */
	start(): void {
		this.computers.wake();
	}

	/** Has the computers wait, or lets them go on. */
	holdComputers(held: boolean): void {
		this.held = held;
		this.computers.wake();
	}

	/** Brings the clock up to now, which may end the game. */
	keepTime(): Promise<Result<undefined>> {
		return this.saveQueue.keepTime();
	}

	/** Gives the seats some names, and shows everyone the game again as it stands. */
	retell(names: Names | undefined): Promise<void> {
		return this.saveQueue.inOrder(() => {
			this.match.setup = { ...this.match.setup, names };
			this.announce('start');
		});
	}

	/** Whether a move that has just been made was made for a person whose time had run out. */
	wasTimedOut(entry: Entry | undefined): boolean {
		return entry === this.timedOutMove;
	}

	/**
	 * Plays the moves from some ply on that another process has kept already. Those that this host has are passed over.
	 * `timedOut` has the plies of those that were made for a person whose time had run out.
	 */
	async adopt(entries: readonly Entry[], fromPly = this.ply, timedOut?: ReadonlySet<number>): Promise<Result<undefined>> {
		for (const [at, entry] of entries.entries()) {
			const has = (): boolean => fromPly + at < this.match.entries.length;
			const apply = (): Result<unknown> => {
				const applied = fromPly + at === this.match.entries.length ? this.match.apply(entry) : refuse('stale-move');
				if (applied.ok && timedOut?.has(fromPly + at)) this.timedOutMove = applied.value;
				return applied;
			};
			const adopted = await this.saveQueue.change('move', apply, () => ok(undefined));
			if (!adopted.ok && !has()) return adopted;
		}
		return ok(undefined);
	}

	/** Has `normal` make one move for a person whose time has run out, unless they move first. */
	async moveFor(seat: number): Promise<Result<undefined>> {
		const { match, saveQueue, ports } = this;
		const turn = await saveQueue.inOrder(
			() => match.mayMove(seat) && { stamp: saveQueue.stampOf(seat), plan: chooseMoves(ports, match, seat, 'normal') },
		);
		if (!turn) return refuse('not-your-turn');
		const [move] = await turn.plan;
		const note = (played: Result<Entry>): void => {
			if (played.ok) this.timedOutMove = played.value;
		};
		return this.staleSince(seat, turn.stamp) ?? this.play(seat, move, turn.stamp, note);
	}

	/** Stops the game here for good, and tells everyone why. */
	stop(reason: Refusal): void {
		this.saveQueue.stop(reason);
		this.announce('stop');
	}

	/** Saves the clock and lets go of the game, at once. */
	close(): void {
		this.saveQueue.close();
		this.computers.wake();
	}

	/** Tells each client what it may know. */
	private announce(cause: Cause): void {
		const { entries, movers } = this.match;
		const timedOut = cause === 'move' && this.wasTimedOut(entries.at(-1)) ? movers.at(-1) : undefined;
		for (const [listener, { client, feed }] of this.listeners) {
			if (changesPosition({ cause })) client.ready = false;
			listener(feed(cause, this.saveQueue.stopped, timedOut));
		}
		this.computers.wake();
	}

	/** Carries a request out. */
	private async answer(client: Client, request: HostRequest): Promise<Result<unknown>> {
		const { match, saveQueue } = this;
		const { runner, saver } = this.ports;
		const { seats } = client;
		if (request.type === 'move') return this.move(client, request);
		if (request.type === 'resign') return this.resign(client, client.role === 'program' ? request.forfeit : undefined);
		if (client.role === 'program') return refuse('no-help');
		const seat = viewerOf(match, seats);
		const turn = turnOf(match, seats);
		if (match.setup.online) return refuse('no-help-online');
		switch (request.type) {
			case 'undo':
			case 'redo': {
				const { type } = request;
				if (!allowsUndo(match)) return refuse('no-undo');
				return saveQueue.change(
					type,
					() => match[type](),
					(history) => saver.replace(history),
				);
			}
			case 'hint':
				if (turn !== 'yours') return refuse(turn === 'over' ? 'game-over' : 'no-help');
				return this.help(seat, runTask(runner, 'hint', match.game, { ...momentOf(match, seat), language: request.language }));
			case 'odds':
				if (turn === 'over') return refuse('game-over');
				return this.help(seat, runTask(runner, 'odds', match.game, momentOf(match, seat)));
			case 'review':
				return turn === 'over' ? ok(await reviewFor(runner, match, seat, request.language)) : refuse('no-help');
			case 'pause':
				saveQueue.pause(request.paused);
				break;
			case 'ready':
				client.ready ||= request.ply === match.entries.length;
		}
		this.computers.wake();
		return ok(undefined);
	}

	/** Plays a client's move, made after seeing some ply. Online, one that is sent again is granted and not played again. */
	private async move({ seats, role }: Client, request: MoveRequest): Promise<Result<undefined>> {
		const { move: text, ply } = request;
		const { match, saveQueue } = this;
		const { rules } = match.game;
		if (seats.length === 0) return refuse('watching');
		const move = rules.parse(text, match.options);
		if (!move.ok) return move.refusal.code === 'unknown-command' ? refuse('unknown-command', { text }) : move;
		if (role === 'program' && !mayRepeat(match, seats[0], move.value)) return refuse('not-offered', { text });
		const ownSince = (): Entry | undefined => {
			for (let at = ply; at < match.entries.length; at++) if (seats.includes(match.movers[at])) return match.entries[at];
			return undefined;
		};
		const turn = await saveQueue.inOrder((): Result<Turn> => {
			const whose = turnOf(match, seats, role);
			// Online, others may have moved since, where seats move at once; only a move of one's own makes this one stale.
			const stale = match.setup.online
				? ply > match.entries.length || ownSince()
				: whose === 'yours' && ply !== match.entries.length;
			if (stale) return refuse('stale-move');
			if (whose !== 'yours') return refuse(whose === 'over' ? 'game-over' : 'not-your-turn');
			const seat = viewerOf(match, seats);
			return ok({ seat, stamp: saveQueue.stampOf(seat) });
		});
		if (turn.ok && role === 'program') await this.computers.awaitLeave(turn.value.seat, turn.value.stamp);
		const played = turn.ok ? await this.playAsked(turn.value, move.value, request) : turn;
		if (played.ok || !match.setup.online) return played;
		return saveQueue.inOrder(() => (ownSince()?.move === rules.format(move.value, match.options) ? ok(undefined) : played));
	}

	/** Plays a move that a client has asked for. One that the rules refuse is wasted, once however often it is sent. */
	private async playAsked(
		{ seat, stamp }: Turn,
		move: GameMove,
		{ id, ply, move: text }: MoveRequest,
	): Promise<Result<undefined>> {
		const { match, saveQueue } = this;
		const before = match.wasted;
		const key = `${seat} ${id} ${ply} ${text}`;
		const played = await this.play(seat, move, stamp, (judged) => {
			if (judged.ok || this.wastedRequests.includes(key)) return;
			if (id !== undefined) this.wastedRequests = [...this.wastedRequests, key].slice(-MOST_WASTED_REQUESTS);
			match.waste(seat);
		});
		if (!played.ok && match.wasted !== before) await saveQueue.keepWasted();
		return played;
	}

	/** Gives up the seat that some seats have in view. Online, doing so again is granted too. */
	private async resign({ seats, role }: Client, forfeit?: ForfeitCause): Promise<Result<undefined>> {
		const { match, saveQueue, ports } = this;
		if (role === 'program') await this.computers.awaitLeave(seats[0], saveQueue.stampOf(seats[0]));
		const apply = (): Result<unknown> => {
			const seat = [viewerOf(match, seats), ...seats].find((each) => seats.includes(each) && match.playerAt(each) === role);
			return seat === undefined ? refuse(seats.length > 0 ? 'no-resigning' : 'watching') : match.resign(seat, forfeit);
		};
		const resigned = await saveQueue.change('move', apply, (history) => ports.saver.append(history));
		if (resigned.ok || !match.setup.online || resigned.refusal.code === 'store-down') return resigned;
		const before = (): boolean => match.entries.some(({ move }, at) => move === RESIGN && seats.includes(match.movers[at]));
		return saveQueue.inOrder(() => (before() ? ok(undefined) : resigned));
	}

	/** The refusal of work that was begun at an earlier turn of a seat, if it was. */
	private staleSince(seat: number, stamp: number): Result<never> | undefined {
		if (this.match.toMove === null) return refuse('game-over');
		return stamp === this.saveQueue.stampOf(seat) ? undefined : refuse('stale-move');
	}

	/** Plays a seat's move, unless its turn passes while its chance is drawn. `onJudged` is told at once what the rules made of it. */
	private async play(
		seat: number,
		move: GameMove,
		stamp = this.saveQueue.stampOf(seat),
		onJudged?: (played: Result<Entry>) => void,
	): Promise<Result<undefined>> {
		const { match, saveQueue, ports } = this;
		const chance = await drawChance(ports, match, seat, move);
		if (!chance.ok) return chance;
		const apply = (): Result<unknown> => {
			const stale = this.staleSince(seat, stamp);
			if (stale) return stale;
			const played = match.play(move, chance.value, seat);
			onJudged?.(played);
			return played;
		};
		return saveQueue.change('move', apply, (history) => ports.saver.append(history));
	}

	/** Passes on some help for a seat, once the game has been kept as practice. */
	private async help<Help>(seat: number, work: Promise<Help | undefined>): Promise<Result<Help>> {
		const { match, saveQueue, ports } = this;
		const stamp = saveQueue.stampOf(seat);
		const help = await work;
		if (help === undefined) return refuse('no-help');
		if (match.practice) return this.staleSince(seat, stamp) ?? ok(help);
		const apply = (): Result<unknown> => this.staleSince(seat, stamp) ?? ok(Object.assign(match, { practice: true }));
		// A game is saved only from its first move, but a daily challenge would come back as it was, with the help forgotten.
		const kept = await saveQueue.change('help', apply, (history) =>
			history.moves.length > 0 || history.daily ? ports.saver.replace(history) : ok(undefined),
		);
		return kept.ok ? ok(help) : kept;
	}
}
