// What the play page holds of a game, wherever its host is.
import type { Game } from '../../core/game.js';
import type { GameOptions } from '../../core/rules.js';
import type { Connection } from '../../host/connection.js';

export interface Seating {
	readonly game: Game;
	readonly options: GameOptions;
	readonly connection: Connection;
	/** The seats of the people at this device. */
	readonly seats: readonly number[];
	/** A seed for whatever the board shuffles by itself. */
	readonly seed: number;
	/** The game's id in this browser's store, once it is there. */
	id(): string | undefined;
	/** Where the host is elsewhere: gives a test of whether the link to it is up, and has been since this call. */
	watchLink?(): () => boolean;
	/** Removes its save, as after a false start. */
	discard(): void;
	/** Saves what is left to save, and lets go. */
	close(): void;
}
