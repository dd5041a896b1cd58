// A place at an online table: the waiting room, who is here, the turn's time, the way back to the seat, and the rematch.
import { type Game, optionsOf } from '../../core/game.js';
import type { History, Match } from '../../core/match.js';
import type { Level } from '../../core/players.js';
import { explain } from '../../core/refusals.js';
import { ok, type Refusal, type Result, refuse } from '../../core/result.js';
import type { GameOptions, Outcome } from '../../core/rules.js';
import { findGame, listedUnder } from '../../games/index.js';
import type { TableRequest } from '../../host/client-messages.js';
import type { TableState } from '../../host/server-messages.js';
import { Model, until } from '../model.js';
import { PlayModel, type PlaySettings } from '../play/model.js';
import type { PlayState } from '../play/state.js';
import type { ClientPorts } from '../ports.js';
import type { ConnectionState, TableConnection } from './connection.js';
import { RemoteGame } from './remote-game.js';
import { listSeats, seatNews, type TableSeat } from './seats.js';

/** How long it is said that somebody has come or gone, in milliseconds. */
const NEWS_MS = 4000;

/** From so few seconds, the time of a turn is urgent. */
export const URGENT_SECONDS = 10;

/** What a device keeps of a table beside its token, to come back by and to list. */
export interface TableNote {
	readonly table: string;
	/** The game as it is chosen, whether it has begun, and the names of the other people. */
	readonly game: string;
	readonly begun: boolean;
	readonly others: string[];
	/** The table of the rematch, where the token has the same seats. */
	readonly next?: string;
	/** Whether the device has a seat or made the table, and whether there is still a game to come back to. */
	readonly member: boolean;
	readonly open: boolean;
}

/** Where a device keeps its place at one table. */
export interface TicketStore {
	keep(note: TableNote): void;
	/** Notes that the game has gone on, which orders a list of unfinished games. */
	touch?(): void;
	/** Drops the place, since the server no longer has the table. */
	forget(): void;
	/** Stores the finished game, only once however often its end is seen. Undefined if it cannot; `record` is where it is now. */
	storeRecord(history: History, outcome: Outcome): Promise<{ record?: string } | undefined>;
}

export interface TableStatus extends Pick<ConnectionState, 'link' | 'begun' | 'refusal'> {
	readonly table: TableState;
	readonly seats: readonly TableSeat[];
	/** Who has just come or gone, a sentence each. */
	readonly news: readonly string[];
	/** Why the last request was refused. */
	readonly notice?: string;
	/** What is left of a timed turn. */
	readonly secondsLeft?: number;
	/** Whether the player has chosen the rematch. The front end goes there once the table has a `next`. */
	readonly rematching: boolean;
	/** Once the finished game has been stored: where its record is, unless the player has deleted that. */
	readonly stored?: { readonly record?: string };
}

export type TableIntent =
	| { readonly type: 'give-seat'; readonly seat: number; readonly level: Level }
	/** Asks for a rematch, or takes the one that is offered. */
	| { readonly type: 'rematch' }
	| { readonly type: 'dismiss-notice' };

/** Whether a rematch can be asked for, or else followed: a watcher can only follow. */
export function offersRematch({ table }: TableStatus): boolean {
	return table.yours.length > 0 || table.next !== undefined;
}

/** The table to go to now, if the player has chosen the rematch and it is there. */
export function rematchTable({ rematching, table }: TableStatus): string | undefined {
	return rematching ? table.next : undefined;
}

export class TableModel extends Model<TableStatus, TableIntent> {
	/** Follows a table that has been reached. */
	private constructor(
		readonly game: Game,
		readonly options: GameOptions,
		table: TableState,
		readonly connection: TableConnection,
		private readonly tickets: TicketStore,
		private readonly ports: ClientPorts,
	) {
		super({
			link: 'connected',
			begun: false,
			table,
			seats: listSeats(game, table, ports.language()),
			news: [],
			rematching: false,
		});
		this.keepTicket();
		this.react(
			() => connection.state,
			(state) => this.follow(state),
		);
		this.react(
			() => this.state.news,
			(news) => news.length > 0 && ports.clock.after(NEWS_MS, () => this.set({ news: [] })),
		);
	}

	/** Waits for the server's first answer, and loads the game that it names; or says why there is no place at the table. */
	static async open(connection: TableConnection, tickets: TicketStore, ports: ClientPorts): Promise<Result<TableModel>> {
		await until(() => connection.state.link !== 'connecting');
		const { table, refusal = { code: 'bad-server' } } = connection.state;
		if (refusal.code === 'no-table') tickets.forget();
		if (!table) return { ok: false, refusal };
		const game = await findGame(table.game);
		const options = game && optionsOf(game, table.options);
		if (game && options?.ok) return ok(new TableModel(game, options.value, table, connection, tickets, ports));
		connection.close({ code: 'bad-server' });
		return refuse('bad-server');
	}

