// An arena's results for programs.
import type { Json } from '../core/brain.js';
import type { Language } from '../core/language.js';
import { meanOf } from '../core/statistics.js';
import { explainForfeit } from '../node/programs/forfeit.js';
import { countsOf } from './measures.js';
import { type ArenaPlan, isBuiltIn, nameOf, seatCountOf } from './plan.js';
import { type ArenaResults, type Standing, WIN_PARTS } from './results.js';

/** A line of the standings. Only a program is timed, so that built-in players give the same JSON in every run. */
function standingJson({ players }: ArenaPlan, standing: Standing, language: Language): Json {
	const { player, games, wins, interval, forfeits, firstForfeits, moves, ms } = standing;
	const common = { name: nameOf(players[player]), player, games, wins, interval, forfeits };
	if (isBuiltIn(players[player])) return common;
	return {
		...common,
		moves,
		msPerMove: moves > 0 ? ms / moves : null,
		firstForfeits: firstForfeits.map((forfeit) => {
			const { game, seat, reason, log, record } = forfeit;
			return { game, seat, reason, message: explainForfeit(forfeit, language), log, record };
		}),
	};
}

/** The results, with lists in the order of `--players`. A lone player's wins are a number, not a list. */
export function arenaJson(plan: ArenaPlan, results: ArenaResults, language: Language): Json {
	const { game, players, seed } = plan;
	const rows = results.byPlayer();
	const each = <Value>(values: Value[]): Value | Value[] => (players.length === 1 ? values[0] : values);
	return {
		game: game.id,
		games: results.games,
		seed,
		players: players.map(nameOf),
		wins: each(rows.map(({ wins }) => wins)),
		intervals: each(rows.map(({ interval }) => interval)),
		...(seatCountOf(plan) > 1 && { winsBySeat: results.seatParts.map((parts) => parts / WIN_PARTS) }),
		...(rows.some(({ measures }) => measures.length > 0) && {
			means: rows.map(({ measures }) => (measures.length > 0 ? meanOf(countsOf(measures)).mean : null)),
			histograms: rows.map(({ measures }) => countsOf(measures)),
		}),
		standings: results.standings().map((standing) => standingJson(plan, standing, language)),
		...(players.length > 1 && {
			headToHead: { met: rows.map(({ met }) => met), ahead: rows.map(({ ahead }) => ahead) },
		}),
		...(results.games < plan.games && { interrupted: true }),
	};
}
