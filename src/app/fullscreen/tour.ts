// The full screen from the moment it opens until it closes: menu, games and replays, each leading to the next.
import { type Context, complain, print } from '../context.js';
import { Session } from '../session.js';
import type { Next } from './board.js';
import { playOnScreen } from './play.js';
import { Stage } from './stage.js';

/** Runs the full screen from a first page. Afterwards the normal screen says how the last game stands, and repeats any warning. */
export async function tour(context: Context, first: Next): Promise<void> {
	const stage = new Stage(context);
	const { store } = context;
	let farewell: string[] = [];
	try {
		for (let next = first; next.to !== 'exit'; ) {
			if (next.to === 'replay') next = await (await import('./replay.js')).replayOnScreen(stage, next.match);
			else if (next.to !== 'play') next = await (await import('../menu/screen.js')).menuOnScreen(stage);
			else {
				const session: Session = new Session(next.match, store, stage.thinker, next.source);
				next = await playOnScreen(stage, session);
				const result = session.mover
					? []
					: [
							session.game.narrator.prompt(session.view(), {
								language: context.language,
								players: session.match.setup.players,
							}),
						];
				farewell = session.saved ? [stage.said.saved] : result;
				session.close();
			}
		}
	} finally {
		stage.terminal.close();
		for (const warning of stage.warnings.slice(context.warnings.length)) complain(context, warning);
	}
	print(context, farewell);
}
