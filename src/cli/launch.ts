// The installed command. It runs the program from the bytecode that the build cached, which saves most of the start-up.
// Under another version of Node the cache is refused, and the same source is simply compiled.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Script } from 'node:vm';
import type { Launcher } from '../app/thinker.js';

/** Runs a bundle, from its bytecode if that is given, and gives its exports. */
function load<Exports>(name: string, cachedData?: Buffer): Exports {
	const filename = join(__dirname, name);
	const script = new Script(readFileSync(filename, 'utf8'), { filename, cachedData });
	const module = { exports: {} };
	script.runInThisContext()(require, module, filename, launcher);
	return module.exports as Exports;
}

// Cached code cannot `import()`, so what it loads late is loaded for it from here.
const launcher: Launcher = {
	pool: () => import('tinypool'),
	tasks: () => load('tasks.cjs'),
	worker: join(__dirname, 'worker.js'),
};

load('program.cjs', readFileSync(join(__dirname, 'program.cjs.cache')));
