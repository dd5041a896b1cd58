// The stored formats, and text as games, however an editor has saved it. docs/files.md describes them.
import * as v from 'valibot';
import type { History } from '../core/match.js';
import { PLAYERS } from '../core/players.js';
import { ok, type Result, refuse } from '../core/result.js';
import { normalize, parseData } from './stored-text.js';

export const CountSchema = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
export const FlagsSchema = v.record(v.string(), v.union([v.string(), v.number(), v.boolean()]));
export const PlayersSchema = v.array(v.picklist(PLAYERS));
export const NamesSchema = v.array(v.nullable(v.string()));

const EntrySchema = v.object({
	move: v.pipe(v.string(), v.maxLength(1000)),
	at: v.optional(CountSchema),
	chance: v.optional(v.string()),
	seat: v.optional(CountSchema),
});

/** The fields that every stored game has. */
const common = {
	game: v.string(),
	options: FlagsSchema,
	players: v.array(v.picklist([...PLAYERS, 'program'])),
	names: v.optional(NamesSchema),
	online: v.optional(v.literal(true)),
	seats: v.optional(v.array(CountSchema)),
	practice: v.boolean(),
	elapsed: CountSchema,
};

/** What a record and the first line of a save share. */
export const HistorySchema = v.object({
	...common,
	seed: CountSchema,
	deal: v.optional(v.string()),
	lessons: v.optional(v.array(v.string())),
	moves: v.array(EntrySchema),
	undone: v.optional(v.array(EntrySchema)),
});

/** A later line of a save: a move or the clock. */
const LineSchema = v.union([EntrySchema, v.object({ elapsed: CountSchema })]);

/** What the scores need of a record. */
export const SummarySchema = v.object({
	...common,
	finished: v.pipe(v.string(), v.toUpperCase()),
	winners: v.array(CountSchema),
	scores: v.array(v.nullable(v.number())),
	figures: v.optional(v.record(v.string(), v.number())),
});
export type Summary = v.InferOutput<typeof SummarySchema>;

/** The game in a save. `cut` says that its last line was cut off, as by a power cut or a full disk, and was left out. */
export interface Save {
	readonly history: History;
	readonly cut: boolean;
}

/** Reads normalized JSON of some shape, with `versioned` as for `parseData`. */
export function parseJson<Schema extends v.GenericSchema>(
	schema: Schema,
	text: string,
	versioned = true,
): Result<v.InferOutput<Schema>> {
	const data = parseData(text, versioned);
	return data.ok ? check(schema, data.value) : data;
}

/** Some data in the shape that it must have, or the field that does not fit. */
export function check<Schema extends v.GenericSchema>(schema: Schema, data: unknown): Result<v.InferOutput<Schema>> {
	const parsed = v.safeParse(schema, data, { abortEarly: true });
	return parsed.success ? ok(parsed.output) : refuse('damaged', { name: v.getDotPath(parsed.issues[0]) ?? undefined });
}

/** The game in a record. */
export function parseRecord(text: string): Result<History> {
	return parseJson(HistorySchema, normalize(text));
}

/** The result in a record. */
export function parseSummary(text: string): Result<Summary> {
	return parseJson(SummarySchema, normalize(text));
}

/** Reads a save: the whole game on its first line, then a line for each later move or clock reading. */
export function parseSave(text: string): Result<Save> {
	const lines = normalize(text)
		.split('\n')
		.flatMap((line, at) => (line.trim() ? { line, number: at + 1 } : []));
	const head = parseJson(HistorySchema, lines[0]?.line ?? '');
	if (!head.ok) return head;
	const history = head.value;
	for (const { line, number } of lines.slice(1)) {
		const parsed = parseJson(LineSchema, line, false);
		if (!parsed.ok) {
			const cut = !line.includes('}') && number === lines.at(-1)?.number;
			return cut ? ok({ history, cut }) : refuse('damaged', { line: number });
		}
		const event = parsed.value;
		if ('elapsed' in event) history.elapsed = event.elapsed;
		else {
			history.moves.push(event);
			// A new move ends any redo.
			history.undone = [];
		}
	}
	return ok({ history, cut: false });
}
