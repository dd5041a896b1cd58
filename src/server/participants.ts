// The connections at one table, and what each of them is shown.
import type { Refusal } from '../core/result.js';
import type { Connection, Update } from '../host/connection.js';
import type { Host } from '../host/host.js';
import type { ServerMessage, TableState } from '../host/server-messages.js';
import { sameHolder } from './secrets.js';
import { seatsOf, type TableRecord } from './table-record.js';

/** One connection, as its table knows it. */
export interface Participant {
	/** The hash of its token, and where it comes from. */
	readonly holder: string;
	readonly address: string;
	/** Its seats, of which a watcher has none. */
	seats: readonly number[];
	/** Its connection to the game, once that has begun, with the host that it leads to and the way to stop listening. */
	link?: { readonly host: Host; readonly connection: Connection; readonly stop: () => void };
	/** The table's state that it was last sent, as JSON. */
	shown?: string;
	send(message: ServerMessage): void;
	/** Says why, and closes the connection for good. */
	dismiss(refusal: Refusal): void;
}

export class Participants {
	/** Everyone, the oldest first. */
	readonly all = new Set<Participant>();

	/** `tell` passes an update on to a participant. */
	constructor(private readonly tell: (participant: Participant, update: Update) => void) {}

	/** The seats that are connected. */
	seats(): number[] {
		return [...new Set([...this.all].flatMap(({ seats }) => seats))];
	}

	/** How many are watching. */
	watchers(): number {
		return [...this.all].filter(({ seats }) => seats.length === 0).length;
	}

	/** Those who have a token, the oldest first. */
	holding(holder: string): Participant[] {
		return [...this.all].filter((participant) => sameHolder(participant.holder, holder));
	}

	/** Takes a participant away, and says whether it was there. */
	remove(participant: Participant): boolean {
		participant.link?.stop();
		participant.link = undefined;
		return this.all.delete(participant);
	}

	/** Gives everyone the seats that a record gives their token. */
	seat(record: TableRecord): void {
		for (const participant of this.all) participant.seats = seatsOf(record, participant.holder);
	}

	/** Sends the table's state to whoever has not seen it, and connects everyone to a host. Seats change only with the host. */
	show(state: Omit<TableState, 'yours' | 'maker'>, maker: string, host?: Host): void {
		const text = JSON.stringify(state);
		for (const participant of this.all) {
			const { holder, seats, link, shown } = participant;
			if (shown !== text)
				participant.send({ type: 'table', table: { ...state, yours: seats, maker: sameHolder(maker, holder) } });
			participant.shown = text;
			if (!host || link?.host === host) continue;
			link?.stop();
			const connection = host.connect(seats);
			participant.link = { host, connection, stop: connection.listen((update) => this.tell(participant, update)) };
		}
	}
}
