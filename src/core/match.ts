// One game being played: its moves so far, undo and redo. It keeps one state, and replays the moves to go back.
import type { DailyTry } from './daily.js';
import { type Game, optionsOf } from './game.js';
import type { Names } from './names.js';
import type { StoredFlags } from './options.js';
import { humanSeats, type Player } from './players.js';
import { must, ok, type Result, refuse } from './result.js';
import type { GameMove, GameOptions, GameState, GameView } from './rules.js';

/** All that is fixed before the first move. */
export interface Setup {
	readonly game: string;
	readonly options: StoredFlags;
	readonly seed: number;
	readonly players: readonly Player[];
	/** The name of each seat's outside program, or of its person where one was given. */
	readonly names?: Names;
	/** Whether it is played at an online table. */
	readonly online?: true;
	/** What was drawn in place of the seed, at an online table or for a daily challenge. */
	readonly deal?: string;
	/** In a device's record of an online game, the seats of that device's people. */
	readonly seats?: readonly number[];
	/** The try at a daily challenge that it is. */
	readonly daily?: DailyTry;
	/** For another program's replay: its file format, and the player that it names. */
	readonly source?: { readonly format: string; readonly player: string };
	/** What `hard` knew of its opponent when the game began. */
	readonly lessons?: readonly string[];
}

/** Why an outside program lost its seat: a code, and the one fact that its sentence needs. */
export interface ForfeitCause {
	readonly reason: string;
	readonly detail: string;
}

/** A move as it is stored. */
export interface Entry {
	readonly move: string;
	/** The clock when it was made, in milliseconds of play. */
	readonly at?: number;
	/** What chance decided for it. */
	readonly chance?: string;
	/** Who made it, where that is not simply the seat to move, as in resigning. */
	readonly seat?: number;
	/** How many moves its maker had wasted by then, if any. */
	readonly wasted?: number;
	/** Where resigning was an outside program's forfeit, its cause. */
	readonly forfeit?: ForfeitCause;
}

/** A whole game as plain data. */
export interface History extends Setup {
	readonly moves: readonly Entry[];
	/** The moves that were undone and can be redone, in order. */
	readonly undone?: readonly Entry[];
	/** Milliseconds of play so far. */
	readonly elapsed: number;
	/** How many moves each seat has wasted so far, if any has. */
	readonly wasted?: readonly number[];
	readonly practice: boolean;
}

/** How resigning is written among the moves. */
export const RESIGN = 'resign';

export class Match {
	/** The moves made, and the seat that made each. */
	entries: Entry[] = [];
	movers: number[] = [];
	/** The moves that can be redone, in order. */
	undone: readonly Entry[] = [];
	/** For each seat that has resigned, how many moves had been made before it did. */
	private resignedAt: Readonly<Record<number, number>> = {};
	/** Milliseconds of play; nothing ever winds this back. */
	elapsed = 0;
	/** How many of each seat's moves the rules have refused, in a game that counts them; nor is this wound back. */
	wasted?: readonly number[];
	/** Whether the game had help, and so sets no best score. */
	practice = false;
	state: GameState;

	/** Starts a game from options that are already checked. */
	constructor(
		readonly game: Game,
		readonly options: GameOptions,
		public setup: Setup,
	) {
		this.state = game.rules.setup(options, setup.seed, setup.deal);
	}

	/** Plays a stored game through again, checking every move. */
	static restore(game: Game, history: History): Result<Match> {
		const { seed, players, names, online, deal, seats, daily, source, lessons } = history;
		const options = optionsOf(game, history.options);
		if (!options.ok) return options;
		const flags = game.flags(options.value);
		if (players.length !== (game.seatCount ? flags[game.seatCount.flag] : game.players.length))
			return refuse('damaged', { name: 'players' });
		if (game.rules.acceptsDeal?.(options.value, deal) === false) return refuse('damaged', { name: 'deal' });
		if (seats?.some((seat) => seat >= players.length)) return refuse('damaged', { name: 'seats' });
		const setup = { game: game.id, options: flags, seed, players, names, online, deal, seats, daily, source, lessons };
		const match = new Match(game, options.value, setup);
		for (const [at, entry] of history.moves.entries()) {
			const played = match.apply(entry);
			if (played.ok) continue;
			const cause = played.refusal.code === 'unknown-command' ? undefined : played.refusal;
			return refuse('illegal-move', { count: at + 1, text: entry.move, cause });
		}
		match.undone = [...(history.undone ?? [])];
		match.practice = history.practice;
		match.countWasted(history.wasted);
		match.tick(history.elapsed);
		return ok(match);
	}

