// What finished games add up to.
import { expect, test } from 'vitest';
import { describeGame, playersText } from '../../src/client/lists/describe.js';
import { withLosses } from '../../src/client/losses.js';
import { Replay } from '../../src/client/replay/replay.js';
import { honoursOf, ruleSetOf, scoresJson } from '../../src/client/scores.js';
import { dateTimeText } from '../../src/core/language.js';
import { Match } from '../../src/core/match.js';
import { game as mines } from '../../src/games/mines/game.js';
import { game as naval } from '../../src/games/naval/game.js';
import { game as skyliners } from '../../src/games/skyliners/game.js';
import { scoreLines } from '../../src/terminal/scores.js';

const common = { practice: false, elapsed: 0, finished: '2026-12-25T14:05:00.000Z', record: 'r' };

/** A game of Skyliners among four people. */
const shared = (winner, names) => ({
	...common,
	game: 'skyliners',
	options: {},
	players: Array(4).fill('human'),
	names,
	winners: [winner],
	scores: [0, 1, 2, 3].map((seat) => (seat === winner ? 12 : 8)),
});

/** A field cleared with no time limit. */
const cleared = (record, more) => ({
	...common,
	game: 'mines',
	options: { win: 'clear', time: 'off' },
	players: ['human'],
	winners: [0],
	scores: [null],
	record,
	...more,
});

test('a shared game is a win only for whoever won it, and names follow people from seat to seat', () => {
	const { scores, people } = scoresJson(
		[skyliners],
		[shared(0, ['Ana', 'Bia', null, null]), shared(1, ['Bia', 'ana', null, null])],
	);
	expect(scores.map(({ won }) => won)).toEqual([null, null]);
	expect(people.map(({ name, seat, games, wins, streak, best }) => [name, seat, games, wins, streak, best[0].score])).toEqual([
		['ana', null, 2, 2, 2, 12],
		['Bia', null, 2, 0, 0, 8],
		[null, 2, 2, 0, 0, 8],
		[null, 3, 2, 0, 0, 8],
	]);
});

test('the top ten are the fastest unaided wins, those of format 1 among them', () => {
	const games = [
		...Array.from({ length: 11 }, (_, at) => cleared(`old${at}`, { elapsed: 9000 - at })),
		cleared('new', { elapsed: 9999, figures: { ms: 4000, clicks: 20, '3bv': 10 } }),
		cleared('tie', { elapsed: 4000 }),
		cleared('practice', { elapsed: 1, practice: true }),
		cleared('lost', { elapsed: 1, winners: [] }),
	];
	const [{ top }] = scoresJson([mines], games).times;
	expect(top).toHaveLength(10);
	expect(top.slice(0, 3)).toMatchObject([
		{ record: 'new', ms: 4000, '3bvPerSecond': 2.5, efficiency: 0.5 },
		{ record: 'tie' },
		{ record: 'old10', ms: 8990, efficiency: null },
	]);
	const places = ['new', 'old3', 'old2', 'practice'].map((record) => honoursOf(mines, games, record).place);
	expect(places).toEqual([1, 10, undefined, undefined]);
});

test('a game without a clock keeps no times', () => {
	expect(scoresJson([skyliners], [shared(0)]).times).toEqual([]);
});

test('each language writes a moment in its own way', () => {
	const moments = [14, 0, 12].map((hour) => new Date(2026, 11, 25, hour, 5).getTime());
	expect(moments.map((time) => dateTimeText(time, 'pt'))).toEqual(['25/12/2026 14:05', '25/12/2026 00:05', '25/12/2026 12:05']);
	expect(moments.map((time) => dateTimeText(time, 'en'))).toEqual(
		['2:05 PM', '12:05 AM', '12:05 PM'].map((hour) => `Dec 25, 2026, ${hour}`),
	);
});

/** A race of Bia, this device's Ana, someone unnamed and a computer. */
const raced = (record, winner) => ({
	...common,
	game: 'race',
	options: {},
	players: ['human', 'human', 'human', 'hard'],
	names: ['Bia', 'Ana', null, null],
	online: true,
	seats: [1],
	winners: [winner],
	scores: [null, null, null, null],
	figures: { ms: 1 },
	record,
});

