// The one reader of grids in text files, however an editor or a spreadsheet saved them.
import { rowName, type Size } from './grid.js';
import { range } from './lists.js';
import { ok, type Result, refuse } from './result.js';
import { fold, unaccented } from './text.js';

/** A line that holds something. */
export interface Line {
	/** Its place in the file, from 1. */
	readonly number: number;
	/** Its folded text, with every separator as one space. */
	readonly text: string;
	/** Its text in lower case, with every character still in its column. */
	readonly aligned: string;
	/** Whether two separators stand with nothing between them, inside the line. */
	readonly gap: boolean;
}

/** What a grid is made of. */
export interface Alphabet {
	/** Matches one cell's mark, in lower case; it has no flags and no anchors. */
	readonly mark: RegExp;
	/** The marks as a message lists them. */
	readonly allowed: string;
	/** The mark that a blank cell stands for, in a grid with row letters and column numbers that never writes that mark. */
	readonly blank?: string;
}

/** A row of a grid, with the line it came from. */
export interface Row {
	readonly line: number;
	readonly marks: readonly string[];
}

export type GridFileCode = 'no-grid' | 'bad-mark' | 'empty-cell' | 'row-length' | 'row-count';

/** No grid has longer lines, or more of them; the limits keep a huge file quick to refuse. */
const MOST_COLUMNS = 2000;
const MOST_LINES = 2000;

