// What an arena is asked to play, and who plays in it.
import type { Game } from '../core/game.js';
import type { Language } from '../core/language.js';
import type { LeagueTerms } from '../core/league.js';
import { LONGEST_NAME } from '../core/names.js';
import { type Level, PLAYER_NAMES } from '../core/players.js';
import type { GameOptions } from '../core/rules.js';
import type { Program, RunSettings } from '../node/programs/program.js';

/** An outside program in an arena. Only one that came as a folder has more than a program's fields. */
export interface ProgramEntrant extends Program {
	/** In a roster, the name of its folder, and its own name less what a course site added to it. */
	readonly submission?: string;
	readonly label?: string;
	/** The command that builds it, and the paths of the files that it is made from. */
	readonly build?: string;
	readonly sources?: readonly string[];
	/** The main file that was found in its folder, and any others there that look like players too. */
	readonly chosen?: string;
	readonly passedOver?: readonly string[];
}

/** A player in the arena: one of the computer's levels, or an outside program. */
export type Entrant = Level | ProgramEntrant;

export interface ArenaPlan {
	readonly game: Game;
	readonly terms?: LeagueTerms;
	readonly options: GameOptions;
	/** At least as many as the game has seats; more make a league. */
	readonly players: readonly Entrant[];
	readonly seed: number;
	/** How many games to play in all. */
	readonly games: number;
	readonly settings: RunSettings;
	/** The files that lie loose in a roster and may be somebody's work. */
	readonly strays?: readonly string[];
}

/** So many games each give a rate of wins to within 7 points. */
const ENOUGH_GAMES_EACH = 200;

/** Whether a player is one of the computer's own. */
export function isBuiltIn(player: Entrant): player is Level {
	return typeof player === 'string';
}

/** A player's program, unless it is one of the computer's own. */
export function programOf(player: Entrant): ProgramEntrant | undefined {
	return isBuiltIn(player) ? undefined : player;
}

/** A player's name as `--players` or its folder gives it. */
export function nameOf(player: Entrant): string {
	return isBuiltIn(player) ? player : player.name;
}

/** A player's name as people read it. */
export function labelOf(player: Entrant, language: Language): string {
	return isBuiltIn(player) ? PLAYER_NAMES[language][player] : (player.label ?? player.name);
}

/** A long name cut to its first word and its last, or to as many first words as tell it from all the other names. */
export function shortName(name: string, others: readonly string[]): string {
	const cut = (whole: string, count: number): string => {
		const words = whole.split(' ');
		return words.length > count + 1 ? [...words.slice(0, count), words.at(-1)].join(' ') : whole;
	};
	let count = 1;
	while (cut(name, count) !== name && others.some((other) => cut(other, count) === cut(name, count))) count++;
	return name.length > LONGEST_NAME ? cut(name, count) : name;
}

/** Whether any of the players came from a roster. */
export function isRoster({ players }: ArenaPlan): boolean {
	return players.some((player) => programOf(player)?.submission !== undefined);
}

/** How many seats each game has. */
export function seatCountOf({ game }: Pick<ArenaPlan, 'game'>): number {
	return game.arenaPlayers.length;
}

/** Enough games for a fair league: whole rounds and, where two play, every pair meeting equally often in each seat. */
export function fairGames(players: number, seats: number): number {
	const step = seats === 2 ? players - 1 : 1;
	return players * step * Math.ceil(ENOUGH_GAMES_EACH / seats / step);
}
