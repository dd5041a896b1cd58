import { expect, test } from 'vitest';
import { range } from '../../src/core/lists.js';
import { seeded } from '../../src/core/random.js';
import { WeighedMoves } from '../../src/games/skyliners/bot/choices.js';
import { OUTLOOK, THINKER } from '../../src/games/skyliners/bot/evaluator.js';
import { children, edgeCounts, firstEdges, Graph, moves } from '../../src/games/skyliners/bot/graph.js';
import { FORESIGHT, lookAhead, RIVAL, SURE } from '../../src/games/skyliners/bot/lookahead.js';
import { NOTHING_CARRIED, rateMoves } from '../../src/games/skyliners/bot/search.js';
import { PASS, SearchPosition } from '../../src/games/skyliners/bot/search-position.js';
import { build, isOver, legalMoves, newCity } from '../../src/games/skyliners/city.js';
import { forSeeds } from '../helpers.js';

/** A random city that many moves into its game. */
function cityAfter(count, random) {
	let city = newCity(random.below(4), random);
	for (let move = 0; move < count && !isOver(city); move++) city = build(city, random.pick(legalMoves(city)));
	return city;
}

/** A position after a move. */
function after(position, move) {
	const next = new SearchPosition();
	next.copy(position);
	next.play(move);
	return next;
}

/** A position's moves with every line played out, and nothing shared between them. */
function playedOut(position, thinker) {
	const choices = new WeighedMoves();
	choices.weigh(position, thinker);
	for (const at of range(choices.count)) {
		const next = after(position, choices.moves[at]);
		if (next.over) continue;
		const replies = playedOut(next, thinker);
		for (const entry of range(OUTLOOK)) {
			const seen = entry === THINKER || next.fewestFloors === 0 ? 1 : FORESIGHT;
			choices.outlooks[at * OUTLOOK + entry] += seen * (replies.mean(entry) - choices.outlooks[at * OUTLOOK + entry]);
		}
	}
	if (position.turn === thinker.seat) choices.spread(THINKER, SURE, false);
	else choices.spread(position.turn, RIVAL, position.fewestFloors === 0);
	return choices;
}

test('two orders of moves share a node exactly when they lead to the same position', () =>
	forSeeds(4, (random) => {
		const graph = new Graph(100_000);
		const positions = new Map([[0, new SearchPosition().load(cityAfter(40, random))]]);
		let edges = 0;
		for (const [node, position] of positions) {
			if (edges > 6000 || position.over) continue;
			graph.link(node, position, new Uint8Array(PASS));
			for (const edge of range(edgeCounts[node]).map((at) => firstEdges[node] + at)) {
				const next = after(position, moves[edge]);
				if (!positions.has(children[edge])) positions.set(children[edge], next);
				expect(positions.get(children[edge]).data.join()).toBe(next.data.join());
				edges++;
			}
		}
		expect(new Set([...positions.values()].map(({ data }) => data.join())).size).toBe(graph.nodes);
		expect(graph.nodes).toBeLessThan(edges);
	}));

test('near the end the search gives what playing out every line does', () =>
	forSeeds(6, (random) => {
		const city = cityAfter(59, random);
		const position = new SearchPosition().load(city);
		if (position.over) return;
		const thinker = { seat: city.turn, carried: range(4).map(() => random.below(2)) };
		const [best] = lookAhead(position, thinker, 100_000);
		const { count, outlooks } = playedOut(position, thinker);
		expect(best.probability).toBeCloseTo(Math.max(...range(count).map((at) => outlooks[at * OUTLOOK + THINKER])), 3);
	}));

test('every chance is a probability, however far ahead or behind a series has left a seat', () => {
	const city = cityAfter(30, seeded(1));
	const chances = (own) => rateMoves(city, NOTHING_CARRIED.with(city.turn, own), 0.1).map(({ probability }) => probability);
	expect(chances(75).every((chance) => chance > 0.99 && chance < 1.000001)).toBe(true);
	expect(chances(-75).every((chance) => chance >= 0 && chance < 0.01)).toBe(true);
});
