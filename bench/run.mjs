// The benchmarks behind the manual's figures: npm run bench -- [SUITE...] [--scale 0.1] [--seed 1] [--only TEXT]
import { mkdtempSync, rmSync } from 'node:fs';
import { cpus, tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { closeAll } from '../harness/chromium.mjs';

const SUITES = [
	'speed',
	'storage',
	'mines',
	'naval',
	'skyliners',
	'puzzles',
	'progress',
	'replays',
	'web',
	'online',
	'rooms',
	'programs',
	'class',
	'windows',
];

const { values, positionals } = parseArgs({
	allowPositionals: true,
	options: {
		scale: { type: 'string', default: '1' },
		seed: { type: 'string', default: '1' },
		only: { type: 'string', default: '' },
	},
});
const settings = { seed: Number(values.seed), scaled: (count) => Math.ceil(count * Number(values.scale)) };
process.env.RECREIO_SCRATCH = mkdtempSync(join(tmpdir(), 'recreio-bench-'));
process.on('exit', () => rmSync(process.env.RECREIO_SCRATCH, { recursive: true, force: true }));
// A signal alone would end the run without that, and leave its servers behind.
for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => process.exit(1));

console.log(`Node ${process.version}, ${cpus().length} × ${cpus()[0].model}, seed ${settings.seed}`);
for (const suite of positionals.length > 0 ? positionals : SUITES) {
	if (!SUITES.includes(suite)) throw new Error(`no suite ${suite}; choose from ${SUITES.join(', ')}`);
	for (const [name, measure] of Object.entries((await import(`./${suite}.mjs`)).benchmarks)) {
		if (!name.includes(values.only)) continue;
		console.log(`\n${suite}: ${name}`);
		for (const line of [await measure(settings)].flat()) console.log(`  ${line}`);
	}
}
await closeAll();
process.exit();
