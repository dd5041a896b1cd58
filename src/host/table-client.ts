// A seat at an online table, for any front end. It is a connection to the host like any other, that outlives its sockets:
// it reconnects by itself, and sends again whatever was not answered.
import { ok, type Refusal, type Result, refuse } from '../core/result.js';
import type { ClientMessage, Hello, TableChoices, TableRequest } from './client-messages.js';
import type { Answer, Connection, Request, Update } from './connection.js';
import type { Clock, Runner } from './ports.js';
import { PROTOCOL_VERSION } from './protocol.js';
import { restore } from './restore.js';
import type { ServerMessage, TableState } from './server-messages.js';
import { parseServerMessage } from './server-messages.js';
import { reviewFor } from './thinking.js';

/** One WebSocket. */
export interface Socket {
	send(text: string): void;
	/** Drops it at once, without waiting for the other end. */
	close(): void;
}

export interface TablePorts {
	/** Opens a WebSocket to the table's server. `closed` is called if it fails or ends, and never during this call. */
	dial(events: { opened(): void; heard(text: string): void; closed(): void }): Socket;
	readonly clock: Clock;
	/** Where the coach thinks, after the game. */
	readonly runner: Runner;
}

/** What a client comes for: to make a table, or to sit at one. */
export type Visit = { readonly token: string } & (
	| { readonly create: TableChoices }
	| { readonly table: string; readonly name?: string }
);

/** All that a client knows besides the game. */
export interface TableStatus {
	/** `connecting` until the server first answers, and `ended` once the client has been refused for good or closed. */
	readonly link: 'connecting' | 'connected' | 'reconnecting' | 'ended';
	readonly table?: TableState;
	/** Why it has ended, or why the server turned its last try away. */
	readonly refusal?: Refusal;
	/** How many tries in a row have failed. */
	readonly failures: number;
	/** When a timed turn runs out, by the clock of its ports. */
	readonly turnEnds?: number;
}

/** The wait before the first new try and the longest; and how long a silence brings a ping, and then ends the socket. */
const RETRY_MS = { first: 100, longest: 3000 };
const SILENCE_MS = 10_000;

export class TableClient implements Connection {
	status: TableStatus = { link: 'connecting', failures: 0 };
	/** The latest update, once the game has begun. */
	update?: Update;
	/** That update as the server sent it, which its next patch starts from. */
	private received?: Update;
	private socket?: Socket;
	private cancelTimer?: () => void;
	private readonly listeners = new Set<(update: Update) => void>();
	private readonly watchers = new Set<(status: TableStatus) => void>();
	/** The requests that have not been answered, by id. */
	private readonly unanswered = new Map<number, { request: TableRequest; settle(answer: Result<undefined>): void }>();
	private requests = 0;

	/** Begins to connect. */
	constructor(
		private readonly visit: Visit,
		private readonly ports: TablePorts,
	) {
		this.connect();
	}

	/** Calls back with the status, now and whenever it changes, until the function that it gives is called. */
	watch(watcher: (status: TableStatus) => void): () => void {
		this.watchers.add(watcher);
		watcher(this.status);
		return () => this.watchers.delete(watcher);
	}

	/** Calls back with the game, from when it has begun. */
	listen(listener: (update: Update) => void): () => void {
		this.listeners.add(listener);
		if (this.update) listener({ ...this.update, cause: 'start' });
		return () => this.listeners.delete(listener);
	}

	/** Makes a request of the host. The coach works on this side, and only after the game. */
	send<Sent extends Request>(request: Sent): Promise<Result<Answer<Sent['type']>>> {
		return this.answer(request) as Promise<Result<Answer<Sent['type']>>>;
	}

	/** Makes a request of the table. It is answered however many sockets that takes. */
	ask(request: TableRequest): Promise<Result<undefined>> {
		if (this.status.link === 'ended')
			return Promise.resolve({ ok: false, refusal: this.status.refusal ?? { code: 'game-left' } });
		const id = this.requests++;
		if (this.status.link === 'connected') this.write({ ...request, id });
		return new Promise((settle) => this.unanswered.set(id, { request, settle }));
	}

	/** Tries again at once if it is not connected, and otherwise checks the link, as when a phone wakes. */
	wake(): void {
		if (this.status.link === 'connected') this.ping();
		else if (this.status.link !== 'ended' && !this.socket) this.connect();
	}

	/** Leaves the table, whose seat stays this token's. */
	close(refusal: Refusal = { code: 'game-left' }): void {
		if (this.status.link === 'ended') return;
		this.hangUp();
		this.change({ link: 'ended', refusal });
		for (const { settle } of this.unanswered.values()) settle({ ok: false, refusal });
		this.unanswered.clear();
		// A finished game needs its server no more.
		if (refusal.code !== 'game-left' && this.update && !this.update.outcome)
			this.tell({ ...this.update, cause: 'stop', stopped: refusal });
	}

