// The other players of a game by lines: the computers of this program, or whoever is at an online table.
import type { Result } from '../../core/result.js';
import type { GameView } from '../../core/rules.js';
import type { Update } from '../../host/connection.js';
import type { Seating } from '../../node/seating.js';
import { type Context, drained } from '../context.js';
import { type Reply, runCommand } from './commands.js';
import { Follower } from './follower.js';
import type { Voice } from './voices.js';

export interface Company {
	/** Called once, before anything else listens to the game. */
	begin?(voice: Voice): void;
	/**
	 * Waits for the others' moves, given the view that the last command started from and its reply. Gives the view that what
	 * is still to be told starts from, or undefined if the player has left meanwhile.
	 */
	awaitTurn(voice: Voice, before: GameView, reply: Result<Reply>): Promise<{ before: GameView } | undefined>;
	/** Carries out a line that was typed at some update. */
	run(update: Update, line: string): Promise<Result<Reply>>;
}

/** The computers of a local game, which move as soon as they are let. */
export function localCompany(context: Context, seating: Seating): Company {
	const { connection } = seating;
	const follower = new Follower(connection);
	return {
		async awaitTurn(voice, start) {
			let before = start;
			for (let shown = follower.update; shown.turn === 'computer' && !shown.stopped; shown = follower.update) {
				if (!shown.seated && voice.tell) {
					voice.tell(shown, before);
					before = shown.view;
				}
				// This lets a signal or a closed pipe be noticed between any two moves.
				await drained();
				await connection.send({ type: 'ready', ply: shown.ply });
				await follower.until(({ ply, turn, stopped }) => ply !== shown.ply || turn !== 'computer' || stopped !== undefined);
			}
			return { before };
		},
		run: (update, line) => runCommand(context, seating, update, line),
	};
}
