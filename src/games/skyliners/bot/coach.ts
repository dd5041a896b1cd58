// Hints with their reasons, and the costliest move of a finished game.
import type { Hint, Remark, Step } from '../../../core/brain.js';
import { cellName } from '../../../core/grid.js';
import { capital, type Language, listed, percent } from '../../../core/language.js';
import { bestBy } from '../../../core/lists.js';
import { build, type City, changesBy, isEnding, isSameMove, PLAN, SEATS, type SkylinersMove } from '../city.js';
import { guideStepOf } from '../guide.js';
import { formatMove } from '../notation.js';
import { hasResigned, roundOf, type SkylinersView, totalsOf } from '../rules.js';
import { words as gameWords } from '../words.js';
import { NOTHING_CARRIED, type RatedMove, rateMoves } from './search.js';
import { words } from './words.js';

/** A look back gives each move this share of a full search, and mentions a move that cost this much. */
const GLANCE = 0.2;
const COSTLY = 0.08;

/** The moves of a view, rated. Each early game of a series is played to win it, and the last to win them all. */
export function rateView({ city, earlier }: SkylinersView, share?: number): RatedMove[] {
	return rateMoves(city, earlier.length === SEATS.length - 1 ? totalsOf(earlier) : NOTHING_CARRIED, share);
}

/** A move in words. */
export function moveText({ piece, cell }: SkylinersMove, language: Language): string {
	return words[language].on(gameWords[language].pieces[piece], cellName(cell, PLAN));
}

/** What a move does for the mover, and then what it does against them. */
export function reasonFor(city: City, move: SkylinersMove, language: Language): string {
	const messages = words[language];
	const { seats } = gameWords[language];
	const changes = changesBy(city, move);
	const own = changes[city.turn];
	const rivals = changes.flatMap((change, seat) => (seat === city.turn ? [] : { change, name: seats[seat] }));
	const good = [
		...rivals.flatMap(({ change, name }) => (change < 0 ? messages.hides(-change, name) : [])),
		...(own > 0 ? [messages.shows(own)] : []),
	];
	const bad = [
		...rivals.flatMap(({ change, name }) => (change > 0 ? messages.gives(change, name) : [])),
		...(own < 0 ? [messages.costs(-own)] : []),
	];
	if (move.piece !== 'floor') good.push(move.piece === 'roof' ? messages.locks : messages.shields);
	if (move.piece === 'park' && !isEnding(city)) good.push(messages.delays);
	if (isEnding(build(city, move)) && !isEnding(city)) good.push(messages.ends);
	if (good.length === 0) good.push(bad.length === 0 ? messages.prepares : messages.best);
	return listed(good, language) + (bad.length > 0 ? `, ${messages.though} ${listed(bad, language)}` : '');
}

/** `hard`'s move, and why. */
export function hint(view: SkylinersView, language: Language): Hint<SkylinersMove> {
	const [{ move, probability }] = rateView(view);
	const text = words[language].hint(
		capital(moveText(move, language)),
		reasonFor(view.city, move, language),
		percent(probability, language),
	);
	return { move, cell: move.cell, text, json: { chance: probability } };
}

/** The move of the last game that gave away the most of a seat's probability of winning; nothing if it made no move there itself. */
export function review(
	steps: Iterable<Step<SkylinersView, SkylinersMove>>,
	last: SkylinersView,
	language: Language,
): Remark | undefined {
	const messages = words[language];
	const own = [...steps].filter(({ view }) => view.earlier.length === last.earlier.length && !hasResigned(view, view.city.turn));
	if (own.length === 0) return undefined;
	// The learner is not blamed for the guide's moves.
	const chosen = own.filter(({ view, move }) => !isSameMove(move, guideStepOf(view)?.move));
	if (chosen.length === 0) return { text: messages.followed, json: { costliest: null } };
	const reviewed = chosen.map(({ view, move }) => {
		const rated = rateView(view, GLANCE);
		const played = rated.find((each) => isSameMove(each.move, move)) ?? rated[0];
		return { round: roundOf(view), played, best: rated[0], cost: rated[0].probability - played.probability };
	});
	const { round, played, best, cost } = bestBy(reviewed, (each) => each.cost);
	if (cost < COSTLY) return { text: messages.flawless, json: { costliest: null } };
	const text = messages.costliest(
		round,
		moveText(played.move, language),
		percent(played.probability, language),
		moveText(best.move, language),
		percent(best.probability, language),
	);
	return { text, json: { costliest: { round, move: formatMove(played.move), better: formatMove(best.move), cost } } };
}
