// A table and who sits at it, in words, for the lines and the full screen.
import type { Game } from '../../core/game.js';
import type { Language } from '../../core/language.js';
import { PLAYER_NAMES } from '../../core/players.js';
import type { TableState } from '../../host/server-messages.js';
import type { Sitting } from './sitting.js';
import { words } from './words.js';

/** A table and the game that is played at it. */
interface Table {
	readonly game: Game;
	readonly state: TableState;
}

/** What a seat is called in its game. */
export function seatLabel({ game }: Table, seat: number, language: Language): string {
	return game.words[language].seats[seat] ?? String(seat + 1);
}

/** What the holder of a seat is called: by name, or else by the seat. */
export function holderName(table: Table, seat: number, language: Language): string {
	return table.state.seats[seat].name ?? seatLabel(table, seat, language);
}

/** Who is in a seat and whether they are here, as a list of the seats says it. */
export function seatText({ state }: Table, seat: number, language: Language): string {
	const messages = words[language].seat;
	const { player, name, taken, connected } = state.seats[seat];
	if (player !== 'human') return messages.computer(PLAYER_NAMES[language][player]);
	if (!taken) return messages.free;
	if (state.yours.includes(seat)) return name ? `${name} (${messages.you})` : messages.you;
	return (name ?? messages.friend) + (connected ? '' : ` (${messages.away})`);
}

/** The seats that this client may give to a computer: if it made the table, those that are empty or deserted. */
export function vacantSeats({ maker, seats, status }: TableState): number[] {
	if (!maker || status === 'over') return [];
	return seats.flatMap(({ player, connected }, seat) => (player === 'human' && !connected ? seat : []));
}

/** Who has come, gone or given way to a computer since an earlier state of a table, a sentence each. */
export function seatNews(table: Table, before: TableState, language: Language): string[] {
	const { news } = words[language];
	return table.state.seats.flatMap(({ player, taken, connected }, seat) => {
		const earlier = before.seats[seat];
		const name = holderName(table, seat, language);
		if (!earlier) return [];
		if (player !== earlier.player) return news.computer(earlier.name ?? seatLabel(table, seat, language));
		if (taken && !earlier.taken) return news.came(name);
		if (connected === earlier.connected || table.state.yours.includes(seat)) return [];
		return connected ? news.back(name) : news.left(name);
	});
}

/** That this program serves the table, if it does. */
export function servingNote({ home, link }: Sitting, language: Language): string | undefined {
	return home && (link.startsWith(home.url) ? words[language].noLan : words[language].serving);
}

/** How to come back to a table that is left before the end, if there is something to come back to. */
export function farewellAt({ table, home }: Sitting, language: Language): string[] {
	return table.files.saved ? [home ? words[language].keptAtHome : words[language].kept] : [];
}
