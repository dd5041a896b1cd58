import { type Flags, flagOf, type OptionSpec } from '../core/options.js';
import { ok, type Result } from '../core/result.js';
import { readBytes } from './storage/files.js';

/** Flags with each one that names a file replaced by the file's bytes. Where there is no such file, the text stays as it is. */
export function withSources(specs: readonly OptionSpec[], flags: Flags): Result<Flags> {
	let read = flags;
	for (const { name, kind } of specs) {
		const path = flagOf(flags, { name });
		if (kind !== 'source' || typeof path !== 'string') continue;
		const bytes = readBytes(path);
		if (bytes.ok) read = { ...read, [name]: bytes.value };
		else if (bytes.refusal.code !== 'no-file') return bytes;
	}
	return ok(read);
}