/** The lines of a text that hold something. */
export function linesOf(text: string): Line[] {
	const lines: Line[] = [];
	for (let number = 1, from = 0; from < text.length && lines.length < MOST_LINES; number++) {
		const end = (text.indexOf('\n', from) + 1 || text.length + 1) - 1;
		const raw = text.slice(from, Math.min(end, from + MOST_COLUMNS));
		from = end + 1;
		if (raw.trim() === '') continue;
		// Editors and spreadsheets add quotes, and turn dots and hyphens into their typographic forms.
		const plain = raw
			.replace(/["\u200b]/g, '')
			.replaceAll('…', '...')
			.replace(/[\u2010-\u2015\u2212]/g, '-');
		const inner = plain.replace(/^[\s,;|]+|[\s,;|]+$/g, '');
		const aligned = unaccented(plain).toLowerCase().replace(/[,;|]/g, ' ');
		if (inner) lines.push({ number, text: fold(aligned), aligned, gap: /[,;] *[,;]/.test(inner) });
	}
	return lines;
}

/** What is left of some text without its marks. */
function strays(text: string, mark: RegExp): string {
	return text.replace(new RegExp(mark, 'g'), ' ').trim();
}

/** The marks in some text. */
function marksIn(text: string, mark: RegExp): string[] {
	return text.match(new RegExp(mark, 'g')) ?? [];
}

/** Whether some text is words rather than a row with a slip in it: it has several letters, and is not mostly marks. */
function isProse(text: string, mark: RegExp): boolean {
	const rest = strays(text, mark).replaceAll(' ', '');
	return new Set(rest.match(/\p{L}/gu)).size >= 3 && rest.length * 4 >= text.replaceAll(' ', '').length;
}

/** Whether some text may stand above a grid: it is prose, or has no mark. */
function isTitle(text: string, mark: RegExp): boolean {
	return !mark.test(text) || isProse(text, mark);
}

/** Whether some text numbers so many columns: in full, or as one line of numbers that are written downwards. */
function isRuler(text: string, width: number): boolean {
	const numbers = range(width).map((column) => String(column + 1));
	const places = String(width).length;
	return [' ', '0'].some((filler) => {
		const padded = numbers.map((number) => number.padStart(places, filler));
		const forms = [padded, ...range(places).map((place) => padded.map((number) => number[place]))];
		return forms.some((form) => form.join('').replaceAll(' ', '') === text.replaceAll(' ', ''));
	});
}

/** The sides of a grid that have row letters. */
interface Sides {
	readonly left: boolean;
	readonly right: boolean;
}

/** A line with spaces in place of the letters of a row. */
function unlabelled(line: Line, row: number, { left, right }: Sides): Line {
	const name = rowName(row).toLowerCase();
	const patterns = [...(left ? [`^\\s*${name}[:)]?`] : []), ...(right ? [`${name}\\s*$`] : [])];
	const erase = (text: string): string =>
		patterns.reduce((rest, pattern) => rest.replace(new RegExp(pattern), (label) => ' '.repeat(label.length)), text);
	return { ...line, text: erase(line.text).trim(), aligned: erase(line.aligned) };
}

/** The sides on which a line has the letter of a first row, if it is one. No game has A as a mark, so no row is mistaken. */
function sidesOf(line: Line, next: Line | undefined, mark: RegExp): Sides | undefined {
	const sides = { left: line.text.startsWith('a'), right: line.text.length > 1 && line.text.endsWith('a') };
	if ((!sides.left && !sides.right) || isProse(line.text, mark)) return undefined;
	// A row B settles it. Without one, a title such as "A1" must not pass for a row.
	if (next && (sides.left ? next.text.startsWith('b') : next.text.endsWith('b')) && !isProse(next.text, mark)) return sides;
	const alone = !next || isTitle(next.text, mark) || /^[\d ]+$/.test(next.text);
	return alone && line.text.includes(' ') && !strays(unlabelled(line, 0, sides).text, mark) ? sides : undefined;
}

/** The lines of a grid, and where each of its columns lies if numbers above it say so. */
interface Body {
	readonly lines: readonly Line[];
	readonly columns?: readonly number[];
}

/** The rows of a grid that has row letters, without them; undefined if it has none. */
function labelledBody(lines: readonly Line[], mark: RegExp): Body | undefined {
	const start = lines.findIndex((line, at) => sidesOf(line, lines[at + 1], mark));
	const sides = start < 0 ? undefined : sidesOf(lines[start], lines[start + 1], mark);
	// Rows of marks above it mean that the letter is a slip in a grid that has no letters.
	const isRow = ({ text }: Line): boolean => !strays(text, mark) && /[^\d -]/.test(text);
	if (!sides || lines.slice(0, start).some(isRow)) return undefined;
	const rows: Line[] = [];
	for (const line of lines.slice(start)) {
		const row = unlabelled(line, rows.length, sides);
		const bare = row.text === line.text;
		// The rows end at prose, or at a line with no letter that is a border, column numbers or a prompt.
		if (isProse(line.text, mark) || (bare && (!mark.test(line.text) || /^([-+=\d ]+$|>)/.test(line.text)))) break;
		rows.push(row);
	}
	const ruler = lines.slice(0, start).findLast(({ text }) => /\d/.test(text));
	if (!ruler || !/^[\d ]+$/.test(ruler.aligned)) return { lines: rows };
	const columns = [...ruler.aligned.matchAll(/\d+/g)].map((number) => number.index + number[0].length - 1);
	// Numbers that have lost their indent no longer stand over their columns.
	const inPlace = isRuler(ruler.text, columns.length) && (!sides.left || columns[0] > lines[start].aligned.indexOf('a'));
	return inPlace ? { lines: rows, columns } : { lines: rows };
}

/** The rows of a grid that has no row letters: what lies between its titles and its closing prose, less any column numbers. */
function plainBody(lines: readonly Line[], mark: RegExp, size: Partial<Size>): Body {
	const start = lines.findIndex(({ text }) => !isTitle(text, mark));
	if (start < 0) return { lines: [] };
	let rows = lines.slice(start);
	// Closing prose has no row after it. A lone letter, over and over, is more likely a row in the wrong marks.
	const lastRow = rows.findLastIndex(({ text }) => !strays(text, mark));
	const closes = ({ text }: Line, at: number): boolean =>
		isProse(text, mark) ||
		(!mark.test(text) && /^[-+=`~\d ]+$/.test(text)) ||
		(at >= (size.height ?? Infinity) && /\p{L}{3}/u.test(text) && new Set(text).size > 2);
	const end = rows.findIndex((line, at) => at > 0 && at > lastRow && closes(line, at));
	if (end >= 0) rows = rows.slice(0, end);
	const width = size.width ?? commonest(rows.map(({ text }) => marksIn(text, mark).length));
	// Digits that could be a row are column numbers only while the grid has rows to spare.
	const spare = ({ text }: Line): boolean =>
		isRuler(text, width) && (rows.length > (size.height ?? Infinity) || marksIn(text, mark).length !== width);
	while (rows.length > 1 && spare(rows[0])) rows = rows.slice(1);
	while (rows.length > 1 && spare(rows[rows.length - 1])) rows = rows.slice(0, -1);
	return { lines: rows };
}

/** A row's marks by the columns that they stand in, or undefined if one stands in none. */
function marksByColumn({ aligned }: Line, columns: readonly number[], mark: RegExp, blank: string): string[] | undefined {
	if (aligned.includes('\t')) return undefined;
	const marks = columns.map(() => blank);
	for (const { 0: found, index } of aligned.matchAll(new RegExp(mark, 'g'))) {
		const column = columns.findIndex((place) => place >= index && place < index + found.length);
		if (column < 0) return undefined;
		marks[column] = found;
	}
	return marks;
}

/** Reads a rectangle of marks, passing over titles, row letters, column numbers and closing prose. A size that is given must be met. */
export function readGrid(
	lines: readonly Line[],
	{ mark, allowed, blank }: Alphabet,
	size: Partial<Size> = {},
): Result<Row[], GridFileCode> {
	const { lines: body, columns } = labelledBody(lines, mark) ?? plainBody(lines, mark, size);
	if (body.length === 0) return refuse('no-grid', { allowed });
	// Where the blank's own mark is written, a missing cell is a slip.
	const hasBlanks = columns && blank !== undefined && !body.some(({ text }) => marksIn(text, mark).includes(blank));
	const rows: Row[] = [];
	for (const each of body) {
		const { number: line, text, gap } = each;
		const stray = strays(text, mark);
		if (stray) return refuse('bad-mark', { line, text: stray.split(' ')[0], allowed });
		if (gap) return refuse('empty-cell', { line });
		const marks = marksIn(text, mark);
		rows.push({
			line,
			marks: (hasBlanks && marks.length < columns.length && marksByColumn(each, columns, mark, blank)) || marks,
		});
	}
	const width = size.width ?? (hasBlanks ? columns.length : commonest(rows.map((row) => row.marks.length)));
	const odd = rows.find((row) => row.marks.length !== width);
	if (odd) return refuse('row-length', { line: odd.line, count: odd.marks.length, limit: width });
	if (size.height === undefined || rows.length === size.height) return ok(rows);
	return refuse('row-count', {
		line: rows[Math.min(size.height, rows.length - 1)].line,
		count: rows.length,
		limit: size.height,
	});
}

/** The value that occurs most often; the earliest of them on a tie. */
function commonest(values: readonly number[]): number {
	const counts = new Map<number, number>();
	for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1);
	return [...counts].reduce((best, entry) => (entry[1] > best[1] ? entry : best))[0];
}
