// The connections at one table, and what each of them is shown.
import type { Refusal } from '../core/result.js';
import type { Connection, Update } from '../host/connection.js';
import type { Host } from '../host/host.js';
import type { ServerMessage, TableState } from '../host/server-messages.js';
import { sameHolder } from './secrets.js';
import { seatsOf, type TableRecord } from './table-record.js';

/** One connection, as its table knows it. */
export interface Guest {
	/** The hash of its token, and where it comes from. */
	readonly holder: string;
	readonly address: string;
	send(message: ServerMessage): void;
	/** Says why, and closes the connection for good. */
	dismiss(refusal: Refusal): void;
}

/** A guest's place at the table. */
export interface Place {
	seats: readonly number[];
	/** Its connection to the game, once that has begun, with the host that it leads to and the way to stop listening. */
	link?: { readonly host: Host; readonly connection: Connection; readonly stop: () => void };
}

/** What is the same in the table's state for everyone. */
export type SharedState = Omit<TableState, 'yours' | 'maker'>;

export class Guests {
	/** Everyone's place, the oldest first. */
	readonly places = new Map<Guest, Place>();
	/** The state that each was last sent, as JSON. */
	private readonly shown = new WeakMap<Guest, string>();

	/** `tell` passes an update on to a guest. */
	constructor(private readonly tell: (guest: Guest, update: Update) => void) {}

	/** The seats that are connected. */
	seats(): number[] {
		return [...new Set([...this.places.values()].flatMap(({ seats }) => seats))];
	}

	/** How many are watching. */
	watchers(): number {
		return [...this.places.values()].filter(({ seats }) => seats.length === 0).length;
	}

	/** Those who have a token, the oldest first. */
	holding(holder: string): Guest[] {
		return [...this.places.keys()].filter((guest) => sameHolder(guest.holder, holder));
	}

	/** Takes a guest away, and says whether it was there. */
	remove(guest: Guest): boolean {
		this.places.get(guest)?.link?.stop();
		return this.places.delete(guest);
	}

	/** Gives everyone the seats that a record gives their token. */
	seat(record: TableRecord): void {
		for (const [guest, place] of this.places) place.seats = seatsOf(record, guest.holder);
	}

	/** Sends the table's state to those who have not seen it, and connects to a host those who are not. Seats change only with the host. */
	show(state: SharedState, maker: string, host?: Host): void {
		const text = JSON.stringify(state);
		for (const [guest, place] of this.places) {
			if (this.shown.get(guest) !== text)
				guest.send({ type: 'table', table: { ...state, yours: place.seats, maker: sameHolder(maker, guest.holder) } });
			this.shown.set(guest, text);
			if (!host || place.link?.host === host) continue;
			place.link?.stop();
			const connection = host.connect(place.seats);
			place.link = { host, connection, stop: connection.listen((update) => this.tell(guest, update)) };
		}
	}
}
