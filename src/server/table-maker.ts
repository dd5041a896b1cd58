// Making tables: checking what was chosen and the limits, drawing what is hidden, and storing the row.
import { optionsOf } from '../core/game.js';
import { must, ok, type Result, refuse } from '../core/result.js';
import { findGame, GAME_IDS, listedUnder, loadGame } from '../games/index.js';
import type { TableChoices } from '../host/client-messages.js';
import { onlineForm, tableOptions } from '../host/table-choices.js';
import { runTask } from '../host/thinking.js';
import { quickRunner } from './job-queues.js';
import { RateByAddress } from './rate.js';
import { entropy, secretSeed } from './secrets.js';
import { begunIfFull, gameOf, seatsFor, type TablePlan } from './table-record.js';
import type { TableServices } from './table-services.js';

const HOUR_MS = 3_600_000;

/** Counting the tables reads them all, so a count serves for this long, with those made here added to it. */
const COUNT_MS = 10_000;

/** The plan for what a maker chose, or what is wrong with it. */
export async function planFor(choices: TableChoices, maker: string): Promise<Result<TablePlan>> {
	const chosen = await findGame(choices.game);
	if (!chosen) return refuse('unknown-game', { text: choices.game, allowed: GAME_IDS.join(', ') });
	if ('seed' in choices.options) return refuse('not-online', { name: 'seed' });
	const game = await onlineForm(chosen);
	const options = tableOptions(game, choices.options, choices.players);
	if (!options.ok) return options;
	const seats = seatsFor(choices, maker);
	return seats.ok
		? ok({ game: game.id, options: options.value.flags, turnTime: choices.turnTime, maker, seats: seats.value })
		: seats;
}

export class TableMaker {
	private readonly rate: RateByAddress;
	/** The tables that are being made, by id. */
	private readonly underWay = new Map<string, Promise<Result<undefined>>>();
	/** The last count of the stored tables, when it was taken, and how many were made here since. */
	private counted?: { readonly count: Promise<number | 'down'>; readonly at: number; made: number };

	/** Makes tables within the limits of some services. */
	constructor(private readonly services: TableServices) {
		this.rate = new RateByAddress(services.limits.tablesPerHour, HOUR_MS);
	}

	/** Makes a table for an address. A client that gave up waiting and asks again waits for the same work. */
	make(id: string, plan: TablePlan, address: string): Promise<Result<undefined>> {
		const made = this.underWay.get(id) ?? this.store(id, plan, address).finally(() => this.underWay.delete(id));
		this.underWay.set(id, made);
		return made;
	}

	/** Stores a new table. One that is there already is left as it is, and counts against no limit. */
	private async store(id: string, plan: TablePlan, address: string): Promise<Result<undefined>> {
		const { store, log } = this.services;
		const known = await log.watchStore(store.load(id, 0));
		if (known) return known === 'down' ? refuse('store-down') : ok(undefined);
		const room = await this.takeRoom(plan, address);
		if (!room.ok) return room;
		const deal = await this.deal(plan, address);
		if (!deal.ok) return deal;
		const record = begunIfFull({ ...plan, seed: secretSeed(), deal: deal.value });
		const created = await log.watchStore(store.create(id, JSON.stringify(record)));
		if (created === 'down') return refuse('store-down');
		if (created) log.table(id, log.words.made(plan.game, plan.seats.map(({ player }) => player).join(), address));
		return ok(undefined);
	}

	/** Counts one more table against the limits, unless it would pass one. */
	private async takeRoom({ seats }: TablePlan, address: string): Promise<Result<undefined>> {
		const { store, jobs, limits, log } = this.services;
		if (seats.some(({ player }) => player === 'hard') && !jobs.hasRoomForHard) return refuse('server-busy', { name: 'work' });
		if (!this.counted || Date.now() - this.counted.at > COUNT_MS)
			this.counted = { count: log.watchStore(store.count()), at: Date.now(), made: 0 };
		const { counted } = this;
		const count = await counted.count;
		if (count === 'down') {
			this.counted = undefined;
			return refuse('store-down');
		}
		if (count + counted.made >= limits.tables || !this.rate.take(address)) return refuse('server-busy', { name: 'tables' });
		counted.made++;
		return ok(undefined);
	}

	/** Draws all that is hidden from the start, in a game that has such a thing. */
	private async deal(plan: TablePlan, address: string): Promise<Result<string | undefined>> {
		const game = await gameOf(plan);
		if (!game.rules.deal) return ok(undefined);
		const { jobs } = this.services;
		// Only a game whose chance can be slow to draw is slow to deal; the others must not wait behind its deals.
		const slow = (await loadGame(listedUnder(plan))).slowChance !== undefined;
		const runner = slow ? jobs.dealerFor(address) : quickRunner;
		if (!runner) return refuse('server-busy', { name: 'work' });
		return runTask(runner, 'deal', game, { options: must(optionsOf(game, plan.options)), entropy: entropy() });
	}
}
