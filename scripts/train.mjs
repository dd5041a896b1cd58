// Trains the Skyliners network by self-play, with temporal-difference learning: npm run train -- GAMES [OUTPUT]
// Each position's chances are pulled towards those of the positions that followed it, and the last towards the result.
import { writeFileSync } from 'node:fs';
import { seeded } from '../src/core/random.js';
import { Judge, orderWeight, scoreWeight, stockWeight, VIEWERS } from '../src/games/skyliners/bot/judge.js';
import { forgetStates, stateCount } from '../src/games/skyliners/bot/lines.js';
import * as net from '../src/games/skyliners/bot/network.js';
import { LINES, Sandbox, shareOf } from '../src/games/skyliners/bot/sandbox.js';
import { newCity, SIDE } from '../src/games/skyliners/city.js';

const GAMES = Number(process.argv[2] ?? 400_000);
const OUTPUT = process.argv[3] ?? 'src/games/skyliners/bot/weights.json';

/** The games between updates, the first and last learning rates, and how much of a target comes from further ahead. */
const BATCH = 8;
const RATES = [0.003, 0.0002];
const LAMBDA = 0.7;

/** How often a seat is given to a greedy player, and how often anyone moves at random; both widen what the network meets. */
const GREEDY_SEATS = Number(process.env.G ?? 0.15);
const SLIPS = 0.02;

/** The noise on a move's log chance, and the part of the result that rewards a wide margin rather than the bare win. */
const NOISE = 0.08;
const SOFT = 0.25;

const random = seeded(1);
const weights = Float64Array.from({ length: net.WEIGHT_COUNT }, (_, at) => {
	if (at < net.SCORES) return (random.fraction() - 0.5) * (at < net.HEADS ? 0.4 : 0.1);
	return at < net.ORDERS ? 0.5 : 0;
});
const [gradient, drift, spread] = [0, 1, 2].map(() => new Float64Array(weights.length));
const network = new net.Network(weights);
const judge = new Judge(network);
const boxes = Array.from({ length: 66 }, () => new Sandbox());

/** Plays one game, keeping each position in `boxes`; gives the chances after each move. */
function play() {
	const greedy = [0, 1, 2, 3].map(() => random.fraction() < GREEDY_SEATS);
	const steps = [];
	for (let box = boxes[0].load(newCity(0, random)); !box.over; ) {
		const count = judge.weigh(box);
		const slip = random.fraction() < SLIPS;
		let [pick, best] = [0, Number.NEGATIVE_INFINITY];
		for (let at = 0; at < count; at++) {
			const chance = judge.chances[4 * at + box.turn];
			const liking = greedy[box.turn] || chance === 0 ? box.gain(judge.moves[at]) - 99 : Math.log(chance);
			const worth = (slip ? 0 : liking) + NOISE * 3 * random.fraction();
			if (worth > best) [pick, best] = [at, worth];
		}
		const next = boxes[steps.push(judge.chances.slice(4 * pick, 4 * pick + 4))];
		next.copy(box);
		next.play(judge.moves[pick]);
		box = next;
	}
	return steps;
}

/** Adds the gradient of one position, given each seat's error. */
function backPropagate(box, errors) {
	box.count();
	for (let seat = 0; seat < 4; seat++) {
		gradient[scoreWeight(box)] += errors[seat] * box.scores[seat];
		gradient[orderWeight(box, seat)] += errors[seat];
		gradient[stockWeight(box, seat)] += errors[seat];
	}
	for (let view = 0; view < 2 * LINES; view++) {
		const [line, end] = [view >> 1, view & 1];
		const head = net.HEADS + (net.STAGES[box.fewestFloors] * 3 + net.PLACES[line % SIDE]) * net.UNITS;
		const error = errors[VIEWERS[(line < SIDE ? 0 : 2) + end]];
		network.look(box.data[line], box.closedIn(line), end, head);
		for (let unit = 0; unit < net.UNITS; unit++) {
			if (network.units[unit] === 0) continue;
			gradient[head + unit] += error * network.units[unit];
			const share = error * weights[head + unit];
			for (let at = 0; at < net.ACTIVE; at++) gradient[network.inputs[at] + unit] += share;
		}
	}
}

/** Learns from a game, from its end backwards. */
function learn(steps) {
	const last = boxes[steps.length];
	last.count();
	const powers = Array.from(last.scores, Math.exp);
	let target = powers.map(
		(power, seat) => (1 - SOFT) * shareOf(last.scores, seat) + (SOFT * power) / powers.reduce((a, b) => a + b),
	);
	for (let at = steps.length - 2; at >= 0; at--) {
		const chances = steps[at];
		backPropagate(
			boxes[at + 1],
			target.map((wanted, seat) => wanted - chances[seat]),
		);
		target = target.map((wanted, seat) => LAMBDA * wanted + (1 - LAMBDA) * chances[seat]);
	}
}

/** One step of Adam. */
function update(rate, step) {
	for (let at = 0; at < weights.length; at++) {
		drift[at] += 0.1 * (gradient[at] - drift[at]);
		spread[at] += Math.max(0.002, 1 / step) * (gradient[at] ** 2 - spread[at]);
		weights[at] += (rate * drift[at]) / (Math.sqrt(spread[at]) + 1e-3);
	}
	gradient.fill(0);
	if (stateCount() > 100_000) forgetStates();
	network.forget();
}

for (let game = 1; game <= GAMES; game++) {
	learn(play());
	if (game % BATCH === 0) update(RATES[0] * (RATES[1] / RATES[0]) ** (game / GAMES), game / BATCH);
	if (game % 10_000 !== 0 && game !== GAMES) continue;
	writeFileSync(OUTPUT, `${JSON.stringify(Array.from(weights, (weight) => Math.round(weight * 1000)))}\n`);
	console.error(`${game} games`);
}
