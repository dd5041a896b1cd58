// ZIP archives of games. fflate writes them. Its readers check no checksum, so the directory is read here.
import { Inflate, strToU8, ZipPassThrough, zipSync } from 'fflate';

/** A file in an archive. */
export interface Packed {
	readonly name: string;
	readonly text: string;
}

/** A file in an archive that is being read. Its bytes are undefined once they pass the limit. */
export interface Unpacked {
	readonly name: string;
	bytes(limit: number): Promise<Uint8Array | undefined>;
}

/** The most files that an archive can list. */
export const MOST_FILES = 0xffff;

/** What starts a file, its line in the directory, and the end of the archive; and the fixed size of each. */
const FILE = { mark: 0x04034b50, size: 30 };
const LINE = { mark: 0x02014b50, size: 46 };
const END = { mark: 0x06054b50, size: 22 };

/** The two methods of packing. */
const STORED = 0;
const DEFLATED = 8;

/** How many packed bytes are expanded before the limit is looked at again. They can grow a thousand times. */
const SLICE = 16_384;

/** The checksum of a file, which fflate works out for whatever passes through it. */
function crc32(bytes: Uint8Array): number {
	const file = new ZipPassThrough('');
	file.ondata = (): void => {};
	file.push(bytes, true);
	return file.crc;
}

/** An archive of some files. They are not compressed, which would hold up the page. */
export function zip(files: readonly Packed[]): Blob {
	const contents = Object.fromEntries(files.map(({ name, text }) => [name, strToU8(text)]));
	return new Blob([zipSync(contents, { level: 0 })], { type: 'application/zip' });
}

/** A file's own bytes, unless there are more than `limit`. The size that the archive claims is not believed. */
function expand(data: Uint8Array, method: number, limit: number): Uint8Array | undefined {
	if (method !== STORED && method !== DEFLATED) throw new RangeError(`unknown method ${method}`);
	if (data.length > limit) return undefined;
	if (method === STORED) return data;
	const chunks: Uint8Array[] = [];
	let size = 0;
	// The browser's own DecompressionStream came only with Safari 16.4.
	const inflater = new Inflate((chunk) => {
		chunks.push(chunk);
		size += chunk.length;
	});
	for (let at = 0; at < data.length && size <= limit; at += SLICE)
		inflater.push(data.subarray(at, at + SLICE), at + SLICE >= data.length);
	if (size > limit) return undefined;
	const bytes = new Uint8Array(size);
	for (const chunk of chunks.reverse()) {
		size -= chunk.length;
		bytes.set(chunk, size);
	}
	return bytes;
}

/** The files of an archive. It throws if the archive is broken, and so does a broken file when it is read. */
export function unzip(archive: ArrayBuffer): Unpacked[] {
	const view = new DataView(archive);
	const short = (at: number): number => view.getUint16(at, true);
	const long = (at: number): number => view.getUint32(at, true);
	let end = archive.byteLength - END.size;
	// A comment may follow the end.
	while (long(end) !== END.mark) end--;
	let next = long(end + 16);
	return Array.from({ length: short(end + 10) }, () => {
		const line = next;
		if (long(line) !== LINE.mark) throw new RangeError('broken directory');
		next += LINE.size + short(line + 28) + short(line + 30) + short(line + 32);
		const [method, crc, size, file] = [short(line + 10), long(line + 16), long(line + 20), long(line + 42)];
		return {
			name: new TextDecoder().decode(new Uint8Array(archive, line + LINE.size, short(line + 28))),
			async bytes(limit) {
				const start = file + FILE.size + short(file + 26) + short(file + 28);
				const bytes = expand(new Uint8Array(archive, start, size), method, limit);
				if (bytes && crc32(bytes) >>> 0 !== crc) throw new RangeError('wrong checksum');
				return bytes;
			},
		};
	});
}
