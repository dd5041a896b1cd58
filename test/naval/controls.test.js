import { expect, test } from 'vitest';
import { must } from '../../src/core/result.js';
import { game } from '../../src/games/naval/game.js';
import { board } from '../../src/terminal/boards/naval/board.js';
import { after, begin } from '../helpers.js';

/** The frame of the seat to move after some inputs, with the move that the last one made. */
function press(state, ...inputs) {
	const view = game.rules.view(state, state.turn);
	let frame = { view, ui: board.start(view, state.seed), active: true, language: 'en' };
	frame.players = ['human', 'human'];
	for (const input of inputs) frame = { ...frame, move: undefined, ...board.input(frame, input.key ? input : { key: input }) };
	return frame;
}

const start = begin(game, { fleet: 'classic', 'no-touch': true });

test('each press and each seat gets another shuffle, and none is the fleet that auto would give', () => {
	const placed = after(game, start, 'auto', 'auto');
	const drafts = [press(start, 'a'), press(start, 'a', 'a'), press(after(game, start, 'auto'), 'a')];
	const fleets = [...drafts.map(({ ui }) => ui.draft.ships), ...placed.fleets];
	expect(new Set(fleets.map((ships) => String(ships.map(({ cells }) => cells)))).size).toBe(5);
	expect(drafts.map(({ move }) => move)).toEqual([undefined, undefined, undefined]);
});

test('a shuffle keeps the ships placed by hand, and is accepted as one move', () => {
	const state = after(game, start, 'A2 down');
	const accepted = must(game.rules.play(state, press(state, 'a', 'enter').move));
	expect([accepted.fleets[0].length, accepted.fleets[0][0]]).toEqual([11, state.fleets[0][0]]);
});

test('a typed cell only moves the cursor', () => {
	const battle = after(game, start, 'auto', 'auto');
	expect(press(battle, { key: 'point', target: 16 }).move).toBeUndefined();
	expect(press(battle, { key: 'point', target: 16 }, 'enter').move).toEqual({ kind: 'cell', cell: 16 });
});

test('the footer offers no turning of a submarine, and no taking back before a ship is placed', () => {
	const offered = (state) => board.keys(press(state)).map(([key]) => key);
	expect(offered(begin(game, {}))).toEqual(['space', 'A']);
	expect(offered(after(game, start, 'A2 down'))).toEqual(['space', 'A', 'R', 'Backspace']);
});
