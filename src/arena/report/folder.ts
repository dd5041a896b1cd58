// A report's folder. The journal and the records grow as games end, and everything else is made from them.
import { appendFileSync, existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { DATA_CALLBACK, DATA_FILES, type LeagueGame } from '../../client/league.js';
import type { Language } from '../../core/language.js';
import { parseRecord } from '../../host/formats.js';
import { readStored } from '../../node/storage/files.js';
import { pairingsOf } from '../arena.js';
import type { ArenaPlan } from '../plan.js';
import { recordText, stemOf } from '../records.js';
import type { ArenaResults, FinishedGame } from '../results.js';
import type { Pairing } from '../schedule.js';
import { standingsCsv } from './csv.js';
import { Journal } from './journal.js';
import { ASSETS, assetAt, pageOf, scriptJson } from './page.js';
import { leagueGame, leagueResult, leagueSummary, playerDetails, RecentGames } from './summary.js';

export const INDEX_FILE = 'index.html';
export const CSV_FILE = 'standings.csv';
const [RECORDS, DATA] = ['records', 'data'];

/** A file in a folder that a new report would overwrite, if there is one. */
export function fileInTheWay(folder: string): string | undefined {
	return [INDEX_FILE, CSV_FILE].find((name) => existsSync(join(folder, name)));
}

export class ReportFolder {
	private readonly journal: Journal;

	/** The report of a league, in a folder whose journal has been begun. Whatever cannot be written throws the system's error. */
	constructor(
		readonly path: string,
		private readonly plan: ArenaPlan,
		private readonly results: ArenaResults,
	) {
		this.journal = new Journal(path);
		for (const inner of [RECORDS, DATA, 'assets']) mkdirSync(join(path, inner), { recursive: true });
	}

	/** Counts the games of earlier runs, and gives their numbers. */
	async recall(): Promise<Set<number>> {
		const played = new Set<number>();
		for await (const entry of this.journal.entries(this.plan, played)) this.results.add(entry, entry, this.recordPath(entry));
		return played;
	}

	/** Counts a game and keeps it. Its record comes first: a game that is not in the journal is played again, and overwrites it. */
	add(pairing: Pairing, finished: FinishedGame): void {
		const { history, outcome } = finished;
		const record = this.recordPath(pairing);
		if (history) writeFileSync(record, recordText(history, outcome));
		this.results.add(pairing, finished, record);
		this.journal.append({ ...pairing, ...this.results.essentials(pairing, finished) });
	}

	/** Writes the pages and the spreadsheet, and gives the latest games. The games pass through memory a file at a time. */
	async write(language: Language): Promise<RecentGames> {
		const { plan, results } = this;
		const standings = results.standings();
		const recent = this.writeGames();
		await this.writeResults(language);
		for (const own of standings) this.writeData(DATA_FILES.player(own.player), playerDetails(plan, standings, own, language));
		for (const address of Object.keys(ASSETS)) writeFileSync(join(this.path, address), assetAt(address));
		writeFileSync(join(this.path, INDEX_FILE), pageOf(leagueSummary(plan, results, recent, language)));
		// This comes last, since Windows refuses it while a spreadsheet has the file open.
		writeFileSync(join(this.path, CSV_FILE), standingsCsv(plan, standings, language));
		return recent;
	}

	/** Where a game's record is. */
	private recordPath(pairing: Pairing): string {
		return join(this.path, RECORDS, `${stemOf(this.plan, pairing)}.json`);
	}

	/** Where a data file is. */
	private dataPath(name: string): string {
		return join(this.path, DATA, `${name}.js`);
	}

	/** Writes a data file. */
	private writeData(name: string, data: unknown): void {
		writeFileSync(this.dataPath(name), `${DATA_CALLBACK}("${name}",${scriptJson(data)});\n`);
	}

	/** Writes every game that has its record, and gives the latest. */
	private writeGames(): RecentGames {
		const recent = new RecentGames();
		let [found, games]: [number, LeagueGame[]] = [0, []];
		for (const pairing of pairingsOf(this.plan)) {
			const text = readStored(this.recordPath(pairing));
			const history = text.ok ? parseRecord(text.value) : text;
			if (history.ok) {
				games.push(leagueGame(pairing, history.value));
				recent.add(games[games.length - 1]);
				found++;
			}
			const name = DATA_FILES.games(pairing.number + 1);
			if (name === DATA_FILES.games(pairing.number + 2) && pairing.number + 1 < this.plan.games) continue;
			// A league that was stopped has no records from some game on.
			if (games.length === 0 && found >= this.results.games) break;
			this.writeData(name, games);
			games = [];
		}
		return recent;
	}

	/** Writes how every game went, a line at a time. */
	private async writeResults(language: Language): Promise<void> {
		const path = this.dataPath(DATA_FILES.results);
		writeFileSync(path, `${DATA_CALLBACK}("${DATA_FILES.results}",[\n`);
		for await (const entry of this.journal.entries(this.plan))
			appendFileSync(path, `${scriptJson(leagueResult(this.plan, entry, language))},\n`);
		appendFileSync(path, ']);\n');
	}
}
