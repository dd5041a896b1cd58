// What an arena's results allow to be said of who won, and the warnings that go with that.
import { type Language, listed, percent } from '../core/language.js';
import { sum } from '../core/lists.js';
import { type ArenaPlan, fairGames, isBuiltIn, isRoster, labelOf, type ProgramEntrant, programOf, seatCountOf } from './plan.js';
import { Judge } from './ranking.js';
import type { Standing } from './results.js';
import { words } from './words.js';

/** With fewer games each than this, a shared rank says more of the league than of its players. */
const FEW_GAMES = 100;

/** From this share of the games on, walkovers lift every rate by enough to mislead. */
const MANY_WALKOVERS = 0.1;

/** The most names in one sentence. */
const MOST_NAMED = 4;

export interface ArenaWarning {
	readonly code: 'luck' | 'few-games' | 'stray-files' | 'other-programs' | 'walkovers';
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
	const rivals = isRoster(plan) ? working.filter(({ player }) => !isBuiltIn(plan.players[player])) : working;
	if (rivals.length === 0) return messages.nobodyPlayed;
	const judge = new Judge(working.length, seatCountOf(plan));
	const sharers = rivals.filter(({ rank }) => rank === rivals[0].rank);
	const first =
		sharers.length > 1
			? sharers
			: rivals.filter((other, at) => at === 0 || (at === 1 && !judge.tellsApart(rivals[0].contested, other.contested)));
	const names = someOf(
		first.map(({ player }) => labelOf(plan.players[player], language)),
		language,
	);
	if (first.length >= MOST_NAMED) return messages.manyFirst(first.length, rivals.length < working.length);
	return first.length > 1 ? messages.noWinner(names) : messages.winner(names, rivals.length < working.length);
}

/** Those of some warnings that have a message. */
function warningsAmong(messages: readonly (readonly [ArenaWarning['code'], string | false | undefined])[]): ArenaWarning[] {
	return messages.flatMap(([code, message]) => (message ? { code, message } : []));
}

/** The sentence that says which of the players in a program's folder was taken, if it has several. */
export function choiceText({ chosen, passedOver = [] }: ProgramEntrant, language: Language): string | undefined {
	return chosen && passedOver.length > 0 ? words[language].chose(chosen, someOf(passedOver, language)) : undefined;
}

/** The warnings that are known before the first game. */
export function warningsBefore({ terms, options, players, strays = [] }: ArenaPlan, language: Language): ArenaWarning[] {
	const choices = players.map((player) => {
		const text = !isBuiltIn(player) && choiceText(player, language);
		return ['other-programs', text && `${labelOf(player, language)}: ${text}`] as const;
	});
	return warningsAmong([
		['luck', terms?.luck?.(options)?.[language]],
		['stray-files', strays.length > 0 && words[language].strays(someOf(strays, language))],
		...choices,
	]);
}

/** Every warning about a league and its standings. */
export function warningsOf(plan: ArenaPlan, standings: readonly Standing[], language: Language): ArenaWarning[] {
	const messages = words[language];
	const [players, seats, working] = [plan.players.length, seatCountOf(plan), workingAmong(plan, standings)];
	const each = Math.floor((plan.games * seats) / players);
	const undecided = each < FEW_GAMES && working.some(({ sharesRank }) => sharesRank);
	const free = sum(working.map(({ walkovers }) => walkovers)) / sum(working.map(({ games }) => games));
	return [
		...warningsBefore(plan, language),
		...warningsAmong([
			['few-games', undecided && messages.fewGames(each, fairGames(players, seats))],
			['walkovers', free >= MANY_WALKOVERS && messages.walkovers(percent(free, language))],
		]),
	];
}
