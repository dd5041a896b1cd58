// Which of a game's people are being told of it, and which are somewhere else.
import type { Audience } from '../core/game.js';
import { listed } from '../core/language.js';
import { humanSeats } from '../core/players.js';

/** The seats of the people who are being told: at an online table those at this device, and otherwise all of them. */
export function peopleHere({ players, seats }: Audience): number[] {
	return humanSeats(players).filter((seat) => seats?.includes(seat) ?? true);
}

/** Whether a seat's person plays from another device. */
export function isElsewhere(seat: number, audience: Audience): boolean {
	return audience.players[seat] === 'human' && !peopleHere(audience).includes(seat);
}

/** Whether a seat holds the only person who is being told, whose things can be called "yours". */
export function isOnlyPerson(seat: number, audience: Audience): boolean {
	const here = peopleHere(audience);
	return here.length === 1 && here[0] === seat;
}

/** How a seat that gave up did so. An outside program cannot resign, only forfeit. */
export function wayOut(seat: number, { players }: Pick<Audience, 'players'>): 'resigned' | 'forfeited' {
	return players[seat] === 'program' ? 'forfeited' : 'resigned';
}

/** The sentence that says whom the game waits for: people by name, or else by what the game calls their seats. */
export function waitingFor(awaited: readonly number[], seatNames: readonly string[], { language, names }: Audience): string {
	const people = awaited.map((seat) => names?.[seat] ?? (language === 'pt' ? `o ${seatNames[seat]}` : seatNames[seat]));
	return `${language === 'pt' ? 'Esperando' : 'Waiting for'} ${listed(people, language)}.`;
}
