// The table of how each player did against each other, in 80 columns.
import { rowName } from '../core/grid.js';
import type { Language } from '../core/language.js';
import { chunk } from '../core/lists.js';
import { fitText, padText, textWidth } from '../core/text-width.js';
import { shortName } from './plan.js';
import type { Standing } from './results.js';
import { words } from './words.js';

/** The most columns for a row's label, and for its cells. With more players than fit, the table goes on below. */
const LABEL_WIDTH = 19;
const CELLS_WIDTH = 60;

/** The columns of a cell, and of a narrow one, in which 100 would touch its neighbour and so has a mark. */
const WIDE = 5;
const NARROW = 3;
const ALWAYS = '++';

/** The table for some standings, given each one's name. A column goes by the letter of its player's row, since ranks may be shared. */
export function headToHeadLines(standings: readonly Standing[], names: readonly string[], language: Language): string[] {
	const letters = rowName(names.length - 1).length;
	const labels = names.map((name, at) => `${rowName(at).padEnd(letters)} ${shortName(name, names.toSpliced(at, 1))}`);
	const narrow = standings.length * WIDE > CELLS_WIDTH && standings.length < 100;
	const width = narrow ? NARROW : WIDE;
	const margin = Math.min(LABEL_WIDTH, Math.max(...labels.map(textWidth)));
	const line = (label: string, cells: readonly string[]): string =>
		(padText(fitText(label, margin), margin) + cells.map((cell) => cell.padStart(width)).join('')).trimEnd();
	const cell = ({ player, met, ahead }: Standing, rival: number): string => {
		if (met[rival] === 0) return rival === player ? '-' : '';
		const rate = Math.round((100 * ahead[rival]) / met[rival]);
		return narrow && rate === 100 ? ALWAYS : String(rate);
	};
	const blocks = chunk([...standings.entries()], CELLS_WIDTH / width).flatMap((columns) => {
		const heads = columns.map(([at]) => rowName(at));
		const cellsOf = (standing: Standing): string[] => columns.map(([, rival]) => cell(standing, rival.player));
		return [line('', heads), ...standings.map((standing, at) => line(labels[at], cellsOf(standing)))];
	});
	const { headToHead, always } = words[language];
	return ['', headToHead, ...blocks, ...(blocks.some((row) => row.includes(ALWAYS)) ? [always(ALWAYS)] : [])];
}
