// A league as the data that the report's pages draw.
import type { LeagueGame, LeaguePlayer, LeagueResult, LeagueSummary, PlayerDetails } from '../../client/league.js';
import type { Language } from '../../core/language.js';
import type { History } from '../../core/match.js';
import { creditText } from '../credit.js';
import { type ArenaPlan, isBuiltIn, labelOf, programOf, seatCountOf, shortName } from '../plan.js';
import { brokenText, problemsOf } from '../problems.js';
import { Judge } from '../ranking.js';
import type { ArenaResults, Standing } from '../results.js';
import type { Pairing } from '../schedule.js';
import { verdictOf, warningsOf, workingAmong } from '../verdict.js';
import type { JournalEntry } from './journal.js';

/** How many of the latest games are kept for the projector. */
const RECENT_GAMES = 12;

/** The latest games of a league, for the projector. One that was played out is never given up for a forfeit. */
export class RecentGames {
	readonly games: LeagueGame[] = [];

	/** Takes a game that has ended. */
	add(game: LeagueGame): void {
		if (this.games.push(game) <= RECENT_GAMES) return;
		this.games.splice(Math.max(0, this.games.findIndex(hasForfeit)), 1);
	}
}

/** Whether somebody forfeited a game. */
function hasForfeit({ moves }: LeagueGame): boolean {
	return moves.some((move) => typeof move !== 'string' && move.forfeit);
}

/** A game to watch. */
export function leagueGame({ number, playerAt }: Pairing, { seed, elapsed, moves }: History): LeagueGame {
	const brief = moves.map((entry) =>
		Object.values(entry).filter((value) => value !== undefined).length > 1 ? entry : entry.move,
	);
	return { number: number + 1, players: playerAt, seed, elapsed, moves: brief };
}

/** How a game went, for the lists of games. */
export function leagueResult(plan: ArenaPlan, entry: JournalEntry, language: Language): LeagueResult {
	const { number, playerAt, outcome, forfeits = [], credits = [] } = entry;
	const whole = plan.terms?.credit.whole?.(plan.options);
	const textOf = (count: number | null): string =>
		count === null ? '' : whole ? creditText(plan, count / whole, language) : String(count);
	return [number + 1, playerAt, outcome.winners, forfeits.map(({ seat }) => seat), credits.map(textOf)];
}

/** A player's line in the standings, given every player's name. */
function leaguePlayer(plan: ArenaPlan, standing: Standing, names: readonly string[], language: Language): LeaguePlayer {
	const {
		player: id,
		rank,
		sharesRank,
		games,
		wins,
		rate,
		interval,
		credit,
		walkovers,
		forfeits,
		refusals,
		met,
		ahead,
	} = standing;
	const entrant = plan.players[id];
	const fault = programOf(entrant)?.broken;
	return {
		...{ id, rank, sharesRank, games, wins, rate, interval, walkovers, forfeits, refusals, met, ahead },
		name: names[id],
		shortName: shortName(names[id], names.toSpliced(id, 1)),
		builtIn: isBuiltIn(entrant),
		credit: credit && { mean: creditText(plan, credit.mean, language), reach: creditText(plan, credit.reach, language) },
		broken: fault && brokenText(fault, language),
	};
}

/** The league as it stands. */
export function leagueSummary(plan: ArenaPlan, results: ArenaResults, recent: RecentGames, language: Language): LeagueSummary {
	const { game, terms, options, seed, games } = plan;
	const standings = results.standings();
	const names = plan.players.map((player) => labelOf(player, language));
	const playedOut = recent.games.filter((each) => !hasForfeit(each));
	return {
		...{ language, seed, games },
		game: game.id,
		options: game.flags(options),
		title: game.words[language].title,
		rules: game.words[language].describe(options),
		played: results.games,
		verdict: verdictOf(plan, standings, language),
		warnings: warningsOf(plan, standings, language).map(({ message }) => message),
		luck: terms?.luck?.(options)?.[language],
		credit: terms?.credit.words[language],
		players: standings.map((standing) => leaguePlayer(plan, standing, names, language)),
		recent: playedOut.length > 0 ? playedOut : recent.games,
	};
}

/** What a player's own page adds. A command from the command line is left out, as it is from records. */
export function playerDetails(plan: ArenaPlan, standings: readonly Standing[], own: Standing, language: Language): PlayerDetails {
	const program = programOf(plan.players[own.player]);
	const working = workingAmong(plan, standings);
	const judge = new Judge(working.length, seatCountOf(plan));
	const isAlike = (other: Standing): boolean =>
		other !== own && (other.rank === own.rank || !judge.tellsApart(own.contested, other.contested));
	const problems = program ? problemsOf(plan.game, program, own, language) : [];
	const { firstLog, moves, ms } = own;
	return {
		...(program?.submission !== undefined && { submission: program.submission, build: program.build, run: program.command }),
		msPerMove: moves > 0 ? ms / moves : undefined,
		alike: program?.broken ? [] : working.filter(isAlike).map(({ player }) => player),
		problems,
		log: firstLog && !problems.some(({ log }) => log) ? { game: firstLog.game, text: firstLog.log } : undefined,
	};
}
