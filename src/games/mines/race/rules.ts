// The rules of a race: each racer plays Caça-Minas on a copy of one field, all at the same time.
import { range } from '../../../core/lists.js';
import { ok, type Result, refuse } from '../../../core/result.js';
import type { Outcome, Rules } from '../../../core/rules.js';
import { recordedFigures } from '../figures.js';
import type { MinesMove } from '../notation.js';
import { type MinesState, type MinesView, rules as solo } from '../rules.js';
import { dealField, openingOf } from './deal.js';
import type { RaceOptions } from './options.js';

export interface RaceState {
	/** The copy that nobody plays, which is what a watcher sees. Its clock is the race's. */
	readonly opening: MinesState;
	/** Each racer's copy. */
	readonly copies: readonly MinesState[];
	/** The racer whose move is played next. It is one who is still in, but any of them may take its place. */
	readonly turn: number;
}

/** All that the others know of a racer. */
export interface Racer {
	/** How many cells they have open. */
	readonly opened: number;
	/** Whether they are still in or, if not, why: `beaten` is for those who were still in when another won. */
	readonly status: 'racing' | 'beaten' | NonNullable<MinesState['end']>;
}

/** A racer's own copy, and how the race stands. For one who is beaten, the copy ends as if its time were up. */
export interface RaceView extends MinesView {
	readonly race: {
		/** The viewer's seat, or null for a watcher. */
		readonly seat: number | null;
		readonly racers: readonly Racer[];
		/** How many cells were open at the start. */
		readonly opening: number;
		/** The milliseconds that the race has lasted; the clock of a copy stops when its racer is out. */
		readonly elapsed: number;
		readonly over: boolean;
		readonly winner: number | null;
	};
}

/** The opening position. There is no race without a deal, and no seed has a say in it. */
function setup(options: RaceOptions, _seed: number, deal?: string): RaceState {
	const opening = openingOf(options, deal);
	if (!opening) throw new Error('a race needs the deal of its field');
	return { opening, copies: range(options.racers).map(() => opening), turn: 0 };
}

/** The racer who opened every safe cell, if any has. */
function winnerOf({ copies }: RaceState): number | null {
	const seat = copies.findIndex(({ end }) => end === 'won');
	return seat < 0 ? null : seat;
}

/** A race ends with its first winner, or when nobody is left in it. */
function isOver(state: RaceState): boolean {
	return winnerOf(state) !== null || state.copies.every(({ end }) => end);
}

/** The state with a racer's copy replaced. If that puts the one to move out, the first who is still in takes their place. */
function withCopy(state: RaceState, seat: number, copy: Result<MinesState>): Result<RaceState> {
	if (!copy.ok) return copy;
	const copies = state.copies.with(seat, copy.value);
	const stillIn = copies.findIndex(({ end }) => !end);
	return ok({ ...state, copies, turn: copies[state.turn].end && stillIn >= 0 ? stillIn : state.turn });
}

/** The state after a move on the mover's copy. */
function play(state: RaceState, move: MinesMove): Result<RaceState> {
	return isOver(state) ? refuse('game-over') : withCopy(state, state.turn, solo.play(state.copies[state.turn], move));
}

/** Giving up puts a racer out, as a mine does. */
function resign(state: RaceState, seat: number): Result<RaceState> {
	if (isOver(state)) return refuse('game-over');
	return state.copies[seat].end ? refuse('out-of-race') : withCopy(state, seat, solo.resign(state.copies[seat], 0));
}

/** Runs the one clock. The end of a countdown puts everyone out. */
function tick(state: RaceState, elapsed: number): RaceState {
	if (isOver(state)) return state;
	return { ...state, opening: solo.tick(state.opening, elapsed), copies: state.copies.map((copy) => solo.tick(copy, elapsed)) };
}

/** A copy as a seat or a watcher sees it. Whoever is out could tell the others, so the mines show only once the race is over. */
function viewOf(state: RaceState, copy: MinesState, seat: number | null): RaceView {
	const over = isOver(state);
	const racers = state.copies.map(({ opened, end }): Racer => ({ opened, status: end ?? (over ? 'beaten' : 'racing') }));
	return {
		...solo.view(copy, 0),
		end: copy.end ?? (over ? 'time' : null),
		layout: over ? copy.layout : null,
		race: { seat, racers, opening: state.opening.opened, elapsed: state.opening.elapsed, over, winner: winnerOf(state) },
	};
}

/** A watcher sees the opening and, at the end, the winner's copy. */
function watch(state: RaceState): RaceView {
	const winner = winnerOf(state);
	return viewOf(state, winner === null ? state.opening : state.copies[winner], null);
}

/** The winner scores as in a game alone; nobody else scores. */
function outcome(state: RaceState): Outcome | null {
	if (!isOver(state)) return null;
	const winner = winnerOf(state);
	const scores = state.copies.map(() => null);
	const seatFigures = state.copies.map((copy, seat) => recordedFigures(viewOf(state, copy, seat)));
	if (winner === null) return { winners: [], scores, seatFigures };
	const won = solo.outcome(state.copies[winner]) as Outcome;
	return { ...won, winners: [winner], scores: scores.map((_, seat) => (seat === winner ? won.scores[0] : null)), seatFigures };
}

export const rules: Rules<RaceOptions, RaceState, RaceView, MinesMove> = {
	setup,
	deal: dealField,
	acceptsDeal: (options, deal) => openingOf(options, deal) !== undefined,
	toMove: (state) => (isOver(state) ? null : state.turn),
	actAs: (state, seat) => (isOver(state) || state.copies[seat].end ? undefined : { ...state, turn: seat }),
	moves: (state) => (isOver(state) ? [] : solo.moves(state.copies[state.turn])),
	play,
	resign,
	tick,
	waste: (state, seat, count) => ({ ...state, copies: state.copies.with(seat, solo.waste(state.copies[seat], 0, count)) }),
	view: (state, seat) => viewOf(state, state.copies[seat], seat),
	watch,
	outcome,
	parse: solo.parse,
	format: solo.format,
};