	/** Carries a request out. */
	private async answer(request: Request): Promise<Result<unknown>> {
		if (request.type === 'move') return this.ask(request);
		if (request.type === 'resign') return this.ask({ type: 'resign' });
		// The server sets the pace, and nobody holds an online game.
		if (request.type === 'ready' || request.type === 'pause') return ok(undefined);
		const { history, seat = 0, seats = [] } = this.update ?? {};
		if (!history) return refuse('no-help-online');
		if (request.type !== 'review') return refuse('game-over');
		const { match } = await restore(history);
		return ok(match && seats.includes(seat) ? await reviewFor(this.ports.runner, match, seat, request.language) : undefined);
	}

	/** The first message of a socket. A table that has been made is joined. */
	private hello(): Hello {
		const { visit } = this;
		const common = { version: PROTOCOL_VERSION, token: visit.token, patches: true } as const;
		if (!('create' in visit)) return { ...common, type: 'join', table: visit.table, name: visit.name };
		return this.status.table
			? { ...common, type: 'join', table: this.status.table.id }
			: { ...common, type: 'create', ...visit.create };
	}

	/** Opens a socket. Whatever an earlier one still reports is ignored. */
	private connect(): void {
		const socket: Socket = this.ports.dial({
			opened: () => this.socket === socket && this.write(this.hello()),
			heard: (text) => this.socket === socket && this.hear(text),
			closed: () => this.socket === socket && this.retry(),
		});
		this.socket = socket;
		this.setTimer(SILENCE_MS, () => this.retry());
	}

	/** Drops the socket. */
	private hangUp(): void {
		const { socket } = this;
		this.socket = undefined;
		this.cancelTimer?.();
		socket?.close();
	}

	/** Drops the socket, and opens another after a wait that grows. */
	private retry(refusal?: Refusal): void {
		const { failures, table } = this.status;
		this.hangUp();
		this.setTimer(Math.min(RETRY_MS.longest, RETRY_MS.first * 2 ** failures), () => this.connect());
		this.change({ link: table ? 'reconnecting' : 'connecting', failures: failures + 1, refusal });
	}

	/** Replaces the one timer. */
	private setTimer(ms: number, callback: () => void): void {
		this.cancelTimer?.();
		this.cancelTimer = this.ports.clock.after(ms, callback);
	}

	/** Asks for a sign of life, and gives the socket up if none comes. */
	private ping(): void {
		this.write({ type: 'ping' });
		this.setTimer(SILENCE_MS / 2, () => this.retry());
	}

	/** Sends a message. */
	private write(message: ClientMessage): void {
		this.socket?.send(JSON.stringify(message));
	}

	/** Changes the status. */
	private change(change: Partial<TableStatus>): void {
		this.status = { ...this.status, ...change };
		for (const watcher of this.watchers) watcher(this.status);
	}

	/** Passes an update on. */
	private tell(update: Update): void {
		this.update = update;
		for (const listener of this.listeners) listener(update);
	}

	/** Takes a message, which may be anything at all. */
	private hear(text: string): void {
		const message = parseServerMessage(text, this.received);
		this.setTimer(SILENCE_MS, () => this.ping());
		if (message.ok) this.take(message.value);
		else this.close(message.refusal);
	}

	/** Acts on a message. */
	private take(message: ServerMessage): void {
		if (message.type === 'table') {
			const arrived = this.status.link !== 'connected';
			if (arrived) for (const [id, { request }] of this.unanswered) this.write({ ...request, id });
			this.change({ link: 'connected', table: message.table, failures: 0, refusal: undefined });
		} else if (message.type === 'update') {
			const { turnMs } = message;
			const update = { events: [], ...message.update };
			this.received = update;
			const turnEnds = turnMs === undefined ? undefined : this.ports.clock.now() + turnMs;
			if (turnEnds !== this.status.turnEnds) this.change({ turnEnds });
			this.tell(this.update && update.cause === 'start' ? { ...update, cause: causeSince(this.update, update) } : update);
		} else if (message.type === 'answer') {
			this.unanswered.get(message.id)?.settle(message.refusal ? { ok: false, refusal: message.refusal } : ok(undefined));
			this.unanswered.delete(message.id);
		} else if (message.type === 'refused') {
			if (message.retry) this.retry(message.refusal);
			else this.close(message.refusal);
		}
	}
}

/** What happened while a client was away: moves, the end of the time, or nothing that changes the position. */
function causeSince(before: Update, now: Update): Update['cause'] {
	if (now.ply !== before.ply || now.turn !== before.turn) return now.ply === before.ply && now.outcome ? 'time-up' : 'move';
	return 'clock';
}
