// Positions as text: a `.mine` file, or whatever Recreio itself prints of a field.
import { type Alphabet, type Line, linesOf, readGrid } from '../../core/grid-file.js';
import { ok, type Result, refuse } from '../../core/result.js';
import type { FieldShape } from './field.js';

/** A position as it was written: each cell's number if it is open, and otherwise a mark that is no digit. */
export interface WrittenPosition {
	readonly shape: FieldShape;
	readonly cells: readonly string[];
}

/** The most rows or columns of a position. */
const LONGEST_SIDE = 100;

/** `WxHxM`, which a spreadsheet may have spread over cells. */
const HEADER = /^(\d+) ?[x×] ?(\d+) ?[x×] ?(\d+)$/;

/** The line mode's tally, in either language; it gives the count of mines. */
const TALLY = /\b(?:flags|bandeiras): \d+ (?:of|de) (\d+)/;

/** The heading that `analyze` prints over its odds, or an open cell among them. */
const ODDS = /^(the chance of a mine|a chance de mina)|\[[1-8]\]/;

const FIELD_MARKS: Alphabet = { mark: /[0-8h.?fm*]/, allowed: '0-8 H . ? F M', blank: '0' };
const ODDS_MARKS: Alphabet = { mark: /\[[0-8]\]|\d\d?|\*/, allowed: '[1]-[8] 0-99 *', blank: '[0]' };

/** Whether some lines have the header of a `.mine` file. */
export function hasHeader(lines: readonly Line[]): boolean {
	return lines.some((line) => HEADER.test(line.text));
}

/** Whether a position may have this shape. */
function fits({ width, height, mines }: Partial<FieldShape>): boolean {
	if (width === undefined || height === undefined) return true;
	return Math.min(width, height) >= 1 && Math.max(width, height) <= LONGEST_SIDE && (mines ?? 0) <= width * height;
}

/** Reads the grid under the line `lines[at]`, which has told what is known of its shape. */
function readField(lines: readonly Line[], at: number, told: Partial<FieldShape> & { mines: number }): Result<WrittenPosition> {
	const misfit = refuse('bad-header', { line: lines[at].number });
	if (!fits(told)) return misfit;
	const below = lines.slice(at + 1);
	const odds = below.some((line) => ODDS.test(line.text));
	const rows = readGrid(below, odds ? ODDS_MARKS : FIELD_MARKS, told);
	if (!rows.ok) return rows;
	const shape = { width: rows.value[0].marks.length, height: rows.value.length, mines: told.mines };
	const marks = rows.value.flatMap((row) => row.marks);
	// Among odds, a bare number is the chance of a hidden cell.
	const cells = odds ? marks.map((mark) => (mark.startsWith('[') ? mark[1] : 'h')) : marks;
	return fits(shape) ? ok({ shape, cells }) : misfit;
}

/** The last state that `--json` printed, as a `.mine` file; undefined if the text does not end in one. */
function fromJson(text: string): string | undefined {
	const last = text.slice(text.trimEnd().lastIndexOf('\n') + 1);
	if (!last.startsWith('{')) return undefined;
	try {
		const { board, mines } = JSON.parse(last);
		return [`${board[0].length}x${board.length}x${mines}`, ...board].join('\n');
	} catch {
		return undefined;
	}
}

/** Reads a position. Of a game in lines, it is the last field shown. */
export function readPosition(text: string): Result<WrittenPosition> {
	const lines = linesOf(fromJson(text) ?? text);
	const header = lines.findIndex((line) => HEADER.test(line.text));
	if (header >= 0) {
		const [width, height, mines] = (HEADER.exec(lines[header].text) ?? []).slice(1).map(Number);
		return readField(lines, header, { width, height, mines });
	}
	const tally = lines.findLastIndex((line) => TALLY.test(line.text));
	return tally < 0 ? refuse('no-header') : readField(lines, tally, { mines: Number(TALLY.exec(lines[tally].text)?.[1]) });
}
