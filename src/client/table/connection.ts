// A connection to an online table that outlives its sockets: it reconnects by itself, and sends again whatever was not answered.
import { ok, type Refusal, type Result } from '../../core/result.js';
import type { ClientMessage, Hello, TableChoices, TableRequest } from '../../host/client-messages.js';
import type { Clock } from '../../host/ports.js';
import { PROTOCOL_VERSION } from '../../host/protocol.js';
import { parseServerMessage, type ServerMessage, type TableState, type WireUpdate } from '../../host/server-messages.js';
import { Model } from '../model.js';

/** One WebSocket. */
export interface Socket {
	send(text: string): void;
	/** Drops it at once, without waiting for the other end. */
	close(): void;
}

/** Opens a WebSocket to the table's server. `closed` is called if it fails or ends, and never during this call. */
export type Dial = (events: { opened(): void; heard(text: string): void; closed(): void }) => Socket;

/** What a client comes for: to make a table, or to sit at one. */
export type TableTarget = { readonly create: TableChoices } | { readonly table: string; readonly name?: string };

export interface ConnectionState {
	/** `connecting` until the server first answers, and `ended` once the client has been refused for good or closed. */
	readonly link: 'connecting' | 'connected' | 'reconnecting' | 'ended';
	readonly table?: TableState;
	/** Whether the game has begun. */
	readonly begun: boolean;
	/** Why it has ended, or why the server turned its last try away. */
	readonly refusal?: Refusal;
	/** How many tries in a row have failed, and how many have ever reached the table. */
	readonly failures: number;
	readonly arrivals: number;
	/** When a timed turn runs out, by the clock. */
	readonly turnEnds?: number;
}

/** The wait before the first new try and the longest; and how long a silence brings a ping, and then ends the socket. */
const RETRY_MS = { first: 100, longest: 3000 };
const SILENCE_MS = 10_000;

/** How long a request may go unanswered before a ping, and that ping before the socket is given up. */
const ANSWER_MS = 1500;

export class TableConnection extends Model<ConnectionState, TableRequest> {
	/** The latest update, which the server's next patch starts from. */
	private received?: WireUpdate;
	/** Who takes the updates; and those that came before anybody did. */
	private listener?: (update: WireUpdate) => void;
	private readonly unread: WireUpdate[] = [];
	private socket?: Socket;
	private cancelTimer?: () => void;
	/** The requests that have not been answered, by id. */
	private readonly unanswered = new Map<number, { request: TableRequest; settle(answer: Result<undefined>): void }>();
	private requests = 0;

	/** Begins to connect, under the secret token that holds this client's seats. */
	constructor(
		private readonly target: TableTarget,
		private readonly token: string,
		private readonly dial: Dial,
		private readonly clock: Clock,
	) {
		super({ link: 'connecting', begun: false, failures: 0, arrivals: 0 });
		this.connect();
	}

	/** Gives one listener every update as the server sent it, from the first on. */
	listen(listener: (update: WireUpdate) => void): void {
		this.listener = listener;
		for (const update of this.unread.splice(0)) listener(update);
	}

	/** Makes a request of the table. It is answered however many sockets that takes. */
	send(request: TableRequest): Promise<Result<undefined>> {
		const { link, refusal = { code: 'game-left' } } = this.state;
		if (link === 'ended') return Promise.resolve({ ok: false, refusal });
		const id = this.requests++;
		if (link === 'connected') {
			this.write({ ...request, id });
			if (this.unanswered.size === 0) this.setTimer(ANSWER_MS, () => this.ping(ANSWER_MS));
		}
		return new Promise((settle) => this.unanswered.set(id, { request, settle }));
	}

	/** Tries again at once if it is not connected, and otherwise checks the link, as when a phone wakes. */
	wake(): void {
		if (this.state.link === 'connected') this.ping();
		else if (this.state.link !== 'ended' && !this.socket) this.connect();
	}

	/** Gives the socket up at once, as when the device says that its network has gone. */
	lose(): void {
		if (this.state.link === 'connected') this.retry();
	}

	/** Leaves the table, whose seat stays this token's. */
	override close(refusal: Refusal = { code: 'game-left' }): void {
		if (this.state.link === 'ended') return;
		this.hangUp();
		this.set({ link: 'ended', refusal });
		for (const { settle } of this.unanswered.values()) settle({ ok: false, refusal });
		this.unanswered.clear();
	}

	/** The first message of a socket. A table that has been made is joined. */
	private hello(): Hello {
		const { target, token } = this;
		const { table } = this.state;
		const common = { version: PROTOCOL_VERSION, token, patches: true } as const;
		if (!('create' in target)) return { ...common, type: 'join', table: target.table, name: target.name };
		return table ? { ...common, type: 'join', table: table.id } : { ...common, type: 'create', ...target.create };
	}

	/** Opens a socket. Whatever an earlier one still reports is ignored. */
	private connect(): void {
		const socket: Socket = this.dial({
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
		const { failures, table } = this.state;
		this.hangUp();
		this.setTimer(Math.min(RETRY_MS.longest, RETRY_MS.first * 2 ** failures), () => this.connect());
		this.set({ link: table ? 'reconnecting' : 'connecting', failures: failures + 1, refusal });
	}

	/** Replaces the one timer. */
	private setTimer(ms: number, callback: () => void): void {
		this.cancelTimer?.();
		this.cancelTimer = this.clock.after(ms, callback);
	}

	/** Asks for a sign of life, and gives the socket up if none comes. */
	private ping(ms = SILENCE_MS / 2): void {
		this.write({ type: 'ping' });
		this.setTimer(ms, () => this.retry());
	}

	/** Sends a message. */
	private write(message: ClientMessage): void {
		this.socket?.send(JSON.stringify(message));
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
			const arrived = this.state.link !== 'connected';
			if (arrived) for (const [id, { request }] of this.unanswered) this.write({ ...request, id });
			const arrivals = this.state.arrivals + Number(arrived);
			this.set({ link: 'connected', table: message.table, failures: 0, arrivals, refusal: undefined });
		} else if (message.type === 'update') {
			const { update, turnMs } = message;
			this.received = update;
			if (this.listener) this.listener(update);
			else this.unread.push(update);
			this.set({ begun: true, turnEnds: turnMs === undefined || update.outcome ? undefined : this.clock.now() + turnMs });
		} else if (message.type === 'answer') {
			this.unanswered.get(message.id)?.settle(message.refusal ? { ok: false, refusal: message.refusal } : ok(undefined));
			this.unanswered.delete(message.id);
		} else if (message.type === 'refused') {
			if (message.retry) this.retry(message.refusal);
			else this.close(message.refusal);
		}
	}
}
