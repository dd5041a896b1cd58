// The commands that lead to an online table: a game with a friend among its players, and `join`.
import type { Game } from '../core/game.js';
import { parseName } from '../core/names.js';
import { givenSource, type StoredFlags } from '../core/options.js';
import { parseLink } from '../host/links.js';
import { onlineForm, parseSeats, tableOptions } from '../host/table-choices.js';
import { failure } from '../terminal/context.js';
import { joinTable, makeTable, type Sitting, serverFrom } from '../terminal/online/sitting.js';
import { type CallOf, type CommandCall, namesFrom, valueOrFail } from './call.js';
import { pickFlags } from './flags.js';

/** Refuses a seed, with which somebody would know the game beforehand. */
function refuseSeed({ context, flags }: CommandCall): void {
	if (flags.seed !== undefined) throw failure(context, { code: 'not-online', name: 'seed' });
}

/** Makes the table that a game's flags ask for. All of them are checked before anything connects. */
export async function tableFromFlags(call: CallOf<'play'>, game: Game): Promise<Sitting> {
	const { context, flags } = call;
	refuseSeed(call);
	if (flags.program) throw failure(context, { code: 'program-online' });
	const source = givenSource(game.options, flags);
	if (source) throw failure(context, { code: 'not-online', name: source.name });
	const form = await onlineForm(game);
	const players = valueOrFail(call, parseSeats(String(flags.players), form));
	const options = pickFlags(game.options, flags) as StoredFlags;
	valueOrFail({ ...call, game: form }, tableOptions(form, options, players));
	// Only the people at this keyboard are named here; a friend brings a name along.
	const names = namesFrom(
		call,
		players.map((player) => (player === 'friend' ? 'normal' : player)),
	);
	const server = flags.server === undefined ? undefined : valueOrFail(call, serverFrom(flags.server));
	return makeTable(context, { game: game.id, options, players, names, turnTime: flags['turn-time'] }, server);
}

/** Comes to the table of a link. */
export function tableFromLink(call: CallOf<'join'>): Promise<Sitting> {
	const { context, flags, rest } = call;
	refuseSeed(call);
	if (rest.length === 0) throw failure(context, { code: 'needs-link' });
	const name = valueOrFail(call, parseName(flags.name ?? '')) ?? undefined;
	return joinTable(context, valueOrFail(call, parseLink(rest[0])), name);
}
