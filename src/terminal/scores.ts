// The scores as lines of text.
import { bestText, personText, timeText } from '../client/lists/describe.js';
import { listWords } from '../client/lists/words.js';
import {
	bestsOfAll,
	byLevel,
	byPerson,
	figureLabels,
	figureTexts,
	gameCounts,
	onlineResultsAt,
	type PersonResult,
	type RuleSet,
	resultsAt,
	ruleSets,
	type Score,
	topTimes,
	winCountsOf,
} from '../client/scores.js';
import { bars } from '../core/chart.js';
import type { Game } from '../core/game.js';
import { dateText, type Language, percent } from '../core/language.js';
import { PLAYER_NAMES } from '../core/players.js';
import { alignColumns } from '../core/text.js';

/** How many games the chart shows, and its rows. */
const RECENT = 30;
const CHART_ROWS = 2;

/** Lines set in by one step. */
function indent(lines: readonly string[]): string[] {
	return lines.map((line) => `  ${line}`);
}

/** Wins out of games, with their share; empty where no game counts. */
function rateText(results: readonly PersonResult[], language: Language): string {
	const { games, wins } = winCountsOf(results);
	return games > 0 ? `${wins}/${games} ${percent(wins / games, language)}` : '';
}

/** A person's wins and streaks. */
function summaryText(results: readonly PersonResult[], language: Language): string {
	const { games, streak, longestStreak } = winCountsOf(results);
	return games > 0
		? listWords[language].summary(rateText(results, language), streak, longestStreak)
		: listWords[language].onlyPractice;
}

/** A person's results by rule set and by the computer's level. A best score that is among `marked` is said to be the best of all. */
function tableLines(game: Game, results: readonly PersonResult[], marked: readonly PersonResult[], language: Language): string[] {
	const messages = listWords[language];
	const sets = ruleSets(game, results, language).map((set) => {
		const best = bestText(game, set, language);
		return [
			set.name,
			rateText(set.results, language),
			...(best ? [best.text, dateText(best.result.game.finished, language)] : []),
			...(best && marked.includes(best.result) ? [messages.bestOfAll] : []),
		];
	});
	const levels = byLevel(results).map((faced) => [
		messages.against(PLAYER_NAMES[language][faced.level]),
		rateText(faced.results, language),
	]);
	const rows = [...sets, ...levels];
	// A column that no row fills has no heading.
	const headings = messages.columns.filter((_, at) => rows.some((row) => at < row.length));
	return rows.length > 0 ? alignColumns([headings, ...rows]) : [];
}

/** A person's latest games: a bar for each score, over a mark for the result. One game makes no chart. */
function chartLines(game: Game, results: readonly PersonResult[], language: Language): string[] {
	if (results.length < 2) return [];
	const recent = results.slice(-RECENT);
	const heights = recent.map(({ score }) => score ?? 0);
	const chart = bars(heights, Math.max(1, ...heights), CHART_ROWS).map((row) => [...row].join(' ').trimEnd());
	return [
		listWords[language].recent(heights.some(Boolean) ? game.words[language].score : undefined),
		...chart.filter(Boolean),
		recent.map(({ won }) => (won ? '●' : '○')).join(' '),
	];
}

/** A rule set's best times, if it has any. */
function timeLines(game: Game, set: RuleSet, language: Language): string[] {
	const times = topTimes(game, set);
	if (times.length === 0) return [];
	const seconds = times.map(({ ms }) => timeText(ms, language));
	const rows = times.map(({ result }, at) => [
		`${at + 1}.`.padStart(3),
		personText(game, result.person, language),
		// The slowest time is the longest to write.
		seconds[at].padStart(seconds[times.length - 1].length),
		...figureTexts(game, result, language),
		dateText(result.game.finished, language),
	]);
	const headings = listWords[language].timeColumns(figureLabels(game, language));
	return ['', ...indent([listWords[language].bestTimes(set.name), ...alignColumns([headings, ...rows])])];
}

/** The scores of the games played here: each person's results, then the best times. */
function localLines(game: Game, all: readonly PersonResult[], language: Language): string[] {
	const messages = listWords[language];
	const { title } = game.words[language];
	const [people, sets] = [byPerson(all), ruleSets(game, all, language)];
	const marked = bestsOfAll(people, sets);
	const sections = people.flatMap(({ person, results }) => [
		'',
		`  ${personText(game, person, language)} · ${summaryText(results, language)}`,
		...indent(indent([...tableLines(game, results, marked, language), ...chartLines(game, results, language)])),
	]);
	return [
		`${title}: ${messages.played(...gameCounts(all))}`,
		...sections.slice(1),
		...sets.flatMap((set) => timeLines(game, set, language)),
	];
}

/** The scores of the online games: each person's wins and streaks. */
function onlineLines(game: Game, all: readonly PersonResult[], language: Language): string[] {
	return [
		`${game.words[language].title} · ${listWords[language].onlineGames(gameCounts(all)[0])}`,
		...byPerson(all).flatMap(({ person, results }) => [
			`  ${personText(game, person, language)} · ${summaryText(results, language)}`,
			...indent(indent(chartLines(game, results, language))),
		]),
	];
}

/** One game's scores, with the online games apart. */
function section(game: Game, scores: readonly Score[], language: Language): string[] {
	const [local, online] = [resultsAt(game, scores), onlineResultsAt(game, scores)];
	if (local.length + online.length === 0) return [`${game.words[language].title}: ${listWords[language].none}`];
	return [
		...(local.length > 0 ? ['', ...localLines(game, local, language)] : []),
		...(online.length > 0 ? ['', ...onlineLines(game, online, language)] : []),
	].slice(1);
}

/** The scores of some games, as lines. */
export function scoreLines(games: readonly Game[], scores: readonly Score[], language: Language): string[] {
	return games.flatMap((game) => ['', ...section(game, scores, language)]).slice(1);
}
