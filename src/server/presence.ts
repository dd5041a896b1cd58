// Who is connected through other processes. Each process tells of its own seats when they change and at every beat,
// so a lost broadcast is made good, and what a killed process said is forgotten.
import { randomUUID } from 'node:crypto';
import * as v from 'valibot';

/** How often a process repeats itself, and how long it is believed. */
export const BEAT_MS = 4000;
const BELIEVED_MS = 2.5 * BEAT_MS;

/** So many tables fit well within the 8,000 bytes of a PostgreSQL notification. */
const TABLES_PER_REPORT = 100;

/** The seats that are connected to one process, by table. With `ask`, it wants to hear the same of the others. */
const ReportSchema = v.pipe(
	v.string(),
	v.parseJson(),
	v.object({ from: v.string(), ask: v.boolean(), tables: v.array(v.tuple([v.string(), v.array(v.number())])) }),
);

/** What presence needs of a table. */
export interface PresenceTable {
	readonly id: string;
	readonly remoteSeats: RemoteSeats;
	/** The seats that are connected to this process. */
	seatsHere(): number[];
	/** Tells the participants, if the table looks different now. */
	showChanges(): void;
}

/** The seats of one table that are connected to other processes. */
export class RemoteSeats {
	private readonly reports = new Map<string, { seats: readonly number[]; until: number }>();

	/** Whether a seat is among them. */
	has(seat: number): boolean {
		return [...this.reports.values()].some(({ seats }) => seats.includes(seat));
	}

	/** Takes a process's word for its seats. */
	note(process: string, seats: readonly number[]): void {
		this.reports.set(process, { seats, until: performance.now() + BELIEVED_MS });
	}

	/** Forgets the processes that have fallen silent, and says whether there were any. */
	forgetSilent(): boolean {
		const { size } = this.reports;
		for (const [process, { until }] of this.reports) if (until < performance.now()) this.reports.delete(process);
		return this.reports.size < size;
	}
}

export class Presence {
	private readonly process = randomUUID();

	/** Keeps the tables in a cache informed. */
	constructor(
		private readonly tables: ReadonlyMap<string, PresenceTable>,
		private readonly broadcast: (text: string) => void,
	) {}

	/** Tells the other processes who is here at some tables; with `ask`, they tell who is there. */
	report(tables: readonly PresenceTable[], ask = false): void {
		for (let at = 0; at < tables.length; at += TABLES_PER_REPORT) {
			const some = tables.slice(at, at + TABLES_PER_REPORT).map((table) => [table.id, table.seatsHere()]);
			this.broadcast(JSON.stringify({ from: this.process, ask, tables: some }));
		}
	}

	/** Takes a broadcast. */
	hear(text: string): void {
		const report = v.safeParse(ReportSchema, text);
		if (!report.success || report.output.from === this.process) return;
		for (const [id, seats] of report.output.tables) {
			const table = this.tables.get(id);
			table?.remoteSeats.note(report.output.from, seats);
			table?.showChanges();
			if (table && report.output.ask) this.report([table]);
		}
	}

	/** Repeats who is here, and forgets what is too old. */
	beat(): void {
		const tables = [...this.tables.values()];
		this.report(tables.filter((table) => table.seatsHere().length > 0));
		for (const table of tables) if (table.remoteSeats.forgetSilent()) table.showChanges();
	}
}
