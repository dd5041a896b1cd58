// The built browser version, held in memory. An address is only ever looked up here, so none can reach another file.
import { createHash } from 'node:crypto';
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join, sep } from 'node:path';

/** One form of a file, and the entity tag that names its content. */
export interface SiteFile {
	readonly bytes: Uint8Array<ArrayBuffer>;
	readonly tag: string;
}

export interface Site {
	/** Every file, the compressed ones too, by its address. */
	readonly files: ReadonlyMap<string, SiteFile>;
	/** The content security policy. The page itself states it, for the sake of static hosts. */
	readonly policy: string;
}

/** Reads a built folder whole, so that a server goes on with one build even if the package is updated under it. */
export function readSite(folder: string): Site {
	const page = readFileSync(join(folder, 'index.html'), 'utf8');
	const policy = /"Content-Security-Policy"\s+content="([^"]+)"/.exec(page)?.[1];
	if (!policy) throw new Error(`no content security policy in ${join(folder, 'index.html')}`);
	const files = new Map<string, SiteFile>();
	for (const name of readdirSync(folder, { recursive: true, encoding: 'utf8' })) {
		if (!statSync(join(folder, name)).isFile()) continue;
		const bytes = readFileSync(join(folder, name));
		files.set(`/${name.replaceAll(sep, '/')}`, { bytes, tag: `"${createHash('sha256').update(bytes).digest('base64url')}"` });
	}
	return { files, policy };
}
