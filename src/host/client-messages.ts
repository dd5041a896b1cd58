// What a client may send. The server does not trust it, and checks it with the schemas that its types come from.
import * as v from 'valibot';
import { LEVELS, PLAYERS } from '../core/players.js';
import { ok, type Result, refuse } from '../core/result.js';
import { CountSchema } from './formats.js';
import { type DeepReadonly, PROTOCOL_VERSION, TABLE_ID, TOKEN, TURN_TIME } from './protocol.js';

/** A refusal may quote any of these texts, and must stay short enough for a client to accept. */
const Word = v.pipe(v.string(), v.maxLength(200));
const MoveText = v.pipe(v.string(), v.maxLength(1000));

/** More than any game seats. The game's own check then says how many it does. */
const MOST_SEATS = 32;

/** What a table is made from. */
const TableChoicesSchema = v.object({
	/** The game as it is chosen, such as `mines`, and its flags as they were given. */
	game: Word,
	options: v.record(Word, v.union([Word, v.pipe(v.number(), v.finite()), v.boolean()])),
	players: v.pipe(v.array(v.picklist([...PLAYERS, 'friend'])), v.maxLength(MOST_SEATS)),
	/** The names of the people at the maker's device, by seat. */
	names: v.optional(v.pipe(v.array(v.nullable(Word)), v.maxLength(MOST_SEATS))),
	turnTime: v.optional(v.pipe(CountSchema, v.minValue(TURN_TIME.min), v.maxValue(TURN_TIME.max))),
});
export type TableChoices = DeepReadonly<v.InferOutput<typeof TableChoicesSchema>>;

/** Who is to sit in a seat: a person at the device that makes the table, a friend who will come, or a computer. */
export type SeatChoice = TableChoices['players'][number];

const hello = {
	version: v.literal(PROTOCOL_VERSION),
	token: v.pipe(v.string(), v.regex(TOKEN)),
	/** Whether later updates are to come as changes. */
	patches: v.optional(v.boolean()),
};

const MessageSchema = v.variant('type', [
	v.object({ type: v.literal('move'), id: CountSchema, move: MoveText, ply: CountSchema }),
	v.object({ type: v.literal('ping') }),
	v.object({ type: v.literal('create'), ...hello, ...TableChoicesSchema.entries }),
	v.object({ type: v.literal('join'), ...hello, table: v.pipe(v.string(), v.regex(TABLE_ID)), name: v.optional(Word) }),
	v.object({ type: v.literal('resign'), id: CountSchema }),
	// The maker gives an empty seat, or one whose person is not connected, to a computer.
	v.object({ type: v.literal('seat'), id: CountSchema, seat: CountSchema, level: v.picklist(LEVELS) }),
	// Once the game is over, this makes the next table with the same people in the same seats, unless somebody has.
	v.object({ type: v.literal('rematch'), id: CountSchema }),
]);
export type ClientMessage = DeepReadonly<v.InferOutput<typeof MessageSchema>>;

/**
 * The first message on a connection, which makes a table or comes to one. The client makes up its token, so sending either
 * again is harmless: the same token finds the same table, and the same seats.
 */
export type Hello = Extract<ClientMessage, { token: string }>;

/** What a client may ask at its table, before it is given the `id` that its answer repeats. Each is harmless to send again. */
export type TableRequest = WithoutId<ClientMessage>;
type WithoutId<Message> = Message extends { id: number } ? Omit<Message, 'id'> : never;

const JsonSchema = v.pipe(v.string(), v.parseJson());
const MessageTextSchema = v.pipe(JsonSchema, MessageSchema);

/** Another version may have any shape, so its number is all that is read. */
const OtherVersionSchema = v.pipe(JsonSchema, v.object({ version: v.pipe(v.number(), v.notValue(PROTOCOL_VERSION)) }));

/** A message from a client, with no field but those of its type. */
export function parseClientMessage(text: string): Result<ClientMessage> {
	const parsed = v.safeParse(MessageTextSchema, text, { abortEarly: true });
	if (parsed.success) return ok(parsed.output);
	if (v.is(OtherVersionSchema, text)) return refuse('other-protocol');
	const field = parsed.issues[0].path?.[0].key;
	return refuse('bad-message', typeof field === 'string' ? { name: field } : {});
}
