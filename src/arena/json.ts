// An arena's results for programs.
import { explainForfeit } from '../client/forfeits.js';
import type { Json } from '../core/brain.js';
import type { Language } from '../core/language.js';
import { adviceOn } from '../node/programs/advice.js';
import { countsOf } from './credit.js';
import { type ArenaPlan, nameOf, programOf, seatCountOf } from './plan.js';
import { brokenText, causeOf, refusalText } from './problems.js';
import { type ArenaResults, type Standing, WIN_PARTS } from './results.js';
import { warningsOf } from './verdict.js';

/** A line of the standings. Only a program is timed, so that built-in players give the same JSON in every run. */
function standingJson(plan: ArenaPlan, standing: Standing, language: Language): Json {
	const { player, rank, games, wins, interval, credit, forfeits, firstForfeits, refusals, firstRefusal, moves, ms } = standing;
	const name = nameOf(plan.players[player]);
	const common = {
		name,
		player,
		rank,
		games,
		wins,
		walkovers: standing.walkovers,
		interval,
		credit: credit?.mean ?? null,
		forfeits,
		refusals,
	};
	const program = programOf(plan.players[player]);
	if (!program) return common;
	return {
		...common,
		folder: program.submission,
		broken: program.broken && brokenText(program.broken, language),
		moves,
		msPerMove: moves > 0 ? ms / moves : null,
		firstForfeits: firstForfeits.map(({ game, seat, record, ...own }) => {
			const fault = program.broken ?? own;
			const { reason, log, state } = fault;
			const [message, advice] = [explainForfeit(fault, language), adviceOn(fault, program.command, language)];
			return { game, seat, reason, message, advice, cause: causeOf(fault), log, state, record };
		}),
		firstRefusal: firstRefusal && {
			game: firstRefusal.game,
			answer: firstRefusal.answer,
			code: firstRefusal.refusal.code,
			message: refusalText(firstRefusal, plan.game, language),
			state: firstRefusal.state,
		},
	};
}

/** The results, with lists in the order of `--players`. A lone player's wins are a number, not a list. */
export function arenaJson(plan: ArenaPlan, results: ArenaResults, language: Language): Json {
	const { game, terms, players, seed } = plan;
	const [rows, standings] = [results.byPlayer(), results.standings()];
	const each = <Value>(values: Value[]): Value | Value[] => (players.length === 1 ? values[0] : values);
	return {
		game: game.id,
		games: results.games,
		seed,
		players: players.map(nameOf),
		wins: each(rows.map(({ wins }) => wins)),
		intervals: each(rows.map(({ interval }) => interval)),
		...(seatCountOf(plan) > 1 && { winsBySeat: results.seatParts.map((parts) => parts / WIN_PARTS) }),
		...(terms?.credit.histogram && {
			means: rows.map(({ credit }) => credit?.mean ?? null),
			histograms: rows.map(({ credits }) => countsOf(credits)),
		}),
		standings: standings.map((standing) => standingJson(plan, standing, language)),
		...(players.length > 1 && {
			headToHead: { met: rows.map(({ met }) => met), ahead: rows.map(({ ahead }) => ahead) },
		}),
		warnings: warningsOf(plan, standings, language),
		...(results.games < plan.games && { interrupted: true }),
	};
}
