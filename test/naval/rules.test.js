import { expect, test } from 'vitest';
import { range } from '../../src/core/lists.js';
import { seeded } from '../../src/core/random.js';
import { must } from '../../src/core/result.js';
import { words as coachWords } from '../../src/games/naval/bot/words.js';
import { FLEETS, haloOf, sizeOf } from '../../src/games/naval/fleets.js';
import { game } from '../../src/games/naval/game.js';
import { parseLesson } from '../../src/games/naval/lesson.js';
import { creditOf } from '../../src/host/credit.js';
import { after, attempt, begin, forSeeds } from '../helpers.js';

const { rules, narrator } = game;
const shown = (state, seat = 0) => narrator.json(rules.view(state, seat), []);
const row = (letter) => range(10).map((column) => `${letter}${column + 1}`);

test.each([
	['down', ['.....', '.....', '.NNN.', '..N..', '..N..']],
	['up', ['..N..', '..N..', '.NNN.', '.....', '.....']],
	['esquerda', ['.....', '..N..', 'NNN..', '..N..', '.....']],
	['right', ['.....', '..N..', '..NNN', '..N..', '.....']],
])('the carrier on C3 %s is a T', (heading, picture) => {
	const { board } = shown(after(game, begin(game, { fleet: 'classic' }), `C3 ${heading}`));
	expect(board.slice(0, 5).map((each) => each.slice(0, 5))).toEqual(picture);
});

test('a ship may touch another, but not cross it or the edge; under no-touch not even a corner', () => {
	const codes = (flags) =>
		['A5 v', 'A8 h', 'B6 h', 'B1'].map(
			(text) => attempt(game, after(game, begin(game, { fleet: 'international', ...flags }), 'A1 h'), text).refusal?.code,
		);
	expect(codes({})).toEqual(['overlap', 'sticks-out', undefined, 'needs-heading']);
	expect(codes({ 'no-touch': true })[2]).toBe('touching');
});

test('the merged board has six marks, and a ship that is hit leaves it', () => {
	const placed = after(game, begin(game), ...row('A'), 'A1', 'B1', ...row('J').slice(2));
	const state = after(game, placed, 'A1', 'E1', 'A2', 'E2', 'B1', 'E3', 'B2', 'E4');
	expect(shown(state).board.slice(0, 2)).toEqual(['XnNNNNNNNN', '*-........']);
	expect(shown(after(game, state, 'C1', 'A1', 'C2', 'A2', 'C3', 'A3')).board[0]).toBe('*-.NNNNNNN');
	expect(attempt(game, state, 'B2').refusal.code).toBe('already-shot');
});

test('when the rest of a fleet no longer fits the player is told, and can take a ship back', () => {
	const crowded = (random) => {
		let state = begin(game, { fleet: 'classic', 'no-touch': true });
		while (shown(state).fits && state.turn === 0) {
			const options = rules
				.moves(state)
				.filter(({ kind }) => kind === 'cell')
				.map((move) => must(rules.play(state, move)));
			const room = (each) => -new Set(haloOf(each.fleets[0].flatMap((ship) => ship.cells))).size;
			state = random.sample(options, Math.min(options.length, 40)).reduce((a, b) => (room(b) < room(a) ? b : a));
		}
		return state;
	};
	const state = range(200).reduce((found, seed) => (found?.turn === 0 ? found : crowded(seeded(seed))), undefined);
	expect(shown(state).fits).toBe(false);
	expect(attempt(game, state, 'auto').refusal.code).toBe('no-room');
	expect(shown(after(game, state, 'back')).fits).toBe(true);
});

