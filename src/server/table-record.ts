// What a table's row holds, and the changes that it can go through. Each change gives a new record, or the same one.
import type { Game } from '../core/game.js';
import { range } from '../core/lists.js';
import { distinctName, distinctNames, parseName } from '../core/names.js';
import type { StoredFlags } from '../core/options.js';
import type { Level, Player } from '../core/players.js';
import { ok, type Result } from '../core/result.js';
import { findGame } from '../games/index.js';
import type { TableChoices } from '../host/client-messages.js';
import { playerOf } from '../host/table-choices.js';
import { sameHolder } from './secrets.js';

export interface SeatRecord {
	readonly player: Player;
	readonly name: string | null;
	/** The hash of the token that has the seat. A person's seat without one is free. */
	readonly holder?: string;
	/** At a rematch, that its holder has yet to come. */
	readonly expected?: true;
}

/** A table before anything is drawn for it. */
export interface TablePlan {
	/** The game that is played, and its flags in full. */
	readonly game: string;
	readonly options: StoredFlags;
	readonly turnTime?: number;
	/** The hash of the token that made the table. */
	readonly maker: string;
	readonly seats: readonly SeatRecord[];
}

export interface TableRecord extends TablePlan {
	readonly seed: number;
	readonly deal?: string;
	/** When the game began, in milliseconds since 1970. */
	readonly startedAt?: number;
	/** The id of the rematch. */
	readonly next?: string;
}

/** The record in a row. The parser's own error is not passed on, since it quotes the text, which holds secrets. */
export function recordFrom(data: string): TableRecord {
	try {
		return JSON.parse(data);
	} catch {
		throw new Error('its row is not JSON');
	}
}

/** The game that is played at a table. Another release, on the same database, may have made one that this does not know. */
export async function gameOf(plan: TablePlan): Promise<Game> {
	const game = await findGame(plan.game);
	if (!game) throw new Error(`unknown game: ${plan.game}`);
	return game;
}

/** The seats of a new table: its maker has those of the people at its device. */
export function seatsFor({ players, names }: TableChoices, maker: string): Result<SeatRecord[]> {
	const seats: SeatRecord[] = [];
	for (const [seat, choice] of players.entries()) {
		const name = parseName(choice === 'human' ? (names?.[seat] ?? '') : '');
		if (!name.ok) return name;
		seats.push({ player: playerOf(choice), name: name.value, ...(choice === 'human' && { holder: maker }) });
	}
	const distinct = distinctNames(
		seats.map(({ name }) => name),
		players.map(playerOf),
	);
	return ok(seats.map((seat, at) => ({ ...seat, name: distinct[at] })));
}

/** Whether anybody may take a seat. */
export function isFree({ player, holder }: SeatRecord): boolean {
	return player === 'human' && holder === undefined;
}

/** The seats that a token has. */
export function seatsOf({ seats }: TableRecord, holder: string): number[] {
	return range(seats.length).filter((seat) => sameHolder(seats[seat].holder, holder));
}

/** A record whose game has begun, if nobody is missing. */
export function begunIfFull(record: TableRecord): TableRecord {
	const missing = record.seats.some((seat) => isFree(seat) || seat.expected);
	return missing || record.startedAt !== undefined ? record : { ...record, startedAt: Date.now() };
}

/** A record after somebody has come: to the seats that they have, or else to the first free one, or else to watch. */
export function withArrival(record: TableRecord, holder: string, name: string | null): TableRecord {
	const own = seatsOf(record, holder);
	// A maker who took no seat meant to watch.
	const taken = own.length > 0 || sameHolder(record.maker, holder) ? own : [record.seats.findIndex(isFree)];
	const seats = record.seats.map((seat, at) => {
		if (!taken.includes(at)) return seat;
		// One name cannot stand for several people at one device.
		const others = record.seats.map((other) => (other === seat ? null : other.name));
		const named = taken.length === 1 && name ? distinctName(name, others) : seat.name;
		return seat.holder && !seat.expected && named === seat.name ? seat : { player: seat.player, name: named, holder };
	});
	return seats.every((seat, at) => seat === record.seats[at]) ? record : begunIfFull({ ...record, seats });
}

/** A record with a computer in a seat. Whoever had it can only watch from then on. */
export function withComputer(record: TableRecord, seat: number, level: Level): TableRecord {
	return begunIfFull({ ...record, seats: record.seats.with(seat, { player: level, name: null }) });
}

/** The plan of a rematch. It begins when everyone has come, so that whoever asked first gets no head start. */
export function rematchOf({ game, turnTime, maker, seats }: TableRecord, options: StoredFlags): TablePlan {
	return { game, options, turnTime, maker, seats: seats.map((seat) => (seat.holder ? { ...seat, expected: true } : seat)) };
}
