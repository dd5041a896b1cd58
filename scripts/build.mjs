// Builds dist/: the command, its worker, the browser version, a report's page, the library with its types, and the licences of what is bundled.
import { execFileSync } from 'node:child_process';
import { chmodSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { buildReport, buildWeb } from './build-web.mjs';
import { bundle } from './bundle.mjs';

const manifest = JSON.parse(readFileSync('package.json', 'utf8'));
const oldestNode = /\d+\.\d+/.exec(manifest.engines.node)[0];

/** The packages that are installed beside the program. pg asks for `pg-native` only when told to use it, which it never is. */
const UNBUNDLED = [...Object.keys({ ...manifest.dependencies, ...manifest.optionalDependencies }), 'pg-native'];

/** The installed command, in syntax that any Node can read, so that one which is too old can be told so. */
function buildLauncher() {
	return bundle('src/cli/launch.ts', {
		platform: 'node',
		target: 'es2015',
		constants: { OLDEST_NODE: oldestNode },
		external: ['./command/main.cjs'],
		output: { file: 'dist/recreio.cjs', format: 'cjs', comments: false, postBanner: '#!/usr/bin/env node' },
	});
}

/** A path with forward slashes, on any system. */
const slashed = (path) => path.replaceAll('\\', '/');

/**
 * The modules that nearly every start needs: those beside the games' folders or the boards', the full screen's loop, and
 * `core`, less its readers of files.
 */
const SHARED = /src\/(games|terminal\/boards|core(?!.*file))\/[^/]+$|fullscreen\/(run|play)\.ts$/;

/**
 * An entry point of src/cli, with a file for each `import()`, so that a command compiles only the parts that it reaches. Each file
 * costs time to find and open, so the entry takes the shared modules in, and `gameFiles` gathers each game's by its folder.
 */
function buildProgram(entry, gameFiles) {
	const input = `src/cli/${entry}.ts`;
	const groups = [
		{ name: 'common', test: (path) => slashed(path).endsWith(input) || SHARED.test(slashed(path)) },
		{ name: (path) => gameFiles.exec(slashed(path))?.[1], debugName: 'games' },
	];
	return bundle(input, {
		platform: 'node',
		target: `node${oldestNode}`,
		constants: { VERSION: manifest.version },
		external: (name) => UNBUNDLED.includes(name.split('/')[0]),
		output: {
			dir: 'dist/command',
			// Node starts CommonJS sooner than ES modules. The source is modules, which are always strict.
			format: 'cjs',
			strict: true,
			minify: true,
			// The licences go to a file of their own.
			comments: false,
			// Node reads a file of plain ASCII sooner, and keeps it in half the memory.
			charset: 'ascii',
			entryFileNames: '[name].cjs',
			chunkFileNames: `${entry}-[name].cjs`,
			codeSplitting: { groups },
		},
	});
}

/** The library. A neutral build fails on any import of Node's own modules, so it also bundles for a browser. */
function buildLibrary() {
	return bundle('src/index.ts', {
		platform: 'neutral',
		target: 'es2023',
		output: { file: 'dist/index.js', codeSplitting: false, comments: false },
	});
}

/** A package's licence: a file of its own, or else the last section of its README. */
function licenceOf(folder) {
	const file = readdirSync(folder).find((entry) => /^licen[cs]e/i.test(entry));
	if (file) return readFileSync(`${folder}/${file}`, 'utf8');
	const section = /^#+ licen[cs]e\s+(.+)/ims.exec(readFileSync(`${folder}/README.md`, 'utf8'));
	if (!section) throw new Error(`${folder} has no licence to pass on`);
	return section[1];
}

/** The licence of each package that some bundled paths belong to. */
function notices(paths) {
	const packageOf = (path) => /.*node_modules\/((?:@[^/]+\/)?[^/]+)/.exec(slashed(path))?.[1] ?? [];
	return [...new Set(paths.flatMap(packageOf))].sort().map((name) => {
		return `${name}\n\n${licenceOf(`node_modules/${name}`)}`;
	});
}

rmSync('dist', { recursive: true, force: true });
const chunks = await Promise.all([
	buildLauncher(),
	// A start needs a game's rules and its board, but not its subfolders, such as `bot`, which is what the worker runs.
	buildProgram('main', /src\/(?:games|terminal\/boards)\/([^/]+)\/[^/]+$/),
	buildProgram('worker', /src\/games\/([^/]+)\//),
	buildLibrary(),
	buildWeb(),
	buildReport(),
]);
chmodSync('dist/recreio.cjs', 0o755);
writeFileSync('dist/THIRD-PARTY.txt', notices(chunks.flat().flatMap(({ moduleIds }) => moduleIds)).join('\n\n'));
execFileSync(process.execPath, ['node_modules/typescript/bin/tsc', '-p', 'tsconfig.types.json'], { stdio: ['ignore', 2, 2] });
