import { expect, test } from 'vitest';
import { range } from '../../src/core/lists.js';
import { seeded } from '../../src/core/random.js';
import { must } from '../../src/core/result.js';
import { reasonFor } from '../../src/games/skyliners/bot/coach.js';
import { WEIGHT_COUNT } from '../../src/games/skyliners/bot/inputs.js';
import { parsePosition } from '../../src/games/skyliners/bot/position.js';
import { playoutShare, rateMoves } from '../../src/games/skyliners/bot/search.js';
import { PASS, SearchPosition } from '../../src/games/skyliners/bot/search-position.js';
import { greedyMove } from '../../src/games/skyliners/bot/simple.js';
import weights from '../../src/games/skyliners/bot/weights.json';
import { build, isOver, leadAfter, leaders, legalMoves, newCity, scoresOf } from '../../src/games/skyliners/city.js';
import { formatMove } from '../../src/games/skyliners/notation.js';
import { forSeeds } from '../helpers.js';

const shareIn = (city, seat) => (leaders(scoresOf(city)).includes(seat) ? 1 / leaders(scoresOf(city)).length : 0);

/** Every position of a random game. */
function randomGame(random) {
	const cities = [newCity(0, random)];
	while (!isOver(cities.at(-1))) cities.push(build(cities.at(-1), random.pick(legalMoves(cities.at(-1)))));
	return cities;
}

/** Folds a seat's shares over every way that a city can end. */
const overEndings = (city, seat, fold) =>
	isOver(city) ? shareIn(city, seat) : fold(legalMoves(city).map((move) => overEndings(build(city, move), seat, fold)));

test('a search position keeps step with the rules: moves, leads, scores and the end', () =>
	forSeeds(25, (random) => {
		let city = newCity(random.below(4), random);
		const position = new SearchPosition().load(city);
		const list = new Uint8Array(PASS);
		while (!isOver(city)) {
			const codes = [...list.subarray(0, position.list(list))];
			expect([position.over, codes.map((code) => formatMove(position.describe(code))).sort()]).toEqual([
				false,
				legalMoves(city).map(formatMove).sort(),
			]);
			const [code, other] = [random.pick(codes), random.pick(codes)];
			expect(position.gain(code) - position.gain(other)).toBe(
				leadAfter(city, position.describe(code)) - leadAfter(city, position.describe(other)),
			);
			city = build(city, position.describe(code));
			position.play(code);
			position.count();
			expect([...position.scores]).toEqual(scoresOf(city));
		}
		expect(position.over).toBe(true);
	}));

test('random playouts win as often as the rules say that they should', () =>
	forSeeds(6, (random) => {
		const city = randomGame(random).at(-3);
		const seat = leaders(scoresOf(city))[0];
		const exact = overEndings(city, seat, (shares) => shares.reduce((a, b) => a + b) / shares.length);
		if (city.stocks.some(({ floor }) => floor === 0))
			expect(Math.abs(playoutShare(city, seat, 20_000, random) - exact)).toBeLessThan(0.015);
	}));

test('in the last round hard takes the best last move, and any win that no reply can spoil', () =>
	forSeeds(30, (random) => {
		for (const city of randomGame(random)
			.slice(-3, -1)
			.filter(({ stocks }) => stocks.some(({ floor }) => floor === 0))) {
			const worst = (move) => overEndings(build(city, move), city.turn, (shares) => Math.min(...shares));
			const best = Math.max(...legalMoves(city).map(worst));
			if (city.turn === 3 || best === 1) expect(worst(rateMoves(city)[0].move)).toBe(best);
		}
	}));

test('hard rates every legal move, the same way whatever it searched before', () => {
	const cities = randomGame(seeded(1));
	const first = rateMoves(cities[20], undefined, 0.5);
	rateMoves(cities[30], [9, 0, 0, 0], 0.5);
	expect(rateMoves(cities[20], undefined, 0.5)).toEqual(first);
	expect(first.map(({ move }) => formatMove(move)).sort()).toEqual(legalMoves(cities[20]).map(formatMove).sort());
	expect(weights.length).toBe(WEIGHT_COUNT);
});

test('even on a small budget hard beats three normals far above par', () => {
	const shares = range(16).map((game) => {
		const random = seeded(game);
		let city = newCity(0, random);
		while (!isOver(city))
			city = build(city, city.turn === game % 4 ? rateMoves(city, undefined, 0.01)[0].move : greedyMove(city, random));
		return shareIn(city, game % 4);
	});
	expect(shares.reduce((a, b) => a + b)).toBeGreaterThan(11);
});

test("a hint's reason counts the buildings hidden and shown", () => {
	const city = must(parsePosition('. . . . .\n1 2 . . .\n. . P . .\n. . . . .\n. . . . .'));
	expect(reasonFor(city, { piece: 'floor', cell: 5 }, 'en')).toBe("hides one of West's");
	expect(reasonFor(city, { piece: 'floor', cell: 3 }, 'pt')).toBe(
		'faz você ver mais um, mas faz o Leste ver mais um, faz o Sul ver mais um e faz o Oeste ver mais um',
	);
});
