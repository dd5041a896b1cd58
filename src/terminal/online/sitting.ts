// Sitting down at an online table: making one, joining one, coming back to one, and going on to its rematch.
import { explain } from '../../core/refusals.js';
import { ok, type Refusal, type Result, refuse } from '../../core/result.js';
import type { TableChoices } from '../../host/client-messages.js';
import { parseServerUrl } from '../../host/links.js';
import { linkTo } from '../../host/protocol.js';
import { ticketToFollow, ticketToJoin, ticketToMake } from '../../node/new-ticket.js';
import { OnlineTable } from '../../node/online-table.js';
import { backgroundRunner, foregroundRunner } from '../../node/ports.js';
import { listTickets, type Ticket } from '../../node/storage/tickets.js';
import { type Context, Failure, type HomeServer } from '../context.js';
import { words } from './words.js';

/** A table that has been reached, the link that brings others to it, and the server if it is this program's own. */
export interface Sitting {
	readonly table: OnlineTable;
	readonly link: string;
	readonly home?: HomeServer;
}

/** The failure to come back to a table that its server no longer has. Its ticket is gone too. */
export class Expired extends Failure {}

/** The failure for a table that cannot be reached or cannot go on, which is no fault of a flag. */
export function tableFailure({ language }: Context, refusal: Refusal, table?: OnlineTable): Failure {
	return new Failure(explain(refusal, language, table?.game), 1);
}

/** Does some work on what a table sends. A view that passed every check may still be too odd to show, and that is then said. */
export async function distrusting<Value>(context: Context, { table }: Sitting, work: () => Promise<Value>): Promise<Value> {
	try {
		return await work();
	} catch (error) {
		throw error instanceof Failure ? error : tableFailure(context, { code: 'bad-server' });
	} finally {
		table.close();
	}
}

/** The address of a server, from what a user wrote. */
export function serverFrom(text: string): Result<string> {
	const server = parseServerUrl(text);
	return server && URL.canParse(server) ? ok(server) : refuse('bad-address', { text });
}

/** The port of a ticket's server. */
function portOf({ server }: Ticket): number {
	return Number(new URL(server).port);
}

/** Says why a ticket led to no table, and drops the ticket where it can lead to none later. */
function turnedAway(context: Context, table: OnlineTable, refusal: Refusal, known: boolean, home?: HomeServer): Failure {
	const { ticket } = table;
	const messages = words[context.language];
	// Whatever holds the port does not have this folder's tables, so it cannot say that one has expired.
	if (ticket.served && !home) return new Failure(messages.portTaken(portOf(ticket)), 1);
	if (known && refusal.code !== 'no-table') return new Failure(`${explain(refusal, context.language)} ${messages.seatKept}`, 1);
	if (table.unused) table.forget();
	return known ? new Expired(messages.expired(ticket.server), 1) : tableFailure(context, refusal);
}

/** Takes over the serving of a table if the other window that serves it goes away. */
function standBy(context: Context, table: OnlineTable): void {
	let starting = false;
	table.client.watch(async ({ link }) => {
		if (link !== 'reconnecting' || starting) return;
		starting = true;
		starting = (await context.serve(portOf(table.ticket)).catch(() => undefined)) !== undefined;
	});
}

/** Goes to a ticket's table, and serves it first if it is this folder's own. */
export async function sitDown(context: Context, ticket: Ticket): Promise<Sitting> {
	const known = listTickets(context.store).some(({ id }) => id === ticket.id);
	const home = ticket.served ? await context.serve(portOf(ticket)) : undefined;
	const table = new OnlineTable(context.store, ticket, context.mode === 'screen' ? backgroundRunner() : foregroundRunner());
	const arrived = await table.arrive();
	if (!arrived.ok) throw turnedAway(context, table, arrived.refusal, known, home);
	if (ticket.served && !home) standBy(context, table);
	const address = ticket.served ? await context.lanUrl(portOf(ticket)) : undefined;
	return { table, home, link: linkTo(table.state.publicUrl ?? address ?? ticket.server, table.state.id) };
}

/** Makes a table on a server or, without one, on this computer. */
export async function makeTable(context: Context, choices: TableChoices, server?: string): Promise<Sitting> {
	const address = server ?? ((await context.serve()) as HomeServer).url;
	return sitDown(context, ticketToMake(choices, address, server === undefined));
}

/** Comes to the table of a link. */
export async function joinTable(context: Context, link: { server: string; table: string }, name?: string): Promise<Sitting> {
	const server = serverFrom(link.server);
	if (!server.ok) throw new Failure(explain(server.refusal, context.language));
	return sitDown(context, ticketToJoin(context.store, link, name));
}

/** Goes on to the table of a rematch. */
export function followTable(context: Context, { ticket }: OnlineTable, next: string): Promise<Sitting> {
	return sitDown(context, ticketToFollow(context.store, ticket, next));
}
