// A stay at a table: the client, the token that holds the seat, the game once it has begun, and its record.

import { signal } from '@preact/signals';
import type { TableStatus } from '../../client/table/model.js';
import type { Game } from '../../core/game.js';
import { optionsOf } from '../../core/game.js';
import type { Level } from '../../core/players.js';
import type { Refusal } from '../../core/result.js';
import type { GameOptions } from '../../core/rules.js';
import { findGame } from '../../games/index.js';
import type { TableChoices, TableRequest } from '../../host/client-messages.js';
import type { Update } from '../../host/connection.js';
import { randomName } from '../../host/protocol.js';
import type { TableState } from '../../host/server-messages.js';
import type { WebBoard } from '../boards/board.js';
import { hasBoard, loadBoard } from '../boards/index.js';
import type { Seating } from '../play/seating.js';
import { follow, type Session } from '../play/session.js';
import { freshSeed } from '../ports.js';
import { go, rename } from '../router.js';
import { storeTableRecord } from '../storage/table-records.js';
import { forgetSpareTokens, forgetTable, keepTable, keptTable } from '../storage/tables.js';
import { tablePorts } from './site.js';

/** What a page comes for: to make a table, or to sit at one. */
export type Purpose = { readonly create: TableChoices } | { readonly table: string; readonly name?: string };

/** How many characters a token has, of five random bits each. */
const TOKEN_LENGTH = 32;

/** For each rematch that this page has gone to, the table that offered it. */
export const offeredAt = new Map<string, string>();

/** The token that is kept under some key, or else a new one, which is kept before anybody has seen it. */
function tokenFor(key: string): string {
	const kept = keptTable(key);
	const token = kept?.token ?? randomName(crypto.getRandomValues(new Uint8Array(TOKEN_LENGTH)));
	if (!kept) keepTable(key, token);
	return token;
}

export class Stay {
	readonly status = signal<TableStatus>({ link: 'connecting', failures: 0 });
	/** The table's game and its options, once they have loaded; and the game in play, once it has begun. */
	readonly played = signal<{ game: Game; options: GameOptions } | undefined>(undefined);
	readonly session = signal<Session | undefined>(undefined);
	/** Why the last request of the table was refused, if it was. */
	readonly refusal = signal<Refusal | undefined>(undefined);
	/** Whatever has gone wrong that no refusal tells of. */
	readonly failure = signal<unknown>(undefined);
	private readonly recordId = signal<string | undefined>(undefined);
	private readonly client: TableClient;
	/** What the token is kept under: the table's id or, until there is one, the address that makes it. */
	private key: string;
	private readonly token: string;
	/** Whether the record is being stored, or nothing more is to be done about it. */
	private recording: 'no' | 'begun' | 'done' = 'no';
	/** How many times the link has been lost. */
	private outages = 0;
	private readonly left = new AbortController();

	/** Goes to a table. */
	constructor(purpose: Purpose) {
		forgetSpareTokens();
		this.key = 'create' in purpose ? location.hash : purpose.table;
		this.token = tokenFor(this.key);
		this.client = new TableClient({ ...purpose, token: this.token }, tablePorts);
		this.client.watch((status) => this.follow(status));
		this.client.listen((update) => void this.record(update).catch(this.fail));
		const { signal: until } = this.left;
		document.addEventListener('visibilitychange', () => document.hidden || this.client.wake(), { signal: until });
		addEventListener('online', () => this.client.wake(), { signal: until });
	}

	/** Notes a failure, for the page to show. */
	private readonly fail = (error: unknown): void => {
		this.failure.value = error;
	};

	/** Takes the client's next status. */
	private follow(status: TableStatus): void {
		if (this.left.signal.aborted) return;
		const before = this.status.peek();
		const { table, link, refusal } = status;
		if (before.link === 'connected' && link !== 'connected') this.outages++;
		if (refusal?.code === 'no-table') forgetTable(this.key);
		else if (table && table !== before.table) this.keep(table);
		if (table && !before.table) {
			// From now on the address is the table's link and no more, for a reload and for whoever it is passed to.
			rename(`#/table/${table.id}`);
			this.load(table).catch(this.fail);
		}
		this.status.value = status;
	}

