// The typed commands that belong to an online table, and the table in lines of text.
import { vacantSeats } from '../../client/table/seats.js';
import { LINE_WIDTH } from '../../core/grid.js';
import type { Language } from '../../core/language.js';
import { LEVEL_WORDS } from '../../core/players.js';
import { ok, type Result, refuse } from '../../core/result.js';
import { alignColumns, fold, meaningOf, wrap } from '../../core/text.js';
import type { Context } from '../context.js';
import type { JoinedTable } from '../online/joining.js';
import { seatText, words } from '../online/words.js';
import { commandOf, helpReply, type Reply } from './commands.js';

const COMMANDS = { computer: ['computador'], rematch: ['revanche'], table: ['mesa'] };

/** The table's own command that a line starts with, if any. */
export function tableCommandOf(line: string): keyof typeof COMMANDS | undefined {
	return meaningOf(fold(line).split(' ')[0], COMMANDS);
}

/** The seats, numbered as `computer` takes them, and how to fill one that is vacant. */
export function seatLines({ table }: JoinedTable, language: Language): string[] {
	const rows = table.state.seats.map((seat, at) => [`${at + 1}.`, seat.label, seatText(seat, language)]);
	const [vacant] = vacantSeats(table.state.seats);
	return [...alignColumns(rows), ...(vacant === undefined ? [] : [words[language].typeComputer(vacant + 1)])];
}

/** The link, on a line of its own so that it can be copied whole. */
export function linkLines({ link }: JoinedTable, language: Language): string[] {
	return [...wrap(words[language].invite, LINE_WIDTH), link];
}

/** Carries out `computer [SEAT] [LEVEL]`. Without a seat, it takes the first that is vacant. */
async function seatComputer({ table }: JoinedTable, line: string): Promise<Result<Reply>> {
	const given = fold(line).split(' ').slice(1);
	const number = /^\d+$/.test(given[0] ?? '') ? Number(given.shift()) : undefined;
	const level = given.length > 1 ? undefined : meaningOf(given[0] ?? 'normal', LEVEL_WORDS);
	if (!level) return refuse('unknown-command', { text: line });
	const seat = number === undefined ? vacantSeats(table.state.seats)[0] : number - 1;
	if (!table.state.table.maker) return refuse('not-maker');
	if (!table.state.seats[seat]) return refuse('seat-in-use');
	const answer = await table.send({ type: 'give-seat', seat, level });
	return answer.ok ? ok({}) : answer;
}

/** Carries out a line that needs no game, or gives undefined for any other. */
export function runTableCommand(
	{ language }: Context,
	joined: JoinedTable,
	line: string,
): Promise<Result<Reply>> | Result<Reply> | undefined {
	const command = tableCommandOf(line) ?? commandOf(line);
	if (command === 'quit') return ok({ quit: true });
	if (command === 'computer') return seatComputer(joined, line);
	if (command === 'rematch') return refuse('not-over');
	if (command === 'table') {
		const { seats, yours } = joined.table.state.table;
		const json = { table: { link: joined.link, seat: yours[0] ?? null, seats } };
		return ok({ lines: [...linkLines(joined, language), ...seatLines(joined, language)], json });
	}
	return command === 'help' ? ok(helpReply(joined.table.game, language, words[language])) : undefined;
}
