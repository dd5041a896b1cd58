// Saves the bytecode of the built program, after a short game of each kind on a make-believe terminal has compiled what starting needs.
// Caching every function instead makes the cache so large that reading it costs more than it saves.
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { PassThrough } from 'node:stream';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { Script } from 'node:vm';

/** The command lines that are rehearsed, and the keys pressed in each. */
const REHEARSALS = [
	[[], 'j'],
	[['mines'], '\x1b[Cx '],
	[['naval'], ''],
	[['skyliners'], 'l'],
];

const home = mkdtempSync(join(tmpdir(), 'recreio-build-'));
const script = new Script(readFileSync('dist/program.cjs', 'utf8'), { filename: 'recreio' });
const required = createRequire(import.meta.url);
Object.assign(process.env, { RECREIO_HOME: home, TERM: 'xterm-256color', LC_ALL: 'C.UTF-8' });
process.setMaxListeners(0);
process.stdout.write = () => true;

for (const [args, keys] of REHEARSALS) {
	const stdin = Object.assign(new PassThrough(), { setRawMode() {} });
	Object.defineProperty(process, 'stdin', { value: stdin, configurable: true });
	process.argv = ['node', 'recreio', ...args];
	// Loading the workers is left waiting, since no start needs them.
	const launcher = { pool: () => new Promise(() => {}) };
	script.runInThisContext()((name) => (name === 'node:tty' ? { isatty: () => true } : required(name)), '', launcher);
	await nextTurn();
	stdin.write(keys);
	await nextTurn();
}
writeFileSync('dist/program.cjs.cache', script.createCachedData());
process.on('exit', () => rmSync(home, { recursive: true }));
process.exit();
