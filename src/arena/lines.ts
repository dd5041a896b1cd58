// An arena's results as lines of text.
import { type Problem, winsText } from '../client/league.js';
import { LINE_WIDTH } from '../core/grid.js';
import { decimal, type Language, percent } from '../core/language.js';
import { rateInterval } from '../core/statistics.js';
import { alignColumns, wrap } from '../core/text.js';
import { fitText, textWidth } from '../core/text-width.js';
import { creditText, histogram } from './credit.js';
import { headToHeadLines } from './head-to-head.js';
import { type ArenaPlan, isBuiltIn, isRoster, labelOf, programOf, seatCountOf, shortName } from './plan.js';
import { problemsOf } from './problems.js';
import { type ArenaResults, type Standing, WIN_PARTS } from './results.js';
import { verdictOf, warningsOf } from './verdict.js';
import { words } from './words.js';

/** The most players that each get a histogram, and that get a table head to head in a roster, whose report has it. */
const MOST_HISTOGRAMS = 4;
const MOST_HEAD_TO_HEAD = 12;

/** A column of the players' table: its heading, and its cell for a player. */
type Column = readonly [head: string, cell: (standing: Standing) => string];

/** The cells for so many wins in so many games: the wins, their rate and its interval. */
function rateCells(wins: number, games: number, language: Language): string[] {
	const count = winsText(wins, language);
	if (games === 0) return [count, '', ''];
	const [low, high] = rateInterval(wins, games).map((rate) => percent(rate, language, 1));
	return [count, percent(wins / games, language, 1), `${low.slice(0, -1)}–${high}`];
}

/** The figures of the players' table. Games are given where they can differ, and forfeits and time where there are programs. A roster's long names need the room of some. */
function columnsOf(plan: ArenaPlan, language: Language): Column[] {
	const arena = words[language];
	const [league, programs, roster] = [plan.players.length > seatCountOf(plan), !plan.players.every(isBuiltIn), isRoster(plan)];
	const [wins, ...rate] = arena.columns.map((head, at): Column => [head, (row) => rateCells(row.wins, row.games, language)[at]]);
	const credit = plan.terms?.credit.words[language].head;
	const columns: (Column | false)[] = [
		league && [arena.games, ({ games }) => String(games)],
		!roster && wins,
		...rate,
		credit !== undefined && [credit, (row) => (row.credit ? creditText(plan, row.credit.mean, language) : '')],
		programs && [arena.forfeits, ({ player, forfeits }) => (isBuiltIn(plan.players[player]) ? '' : String(forfeits))],
		programs && !roster && [arena.moveTime, ({ moves, ms }) => (moves > 0 ? decimal(ms / moves, 1, language) : '')],
	];
	return columns.filter((column) => column !== false);
}

/** The players' table. The names get the room that the figures leave. */
function playerLines(plan: ArenaPlan, rows: readonly Standing[], names: readonly string[], language: Language): string[] {
	const columns = columnsOf(plan, language);
	const figures = alignColumns([columns.map(([head]) => head), ...rows.map((row) => columns.map(([, cell]) => cell(row)))]);
	const room = LINE_WIDTH - 2 - Math.max(...figures.map(textWidth));
	const digits = Math.max(...rows.map(({ rank }) => String(rank).length));
	const rankOf = ({ rank, sharesRank }: Standing): string => `${String(rank).padStart(digits)}${sharesRank ? '=' : ' '} `;
	const labelAt = (row: Standing, at: number): string => {
		const rank = rows.length > 1 ? rankOf(row) : '';
		return rank + (textWidth(rank + names[at]) > room ? shortName(names[at], names.toSpliced(at, 1)) : names[at]);
	};
	const labels = [words[language].player, ...rows.map(labelAt)];
	return ['', ...alignColumns(labels.map((label, at) => [fitText(label, room), figures[at]]))];
}

/** The seats' table, in a game that has several. */
function seatLines({ game }: ArenaPlan, { seatParts, games }: ArenaResults, language: Language): string[] {
	if (seatParts.length === 1) return [];
	const rows = seatParts.map((parts, seat) => [
		game.words[language].seats[seat],
		...rateCells(parts / WIN_PARTS, games, language),
	]);
	return ['', ...alignColumns([[words[language].seat, ...words[language].columns], ...rows])];
}