test('races count under Minesweeper, apart from its other games, and only for the people at this device', () => {
	const own = (record) => cleared(record, { names: ['Ana'], elapsed: 9000 });
	const games = [own('a'), raced('lost', 0), own('b'), raced('won', 1)];
	const { scores, people, times, online } = scoresJson([mines], games);
	expect(scores.map(({ game, won }) => [game, won])).toEqual([true, false, true, true].map((won) => ['mines', won]));
	expect(people).toMatchObject([{ name: 'Ana', games: 2, streak: 2 }]);
	expect(times[0].top.map(({ record }) => record)).toEqual(['a', 'b']);
	expect(online).toEqual([{ game: 'mines', name: 'Ana', seat: null, games: 2, wins: 1, streak: 1, longestStreak: 1 }]);
	expect(scoreLines([mines], games, 'en').slice(-4, -2)).toEqual([
		'Minesweeper · online: 2 games',
		'  Ana · Won 1/2 50% · streak 1, longest 1',
	]);
});

test('an online win sets no best score, and someone unnamed who is alone at this device is "You"', () => {
	const game = { ...shared(2), online: true, seats: [2] };
	expect(scoresJson([skyliners], [game])).toMatchObject({ best: [], people: [], online: [{ name: null, seat: null, wins: 1 }] });
	expect(honoursOf(skyliners, [game], 'r')).toEqual({ best: false });
	expect(playersText(skyliners, game, 'pt')).toBe('Você contra Norte, Leste e Oeste · online');
});

test('a list names the opponents at an online game, and gives the result of this device', () => {
	const race = raced('r', 0);
	expect(describeGame([mines], { ...race, kind: 'record' }, 'en')).toMatchObject({
		progress: 'lost',
		players: 'Ana against Bia, Player 3 and the computer (hard) · online',
		rules: 'race',
	});
});

test("the replay of an online game shows this device's seat, and cannot be taken over", () => {
	const history = { ...common, game: 'naval', options: {}, seed: 1, players: ['human', 'human'], moves: [{ move: 'auto' }] };
	const replay = new Replay(Match.restore(naval, { ...history, online: true, seats: [1] }).value);
	expect(replay.view().seat).toBe(1);
	expect([replay.canTakeOver, replay.takeOver()]).toEqual([false, undefined]);
});

test('a dropped game that is finished after all counts once, in the place of the drop, unless it had help by then', () => {
	const on = (day) => `2026-03-0${day}T12:00:00.000Z`;
	const wins = [1, 3].map((day) => cleared(`won ${day}`, { seed: day, finished: on(day) }));
	const drop = cleared(undefined, { seed: 2, finished: on(2), winners: [] });
	const countsWith = (...ending) => {
		const records = [...wins, ...ending.map((more) => cleared('late', { seed: 2, finished: on(4), ...more }))];
		const [{ games, wins: won, longestStreak }] = scoresJson([mines], withLosses(records, [drop])).people;
		return [games, won, longestStreak];
	};
	expect(countsWith()).toEqual([3, 2, 1]);
	expect(countsWith({})).toEqual([3, 3, 3]);
	expect(countsWith({ winners: [] })).toEqual([3, 2, 1]);
	expect(countsWith({ practice: true })).toEqual([3, 2, 1]);
});

test('the list names the winner of a game between computers', () => {
	const resultOf = (score, language) =>
		describeGame([mines, naval, skyliners], { ...common, options: {}, scores: [], kind: 'record', ...score }, language)
			.progress;
	expect(resultOf({ game: 'naval', players: ['easy', 'hard'], winners: [1] }, 'pt')).toBe('Jogador 2 (difícil) venceu');
	const four = { game: 'skyliners', players: ['program', 'easy', 'easy', 'hard'], names: ['mine', null, null, null] };
	expect(resultOf({ ...four, winners: [0, 2] }, 'en')).toBe('North (mine) and South (easy) won');
	expect(resultOf({ game: 'mines', players: ['hard'], winners: [] }, 'en')).toBe('lost');
});

test('the standard rules are called so for people, and keep their released name for programs', () => {
	const score = { game: 'mines', options: { win: 'clear', time: 'off' } };
	expect(['pt', 'programs'].map((reader) => ruleSetOf(mines, score, reader))).toEqual([
		'iniciante, padrão',
		'beginner, clear, no clock',
	]);
});
