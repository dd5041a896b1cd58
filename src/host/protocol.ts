// The constants of the table protocol: versioned JSON over a WebSocket, which docs/protocol.md describes. Its messages are in
// client-messages.ts and server-messages.ts, so that a start which needs only a constant loads no schema.

export const PROTOCOL_VERSION = 1;

/** Where the WebSocket is, relative to the address of the browser version. */
export const SOCKET_PATH = 'tables';

/** A table's id and a seat's token: random, in lower-case letters and digits, so that any file or address can hold them. */
export const TABLE_ID = /^[a-z0-9]{26}$/;
export const TOKEN = /^[a-z0-9]{32,64}$/;

/** Thirty-two letters and digits, so that each stands for five random bits. */
const ALPHABET = 'abcdefghijklmnopqrstuvwxyz234567';

/** An id or a token, with a character for each of some random bytes. */
export function randomName(bytes: Uint8Array): string {
	return Array.from(bytes, (byte) => ALPHABET[byte % ALPHABET.length]).join('');
}

/** How many characters a new token has. */
export const TOKEN_LENGTH = 32;

/** The shortest and the longest time for a turn, in seconds. */
export const TURN_TIME = { min: 1, max: 7 * 24 * 3600 };

/** A message's type as its schema gives it, made read-only at every depth. */
export type DeepReadonly<Value> = Value extends object ? { readonly [Key in keyof Value]: DeepReadonly<Value[Key]> } : Value;

/** The link to a table, given the address of its server's browser version. */
export function linkTo(base: string, table: string): string {
	return `${base}#/table/${table}`;
}