/** A player's credit with its histogram, in a game that has one. */
function histogramLines({ terms }: ArenaPlan, { credit, credits }: Standing, name: string, language: Language): string[] {
	if (!terms?.credit.histogram || !credit) return [];
	const figure = `${decimal(credit.mean, 1, language)} ± ${decimal(credit.reach, 1, language)}`;
	return ['', `${terms.credit.words[language].title}, ${name}: ${figure}`, ...histogram(credits)];
}

/** An excerpt of a log, set off by a bar. An indented line is code or a mark under it, and so is cut and not wrapped. */
export function logLines(excerpt: readonly string[]): string[] {
	const fitted = (line: string): string[] =>
		line.startsWith(' ') ? [fitText(line, LINE_WIDTH - 6)] : wrap(line, LINE_WIDTH - 6);
	return excerpt.flatMap(fitted).map((line) => `    │ ${line}`);
}

/** A problem: what happened and where, the lines of the log that show it, what to try, and the game to watch. */
export function problemLines({ text, advice, games, excerpt, record }: Problem, language: Language): string[] {
	const arena = words[language];
	const indented = (sentence: string): string[] => wrap(sentence, LINE_WIDTH - 2).map((line) => `  ${line}`);
	return [
		...indented(games.length > 0 ? `${arena.inGames(games)}: ${text}` : text),
		...logLines(excerpt),
		...(advice?.split('\n').flatMap(indented) ?? []),
		...(record ? [`    ${arena.record}: ${record}`] : []),
	];
}

/** What went wrong with a player, if anything did. */
function troubleLines(plan: ArenaPlan, standing: Standing, name: string, language: Language): string[] {
	const program = programOf(plan.players[standing.player]);
	const problems = program ? problemsOf(plan.game, program, standing, language) : [];
	if (problems.length === 0) return [];
	const heading = wrap(words[language].trouble(name, standing), LINE_WIDTH);
	return ['', ...heading, ...problems.flatMap((problem) => problemLines(problem, language))];
}

/**
 * The results. A league, or an arena with programs, lists its players best first; any other keeps the order of `--players`.
 * A roster's standings come last, where a long list of problems cannot push them off the screen.
 */
export function arenaLines(plan: ArenaPlan, results: ArenaResults, language: Language): string[] {
	const { game, players, options, seed } = plan;
	const [arena, messages] = [words[language], game.words[language]];
	const ranked = players.length > seatCountOf(plan) || !players.every(isBuiltIn);
	const [roster, standings] = [isRoster(plan), results.standings()];
	const rows = ranked ? standings : results.byPlayer();
	const names = rows.map(({ player }) => labelOf(players[player], language));
	const sentences = [
		verdictOf(plan, standings, language),
		standings.some(({ sharesRank }) => sharesRank) && arena.sharedRanks,
		...warningsOf(plan, standings, language).map(({ message }) => `${arena.warning}: ${message}`),
	].flatMap((sentence) => (sentence ? wrap(sentence, LINE_WIDTH) : []));
	const table = [
		...wrap(`${messages.title} · ${messages.describe(options)} · ${arena.heading(results.games, seed)}`, LINE_WIDTH),
		...(results.games < plan.games ? [arena.interrupted(results.games, plan.games)] : []),
		...playerLines(plan, rows, names, language),
		...(sentences.length > 0 ? ['', ...sentences] : []),
	];
	const meetings =
		ranked && rows.length > 2 && !(roster && rows.length > MOST_HEAD_TO_HEAD) ? headToHeadLines(rows, names, language) : [];
	const troubles = rows.flatMap((row, at) => troubleLines(plan, row, names[at], language));
	if (roster) return [...troubles, ...meetings, '', ...table].slice(1);
	const histograms =
		rows.length > MOST_HISTOGRAMS ? [] : rows.flatMap((row, at) => histogramLines(plan, row, names[at], language));
	return [...table, ...meetings, ...seatLines(plan, results, language), ...histograms, ...troubles];
}
