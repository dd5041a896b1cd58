// Telling that two stored games are one, as after it has gone to another device and come back.
import type { History } from '../../core/match.js';

/** A game up to some move, as text that is the same in every store. */
function textOf({ game, seed, players, names, moves }: History, count: number): string {
	const played = moves.slice(0, count).map(({ move, at, chance, seat }) => [move, at, chance, seat]);
	return JSON.stringify([game, seed, players, names ?? [], played]).toLowerCase();
}

/** A game's options as text. */
function optionsText({ options }: History): string {
	return JSON.stringify(Object.entries(options).sort()).toLowerCase();
}

/** Whether `later` is the same game as `earlier`, or went on from it. */
export function leadsTo(earlier: History, later: History): boolean {
	const count = earlier.moves.length;
	if (earlier.seed !== later.seed || count > later.moves.length) return false;
	// Practice games can share a seed and a start, and still be two games.
	if (earlier.practice && (count < later.moves.length || optionsText(earlier) !== optionsText(later))) return false;
	return textOf(earlier, count) === textOf(later, count);
}
