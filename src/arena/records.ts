// The folder that keeps a record of each game of an arena.
import { mkdirSync, mkdtempSync, rmdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { History } from '../core/match.js';
import { LONGEST_NAME } from '../core/names.js';
import type { Outcome } from '../core/rules.js';
import { formatRecord, summarize } from '../host/formats.js';
import { discard } from '../node/storage/drafts.js';
import { codeOf } from '../node/storage/files.js';
import { type ArenaPlan, nameOf } from './plan.js';
import type { Pairing } from './schedule.js';

/** The most bytes of a player's name in a record's. With four players that stays within the 255 that file systems allow. */
const NAME_BYTES = 54;

/** Makes a folder if need be, and throws the system's error unless it can be written in. Only trying tells for sure. */
export function prepareFolder(folder: string): void {
	mkdirSync(folder, { recursive: true });
	rmdirSync(mkdtempSync(join(folder, '.recreio-')));
}

/** A record's name without its ending: the game, its number and its players in seat order, such as `naval-007-mine-hard`. */
export function stemOf({ game, games, players }: ArenaPlan, { number, playerAt }: Pairing): string {
	const names = playerAt.map((player) => {
		const letters = [...nameOf(players[player]).replace(/[^\p{L}\p{N}-]/gu, '_')].slice(0, LONGEST_NAME);
		while (Buffer.byteLength(letters.join('')) > NAME_BYTES) letters.pop();
		return letters.join('');
	});
	return [game.id, String(number + 1).padStart(String(games).length, '0'), ...names].join('-');
}

/** The text of the record of a game that has just ended. */
export function recordText(history: History, outcome: Outcome): string {
	return formatRecord(history, summarize(history, outcome, new Date().toISOString()));
}

/** Writes a game's record and gives its path. A file that is there already stays, and the new one takes a number. */
export function keepRecord(folder: string, plan: ArenaPlan, pairing: Pairing, history: History, outcome: Outcome): string {
	const text = recordText(history, outcome);
	for (let copy = 1; ; copy++) {
		const path = join(folder, `${stemOf(plan, pairing)}${copy > 1 ? `.${copy}` : ''}.json`);
		try {
			writeFileSync(path, text, { flag: 'wx' });
			return path;
		} catch (error) {
			if (codeOf(error) === 'EEXIST') continue;
			discard(path);
			throw error;
		}
	}
}
