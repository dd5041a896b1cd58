// A place at an online table, on Node: the table's client, the ticket that leads back to it, and the record at the end.
// Updates reach a front end only through here, in order, once they have been checked.
import { type Game, optionsOf } from '../core/game.js';
import { parseName } from '../core/names.js';
import { ok, type Refusal, type Result, refuse } from '../core/result.js';
import type { GameOptions } from '../core/rules.js';
import { findGame } from '../games/index.js';
import type { Answer, Connection, Request, Update } from '../host/connection.js';
import type { Runner } from '../host/ports.js';
import { restore } from '../host/restore.js';
import type { TableState } from '../host/server-messages.js';
import { TableClient, type TablePorts, type TableStatus, type Visit } from '../host/table-client.js';
import { systemClock } from './ports.js';
import type { Seating } from './seating.js';
import { dial } from './socket.js';
import { recordPath, writeRecord } from './storage/record-writing.js';
import type { Store } from './storage/store.js';
import { deleteTicket, type Ticket, touchTicket, writeTicket } from './storage/tickets.js';
import { makesSense } from './update-check.js';

/** How long a server gets to answer for the first time, and how many failed tries end the wait sooner. */
const FIRST_ANSWER_MS = 6000;
const FIRST_TRIES = 5;

/** What a ticket's holder comes for. */
function visitOf({ token, table = '', create, name }: Ticket): Visit {
	return create && !table ? { token, create } : { token, table, name };
}

export class OnlineTable implements Connection {
	readonly client: TableClient;
	readonly files: { saved: boolean; record?: string } = { saved: false };
	/** The game that is played, its options and the table as last told, from when `arrive` has succeeded. */
	game!: Game;
	options!: GameOptions;
	state!: TableState;
	/** The latest update that was passed on. */
	update?: Update;
	/** Whether a rematch has been asked for from here. */
	rematchAsked = false;
	private readonly listeners = new Set<(update: Update) => void>();
	private readonly watchers = new Set<() => void>();
	/** The updates that came before anybody listened. */
	private backlog?: Update[] = [];
	/** The end of the work on the updates so far. The first waits for the arrival. */
	private queue: Promise<unknown>;
	private readonly arrival: Promise<Result<undefined>>;
	/** Whether the token has gone out, after which it may hold a seat. */
	private presented = false;

	/** Keeps the ticket, and only then begins to connect. */
	constructor(
		private readonly store: Store,
		public ticket: Ticket,
		runner: Runner,
	) {
		this.files.saved = writeTicket(store, ticket);
		const ports: TablePorts = {
			clock: systemClock,
			runner,
			dial: (events) =>
				dial(ticket.server, {
					...events,
					opened: () => {
						this.presented = true;
						events.opened();
					},
				}),
		};
		this.client = new TableClient(visitOf(ticket), ports);
		this.arrival = this.meet();
		this.queue = this.arrival;
		this.client.listen((update) => {
			this.queue = this.queue.then(() => this.pass(update));
		});
	}

	/** Waits until the server has given a place at the table, or says why it has not. */
	arrive(): Promise<Result<undefined>> {
		return this.arrival;
	}

	/** Whether the ticket can hold no seat: its token never went out, or was turned away. */
	get unused(): boolean {
		return !this.presented || this.client.status.refusal?.code !== 'no-server';
	}

	/** Why the table is out of reach for good, if it is. */
	get trouble(): Refusal | undefined {
		const { link, refusal } = this.client.status;
		return link === 'ended' ? refusal : undefined;
	}

	/** The table as a game's loop takes it. */
	get seating(): Seating {
		const { game, options, files } = this;
		return { game, options, files, connection: this, table: this, close: () => this.close() };
	}

	/** Calls back with the game from when it has begun. The first listener misses no update. */
	listen(listener: (update: Update) => void): () => void {
		const missed = this.backlog ?? (this.update ? [this.update] : []);
		this.backlog = undefined;
		this.listeners.add(listener);
		for (const update of missed) listener(update);
		return () => this.listeners.delete(listener);
	}

	/** Calls back after every update and every change of the status. */
	onChange(watcher: () => void): void {
		this.watchers.add(watcher);
		this.client.watch(watcher);
	}

