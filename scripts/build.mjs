// Builds dist/: the command, its worker, the library with its types, and the licences of what is bundled.
import { execFileSync } from 'node:child_process';
import { chmodSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { build } from 'esbuild';

const manifest = JSON.parse(readFileSync('package.json', 'utf8'));
const shared = {
	bundle: true,
	minifySyntax: true,
	platform: 'node',
	target: 'node20',
	external: ['tinypool'],
	metafile: true,
	logLevel: 'warning',
};

/** The licence of each package whose code went into the bundles. */
function notices(results) {
	const inputs = results.flatMap((result) => Object.keys(result.metafile.inputs));
	const names = new Set(inputs.flatMap((path) => /node_modules\/((?:@[^/]+\/)?[^/]+)/.exec(path)?.[1] ?? []));
	return [...names].sort().map((name) => {
		const file = readdirSync(`node_modules/${name}`).find((entry) => /^licen[cs]e/i.test(entry));
		return `${name}\n\n${readFileSync(`node_modules/${name}/${file}`, 'utf8')}`;
	});
}

/** Builds a bundle for the launcher. Each `import()` inside it still runs only when it is reached. */
function buildBundle(entry, outfile, external) {
	return build({
		...shared,
		entryPoints: [entry],
		outfile,
		external,
		format: 'cjs',
		minify: true,
		banner: { js: '(function (require, module, __filename, launcher) {' },
		footer: { js: '})' },
		define: { 'import.meta.url': '__filename', VERSION: JSON.stringify(manifest.version) },
	});
}

rmSync('dist', { recursive: true, force: true });
const results = await Promise.all([
	// The program never thinks by itself, so the games' brains are left to the tasks.
	buildBundle('src/cli/main.ts', 'dist/program.cjs', ['*/brain.js']),
	buildBundle('src/app/tasks.ts', 'dist/tasks.cjs', []),
	build({
		...shared,
		entryPoints: ['src/cli/launch.ts'],
		outfile: 'dist/recreio.cjs',
		format: 'cjs',
		banner: { js: '#!/usr/bin/env node' },
	}),
	build({ ...shared, entryPoints: { index: 'src/index.ts', worker: 'src/app/worker.ts' }, outdir: 'dist', format: 'esm' }),
]);
execFileSync(process.execPath, ['scripts/cache.mjs'], { stdio: ['ignore', 'ignore', 2] });
chmodSync('dist/recreio.cjs', 0o755);
writeFileSync('dist/THIRD-PARTY.txt', notices(results).join('\n\n'));
execFileSync(process.execPath, ['node_modules/typescript/bin/tsc', '-p', 'tsconfig.types.json'], { stdio: ['ignore', 2, 2] });
