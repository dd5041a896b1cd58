// A game in play as a front end holds it, whether its host is in this program or at an online table.
import type { Game } from '../core/game.js';
import type { GameOptions } from '../core/rules.js';
import type { Connection } from '../host/connection.js';
import type { OnlineTable } from './online-table.js';
import type { ProgramPlayers } from './programs/program-players.js';

export interface Seating {
	readonly game: Game;
	readonly options: GameOptions;
	readonly connection: Connection;
	/** Whether there is something to come back to, the record once the game is over, and the way to drop a false start. */
	readonly files: { readonly saved: boolean; readonly record?: string; discard?(): void };
	/** The table, where the game is online. */
	readonly table?: OnlineTable;
	/** The outside programs, where any play. */
	readonly programs?: ProgramPlayers;
	/** Saves what is left to save, and lets go. */
	close(): void;
}
