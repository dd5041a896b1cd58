// A player for all three games of Recreio. Try it, then make `choose` cleverer:
//   recreio naval arena --program "mine=node player.mjs" --players "mine,easy"
import { createInterface } from 'node:readline';

/** Picks a move. `state.game` says which game it is, and `state.board` how it stands. */
function choose(state) {
	if (state.status === 'placing') return 'auto';
	return state.legal[Math.floor(Math.random() * state.legal.length)];
}

for await (const line of createInterface({ input: process.stdin })) {
	const state = JSON.parse(line);
	// Standard output is only for moves. Write anything else to standard error.
	if (state.error) console.error(state.error.message);
	// The last state has no legal moves, and needs no answer.
	if (state.legal) console.log(choose(state));
}
