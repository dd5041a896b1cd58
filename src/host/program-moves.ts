// The moves that an outside program may make: the legal ones, less those with which it could hold a game up for ever.
import type { Match } from '../core/match.js';
import type { GameMove } from '../core/rules.js';

/** Whether a seat's program may make a move once more. Only one that brings the end no nearer has a limit. */
export function mayRepeat({ game, options, entries, movers }: Match, seat: number, move: GameMove): boolean {
	const allowance = game.programTerms?.allowance(move);
	if (allowance === undefined) return true;
	const text = game.rules.format(move, options);
	return entries.filter((entry, ply) => movers[ply] === seat && entry.move === text).length < allowance;
}

/** The moves that the program to move is offered, as text. */
export function offeredMoves(match: Match, seat: number): string[] {
	const { game, options, state } = match;
	const moves = game.programTerms?.moves?.(state) ?? game.rules.moves(state);
	return moves.filter((move) => mayRepeat(match, seat, move)).map((move) => game.rules.format(move, options));
}
