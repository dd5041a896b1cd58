import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** Gives the whole run one temporary folder, and removes it afterwards. */
export default function setup() {
	process.env.RECREIO_SCRATCH = mkdtempSync(join(tmpdir(), 'recreio-test-'));
	return () => rmSync(process.env.RECREIO_SCRATCH, { recursive: true, force: true });
}
