// The sparring partners. Each is a function from a sandbox to a move.
import { PASS } from '../../src/games/skyliners/bot/sandbox.js';

const moves = new Uint8Array(PASS);

/** The legal move that a function of its place in the list likes best. */
function favourite(box, liking) {
	let [pick, best] = [0, Number.NEGATIVE_INFINITY];
	for (let at = box.list(moves) - 1; at >= 0; at--) {
		const worth = liking(at);
		if (worth > best) [pick, best] = [at, worth];
	}
	return moves[pick];
}

/** Plays anything. */
export const careless = (random) => (box) => favourite(box, random.fraction);

/** Takes the best immediate lead. */
export const greedy = (random) => (box) => favourite(box, (at) => box.gain(moves[at]) + random.fraction() / 2);

/** Follows a judge, with a little noise and now and then a slip, which widen what is learnt. */
export const shrewd = (judge, random, slips) => (box) => {
	if (random.fraction() < slips) return favourite(box, random.fraction);
	judge.weigh(box);
	return favourite(
		box,
		(at) => Math.log(judge.chances[4 * at + box.turn] + 1e-9) + (slips > 0.01 ? 0.24 : 0.08) * random.fraction(),
	);
};

/** Judges as if the rest of the game were left to chance, and roughly, as from a few dozen games; it wakes up near the end. */
export const gambler = (byChance, byPlay, random) => (box) => {
	const judge = box.fewestFloors <= 1 ? byPlay : byChance;
	judge.weigh(box);
	return favourite(box, (at) => {
		const chance = judge.chances[4 * at + box.turn];
		const noise = random.fraction() + random.fraction() + random.fraction() - 1.5;
		return chance + noise * (0.1 * Math.sqrt(chance * (1 - chance)) + 0.01);
	});
};
