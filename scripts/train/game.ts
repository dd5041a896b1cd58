// One training game: the thinker against three fallible copies of the network, and what each position should have been worth.
import { range } from '../../src/core/lists.js';
import type { Random } from '../../src/core/random.js';
import { type PlayingStyle, WeighedMoves } from '../../src/games/skyliners/bot/choices.js';
import { OUTLOOK, THINKER, type Thinker } from '../../src/games/skyliners/bot/evaluator.js';
import { SURE } from '../../src/games/skyliners/bot/lookahead.js';
import { SearchPosition } from '../../src/games/skyliners/bot/search-position.js';
import { MOST_MOVES, newCity, SEATS } from '../../src/games/skyliners/city.js';

/** Each rival of each game draws its blur between these, and its haste from none to `MOST_HASTE`. */
const LEAST_BLUR = 0.02;
const MOST_BLUR = 0.12;
const MOST_HASTE = 0.2;

/** A table's taste for spending lies between these. */
const LEAST_SPENDING = -1;
const MOST_SPENDING = 4;

/** How often a seat plays any move at all, so that the network also knows the positions that a search only looks into. */
const DETOURS = 0.04;

/** How much of what later positions showed is passed back to the one before. */
const LAMBDA = 0.7;

/** A position that a move led to. */
export class Lesson {
	readonly position = new SearchPosition();
	/** The outlook that the network gave, and the one that it should have given. */
	readonly outlook = new Float64Array(OUTLOOK);
	readonly target = new Float64Array(OUTLOOK);
	/** Whether the move was a detour, which says nothing of how the position before it would have gone on. */
	detour = false;
}

const lessons = range(MOST_MOVES + 1).map(() => new Lesson());
const choices = new WeighedMoves();

/** A rival's style. */
function drawStyle(spending: number, random: Random): PlayingStyle {
	return { blur: LEAST_BLUR * (MOST_BLUR / LEAST_BLUR) ** random.fraction(), haste: MOST_HASTE * random.fraction(), spending };
}

/** Draws one of the moves by its likelihood. */
function drawMove(random: Random): number {
	const { likelihoods, count } = choices;
	let pick = 0;
	for (let lot = random.fraction() - likelihoods[0]; lot > 0 && pick < count - 1; lot -= likelihoods[pick]) pick++;
	return pick;
}

/** Plays one move, from one lesson's position to the next one's. */
function advance({ position, target }: Lesson, next: Lesson, thinker: Thinker, style: PlayingStyle, random: Random): void {
	choices.weigh(position, thinker);
	choices.spread(position.turn === thinker.seat ? THINKER : position.turn, style, position.fewestFloors === 0);
	next.detour = random.fraction() < DETOURS;
	const pick = next.detour ? random.below(choices.count) : drawMove(random);
	for (let entry = 0; entry < OUTLOOK; entry++) {
		// The target is the mean over all moves, not the outlook after the one drawn, so the luck of the draw adds no noise.
		target[entry] = choices.mean(entry);
		next.outlook[entry] = choices.outlooks[pick * OUTLOOK + entry];
	}
	next.position.copy(position);
	next.position.play(choices.moves[pick]);
}

/** Plays a game with the thinker in a seat, and gives its lessons, which last until the next game. */
export function playGame(seat: number, random: Random): Lesson[] {
	const spending = LEAST_SPENDING + (MOST_SPENDING - LEAST_SPENDING) * random.fraction();
	const styles = SEATS.map((_, each) => (each === seat ? SURE : drawStyle(spending, random)));
	const thinker: Thinker = { seat, carried: [0, 0, 0, 0] };
	lessons[0].position.load(newCity(0, random));
	let moves = 0;
	for (; !lessons[moves].position.over; moves++)
		advance(lessons[moves], lessons[moves + 1], thinker, styles[lessons[moves].position.turn], random);
	// Each target also takes part of the error that turned up in the next position.
	for (let at = moves - 2; at > 0; at--) {
		const { target, outlook, detour } = lessons[at + 1];
		if (detour) continue;
		for (let entry = 0; entry < OUTLOOK; entry++) lessons[at].target[entry] += LAMBDA * (target[entry] - outlook[entry]);
	}
	return lessons.slice(1, moves);
}
