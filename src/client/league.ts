// A league's report as data: the arena writes it, and the report's pages draw it. Its sentences are in the league's language.
import { decimal, type Language } from '../core/language.js';
import type { Entry } from '../core/match.js';
import type { StoredFlags } from '../core/options.js';

/** So many games share a file, in the order of their numbers. */
const GAMES_IN_A_FILE = 100;

/** The function that each data file calls, with its name and its data. A page on the disk can load scripts, and nothing else. */
export const DATA_CALLBACK = 'recreioData';

/** The names of the data files, without their folder and ending. Games count from 1. */
export const DATA_FILES = {
	results: 'results',
	player: (id: number): string => `player-${id}`,
	games: (game: number): string => `games-${Math.ceil(game / GAMES_IN_A_FILE)}`,
};

/** Where the page of a league that is being played asks for its standings, and every how many milliseconds. */
export const LIVE_ADDRESS = 'league.json';
export const LIVE_MS = 2000;

/** A count of wins, which has a fraction where some were shared. */
export function winsText(wins: number, language: Language): string {
	return decimal(wins, Number.isInteger(wins) ? 0 : 1, language);
}

/** A player's line in the standings. */
export interface LeaguePlayer {
	/** Its place in the league's list of players, by which everything else names it. */
	readonly id: number;
	readonly name: string;
	/** As much of a long name as fits a board or a projector, and is nobody else's. */
	readonly shortName: string;
	/** Whether it is one of the computer's levels. */
	readonly builtIn: boolean;
	readonly rank: number;
	readonly sharesRank: boolean;
	readonly games: number;
	readonly wins: number;
	/** How many of those wins were over programs that could not play. */
	readonly walkovers: number;
	readonly rate: number;
	readonly interval: readonly [number, number];
	/** Its mean credit, and how far the interval of that reaches each way. */
	readonly credit?: { readonly mean: string; readonly reach: string };
	readonly forfeits: number;
	readonly refusals: number;
	/** Why it could not be built or started, if so. */
	readonly broken?: string;
	/** By the other's id: how often they met, and how often this one did better, a tie counting half. */
	readonly met: readonly number[];
	readonly ahead: readonly number[];
}

/** A game to watch. A move that has nothing but its text is only that. */
export interface LeagueGame {
	readonly number: number;
	readonly players: readonly number[];
	readonly seed: number;
	readonly elapsed: number;
	readonly moves: readonly (string | Entry)[];
}

/** All that the first page and the projector's show. */
export interface LeagueSummary {
	readonly language: Language;
	readonly game: string;
	readonly options: StoredFlags;
	readonly title: string;
	readonly rules: string;
	readonly seed: number;
	/** How many games have been played, of how many; and whether the page should keep asking for more. */
	readonly played: number;
	readonly games: number;
	readonly live?: true;
	readonly verdict?: string;
	readonly warnings: readonly string[];
	/** The one of those that the class should see too: that the rules leave the result to luck. */
	readonly luck?: string;
	readonly credit?: { readonly head: string; readonly title: string; readonly note: string };
	/** Best first. */
	readonly players: readonly LeaguePlayer[];
	/** Some of the latest games that were played out, the newest last. */
	readonly recent: readonly LeagueGame[];
}

/** How a game went: its number, the player in each seat, the seats that won and that forfeited, and each seat's credit. */
export type LeagueResult = readonly [
	number: number,
	players: readonly number[],
	winners: readonly number[],
	forfeited: readonly number[],
	credits: readonly string[],
];

/** Something that is wrong with a program. */
export interface Problem {
	readonly kind: 'broken' | 'forfeit' | 'refusal' | 'lapse';
	/** What happened, and what to try. */
	readonly text: string;
	readonly advice?: string;
	/** The first games in which it happened, and the record of the very first. */
	readonly games: readonly number[];
	readonly record?: string;
	/** The lines of its log that tell most, and all that was kept of it. */
	readonly excerpt: readonly string[];
	readonly log: string;
	/** The state that it had been sent. */
	readonly state?: string;
}

/** What a player's own page adds. */
export interface PlayerDetails {
	/** Its folder in the roster, and the commands that built and ran it. */
	readonly submission?: string;
	readonly build?: string;
	readonly run?: string;
	readonly msPerMove?: number;
	/** The ids of the players that its games do not tell it apart from. */
	readonly alike: readonly number[];
	readonly problems: readonly Problem[];
	/** The log of one game, where no problem shows it. */
	readonly log?: { readonly game: number; readonly text: string };
}