	/** The game as plain data. */
	history(): History {
		const { setup, practice, elapsed, wasted, entries, undone } = this;
		// This runs at every move, and on Node 20 adding fields to a spread takes over ten times as long.
		return Object.assign({}, setup, { practice, elapsed, wasted, moves: entries, undone });
	}

	/** The seat to move, or null once the game is over. */
	get toMove(): number | null {
		return this.game.rules.toMove(this.state);
	}

	/** The state with a seat to move, if it may move now. Only at an online table may several. */
	stateFor(seat: number): GameState | undefined {
		const { toMove, state } = this;
		if (toMove === seat) return state;
		return toMove !== null && this.setup.online ? this.game.rules.actAs?.(state, seat) : undefined;
	}

	/** Whether a seat may move now. */
	mayMove(seat: number): boolean {
		return this.stateFor(seat) !== undefined;
	}

	/** What a seat sees. */
	view(seat: number): GameView {
		return this.game.rules.view(this.stateFor(seat) ?? this.state, seat);
	}

	/** Who plays a seat, now or at an earlier move: `normal` plays on for whoever has resigned. */
	playerAt(seat: number, ply = this.entries.length): Player {
		return ply > this.resignedAt[seat] ? 'normal' : this.setup.players[seat];
	}

	/** Lets the clock reach `elapsed`, unless the game is over. */
	tick(elapsed: number): void {
		if (!this.game.rules.tick || this.toMove === null) return;
		this.elapsed = Math.max(this.elapsed, elapsed);
		this.state = this.game.rules.tick(this.state, this.elapsed);
	}

	/** Lets a seat's wasted moves reach a count, by default one more, in a game that counts them. */
	waste(seat: number, count = this.wastedBy(seat) + 1): void {
		const { game, setup } = this;
		if (!game.rules.waste || seat >= setup.players.length || count <= this.wastedBy(seat)) return;
		this.wasted = setup.players.map((_, each) => (each === seat ? count : this.wastedBy(each)));
		this.state = game.rules.waste(this.state, seat, count);
	}

	/** Lets every seat's wasted moves reach a count, as when some came after the last move. */
	countWasted(counts: readonly number[] = []): void {
		for (const [seat, count] of counts.entries()) this.waste(seat, count);
	}

	/** How many moves a seat has wasted. */
	private wastedBy(seat: number): number {
		return this.wasted?.[seat] ?? 0;
	}

	/** The clock as a move notes it, in a game that has one. */
	private get now(): number | undefined {
		return this.game.rules.tick && this.elapsed;
	}

	/** Plays a new move, whose chance is already drawn. It ends any redo. */
	play(move: GameMove, chance?: string, seat = this.toMove): Result<Entry> {
		const entry = { move: this.game.rules.format(move, this.options), at: this.now, chance };
		const played = this.advance(move, seat === this.toMove || seat === null ? entry : { ...entry, seat });
		if (played.ok) this.undone = [];
		return played;
	}

	/** Gives a seat up, at its turn or not. It ends any redo. */
	resign(seat: number, forfeit?: ForfeitCause): Result<Entry> {
		const played = this.apply({ move: RESIGN, at: this.now, seat, forfeit });
		if (played.ok) this.undone = [];
		return played;
	}

	/** Plays a stored move, at the time it was made. */
	apply(entry: Entry): Result<Entry> {
		this.tick(entry.at ?? 0);
		if (entry.move === RESIGN) return this.withdraw(entry);
		const move = this.game.rules.parse(entry.move, this.options);
		return move.ok ? this.advance(move.value, entry) : move;
	}

