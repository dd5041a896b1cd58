import { expect, test } from 'vitest';
import { Match } from '../../src/core/match.js';
import { seeded } from '../../src/core/random.js';
import { must } from '../../src/core/result.js';
import { game } from '../../src/games/naval/game.js';
import { board } from '../../src/terminal/boards/naval/board.js';
import { audienceAt, drawn, frameAt, onlineMatch, playAs, viewAt } from '../games/online.js';
import { forSeeds } from '../helpers.js';

const { rules, narrator } = game;
const promptAt = (match, seat, more) => narrator.prompt(viewAt(match, seat), audienceAt(match, seat, more));

/** A match whose fleets are placed. */
function battle(flags, random = seeded(1)) {
	const match = onlineMatch(game, flags);
	for (const seat of [1, 0]) must(playAs(match, seat, 'auto', random));
	return match;
}

test('both place at once in any order, then the first seat fires, and the record plays back the same', () =>
	forSeeds(20, (random) => {
		const match = onlineMatch(game, { fleet: 'international' });
		while (match.state.phase === 'placing') {
			const seats = [0, 1].filter((seat) => match.state.fleets[seat].length < 5);
			expect([0, 1].filter((seat) => match.mayMove(seat))).toEqual(seats);
			const seat = random.pick(seats);
			must(match.play(random.pick(rules.moves(match.stateFor(seat))), undefined, seat));
		}
		expect([match.mayMove(0), match.mayMove(1)]).toEqual([true, false]);
		expect(must(Match.restore(game, match.history())).state).toEqual(match.state);
	}));

test('at one keyboard the second fleet still waits for the first', () => {
	const { options, setup } = onlineMatch(game);
	expect(new Match(game, options, { ...setup, online: undefined }).mayMove(1)).toBe(false);
});

test('while a seat places, its view is the same whatever the other has placed', () =>
	forSeeds(10, (random) => {
		for (const seat of [0, 1]) {
			const match = onlineMatch(game);
			must(playAs(match, seat, 'A1'));
			const view = match.view(seat);
			for (const move of ['C3', 'auto']) {
				must(playAs(match, 1 - seat, move, random));
				expect(match.view(seat)).toEqual(view);
			}
		}
	}));

test('a shuffle comes from the chance that it is given, and not from the seed', () => {
	const draw = (seed, stream) =>
		must(rules.draw(onlineMatch(game, {}, undefined, seed).state, { kind: 'auto' }, seeded(stream)));
	expect(draw(1, 7)).toBe(draw(2, 7));
	expect(draw(1, 7)).not.toBe(draw(1, 8));
});

test('a watcher sees no ship and is never called "you", and sees both fleets at the end', () =>
	forSeeds(4, (random) => {
		const match = battle({ fleet: random.pick(['submarines', 'classic']), salvo: 3 }, random);
		expect(viewAt(match, null)).toEqual(viewAt(battle(match.setup.options, random), null));
		const audience = audienceAt(match, null);
		for (let before = viewAt(match, null); match.toMove !== null; ) {
			const view = viewAt(match, null);
			const told = [
				narrator.board(view, audience),
				narrator.news(game.events(before, view), view, audience),
				promptAt(match, null),
			];
			expect([view.ships, view.enemyShips]).toEqual([[], null]);
			expect(narrator.json(view, game.events(before, view)).board.join('')).not.toMatch(/[NnX]/);
			expect(String(told) + drawn(board, frameAt(board, match, null))).not.toMatch(/you|enemy/i);
			must(match.play(random.pick(rules.moves(match.state))));
			before = view;
		}
		const { ships, enemyShips } = viewAt(match, null);
		expect([ships, enemyShips]).toEqual(match.state.fleets);
	}));

test('each person is told to move, or whom they wait for', () => {
	const match = onlineMatch(game);
	const prompts = (more) => [0, 1, null].map((seat) => promptAt(match, seat, { names: [null, 'Bia'], ...more }));
	const place = 'Place your submarine (1 cell).';
	expect(prompts()).toEqual([place, place, 'Waiting for Player 1 and Bia.']);
	must(playAs(match, 0, 'auto'));
	expect(prompts()).toEqual(['Waiting for Bia.', place, 'Waiting for Bia.']);
	must(playAs(match, 1, 'auto'));
	expect(prompts({ language: 'pt' })).toEqual(['Sua vez.', 'Esperando o Jogador 1.', 'Esperando o Jogador 1.']);
	must(match.resign(0));
	expect(prompts()).toEqual(['You', 'Player 1', 'Player 1'].map((who) => `${who} resigned. Bia won!`));
});

test('the sea of a person elsewhere has their name', () => {
	const match = battle({ fleet: 'classic' });
	must(playAs(match, 0, 'A1'));
	const frame = frameAt(board, match, 1, { names: ['Ana', 'Bia'] });
	expect(drawn(board, frame)).toMatch(/Your sea +Ana/);
});
