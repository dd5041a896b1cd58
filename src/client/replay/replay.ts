// A finished game, stepped through. Every front end's replay stands on this.
import type { GameEvent } from '../../core/events.js';
import { clamp } from '../../core/lists.js';
import type { Match } from '../../core/match.js';
import { humanSeats } from '../../core/players.js';
import type { GameView } from '../../core/rules.js';
import { localSeats, viewerOf } from '../../host/update.js';

/** Each seat's view of a game as it stands now, whatever is played later. */
function viewsOf(match: Match): (seat: number) => GameView {
	const states = match.setup.players.map((_, seat) => match.stateFor(seat) ?? match.state);
	return (seat) => match.game.rules.view(states[seat], seat);
}

export class Replay {
	/** The game at the position shown. */
	match: Match;
	/** Each seat's view before the last move made. */
	private before: (seat: number) => GameView;

	/** Opens a game at its start. */
	constructor(readonly whole: Match) {
		this.match = whole.after(0);
		this.before = viewsOf(this.match);
	}

	/** How many moves have been made. */
	get ply(): number {
		return this.match.entries.length;
	}

	/** How many moves the game has. */
	get length(): number {
		return this.whole.entries.length;
	}

	/** The seat that the players had on screen here. */
	private get viewer(): number {
		return viewerOf(this.match, localSeats(this.match));
	}

	/** What a seat saw here. Where no person played there is no side to take, and nothing is hidden. */
	view(seat = this.viewer): GameView {
		const { game, setup, state } = this.match;
		const revealed = humanSeats(setup.players).length === 0 && game.rules.reveal?.(state, seat);
		return revealed || this.match.view(seat);
	}

	/** Goes to the position after so many moves, or to the nearest end. */
	go(wanted: number): void {
		const ply = clamp(wanted, 0, this.length);
		if (ply <= this.ply) this.match = this.whole.after(Math.max(0, ply - 1));
		this.before = viewsOf(this.match);
		for (const entry of this.whole.entries.slice(this.ply, ply)) {
			this.before = viewsOf(this.match);
			this.match.apply(entry);
		}
		// Clicks may be wasted after the last move, as when the time runs out.
		if (ply === this.length) this.match.countWasted(this.whole.wasted);
	}

	/** What the last move did, as a seat saw it. */
	events(seat = this.viewer): GameEvent[] {
		return this.whole.game.events(this.before(seat), this.view(seat));
	}

	/** Runs the clock on to where the game stopped, since it may have ended the game after the last move. */
	runOutClock(): void {
		if (this.ply === this.length) this.match.tick(this.whole.elapsed);
	}

	/** Whether a game can go on from here: not from the end, and never from an online game, whose other seats are elsewhere. */
	get canTakeOver(): boolean {
		return this.match.toMove !== null && !this.whole.setup.online;
	}

	/** A practice game that goes on from here. `normal` replaces any outside program; with no people, one takes the seat to move. */
	takeOver(): Match | undefined {
		const { setup, toMove } = this.whole.after(this.ply);
		if (toMove === null || setup.online) return undefined;
		const seated = setup.players.map((player) => (player === 'program' ? 'normal' : player));
		const players = humanSeats(seated).length > 0 ? seated : seated.with(toMove, 'human');
		const names = setup.names?.map((name, seat) => (setup.players[seat] === 'program' ? null : name));
		return this.whole.after(this.ply, { players, names, practice: true, daily: undefined, source: undefined });
	}
}
