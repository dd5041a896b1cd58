// Choosing a table: which game is played there, and who sits where. Servers and clients check this alike.
import { type Game, optionsOf } from '../core/game.js';
import { range } from '../core/lists.js';
import { choiceList, type Flags, givenSource, type OptionSpec, type StoredFlags } from '../core/options.js';
import { PLAYER_WORDS, type Player, playerNamed, playerWords } from '../core/players.js';
import { ok, type Result, refuse } from '../core/result.js';
import type { GameOptions } from '../core/rules.js';
import { loadGame, onlineFormId } from '../games/index.js';
import type { SeatChoice } from './client-messages.js';

const FRIEND_WORDS = ['amigo', 'amiga', 'friend'];

/** The game as it is played at a table. */
export function onlineForm({ id }: Game): Promise<Game> {
	return loadGame(onlineFormId(id));
}

/** Whether `--players` seats a friend, which makes the game an online table. */
export function seatsFriend(text: string): boolean {
	return playerWords(text).some((word) => FRIEND_WORDS.includes(word));
}

/** The fewest and the most seats that a table has, for a game's online form. */
export function seatRange({ players, seatCount }: Game): { least: number; most: number } {
	return { least: players.length, most: seatCount?.most ?? players.length };
}

/** The refusal of some seats for a game's online form. */
function badSeats(game: Game, text: string): Result<never> {
	const { least, most } = seatRange(game);
	return refuse('bad-seats', { text, count: least, limit: most, ...choiceList({ ...PLAYER_WORDS, friend: FRIEND_WORDS }) });
}

/** Reads `--players` for a game's online form. */
export function parseSeats(text: string, game: Game): Result<SeatChoice[]> {
	const seats: SeatChoice[] = [];
	for (const word of playerWords(text)) {
		const choice = FRIEND_WORDS.includes(word) ? 'friend' : playerNamed(word);
		if (!choice) return badSeats(game, text);
		seats.push(choice);
	}
	const { least, most } = seatRange(game);
	return seats.length >= least && seats.length <= most ? ok(seats) : badSeats(game, text);
}

/** The usual seats of a table: its maker, and friends in the rest. */
export function usualSeats(game: Game): SeatChoice[] {
	return range(seatRange(game).least).map((seat) => (seat === 0 ? 'human' : 'friend'));
}

/** Who plays a seat: a friend is a person too. */
export function playerOf(choice: SeatChoice): Player {
	return choice === 'friend' ? 'human' : choice;
}

/** The options that the form of a table offers, for a game's online form. */
export function tableOptionSpecs({ options, tableOptions: offered }: Game): OptionSpec[] {
	return options.filter(({ name, kind }) => kind !== 'source' && (offered?.includes(name) ?? true));
}

/** The options of a table of a game's online form, with the flags that give them back; or what is wrong with them. */
export function tableOptions(
	game: Game,
	flags: Flags,
	seats: readonly SeatChoice[],
): Result<{ options: GameOptions; flags: StoredFlags }> {
	const { least, most } = seatRange(game);
	if (seats.length < least || seats.length > most) return badSeats(game, seats.join());
	// A layout that somebody brings is a secret that they know.
	const known = givenSource(game.options, flags);
	if (known) return refuse('not-online', { name: known.name });
	const options = optionsOf(game, game.seatCount ? { ...flags, [game.seatCount.flag]: seats.length } : flags);
	return options.ok ? ok({ options: options.value, flags: game.flags(options.value) }) : options;
}
