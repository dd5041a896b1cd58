import { expect, test } from 'vitest';
import { optionsOf } from '../../src/core/game.js';
import { cellName } from '../../src/core/grid.js';
import { range } from '../../src/core/lists.js';
import { Match } from '../../src/core/match.js';
import { seeded } from '../../src/core/random.js';
import { must } from '../../src/core/result.js';
import { allCovers, allGames, findGame, findListedGame, GAME_IDS } from '../../src/games/index.js';
import { simplestProof } from '../../src/games/mines/bot/proof.js';
import { game as mines } from '../../src/games/mines/game.js';
import { game } from '../../src/games/mines/race/game.js';
import { formatId } from '../../src/games/mines/tatham.js';
import { onlineForm } from '../../src/host/table-choices.js';
import { runJob } from '../../src/host/tasks.js';
import { board } from '../../src/terminal/boards/race/board.js';
import { audienceAt, drawn, frameAt, onlineMatch, playAs, viewAt } from '../games/online.js';
import { forSeeds } from '../helpers.js';

const { rules, narrator } = game;

/** The names of a racer's closed cells that hold a mine (1) or none (0). */
function closed(match, seat, mine) {
	const { layout, marks } = match.state.copies[seat];
	return range(marks.length).flatMap((cell) =>
		marks[cell] === -1 && layout[cell] === mine ? cellName(cell, match.options) : [],
	);
}

/** Has a racer open every safe cell. */
function clear(match, seat) {
	while (match.toMove !== null) must(playAs(match, seat, closed(match, seat, 0)[0]));
}

const blowUp = (match, seat) => must(playAs(match, seat, closed(match, seat, 1)[0]));
const jsonAt = (match, seat) => narrator.json(viewAt(match, seat), []);
const promptAt = (match, seat, more) => narrator.prompt(viewAt(match, seat), audienceAt(match, seat, more));

test('the race stands in for Caça-Minas online, is found for records, and is in no list', async () => {
	expect([await onlineForm(mines), await findGame('race'), await findListedGame('race')]).toEqual([game, game, undefined]);
	expect([...GAME_IDS, ...[...(await allGames()), ...(await allCovers())].map(({ id }) => id)]).not.toContain('race');
});

test('a race always needs no guess and is won by clearing, and has a countdown only if one is asked for', () => {
	const options = must(optionsOf(game, { level: 'expert', win: 'flags', first: 'any', 'no-guess': false, racers: 8 }));
	expect(options).toMatchObject({ mines: 99, noGuess: true, win: 'clear', time: null, racers: 8 });
	expect(must(optionsOf(game, game.flags(options)))).toEqual(options);
	expect(game.words.en.describe(must(optionsOf(game, { time: 131 })))).toBe('beginner, 131 s');
	expect([{ racers: 9 }, { board: '3x3:u808' }].map((flags) => optionsOf(game, flags).refusal.code)).toEqual([
		'bad-number',
		'not-online',
	]);
});

test('everyone starts on one opening, from which logic alone finishes the field', () =>
	forSeeds(15, (random) => {
		const match = onlineMatch(game, { racers: 3 }, random);
		expect([1, 2, null].map((seat) => jsonAt(match, seat).board)).toEqual(Array(3).fill(jsonAt(match, 0).board));
		while (match.toMove !== null) {
			const view = match.view(2);
			must(playAs(match, 2, cellName(simplestProof(view, view.marks).cell, view)));
		}
		expect(rules.outcome(match.state).winners).toEqual([2]);
	}));

test('a field that its start would clear is never dealt', async () => {
	await forSeeds(20, (random) => expect(onlineMatch(game, { mines: 1 }, random).toMove).toBe(0));
	expect(rules.deal(must(optionsOf(game, { width: 2, height: 1, mines: 1 })), seeded(1)).refusal.code).toBe('race-too-sparse');
});

test('racers move in any order, no mine shows before the end, and the record plays back the same', () =>
	forSeeds(25, (random) => {
		const racers = 2 + random.below(7);
		const match = onlineMatch(game, { racers }, random);
		const out = new Set();
		while (match.toMove !== null) {
			const seats = range(racers).filter((seat) => match.mayMove(seat));
			expect(seats).toEqual(range(racers).filter((seat) => !out.has(seat)));
			expect([...range(racers), null].map((seat) => viewAt(match, seat).layout)).toEqual(Array(racers + 1).fill(null));
			const [seat, luck] = [random.pick(seats), random.below(16)];
			match.tick(match.elapsed + random.below(900));
			if (luck === 0) must(match.resign(seat));
			else must(playAs(match, seat, random.pick(closed(match, seat, luck === 1 ? 1 : 0))));
			if (luck < 2) out.add(seat);
		}
		expect(rules.outcome(match.state).winners).toEqual(out.size === racers ? [] : [match.movers.at(-1)]);
		expect(must(Match.restore(game, JSON.parse(JSON.stringify(match.history())))).state).toEqual(match.state);
	}));

