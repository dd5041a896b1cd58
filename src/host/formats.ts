// The stored formats: games as text, and text as games. docs/files.md describes them.
import * as v from 'valibot';
import { isDate } from '../core/dates.js';
import type { History } from '../core/match.js';
import { PLAYERS } from '../core/players.js';
import { ok, type Result, refuse } from '../core/result.js';
import type { Outcome } from '../core/rules.js';
import { printable } from '../core/text.js';
import { parseAnyCase, withoutTitle } from './lenient-json.js';

/** The format of the saves and records that this release writes, and the newest that it reads. */
const FORMAT_VERSION = 5;

export const CountSchema = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
export const FlagsSchema = v.record(v.string(), v.union([v.string(), v.number(), v.boolean()]));
export const FiguresSchema = v.record(v.string(), v.number());
const WastedSchema = v.optional(v.array(CountSchema));
export const PlayersSchema = v.array(v.picklist(PLAYERS));
export const NamesSchema = v.array(v.nullable(v.string()));
export const DailyTrySchema = v.object({ date: v.pipe(v.string(), v.check(isDate)), first: v.boolean() });

const EntrySchema = v.object({
	move: v.pipe(v.string(), v.maxLength(1000)),
	at: v.optional(CountSchema),
	chance: v.optional(v.string()),
	seat: v.optional(CountSchema),
	wasted: v.optional(CountSchema),
	forfeit: v.optional(v.object({ reason: v.string(), detail: v.string() })),
});

/** The fields that every stored game has. */
const common = {
	game: v.string(),
	options: FlagsSchema,
	players: v.array(v.picklist([...PLAYERS, 'program'])),
	names: v.optional(NamesSchema),
	online: v.optional(v.literal(true)),
	seats: v.optional(v.array(CountSchema)),
	daily: v.optional(DailyTrySchema),
	source: v.optional(v.object({ format: v.string(), player: v.pipe(v.string(), v.transform(printable)) })),
	practice: v.boolean(),
	elapsed: CountSchema,
};

/** What a record and the first line of a save share. */
export const HistorySchema = v.object({
	...common,
	seed: CountSchema,
	deal: v.optional(v.string()),
	lessons: v.optional(v.array(v.string())),
	wasted: WastedSchema,
	moves: v.array(EntrySchema),
	undone: v.optional(v.array(EntrySchema)),
});

/** A later line of a save: a move, or the clock with the count of wasted moves. */
const LineSchema = v.union([EntrySchema, v.object({ elapsed: CountSchema, wasted: WastedSchema })]);

/** What the scores need of a record. */
export const SummarySchema = v.object({
	...common,
	finished: v.pipe(v.string(), v.toUpperCase()),
	winners: v.array(CountSchema),
	scores: v.array(v.nullable(v.number())),
	figures: v.optional(FiguresSchema),
});
export type Summary = v.InferOutput<typeof SummarySchema>;

/** The game in a save. `cut` says that its last line was cut off, as by a power cut or a full disk, and was left out. */
export interface Save {
	readonly history: History;
	readonly cut: boolean;
}

/**
 * Reads JSON of some shape, in any letter case unless `parse` is another reader. A versioned file must give a version, and one
 * that this release knows.
 */
export function parseJson<Schema extends v.GenericSchema>(
	schema: Schema,
	text: string,
	{ versioned = true, parse = parseAnyCase } = {},
): Result<v.InferOutput<Schema>> {
	let data: unknown;
	try {
		data = parse(text);
	} catch {
		return refuse('damaged');
	}
	if (!versioned) return check(schema, data);
	const version = (data as { version?: unknown } | null)?.version;
	if (typeof version !== 'number' || version < 1) return refuse('damaged', { name: 'version' });
	return version > FORMAT_VERSION ? refuse('newer-version', { count: version, limit: FORMAT_VERSION }) : check(schema, data);
}

/** Some data in the shape that it must have, or the field that does not fit. */
export function check<Schema extends v.GenericSchema>(schema: Schema, data: unknown): Result<v.InferOutput<Schema>> {
	const parsed = v.safeParse(schema, data, { abortEarly: true });
	return parsed.success ? ok(parsed.output) : refuse('damaged', { name: v.getDotPath(parsed.issues[0]) ?? undefined });
}

/** The game in a record. */
export function parseRecord(text: string): Result<History> {
	return parseJson(HistorySchema, withoutTitle(text));
}

/** The result in a record. */
export function parseSummary(text: string): Result<Summary> {
	return parseJson(SummarySchema, withoutTitle(text));
}

/** Reads a save: the whole game on its first line, then a line for each later move or clock reading. */
export function parseSave(text: string): Result<Save> {
	const lines = withoutTitle(text)
		.split('\n')
		.flatMap((line, at) => (line.trim() ? { line, number: at + 1 } : []));
	const head = parseJson(HistorySchema, lines[0]?.line ?? '');
	if (!head.ok) return head;
	const history = head.value;
	for (const { line, number } of lines.slice(1)) {
		const parsed = parseJson(LineSchema, line, { versioned: false });
		if (!parsed.ok) {
			const cut = !line.includes('}') && number === lines.at(-1)?.number;
			return cut ? ok({ history, cut }) : refuse('damaged', { line: number });
		}
		const event = parsed.value;
		if ('elapsed' in event) Object.assign(history, event);
		else {
			history.moves.push(event);
			// A new move ends any redo.
			history.undone = [];
		}
	}
	return ok({ history, cut: false });
}

/** The summary of a game that ended at `finished`, an ISO time. */
export function summarize(history: History, { winners, scores, figures, seatFigures }: Outcome, finished: string): Summary {
	const { game, options, players, names, online, seats, daily, source, practice, elapsed } = history;
	return {
		game,
		options,
		players: [...players],
		names: names && [...names],
		online,
		seats: seats && [...seats],
		daily,
		source,
		practice,
		elapsed,
		finished,
		winners: [...winners],
		scores: [...scores],
		figures: (seats && seatFigures?.[seats[0]]) ?? figures,
	};
}

/** The text of a record, a move to a line. */
export function formatRecord({ seed, deal, wasted, moves }: History, summary: Summary): string {
	const head = JSON.stringify({ version: FORMAT_VERSION, ...summary, seed, deal, wasted });
	return `${head.slice(0, -1)},\n"moves":[\n${moves.map((entry) => JSON.stringify(entry)).join(',\n')}\n]}\n`;
}

/** The text of a save that has the whole game on its first line. */
export function formatSave(history: History): string {
	return `${JSON.stringify({ version: FORMAT_VERSION, ...history })}\n`;
}

/** The line that adds a game's last move to its save. */
export function formatMoveLine({ moves }: History): string {
	return `${JSON.stringify(moves.at(-1))}\n`;
}

/** The line that brings a save's clock and its count of wasted moves up to date. */
export function formatClockLine({ elapsed, wasted }: History): string {
	return `${JSON.stringify({ elapsed, wasted })}\n`;
}
