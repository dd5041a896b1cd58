// Who sits at a table, as every front end lists them, and who has come or gone.
import type { Game } from '../../core/game.js';
import { type Language, listed } from '../../core/language.js';
import type { Player } from '../../core/players.js';
import { printable } from '../../core/text.js';
import type { Update } from '../../host/connection.js';
import type { TableState } from '../../host/server-messages.js';
import { tableWords } from './words.js';

export interface TableSeat {
	/** What the game calls the seat, and the name of its person if they gave one. */
	readonly label: string;
	readonly name?: string;
	readonly player: Player;
	/** Whether its holder is connected, is not, has yet to come, or has yet to accept a rematch. A computer is always here. */
	readonly presence: 'here' | 'away' | 'free' | 'asked';
	/** Whether it is this device's, and whether this device may give it to a computer. */
	readonly own: boolean;
	readonly vacant: boolean;
}

/** A table's seats. */
export function listSeats(game: Game, { seats, status, yours, maker }: TableState, language: Language): TableSeat[] {
	// At a rematch every seat is taken from the start, and the game waits for their people to come over.
	const absent = status === 'waiting' && seats.every(({ taken }) => taken) ? 'asked' : 'away';
	return seats.map(({ player, name, taken, connected }, seat) => ({
		label: game.words[language].seats[seat] ?? String(seat + 1),
		name: name ? printable(name) : undefined,
		player,
		presence: !taken ? 'free' : connected ? 'here' : absent,
		own: yours.includes(seat),
		// Only the maker gives seats away, and only those that are empty or deserted.
		vacant: maker && status !== 'over' && player === 'human' && !connected,
	}));
}

/** What the holder of a seat is called: by name, or else by the seat. */
export function holderName({ name, label }: TableSeat): string {
	return name ?? label;
}

/** The numbers of the seats that this device may give to a computer. */
export function vacantSeats(seats: readonly TableSeat[]): number[] {
	return seats.flatMap(({ vacant }, seat) => (vacant ? seat : []));
}

/** Who has come, gone or given way to a computer, a sentence each. */
export function seatNews(before: readonly TableSeat[], after: readonly TableSeat[], language: Language): string[] {
	const { news } = tableWords[language];
	return after.flatMap((seat, at) => {
		const earlier = before[at];
		if (!earlier) return [];
		if (seat.player !== earlier.player) return news.computer(holderName(earlier));
		const arrived =
			earlier.presence === 'free' ? seat.presence !== 'free' : earlier.presence === 'asked' && seat.presence === 'here';
		if (arrived) return news.came(holderName(seat));
		if ((seat.presence === 'here') === (earlier.presence === 'here') || seat.own) return [];
		return (seat.presence === 'here' ? news.back : news.left)(holderName(seat));
	});
}

/** The holders of the seats that may move now, as a sentence lists them. */
export function awaitedNames(seats: readonly TableSeat[], { awaited = [] }: Update, language: Language): string {
	return listed(seats.filter((_, seat) => awaited.includes(seat)).map(holderName), language);
}