	/** The id of the game as it is chosen, which has the rules and the scores. */
	get chosenGame(): string {
		return listedUnder({ game: this.game.id });
	}

	/** Waits for the game to begin, and gives its model; or the reason why the table was lost first. */
	async play(settings: PlaySettings = {}): Promise<Result<PlayModel>> {
		const { game, options, connection, ports } = this;
		const remote = new RemoteGame(game, options, connection, ports.runner, (match, outcome) => this.storeEnd(match, outcome));
		const handle = {
			game,
			options,
			connection: remote,
			record: (): string | undefined => this.state.stored?.record,
			linkCount: (): number | undefined => (connection.state.link === 'connected' ? connection.state.arrivals : undefined),
			close: (): void => this.close(),
		};
		const lost = until(() => connection.state.link === 'ended').then(() => remote.caughtUp());
		const onUpdate = (state: PlayState): void => {
			if (state.update.cause === 'move') this.tickets.touch?.();
			settings.onUpdate?.(state);
		};
		const play = await Promise.race([PlayModel.open(handle, ports, { ...settings, onUpdate }), lost]);
		return play ? ok(play) : { ok: false, refusal: connection.state.refusal as Refusal };
	}

	/** Carries an intent out. A refusal is also shown, as the notice. */
	async send(intent: TableIntent): Promise<Result<unknown>> {
		this.set({ notice: undefined });
		if (intent.type === 'give-seat') return this.request({ type: 'seat', seat: intent.seat, level: intent.level });
		if (intent.type === 'dismiss-notice') return ok(undefined);
		this.set({ rematching: true });
		return this.state.table.next ? ok(undefined) : this.request({ type: 'rematch' });
	}

	/** Leaves the table. The seat stays this device's. */
	override close(): void {
		this.connection.close();
		super.close();
	}

	/** Makes a request of the table. */
	private async request(request: TableRequest): Promise<Result<unknown>> {
		const answer = await this.connection.send(request);
		if (!answer.ok) this.set({ rematching: false, notice: explain(answer.refusal, this.ports.language(), this.game) });
		return answer;
	}

	/** Takes the connection's next state. Gives the way to stop counting the turn's time down. */
	private follow({ link, begun, refusal, turnEnds, table = this.state.table }: ConnectionState): (() => void) | undefined {
		const before = this.state;
		if (refusal?.code === 'no-table') this.tickets.forget();
		if (table.id !== before.table.id || table.game !== this.game.id || table.yours.some((seat) => seat >= table.seats.length))
			this.connection.close({ code: 'bad-server' });
		else if (table !== before.table) {
			const seats = listSeats(this.game, table, this.ports.language());
			const news = seatNews(before.seats, seats, this.ports.language());
			this.set({ table, seats, ...(news.length > 0 && { news }) });
			this.keepTicket();
		}
		// The waiting room's news would cover the game's first words.
		this.set({ link, begun, refusal, ...(begun && !before.begun && { news: [] }) });
		let cancel: (() => void) | undefined;
		const count = (): void => {
			const ms = turnEnds === undefined ? undefined : Math.max(0, turnEnds - this.ports.clock.now());
			this.set({ secondsLeft: ms && Math.ceil(ms / 1000) });
			if (ms) cancel = this.ports.clock.after((ms % 1000) + 1, count);
		};
		count();
		return () => cancel?.();
	}

	/** Keeps what leads back to the table. A seat stays open until its record is stored, so that coming back stores it. */
	private keepTicket(): void {
		const { table, seats, stored } = this.state;
		const seated = table.yours.length > 0;
		this.tickets.keep({
			table: table.id,
			game: this.chosenGame,
			begun: table.status !== 'waiting',
			others: seats.flatMap(({ name, own }) => (name && !own ? name : [])),
			next: table.next,
			member: seated || table.maker,
			open: seated ? !stored : table.maker && table.status !== 'over',
		});
	}

	/** Stores a finished game in which this device had a seat. */
	private async storeEnd(match: Match, outcome: Outcome): Promise<void> {
		if (!match.setup.seats?.length) return;
		this.set({ stored: await this.tickets.storeRecord(match.history(), outcome) });
		if (this.state.refusal?.code !== 'no-table') this.keepTicket();
	}
}
