// An arena's results for people.
import { decimal, type Language, percent } from '../core/language.js';
import { PLAYER_NAMES } from '../core/players.js';
import { meanOf, rateInterval } from '../core/statistics.js';
import { alignColumns, printable, wrap } from '../core/text.js';
import { fitText } from '../core/text-width.js';
import { explainForfeit } from '../node/programs/forfeit.js';
import { headToHeadLines } from './head-to-head.js';
import { countsOf, histogram } from './measures.js';
import { type ArenaPlan, isBuiltIn, seatCountOf } from './plan.js';
import { type ArenaResults, type KeptForfeit, type Standing, WIN_PARTS } from './results.js';
import { words } from './words.js';

/** The columns that the report keeps within, and those of a label in standings that have every column. */
const WIDTH = 80;
const LABEL_WIDTH = 17;

/** How many lines from the end of a program's log are shown. */
const LOG_LINES = 5;

/** The cells for so many wins in so many games: the wins, their rate and its interval. */
function rateCells(wins: number, games: number, language: Language): string[] {
	const count = decimal(wins, Number.isInteger(wins) ? 0 : 1, language);
	if (games === 0) return [count, '', ''];
	const interval = rateInterval(wins, games).map((rate) => percent(rate, language, 1));
	return [count, percent(wins / games, language, 1), interval.join(' – ')];
}

/** The players' table. Games are given where they can differ, and forfeits and time where there are programs. */
function playerLines(plan: ArenaPlan, rows: readonly Standing[], labels: readonly string[], language: Language): string[] {
	const arena = words[language];
	const [league, programs] = [plan.players.length > seatCountOf(plan), !plan.players.every(isBuiltIn)];
	const head = [
		arena.player,
		...(league ? [arena.games] : []),
		...arena.columns,
		...(programs ? [arena.forfeits, arena.moveTime] : []),
	];
	const cells = rows.map(({ player, games, wins, forfeits, moves, ms }, at) => [
		fitText(labels[at], LABEL_WIDTH),
		...(league ? [String(games)] : []),
		...rateCells(wins, games, language),
		...(isBuiltIn(plan.players[player]) ? [] : [String(forfeits), moves > 0 ? decimal(ms / moves, 1, language) : '']),
	]);
	return ['', ...alignColumns([head, ...cells])];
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

/** A player's measure, if it has one. */
function measureLines({ game }: ArenaPlan, { measures }: Standing, label: string, language: Language): string[] {
	if (measures.length === 0) return [];
	const { mean, reach } = meanOf(countsOf(measures));
	const figure = `${decimal(mean, 1, language)} ± ${decimal(reach, 1, language)}`;
	return ['', `${game.words[language].measure}, ${label}: ${figure}`, ...histogram(measures)];
}

/** The end of a program's log, as lines that can do a terminal no harm. */
function logLines(log: string): string[] {
	const lines = log.split(/[\r\n]+/).filter((line) => line.trim() !== '');
	return lines.slice(-LOG_LINES).map((line) => fitText(`    │ ${printable(line.replaceAll('\t', '  '))}`, WIDTH));
}

/** Why a player forfeited its first few games, if it did. Those with the same cause are told once, with the first one's log. */
function forfeitLines({ games, forfeits, firstForfeits }: Standing, name: string, language: Language): string[] {
	if (forfeits === 0) return [];
	const arena = words[language];
	const byCause = new Map<string, KeptForfeit[]>();
	for (const forfeit of firstForfeits) {
		const cause = explainForfeit(forfeit, language);
		byCause.set(cause, [...(byCause.get(cause) ?? []), forfeit]);
	}
	const causes = [...byCause].flatMap(([cause, alike]) => [
		...wrap(`${arena.inGames(alike.map(({ game }) => game))}: ${cause}`, WIDTH - 2).map((line) => `  ${line}`),
		...logLines(alike[0].log),
		...(alike[0].record ? [`    ${arena.record}: ${alike[0].record}`] : []),
	]);
	return ['', arena.forfeited(name, forfeits, games), ...causes];
}

/** The results. A league, or an arena with programs, lists its players best first; any other keeps the order of `--players`. */
export function arenaLines(plan: ArenaPlan, results: ArenaResults, language: Language): string[] {
	const { game, players, options, seed } = plan;
	const [arena, messages] = [words[language], game.words[language]];
	const ranked = players.length > seatCountOf(plan) || !players.every(isBuiltIn);
	const rows = ranked ? results.standings() : results.byPlayer();
	const names = rows.map(({ player }) => {
		const entrant = players[player];
		return isBuiltIn(entrant) ? PLAYER_NAMES[language][entrant] : entrant.name;
	});
	const digits = String(rows.length).length;
	const labels = names.map((name, at) => (rows.length > 1 ? `${String(at + 1).padStart(digits)} ${name}` : name));
	return [
		`${messages.title} · ${messages.describe(options)} · ${arena.heading(results.games, seed)}`,
		...(results.games < plan.games ? [arena.interrupted(results.games, plan.games)] : []),
		...playerLines(plan, rows, labels, language),
		...(ranked && rows.length > 2 ? headToHeadLines(rows, labels, language) : []),
		...seatLines(plan, results, language),
		...rows.flatMap((row, at) => measureLines(plan, row, labels[at], language)),
		...rows.flatMap((row, at) => forfeitLines(row, names[at], language)),
	];
}
