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
	send(message: ServerMessage): void;
	/** Says why, and closes the connection for good. */
	dismiss(refusal: Refusal): void;
}

/** What a participant has at the table: its seats, of which a watcher has none, and its way to the game. */
export interface Attendance {
	seats: readonly number[];
	/** Its connection to the game, once that has begun, with the host that it leads to and the way to stop listening. */
	link?: { readonly host: Host; readonly connection: Connection; readonly stop: () => void };
}

export class Participants {
	/** What everyone has, the oldest first. */
	readonly attendances = new Map<Participant, Attendance>();
	/** The state that each was last sent, as JSON. */
	private readonly shown = new WeakMap<Participant, string>();

	/** `tell` passes an update on to a participant. */
	constructor(private readonly tell: (participant: Participant, update: Update) => void) {}

	/** The seats that are connected. */
	seats(): number[] {
		return [...new Set([...this.attendances.values()].flatMap(({ seats }) => seats))];
	}

	/** How many are watching. */
	watchers(): number {
		return [...this.attendances.values()].filter(({ seats }) => seats.length === 0).length;
	}

	/** Those who have a token, the oldest first. */
	holding(holder: string): Participant[] {
		return [...this.attendances.keys()].filter((participant) => sameHolder(participant.holder, holder));
	}

	/** Takes a participant away. */
	remove(participant: Participant): void {
		this.attendances.get(participant)?.link?.stop();
		this.attendances.delete(participant);
	}

	/** Gives everyone the seats that a record gives their token. */
	seat(record: TableRecord): void {
		for (const [participant, attendance] of this.attendances) attendance.seats = seatsOf(record, participant.holder);
	}

	/** Sends the table's state to those who have not seen it, and connects to a host those who are not. Seats change only with the host. */
	show(state: Omit<TableState, 'yours' | 'maker'>, maker: string, host?: Host): void {
		const text = JSON.stringify(state);
		for (const [participant, attendance] of this.attendances) {
			if (this.shown.get(participant) !== text)
				participant.send({
					type: 'table',
					table: { ...state, yours: attendance.seats, maker: sameHolder(maker, participant.holder) },
				});
			this.shown.set(participant, text);
			if (!host || attendance.link?.host === host) continue;
			attendance.link?.stop();
			const connection = host.connect(attendance.seats);
			attendance.link = { host, connection, stop: connection.listen((update) => this.tell(participant, update)) };
		}
	}
}
