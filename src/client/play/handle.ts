// A game as the client holds it, whether its host is on this device or at an online table.
import type { Game } from '../../core/game.js';
import type { Match } from '../../core/match.js';
import type { GameOptions } from '../../core/rules.js';
import type { Connection } from '../../host/connection.js';
import { Host } from '../../host/host.js';
import type { Saver } from '../../host/ports.js';
import { localSeats } from '../../host/update.js';
import { lossOnDropping } from '../losses.js';
import type { ClientPorts } from '../ports.js';

export interface GameHandle {
	readonly game: Game;
	readonly options: GameOptions;
	readonly connection: Connection;
	/** Where this device's store has the game's record, once the game is over. */
	record(): string | undefined;
	/** Where the host is elsewhere: a number that changes whenever the link to it comes back, or undefined while it is down. */
	linkCount?(): number | undefined;
	/** Removes its save, as after a false start. */
	discard?(): void;
	/** Gives up a game that was really begun, for a new one. */
	drop?(): void;
	/** Saves what is left to save, and lets go. */
	close(): void;
}

/** The owner of a save in this device's store. */
export interface LocalSaver extends Saver {
	/** Where the game's record is, once the game is over. */
	readonly record?: string;
	/** Removes the save, and keeps nothing more. */
	discard(): void;
}

/** Puts a game in the charge of a host on this device. */
export function hostGame(match: Match, saver: LocalSaver, { clock, runner, keepLoss }: ClientPorts): GameHandle & { host: Host } {
	const host = new Host(match, { saver, clock, runner });
	return {
		host,
		game: match.game,
		options: match.options,
		connection: host.connect(localSeats(match), true),
		record: () => saver.record,
		discard: () => saver.discard(),
		drop() {
			// The save stays, so that a slip of the hand destroys nothing.
			const loss = lossOnDropping(match);
			if (loss) keepLoss?.(loss);
		},
		close: () => host.close(),
	};
}
