// What an arena is asked to play, and who plays in it.
import type { Game } from '../core/game.js';
import type { Level } from '../core/players.js';
import type { GameOptions } from '../core/rules.js';
import type { Program } from '../node/programs/program.js';

/** A player in the arena: one of the computer's levels, or an outside program. */
export type Entrant = Level | Program;

export interface ArenaPlan {
	readonly game: Game;
	readonly options: GameOptions;
	/** At least as many as the game has seats; more make a league. */
	readonly players: readonly Entrant[];
	readonly seed: number;
	/** How many games to play in all. */
	readonly games: number;
	/** The milliseconds that a program has for a move. */
	readonly moveMs: number;
}

/** Whether a player is one of the computer's own. */
export function isBuiltIn(player: Entrant): player is Level {
	return typeof player === 'string';
}

/** A player's name as `--players` gives it. */
export function nameOf(player: Entrant): string {
	return isBuiltIn(player) ? player : player.name;
}

/** How many seats each game has. */
export function seatCountOf({ game }: Pick<ArenaPlan, 'game'>): number {
	return game.arenaPlayers.length;
}
