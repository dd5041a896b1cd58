// Code is several times slower the first times that it runs, so a first reveal is tried out before the player makes one.
import { range } from '../../../core/lists.js';
import { events } from '../../../games/mines/events.js';
import { narrator } from '../../../games/mines/narrator.js';
import { type MinesView, rules } from '../../../games/mines/rules.js';

/** How many reveals are tried, and the milliseconds between them, which keep each a short task of its own. */
const ROUNDS = 4;
const GAP = 20;

/** Opens a throwaway field of the same size and number of mines, and reads it as the page does. */
function tryReveal({ width, height, mines, first, win, time }: MinesView, seed: number): void {
	const state = rules.setup({ width, height, mines, first, win, time, noGuess: false }, seed);
	const move = rules.parse(rules.format({ kind: 'reveal', cell: 0 }, state.options), state.options);
	const played = move.ok ? rules.play(state, move.value) : move;
	if (!played.ok) return;
	const view = rules.view(played.value, 0);
	narrator.json(view, events(rules.view(state, 0), view));
}

/** Starts to rehearse for a field that has not been opened, and gives the way to call that off. */
export function rehearse(view: MinesView): () => void {
	const timers = range(view.unplaced ? ROUNDS : 0).map((round) => setTimeout(() => tryReveal(view, round), round * GAP));
	return () => timers.forEach(clearTimeout);
}