	/** Keeps the token under the table's id, and under that of its rematch. A seat stays listed until its record is stored. */
	private keep({ id, seats, yours, maker, status, next }: TableState): void {
		const game = this.played.peek()?.game;
		const others = seats.flatMap(({ name }, seat) => (name && !yours.includes(seat) ? name : [])).join(', ');
		const listed = this.recording !== 'done' && (yours.length > 0 || (maker && status !== 'over'));
		const open = game ? { game: game.formOf ?? game.id, begun: status !== 'waiting', others } : keptTable(id)?.open;
		keepTable(id, this.token, listed ? open : undefined);
		if (next && !keptTable(next)) keepTable(next, this.token);
		if (this.key === id) return;
		forgetTable(this.key);
		this.key = id;
	}

	/** Keeps the table again, when more is known of it. */
	private keepAgain(): void {
		const { table, refusal } = this.status.peek();
		if (table && refusal?.code !== 'no-table') this.keep(table);
	}

	/** Loads the table's game and its board, and follows the game from when it begins. */
	private async load(table: TableState): Promise<void> {
		const [game, board] = await Promise.all([findGame(table.game), hasBoard(table.game) && loadBoard(table.game)]);
		const options = game && optionsOf(game, table.options);
		if (!game || !board || !options?.ok) return this.client.close({ code: 'other-protocol' });
		this.played.value = { game, options: options.value };
		this.keepAgain();
		await this.play(game, options.value, board);
	}

	/** Waits for the game to begin, and puts it on the play screen. */
	private async play(game: Game, options: GameOptions, board: WebBoard): Promise<void> {
		const { client } = this;
		const seating: Seating = {
			game,
			options,
			connection: client,
			get seats() {
				return client.update?.seats ?? [];
			},
			seed: freshSeed(),
			id: () => this.recordId.value,
			watchLink: () => {
				const { outages } = this;
				return () => client.status.link === 'connected' && this.outages === outages;
			},
			discard: () => forgetTable(this.key),
			close: () => client.close(),
		};
		const session = await follow(seating, board);
		if (this.left.signal.aborted) session.close();
		else this.session.value = session;
	}

	/** Stores the record of a finished game in which this browser had a seat. */
	private async record({ history, seats = [] }: Update): Promise<void> {
		if (!history || seats.length === 0 || this.recording !== 'no') return;
		this.recording = 'begun';
		const fate = await storeTableRecord(this.key, { ...history, seats });
		// The table then stays listed, and the next visit tries again.
		if (fate === 'unstored') return;
		this.recording = 'done';
		if (fate === 'stored') this.recordId.value = this.key;
		if (fate === 'unsound') this.refusal.value = { code: 'bad-server' };
		this.keepAgain();
	}

	/** Makes a request of the table, and says whether it was granted. */
	private async ask(request: TableRequest): Promise<boolean> {
		const answer = await this.client.ask(request);
		this.refusal.value = answer.ok ? undefined : answer.refusal;
		return answer.ok;
	}

	/** Gives a seat to a computer. */
	giveSeat(seat: number, level: Level): Promise<boolean> {
		return this.ask({ type: 'seat', seat, level });
	}

	/** Goes to the rematch, which is made first unless somebody has made it. */
	async rematch(): Promise<void> {
		if (!this.status.peek().table?.next && !(await this.ask({ type: 'rematch' }))) return;
		this.client.watch(({ table }) => {
			if (!table?.next || this.left.signal.aborted) return;
			this.left.abort();
			offeredAt.set(table.next, table.id);
			go(`#/table/${table.next}`, true);
		});
	}

	/** Leaves the table. The seat stays this browser's. */
	leave(): void {
		this.left.abort();
		this.session.peek()?.close();
		this.client.close();
	}
}
