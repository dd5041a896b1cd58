// The report's page and its two assets, which the build puts beside the command.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { LeagueSummary } from '../../client/league.js';

const BUILT = join(__dirname, '..', 'report');

/** The files that the page loads, by their addresses, with their types. */
export const ASSETS: Readonly<Record<string, string>> = {
	'assets/report.js': 'text/javascript',
	'assets/report.css': 'text/css',
};

/** Data as it may stand in a script: no name or log can end the script, or pass for a tag. */
export function scriptJson(data: unknown): string {
	return JSON.stringify(data).replaceAll('<', '\\u003c');
}

/** The contents of one of the assets. */
export function assetAt(address: string): Buffer {
	return readFileSync(join(BUILT, address));
}

/** The page, with the standings inside it. */
export function pageOf(summary: LeagueSummary): string {
	return readFileSync(join(BUILT, 'index.html'), 'utf8').replace('"%league%"', () => scriptJson(summary));
}
