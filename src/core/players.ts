// Who sits at a game.
import type { Bilingual, Language } from './language.js';
import { range } from './lists.js';
import { choiceList } from './options.js';
import { ok, type Result, refuse } from './result.js';
import { fold, meaningOf } from './text.js';

/** The computer's levels, weakest first, with their Portuguese names. */
export const LEVEL_WORDS = { easy: ['fácil'], normal: ['normal', 'médio'], hard: ['difícil'] };
export const PLAYER_WORDS = { human: ['pessoa', 'humano'], ...LEVEL_WORDS };

export type Level = keyof typeof LEVEL_WORDS;
/** An outside `program` is seated only from the command line, by its own name. */
export type Player = keyof typeof PLAYER_WORDS | 'program';
export const LEVELS = Object.keys(LEVEL_WORDS) as Level[];
/** The players that a menu offers and a server accepts. */
export const PLAYERS = Object.keys(PLAYER_WORDS) as Player[];

/** What each kind of player is called. */
export const PLAYER_NAMES: Bilingual<Record<Player, string>> = {
	en: { human: 'person', easy: 'easy', normal: 'normal', hard: 'hard', program: 'program' },
	pt: { human: 'pessoa', easy: 'fácil', normal: 'normal', hard: 'difícil', program: 'programa' },
};

/** The person or the level that a word stands for, in either language. */
export function playerNamed(word: string): Player | undefined {
	return meaningOf(fold(word), PLAYER_WORDS);
}

/** The words of `--players`, folded. */
export function playerWords(text: string): string[] {
	return fold(text).split(/ ?[,;] ?| /);
}

/** Reads `--players`: every seat in turn order, or a number of people with `normal` in the other seats. */
export function parsePlayers(text: string, seats: number, programs: readonly string[] = []): Result<Player[], 'bad-players'> {
	const words = playerWords(text);
	if (words.length === 1 && /^\d+$/.test(words[0]) && Number(words[0]) <= seats) {
		return ok(range(seats).map((seat) => (seat < Number(words[0]) ? 'human' : 'normal')));
	}
	const players = words.flatMap((word) => playerNamed(word) ?? (programs.map(fold).includes(word) ? 'program' : []));
	if (words.length === seats && players.length === seats) return ok(players);
	const choices = { ...PLAYER_WORDS, ...Object.fromEntries(programs.map((name) => [name, []])) };
	return refuse('bad-players', { text, limit: seats, ...choiceList(choices) });
}

/** Whether a player is one of the computer's levels. */
export function isLevel(player: Player): player is Level {
	return player !== 'human' && player !== 'program';
}

/** The seats that people hold. */
export function humanSeats(players: readonly Player[]): number[] {
	return range(players.length).filter((seat) => players[seat] === 'human');
}

/** The sentence that asks for the keyboard to change hands: to a person by name, or else to a seat. */
export function handOver(seat: string, name: string | null | undefined, language: Language): string {
	if (language === 'pt') return `Passe o teclado para ${name ?? `o ${seat}`} e tecle Enter.`;
	return `Pass the keyboard to ${name ?? seat}, then press Enter.`;
}