test('two fields with the same opening look the same to a racer and a watcher, whatever another does on them', () => {
	const [one, other] = [3, 4].map((mine) => {
		const layout = range(7).map((cell) => Number(cell === 2 || cell === mine));
		const setup = { game: 'race', seed: 0, players: ['human', 'human'], online: true, moves: [], elapsed: 0 };
		const deal = formatId({ width: 7, height: 1, layout, start: 0 }, false);
		const match = must(Match.restore(game, { ...setup, options: { width: 7, height: 1, mines: 2 }, deal }));
		must(playAs(match, 1, `flag A${mine + 2}`));
		must(playAs(match, 1, `A${mine + 1}`));
		return [viewAt(match, 0), viewAt(match, null)];
	});
	expect(one).toEqual(other);
});

test('a racer who hits a mine is out for good, and sees that mine alone, with no word on their flags', () => {
	const match = onlineMatch(game, { racers: 3 });
	const before = match.view(1);
	must(playAs(match, 0, `flag ${closed(match, 0, 0)[0]}`));
	blowUp(match, 0);
	expect(jsonAt(match, 0)).toMatchObject({ game: 'mines', status: 'lost', reason: 'mine', race: { over: false } });
	expect(jsonAt(match, 0).board.join('').match(/\*/g)).toHaveLength(1);
	expect(drawn(board, frameAt(board, match, 0))).not.toContain('✕');
	expect([playAs(match, 0, 'A1').refusal.code, match.resign(0).refusal.code]).toEqual(['not-your-turn', 'out-of-race']);
	expect(promptAt(match, 0)).toMatch(/^Boom! .* You are out, and the race goes on\.$/);
	expect(narrator.news(game.events(before, match.view(1)), match.view(1), audienceAt(match, 1))).toEqual([
		'Player 1 hit a mine and is out.',
	]);
});

test('the last racer left must still clear the field, and if all are out nobody wins', () => {
	const match = onlineMatch(game);
	must(match.resign(0));
	expect([match.toMove, match.mayMove(0)]).toEqual([1, false]);
	blowUp(match, 1);
	expect(rules.outcome(match.state)).toEqual({
		winners: [],
		scores: [null, null],
		seatFigures: [0, 1].map((clicks) => expect.objectContaining({ clicks })),
	});
	expect(promptAt(match, null)).toBe('Everyone is out, so nobody wins.');
});

test('the end of a countdown ends the race with no winner', () => {
	const match = onlineMatch(game, { time: 5 });
	match.tick(5000);
	expect([rules.outcome(match.state).winners, jsonAt(match, 1).reason]).toEqual([[], 'time']);
	expect(promptAt(match, 0, { language: 'pt' })).toBe('O tempo acabou, e ninguém vence.');
});

test('the first to clear wins, and only they are told "you won"', () => {
	const match = onlineMatch(game, { time: 60, racers: 3 });
	blowUp(match, 2);
	match.tick(2500);
	clear(match, 1);
	expect(rules.outcome(match.state)).toMatchObject({ winners: [1], scores: [null, 58, null] });
	expect(jsonAt(match, 1)).toMatchObject({ status: 'won', ms: 2500, race: { seat: 1, winner: 1, over: true, safe: 71 } });
	expect(jsonAt(match, 0)).toMatchObject({ status: 'lost', reason: 'beaten' });
	expect(jsonAt(match, 2).board.join('').match(/\*/g)).toHaveLength(10);
	expect([1, 0, null].map((seat) => promptAt(match, seat))).toEqual(
		['You', 'Player 2', 'Player 2'].map((who) => `${who} won the race in 2.500 s!`),
	);
	expect(promptAt(match, 2)).toContain('Player 2 won the race in 2.500 s!');
});

test('a stored race with a missing or damaged deal is refused', () => {
	const history = onlineMatch(game).history();
	const deals = [
		undefined,
		'',
		history.deal.slice(0, -1),
		history.deal.replace(/\d+,\d+,/, ''),
		onlineMatch(game, { mines: 11 }).setup.deal,
	];
	for (const deal of deals) expect(Match.restore(game, { ...history, deal }).refusal).toEqual({ code: 'damaged', name: 'deal' });
});

test('hard clears its copy, and the coach reviews the mine that put a racer out', async () => {
	const match = onlineMatch(game);
	const { choose } = await game.brain();
	blowUp(match, 1);
	while (match.toMove !== null) must(match.play(choose(match.view(0), 'hard', seeded(1))[0], undefined, 0));
	expect(rules.outcome(match.state).winners).toEqual([0]);
	const input = { view: match.view(1), seed: 0, ply: 0, history: match.history(), seat: 1, language: 'en' };
	expect((await runJob({ task: 'review', game: 'race', input })).json.verdict).toBe('mistake');
});

test('eight racers fit beside a whole expert field in 80×24', () => {
	const match = onlineMatch(game, { level: 'expert', racers: 8 });
	const frame = frameAt(board, match, 0, { names: range(8).map((seat) => `Racer number ${seat}`) });
	const screen = drawn(board, frame);
	expect(board.size(frame.view)).toEqual({ width: 78, height: 17 });
	expect([screen.match(/Racer number \d/g).length, screen.match(/ 0%/g).length]).toEqual([8, 8]);
	expect(screen.match(/■/g)).toHaveLength(30 * 16 - frame.view.opened);
});
