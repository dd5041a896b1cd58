// `resume`: finding the newest unfinished game, among the saves and the online tables.
import type { Game } from '../core/game.js';
import { explain } from '../core/refusals.js';
import { claimNewest, listSaves, type OwnedMatch } from '../node/storage/saves.js';
import { openTickets, type Ticket } from '../node/storage/tickets.js';
import { type Context, complain, Failure } from '../terminal/context.js';
import type { JoinedTable } from '../terminal/online/joining.js';

/** Goes back to a table. One that has expired is reported, and gives nothing. */
async function returnTo(context: Context, ticket: Ticket): Promise<JoinedTable | undefined> {
	const { TableExpired, reachTable } = await import('../terminal/online/joining.js');
	try {
		return await reachTable(context, ticket);
	} catch (error) {
		if (!(error instanceof TableExpired)) throw error;
		context.warnings.push(error.message);
		complain(context, error.message);
		return undefined;
	}
}

/** Takes the newest unfinished game, or the newest of one game. Having none ends the command. */
export async function newestGame(context: Context, game?: Game): Promise<OwnedMatch | JoinedTable> {
	const { store } = context;
	const { warn } = store;
	let wrongFile = false;
	store.warn = (warning): void => {
		wrongFile = true;
		warn(warning);
	};
	let saves = listSaves(store);
	for (const ticket of openTickets(store).filter((each) => !game || each.game === game.id)) {
		const newer = saves.filter(({ changed }) => changed > ticket.changed);
		const found = (await claimNewest(store, game, newer)) ?? (await returnTo(context, ticket));
		if (found) return found;
		saves = saves.slice(newer.length);
	}
	const owned = await claimNewest(store, game, saves);
	if (owned) return owned;
	throw new Failure(explain({ code: 'nothing-to-resume' }, context.language), wrongFile ? 2 : 1);
}
