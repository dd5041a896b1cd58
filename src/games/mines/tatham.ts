// Game IDs of Simon Tatham's Mines, and the bitmap in hex that they and our records hold a layout in.
import { sha1 } from '@noble/hashes/legacy.js';
import { bytesToHex, hexToBytes, utf8ToBytes } from '@noble/hashes/utils.js';
import { range } from '../../core/lists.js';
import { ok, type Result, refuse } from '../../core/result.js';
import type { FixedField, Layout } from './field.js';

/** `WxH:x,y,m<hex>`. Tatham may give one side for a square, and parameters after the size; a board of ours may have no start. */
const ID = /^(\d{1,4})(?:x(\d{1,4}))?(?:[a-wyz][a-z\d]*)?:(?:(\d+),(\d+),)?([mu]?)([\da-f]+)$/;

/** An ID from before the first click: a size alone, a random seed, or the state of the generator. */
const UNPLAYED_ID = /^[^:#]+(#|:r\d|$)/;

const SHA1_BYTES = 20;

/** A layout as a bitmap, row by row, high bit first. */
function toBitmap(layout: Layout): Uint8Array {
	const bytes = new Uint8Array(Math.ceil(layout.length / 8));
	for (let cell = 0; cell < layout.length; cell++) bytes[cell >> 3] |= layout[cell] << (7 - (cell & 7));
	return bytes;
}

/** Masks or unmasks a bitmap of so many cells in place: each half is XORed with a hash stream of the other. */
function mask(bytes: Uint8Array, cells: number, direction: 'on' | 'off'): void {
	const halves = [bytes.subarray(0, bytes.length >> 1), bytes.subarray(bytes.length >> 1)];
	for (const side of direction === 'on' ? [0, 1] : [1, 0]) {
		const [target, key] = [halves[side], halves[1 - side]];
		for (let block = 0; block * SHA1_BYTES < target.length; block++) {
			const stream = sha1
				.create()
				.update(key)
				.update(utf8ToBytes(String(block)))
				.digest();
			const part = target.subarray(block * SHA1_BYTES, (block + 1) * SHA1_BYTES);
			for (let at = 0; at < part.length; at++) part[at] ^= stream[at];
		}
		bytes[bytes.length - 1] &= 0xff << (bytes.length * 8 - cells);
	}
}

/** A layout in hex, a digit for every four cells. */
export function toHex(layout: Layout, masked = false): string {
	const bytes = toBitmap(layout);
	if (masked) mask(bytes, layout.length, 'on');
	return bytesToHex(bytes).slice(0, Math.ceil(layout.length / 4));
}

/** The layout of so many cells that some hex holds, or undefined if it is not the right hex for them. */
export function fromHex(hex: string, cells: number, masked = false): Layout | undefined {
	if (hex.length !== Math.ceil(cells / 4) || !/^[\da-f]+$/.test(hex)) return undefined;
	const bytes = hexToBytes(hex.length % 2 ? `${hex}0` : hex);
	if (masked) mask(bytes, cells, 'off');
	return range(cells).map((cell) => (bytes[cell >> 3] >> (7 - (cell & 7))) & 1);
}

/** A board as an ID. */
export function formatId({ width, height, layout, start }: FixedField, masked: boolean): string {
	const place = start === undefined ? '' : `${start % width},${Math.floor(start / width)},`;
	return `${width}x${height}:${place}${masked ? 'm' : 'u'}${toHex(layout, masked)}`;
}

/** Whether some text is meant as an ID. */
export function looksLikeId(text: string): boolean {
	return /^\s*"?\d+( ?x ?\d+[a-z\d]* ?[:#]|(n\d[a-z\d]*)?(#\d|: ?([mur][\da-f]|\d+[,;\t]))|(x\d+)?n\d+\s*$)/i.test(text);
}

/** Reads an ID, whose two commas a spreadsheet may have turned into other separators. */
export function parseId(text: string): Result<FixedField, 'bad-id' | 'id-without-layout' | 'id-length' | 'bad-start'> {
	const plain = text.toLowerCase().replace(/^[\s",;]+|[\s",;]+$/g, '');
	const parts = ID.exec(plain.replace(/ ?([x:]) ?/g, '$1').replace(/[\s",;]+/g, ','));
	if (!parts) return refuse(UNPLAYED_ID.test(plain) ? 'id-without-layout' : 'bad-id');
	const [width, height, x, y] = [parts[1], parts[2] ?? parts[1], parts[3], parts[4]].map(Number);
	const layout = fromHex(parts[6], width * height, parts[5] === 'm');
	if (!layout) return refuse('id-length', { count: parts[6].length, limit: Math.ceil((width * height) / 4) });
	if (parts[3] === undefined) return ok({ width, height, layout });
	const start = y * width + x;
	return x < width && y < height && !layout[start]
		? ok({ width, height, layout, start })
		: refuse('bad-start', { text: `${x},${y}` });
}
