// The standings for a gradebook.
import { stringify } from 'csv-stringify/sync';
import type { Language } from '../../core/language.js';
import { type ArenaPlan, labelOf, programOf } from '../plan.js';
import { brokenText } from '../problems.js';
import type { Standing } from '../results.js';
import { words } from '../words.js';

/** Spreadsheets in Portuguese have a comma for the decimal point, and so a semicolon between cells. */
const MARKS = { en: { delimiter: ',', point: '.' }, pt: { delimiter: ';', point: ',' } };

/** A header, then a row for each player. No text can start a formula, whichever delimiter it is opened with. */
export function standingsCsv({ players }: ArenaPlan, standings: readonly Standing[], language: Language): string {
	const { delimiter, point } = MARKS[language];
	const rows = standings.map(({ player, rank, games, wins, rate, interval, contested, credit, forfeits, refusals }) => {
		const { submission, broken } = programOf(players[player]) ?? {};
		const figures = [
			rank,
			games,
			wins,
			rate,
			...interval,
			contested.wins / (contested.games || 1),
			credit?.mean,
			forfeits,
			refusals,
		];
		return [labelOf(players[player], language), ...figures, broken && brokenText(broken, language), submission];
	});
	// A spreadsheet that splits at the other delimiter does not heed quotes in the middle of what it takes for a cell.
	const defused = (text: string): string => text.replace(/(^\s+|[,;]\s*)(?=[=+\-@])/g, "$1'");
	return stringify([words[language].csv, ...rows], {
		delimiter,
		// Excel reads accents only after a byte-order mark.
		bom: true,
		record_delimiter: 'windows',
		escape_formulas: true,
		cast: { number: (value) => String(Number(value.toFixed(4))).replace('.', point), string: defused },
	});
}