test('under any mix of rules, fleets are legal, turns pass as they should, and the first to sink everything wins', () =>
	forSeeds(60, (random, seed) => {
		const flags = {
			fleet: random.pick(Object.keys(FLEETS)),
			'no-touch': random.below(2) > 0,
			again: random.below(2) > 0,
			salvo: 1 + random.below(4),
		};
		let state = after(game, begin(game, flags, seed), 'auto', 'auto');
		for (const fleet of state.fleets) {
			expect(fleet.map(({ cells }) => cells.length)).toEqual(FLEETS[flags.fleet].map(sizeOf));
			for (const ship of fleet) {
				const others = fleet.filter((other) => other !== ship).flatMap(({ cells }) => cells);
				expect((flags['no-touch'] ? haloOf(ship.cells) : ship.cells).filter((cell) => others.includes(cell))).toEqual([]);
			}
		}
		const whole = state.fleets.map((fleet) => new Set(fleet.flatMap(({ cells }) => cells)));
		let [turn, left] = [0, flags.salvo];
		while (whole.every((cells) => cells.size > 0)) {
			expect([rules.toMove(state), rules.view(state, turn).enemyShips]).toEqual([turn, null]);
			const move = random.pick(rules.moves(state));
			state = must(rules.play(state, move));
			const hit = whole[1 - turn].delete(move.cell);
			const ship = state.fleets[1 - turn].find(({ cells }) => cells.includes(move.cell));
			expect(state.shots.at(-1).result).toBe(
				!hit ? 'miss' : ship.cells.some((cell) => whole[1 - turn].has(cell)) ? 'hit' : 'sunk',
			);
			if (!(hit && flags.again) && --left === 0) [turn, left] = [1 - turn, flags.salvo];
		}
		expect(rules.outcome(state).winners).toEqual([whole[0].size === 0 ? 1 : 0]);
	}));

test.each([
	['before any ship', []],
	['with a fleet half placed', ['A1 h', 'C1 h']],
	['with one fleet placed', ['auto', 'A1 h']],
	['in the battle', ['auto', 'auto', 'A1']],
])('either seat may resign %s, and the other wins with no score', async (_, moves) => {
	const state = after(game, begin(game, { fleet: 'international' }), ...moves);
	const audience = { language: 'en', players: ['human', 'human'] };
	const brain = await game.brain();
	for (const seat of [0, 1]) {
		const over = must(rules.resign(state, seat));
		const view = rules.view(over, seat);
		expect([rules.toMove(over), rules.outcome(over)]).toEqual([null, { winners: [1 - seat], scores: [null, null] }]);
		expect(shown(over, seat)).toMatchObject({ status: 'over', winner: 1 - seat, reason: 'resigned' });
		expect(narrator.prompt(view, audience)).toBe(`Player ${seat + 1} resigned. Player ${2 - seat} won!`);
		expect(narrator.news(game.events(rules.view(state, seat), view), view, audience)).toEqual([]);
		// Two boards of twelve lines, and their legend.
		expect(narrator.board(view, audience)).toHaveLength(25);
		expect(brain.review([], view, 'en', seeded(1))).toBe(undefined);
		const credit = creditOf(game, (await game.league()).credit, brain, { state: over, seat, level: 'easy' }, seeded(1));
		expect(credit >= 17).toBe(state.phase !== 'placing');
		// Only a whole fleet teaches anything.
		expect(parseLesson(game.learning.lesson(view)) !== undefined).toBe(view.ships.length === 5);
		expect(rules.resign(over, 1 - seat).refusal.code).toBe('game-over');
	}
});

test.each([
	['en', ['Ana fired at J1: miss; A1: hit; A2: sank a destroyer!', 'Bia fired at E1: hit; J5 and J6: miss.']],
	['pt', ['Ana atirou em J1: água; A1: acertou; A2: afundou um destróier!', 'Bia atirou em E1: acertou; J5 e J6: água.']],
])('in %s one sentence tells every shot of a salvo', (language, sentences) => {
	const fleet = 'fleet E1 h/D1 h/C1 h/B1 h/A1 h';
	const ready = after(game, begin(game, { fleet: 'international', salvo: 3 }), fleet, fleet);
	const [before, now] = [ready, after(game, ready, 'J1', 'A1', 'A2', 'J5', 'E1', 'J6')].map((state) => rules.view(state, 0));
	const audience = { language, players: ['human', 'human'], names: ['Ana', 'Bia'] };
	expect(narrator.news(game.events(before, now), now, audience)).toEqual(sentences);
});

test.each(['en', 'pt'])('in %s the review names a better chance only where it reads differently', (language) => {
	const figures = (best) => coachWords[language].review(3, 5, '29%', best).match(/\d+%/g);
	expect([figures('29%'), figures('31%')]).toEqual([['29%'], ['29%', '31%']]);
});
