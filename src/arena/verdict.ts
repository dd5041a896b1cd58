// What an arena's results allow to be said of who won, and the warnings that go with that.
import { type Language, listed } from '../core/language.js';
import { type ArenaPlan, fairGames, isBuiltIn, isRoster, labelOf, programOf, seatCountOf } from './plan.js';
import { judgeFor } from './ranking.js';
import type { Standing } from './results.js';
import { words } from './words.js';

/** With fewer games each than this, a shared rank says more of the league than of its players. */
const FEW_GAMES = 100;

/** The most names in one sentence. */
const MOST_NAMED = 4;

export interface ArenaWarning {
	readonly code: 'luck' | 'few-games' | 'stray-files';
	readonly message: string;
}

/** Some names in a sentence; of many, the first few and a count. */
export function someOf(names: readonly string[], language: Language): string {
	const named = names.length > MOST_NAMED ? names.slice(0, MOST_NAMED - 1) : names;
	return listed(named === names ? names : [...named, words[language].others(names.length - named.length)], language);
}

/** The standings of the players that are not broken. */
export function workingAmong({ players }: ArenaPlan, standings: readonly Standing[]): Standing[] {
	return standings.filter(({ player }) => !programOf(players[player])?.broken);
}

/**
 * The sentence that names the winner or those who share first place, where there are rivals and some game has ended. In a
 * roster it is about the students, since the computer is there only as a yardstick.
 */
export function verdictOf(plan: ArenaPlan, standings: readonly Standing[], language: Language): string | undefined {
	if (standings.length < 2 || standings.every(({ games }) => games === 0)) return undefined;
	const messages = words[language];
	const working = workingAmong(plan, standings);
	const rivals = working.filter(({ player }) => !isRoster(plan) || !isBuiltIn(plan.players[player]));
	if (rivals.length === 0) return messages.nobodyPlayed;
	const differ = judgeFor(working.length, seatCountOf(plan));
	const sharers = rivals.filter(({ rank }) => rank === rivals[0].rank);
	const first = sharers.length > 1 ? sharers : rivals.filter((other, at) => at === 0 || (at === 1 && !differ(rivals[0], other)));
	const names = someOf(
		first.map(({ player }) => labelOf(plan.players[player], language)),
		language,
	);
	if (first.length >= MOST_NAMED) return messages.manyFirst(first.length, rivals.length < working.length);
	return first.length > 1 ? messages.noWinner(names) : messages.winner(names, rivals.length < working.length);
}

/** The warnings that are known before the first game. */
export function warningsBefore({ terms, options, strays = [] }: ArenaPlan, language: Language): ArenaWarning[] {
	const luck = terms?.luck?.(options)?.[language];
	return [
		...(luck ? [{ code: 'luck', message: luck } as const] : []),
		...(strays.length > 0 ? [{ code: 'stray-files', message: words[language].strays(someOf(strays, language)) } as const] : []),
	];
}

/** Every warning about a league and its standings. */
export function warningsOf(plan: ArenaPlan, standings: readonly Standing[], language: Language): ArenaWarning[] {
	const [players, seats] = [plan.players.length, seatCountOf(plan)];
	const each = Math.floor((plan.games * seats) / players);
	const undecided = each < FEW_GAMES && workingAmong(plan, standings).some(({ sharesRank }) => sharesRank);
	const fewGames: ArenaWarning = { code: 'few-games', message: words[language].fewGames(each, fairGames(players, seats)) };
	return [...warningsBefore(plan, language), ...(undecided ? [fewGames] : [])];
}
