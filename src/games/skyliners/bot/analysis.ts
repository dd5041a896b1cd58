// `recreio skyliners analyze`: what each seat sees, and the best few moves.
import type { AnalysisRequest, Findings } from '../../../core/brain.js';
import { capital, percent } from '../../../core/language.js';
import type { Level } from '../../../core/players.js';
import type { Random } from '../../../core/random.js';
import { ok, type Result } from '../../../core/result.js';
import { alignColumns } from '../../../core/text.js';
import { build, type City, isOver, leadAfter, legalMoves, scoresOf } from '../city.js';
import { bySeat, planLines } from '../narrator.js';
import { formatMove } from '../notation.js';
import { words as gameWords } from '../words.js';
import { moveText, reasonFor } from './coach.js';
import { parsePosition } from './position.js';
import { playoutShare, type RatedMove, rateMoves } from './search.js';
import { words } from './words.js';

/** How many moves are listed, and the random games behind each probability where the adviser has none of its own. */
const LISTED = 5;
const PLAYOUTS = 2000;

/** A level's best few moves. */
function advice(city: City, level: Level, random: Random): RatedMove[] {
	if (isOver(city)) return [];
	if (level === 'hard') return rateMoves(city).slice(0, LISTED);
	const legal = legalMoves(city);
	const moves = random.sample(legal, legal.length);
	if (level === 'normal') moves.sort((a, b) => leadAfter(city, b) - leadAfter(city, a));
	return moves
		.slice(0, LISTED)
		.map((move) => ({ move, probability: playoutShare(build(city, move), city.turn, PLAYOUTS, random), exact: false }));
}

/** The scores and the best moves of a position. */
export function analyze({ text, level, language, random }: AnalysisRequest<unknown>): Result<Findings> {
	const read = parsePosition(text);
	if (!read.ok) return read;
	const city = read.value;
	const messages = words[language];
	const rated = advice(city, level, random);
	const moves = rated.map(({ move, probability }) => ({ move: formatMove(move), chance: probability }));
	const exact = rated.every((each) => each.exact);
	const rows = alignColumns(
		rated.map(({ move, probability }) => [
			`  ${moveText(move, language)}`,
			percent(probability, language).padStart(4),
			reasonFor(city, move, language),
		]),
	);
	const method = level !== 'hard' ? [messages.atRandom(PLAYOUTS)] : exact ? [messages.solved] : [];
	const findings =
		rated.length > 0 ? [messages.toMove(gameWords[language].seats[city.turn]), ...rows, ...method] : [messages.over];
	// Which game of a series this is says who started it, and so when it ends.
	const heading = city.first > 0 ? [capital(gameWords[language].gameOf(city.first + 1))] : [];
	return ok({
		lines: [...heading, ...planLines(city, language), ...findings],
		json: { visible: bySeat(scoresOf(city)), best: moves[0]?.move ?? null, moves, exact },
	});
}
