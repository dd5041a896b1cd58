// What a game in play sounds like: the board's sound for each position, and the page's own for a turn and for the end.
import { until } from '../../client/model.js';
import type { PlayModel } from '../../client/play/model.js';
import { ownSeats } from '../../core/match.js';
import type { Update } from '../../host/connection.js';
import { openSound, playSounds, type SoundName } from '../sound.js';
import type { ShownGame } from './shown-game.js';

/** The milliseconds of one frame. */
const FRAME_MS = 16;

/** Does some work once the next frame has been painted, and is on its way to the screen. */
function afterPaint(work: () => void): void {
	requestAnimationFrame(() => setTimeout(work, FRAME_MS));
}

/** The page's own sound for an update, if any. A turn is called only to a player who is not looking. */
function callOf(update: Update, before?: Update): SoundName | undefined {
	const { outcome, turn, seated } = update;
	if (!outcome) return turn === 'yours' && before?.turn !== 'yours' && document.hidden ? 'turn' : undefined;
	if (!before || before.outcome || !(seated || before.seated)) return undefined;
	return ownSeats(update).some((seat) => outcome.winners.includes(seat)) ? 'win' : 'loss';
}

/** Plays a move's sound and then the page's, which waits for a board that is still counting. */
async function playMove(play: PlayModel, own?: SoundName, call?: SoundName): Promise<void> {
	const counting = play.state.boardNotice;
	playSounds(own, counting ? undefined : call);
	if (!counting || !call) return;
	await until(() => !play.state.boardNotice);
	playSounds(call);
}

/** Sounds each new position, and gives the way to stop. A hidden tab is not drawn, so this follows the model itself. */
export function soundGame({ play, board }: ShownGame): () => void {
	afterPaint(openSound);
	let heard: { position: number; update: Update } | undefined;
	return play.subscribe(({ position, update, events }) => {
		if (position === heard?.position) return;
		const own = events.length > 0 && !document.hidden ? board.soundOf?.(events, update.view) : undefined;
		const call = callOf(update, heard?.update);
		heard = { position, update };
		if (document.hidden) playSounds(call);
		else if (own || call) afterPaint(() => void playMove(play, own, call));
	});
}