	/** Asks for a rematch, unless somebody has. The state then names its table. */
	async rematch(): Promise<Result<undefined>> {
		this.rematchAsked = true;
		return this.state.next ? ok(undefined) : this.client.ask({ type: 'rematch' });
	}

	/** Makes a request of the host. */
	async send<Sent extends Request>(request: Sent): Promise<Result<Answer<Sent['type']>>> {
		if (request.type === 'move') touchTicket(this.store, this.ticket);
		const answer = await this.client.send(request);
		await this.queue;
		return answer;
	}

	/** Leaves the table. The seat stays the ticket's. */
	close(): void {
		this.client.close();
	}

	/** Deletes the ticket. */
	forget(): void {
		deleteTicket(this.store, this.ticket);
		this.files.saved = false;
	}

	/** Waits for the server's first answer, and loads the game that it names. */
	private async meet(): Promise<Result<undefined>> {
		const { client } = this;
		const giveUp = (): void => client.close(client.status.refusal ?? { code: 'no-server', text: this.ticket.server });
		const cancel = systemClock.after(FIRST_ANSWER_MS, giveUp);
		const { table, refusal } = await new Promise<TableStatus>((resolve) =>
			client.watch((status) => {
				if (status.link !== 'connecting') resolve(status);
				else if (status.failures >= FIRST_TRIES) giveUp();
			}),
		);
		cancel();
		if (!table) return { ok: false, refusal: refusal ?? { code: 'bad-server' } };
		const game = await findGame(table.game);
		const options = game && optionsOf(game, table.options);
		if (!game || !options?.ok) {
			client.close({ code: 'bad-server' });
			return refuse('bad-server');
		}
		[this.game, this.options, this.state] = [game, options.value, table];
		client.watch((status) => this.note(status));
		return ok(undefined);
	}

	/** Takes a new status, and brings the ticket up to date. */
	private note({ table, refusal }: TableStatus): void {
		if (refusal?.code === 'no-table' && !this.ticket.served) this.forget();
		if (!table || refusal) return;
		const { id, game, seats, yours, maker, next } = table;
		if (id !== this.state.id || game !== this.game.id || yours.some((seat) => seat >= seats.length)) {
			this.client.close({ code: 'bad-server' });
			return;
		}
		this.state = table;
		const others = seats.flatMap(({ name }, seat) => (name && !yours.includes(seat) ? name : []));
		// A watcher has nothing to come back to.
		if (yours.length === 0 && !maker) this.forget();
		else this.keep({ table: id, create: undefined, game: this.game.formOf ?? game, others, next });
	}

	/** Changes the ticket, and writes it if that makes a difference. */
	private keep(change: Partial<Ticket>): void {
		const before = JSON.stringify(this.ticket);
		this.ticket = { ...this.ticket, ...change };
		if (JSON.stringify(this.ticket) !== before) this.files.saved = writeTicket(this.store, this.ticket);
		this.files.saved &&= !this.ticket.over;
	}

	/** Passes an update on if it makes sense, and otherwise leaves the table. */
	private async pass(update: Update): Promise<void> {
		if (!this.state || this.update?.stopped || this.update?.outcome) return;
		const sound = makesSense(update, this) && (!update.outcome || (await this.record(update)));
		if (!sound) this.client.close({ code: 'bad-server' });
		const shown = sound ? update : this.update && { ...this.update, cause: 'stop' as const, stopped: this.trouble };
		if (!shown) return;
		this.update = shown;
		this.backlog?.push(shown);
		for (const listener of this.listeners) listener(shown);
		for (const watcher of this.watchers) watcher();
	}

	/** Checks a finished game by its rules, and stores it once for a player. False if it is no such game. */
	private async record({ history, seats = [] }: Update): Promise<boolean> {
		if (history?.game !== this.game.id || !history.online || history.names?.some((name) => !parseName(name ?? '').ok))
			return false;
		const { match } = await restore({ ...history, seats }).catch(() => ({ match: undefined }));
		const outcome = match?.game.rules.outcome(match.state);
		if (!match || !outcome) return false;
		const { id, over } = this.ticket;
		if (seats.length > 0)
			this.files.record = over ? recordPath(this.store, id) : writeRecord(this.store, id, match.history(), outcome);
		// Until the record is on the disk the ticket stays open, so that coming back stores it.
		if (seats.length > 0 ? this.files.record : this.state.maker) this.keep({ over: true });
		return true;
	}
}
