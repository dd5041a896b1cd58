// A process's copy of one table: its record and its game, kept in step with the database.
import type { Game } from '../core/game.js';
import type { Entry } from '../core/match.js';
import { ok, type Result, refuse } from '../core/result.js';
import { TableGame, type TableGameListener } from './table-game.js';
import { gameOf, recordFrom, type TableRecord } from './table-record.js';
import type { TableServices } from './table-services.js';

/** Who plays a record's game, under which names, and whether it has begun. A host serves for as long as this stays the same. */
function playersKeyOf({ seats, startedAt }: TableRecord): string {
	return JSON.stringify([startedAt, seats.map(({ player, name }) => [player, name])]);
}

/** Its calls must be made one at a time. */
export class TableCopy {
	/** The record, once it has been loaded, and the game, once it has begun. */
	record?: TableRecord;
	game?: TableGame;
	/** Whether the database may know more than this copy. */
	behind = true;
	private version = -1;
	/** The key of the players that the game was built for. */
	private playersKey?: string;
	private closed = false;

	/** A copy that has yet to be loaded. */
	constructor(
		private readonly id: string,
		private readonly services: TableServices,
		private readonly listener: TableGameListener,
	) {}

	/** Reads what is new in the database. With `anew`, it reads all and builds the game again. */
	async catchUp(anew = false): Promise<Result<TableRecord>> {
		const { game } = this;
		const { store, log } = this.services;
		const fromPly = game && !anew ? game.host.ply : 0;
		this.behind = false;
		const found = await log.watchStore(store.load(this.id, fromPly));
		if (found === 'down') return this.storeDown();
		if (!found) return refuse('no-table');
		const record: TableRecord = this.record && found.row.version === this.version ? this.record : recordFrom(found.row.data);
		if (game && !anew) {
			// A host can refuse a stored move, as when its own clock ran out a moment before the other process's.
			if (playersKeyOf(record) !== this.playersKey || !(await game.adopt(found.moves, fromPly))) return this.catchUp(true);
		} else if (record.startedAt !== undefined) this.build(await gameOf(record), record, found.moves);
		[this.record, this.version] = [record, found.row.version];
		return ok(record);
	}

	/** Changes the record, starting again from the database's whenever another process has changed it first. */
	async change(revise: (record: TableRecord) => Result<TableRecord>): Promise<Result<TableRecord>> {
		const { store, log } = this.services;
		for (;;) {
			const before = await this.catchUp();
			if (!before.ok) return before;
			const after = revise(before.value);
			if (!after.ok || after.value === before.value) return after;
			const written = await log.watchStore(store.update(this.id, this.version, JSON.stringify(after.value)));
			if (written === 'down') return this.storeDown();
			if (written) return this.catchUp();
		}
	}

	/** Lets go of the game. */
	close(): void {
		this.closed = true;
		this.game?.close();
	}

	/** The refusal of a call that the database failed, which leaves this copy in doubt. */
	private storeDown(): Result<never> {
		this.behind = true;
		return refuse('store-down');
	}

	/** Replaces the game with the one that a record and its moves give. */
	private build(game: Game, record: TableRecord, moves: readonly Entry[]): void {
		if (this.closed) return;
		const replaced = this.game;
		replaced?.close();
		this.game = new TableGame(this.id, game, record, moves, this.services, this.listener);
		this.playersKey = playersKeyOf(record);
		// A computer may have moved since the moves were read.
		if (replaced && replaced.match.entries.length > moves.length) this.listener.behind();
	}
}