	/** Plays a move of the seat that its entry names, or else of the seat to move. */
	private advance(move: GameMove, entry: Entry): Result<Entry> {
		if (this.toMove === null) return refuse('game-over');
		const seat = entry.seat ?? this.toMove;
		const state = seat < this.setup.players.length ? this.stateFor(seat) : undefined;
		return state === undefined
			? refuse('not-your-turn')
			: this.note(this.game.rules.play(state, move, entry.chance), entry, seat);
	}

	/** Plays a resignation. */
	private withdraw(entry: Entry): Result<Entry> {
		const seat = entry.seat ?? this.toMove;
		if (seat === null || this.toMove === null) return refuse('game-over');
		if (seat >= this.setup.players.length) return refuse('damaged', { name: 'seat' });
		const noted = this.note(this.game.rules.resign?.(this.state, seat) ?? refuse('no-resigning'), entry, seat);
		if (noted.ok) this.resignedAt = { ...this.resignedAt, [seat]: this.entries.length - 1 };
		return noted;
	}

	/** Moves on to the state after a move, unless it was refused, and notes the move down. */
	private note(next: Result<GameState>, entry: Entry, seat: number): Result<Entry> {
		if (!next.ok) return next;
		this.state = next.value;
		// A server keeps nothing but the moves, so each carries its maker's count.
		this.waste(seat, entry.wasted ?? 0);
		const wasted = this.wastedBy(seat);
		const noted = wasted > 0 ? { ...entry, wasted } : entry;
		this.entries.push(noted);
		this.movers.push(seat);
		return ok(noted);
	}

	/** The way to put the game back as it is now, for a change that could not be kept. It copies nothing. */
	checkpoint(): () => void {
		const { state, entries, movers, undone, resignedAt, practice, wasted } = this;
		const { length } = entries;
		return (): void => {
			const wastedSince = this.wasted;
			Object.assign(this, { state, entries, movers, undone, resignedAt, practice, wasted });
			entries.length = movers.length = length;
			// A refused move is taken back too, and stays wasted.
			this.countWasted(wastedSince);
		};
	}

	/** The same game as it stood after `count` moves, clock and all, with any changes. */
	after(count: number, changes: Partial<History> = {}): Match {
		const moves = this.entries.slice(0, count);
		return must(Match.restore(this.game, { ...this.setup, practice: this.practice, elapsed: 0, moves, ...changes }));
	}

	/** Where among the moves the last one that a person made is, or -1. */
	get lastHumanPly(): number {
		return this.movers.findLastIndex((seat, ply) => this.playerAt(seat, ply) === 'human');
	}

	/** Takes back the last move that a person made, and the computers' answers to it. */
	undo(): Result<undefined> {
		const keep = this.lastHumanPly;
		if (keep < 0) return refuse('nothing-to-undo');
		// The clock is not wound back, so a game whose time ran out stays lost.
		const earlier = this.after(keep, { elapsed: this.elapsed, wasted: this.wasted });
		if (earlier.toMove === null) return refuse('game-over');
		const { state, entries, movers, resignedAt } = earlier;
		this.undone = [...this.entries.slice(keep), ...this.undone];
		Object.assign(this, { state, entries, movers, resignedAt, practice: true });
		return ok(undefined);
	}

	/** Makes again the move that `undo` took back, and the computers' answers to it. */
	redo(): Result<undefined> {
		if (this.undone.length === 0) return refuse('nothing-to-redo');
		do {
			const played = this.apply({ ...this.undone[0], at: this.now });
			if (!played.ok) return played;
			this.undone = this.undone.slice(1);
		} while (this.undone.length > 0 && this.toMove !== null && this.playerAt(this.toMove) !== 'human');
		return ok(undefined);
	}
}

/** The seats of this device's people: all the people, unless the game is online. */
export function ownSeats({ players, seats }: Pick<Setup, 'players' | 'seats'>): readonly number[] {
	return seats ?? humanSeats(players);
}
