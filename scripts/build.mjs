// Builds dist/: the command, its worker, the browser version, the library with its types, and the licences of what is bundled.
import { execFileSync } from 'node:child_process';
import { chmodSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import * as esbuild from 'esbuild';
import * as rolldown from 'rolldown';
import { buildWeb } from './build-web.mjs';

const manifest = JSON.parse(readFileSync('package.json', 'utf8'));
const oldestNode = /\d+\.\d+/.exec(manifest.engines.node)[0];

/** The packages that are installed beside the program. pg asks for `pg-native` only when told to use it, which it never is. */
const UNBUNDLED = [...Object.keys({ ...manifest.dependencies, ...manifest.optionalDependencies }), 'pg-native'];

/** Each file costs time to find and open, so the modules that nearly every start needs share one, with all that they import. */
const COMMON_MODULES = [
	/src.cli.main/,
	/src.core.(?!grid-file|file-kind|statistics)/,
	/src.node.local-game/,
	/src.terminal.fullscreen.(run|navigation|play\.ts)/,
	/src.games.(index|audience)/,
];

/** The files that modules share, the first that fits: a start reads the common one, and then the menu's or a game's. */
const GROUPS = [
	{ name: 'common', test: (path) => COMMON_MODULES.some((pattern) => pattern.test(path)) },
	...['mines', 'naval', 'skyliners'].map((game) => ({
		name: game,
		test: new RegExp(`src.(games.${game}.game|terminal.boards.${game}.board)\\.ts`),
	})),
	{ name: 'menu', test: /src.terminal.menu.screen/ },
];

/** How Rolldown hands a value from one file to another: the name that it goes by, and its variable. */
const EXPORT_GETTER =
	/Object\.defineProperty\(exports, ['"]([\w$]+)['"], \{\s*enumerable: true,\s*get: function ?\(\) \{\s*return ([\w$]+);\s*\}\s*\}\);/g;

/** The declaration of a constant, a function or a class at the top of a file. */
const FIXED_DECLARATION = /^(?:const |(?:async )?function\*? |var (?=[\w$]+ = class\b))([\w$]+)/gm;

/**
 * Rolldown exports everything through a getter, in case it changes, and a start would compile some two hundred of them.
 * This assigns whatever cannot change. Anything that it does not recognise keeps its getter, and only starts slower.
 */
const plainExports = {
	name: 'plain-exports',
	renderChunk(code) {
		const fixed = new Set(Array.from(code.matchAll(FIXED_DECLARATION), ([, variable]) => variable));
		return code.replace(EXPORT_GETTER, (getter, name, variable) =>
			fixed.has(variable) ? `exports.${name} = ${variable};` : getter,
		);
	},
};

/** Bundles an entry point into one file, and gives the paths of what went into it. */
async function buildFile(entry, outfile, options) {
	const { metafile } = await esbuild.build({
		entryPoints: [entry],
		outfile,
		bundle: true,
		minifySyntax: true,
		metafile: true,
		logLevel: 'warning',
		...options,
	});
	return Object.keys(metafile.inputs);
}

/**
 * Bundles an entry point with a file for each `import()`, so that a command reads and compiles only the parts that it reaches,
 * and gives the paths of what went into it. Node starts CommonJS sooner than ES modules, and esbuild splits only the latter.
 * Unlike esbuild, this also leaves a module's constants `const`, which the computer players' inner loops run faster for.
 */
async function buildProgram(input, chunkFileNames, groups) {
	const { output } = await rolldown.build({
		input,
		platform: 'node',
		plugins: [plainExports],
		external: (name) => UNBUNDLED.includes(name.split('/')[0]),
		transform: { target: `node${oldestNode}`, define: { VERSION: JSON.stringify(manifest.version) } },
		// A module that one command imports lazily may well be part of another command's start.
		checks: { ineffectiveDynamicImport: false },
		output: {
			dir: 'dist/command',
			format: 'cjs',
			// The source is modules, which are always strict.
			strict: true,
			minify: true,
			// The licences go to a file of their own.
			comments: false,
			// Node reads a file of plain ASCII sooner, and keeps it in half the memory.
			charset: 'ascii',
			// These would only add code to every file, for the sake of importers that the program does not have.
			esModule: false,
			generatedCode: { symbols: false },
			entryFileNames: '[name].cjs',
			chunkFileNames,
			codeSplitting: { groups },
		},
	});
	return output.flatMap((chunk) => chunk.moduleIds);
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
	const packageOf = (path) => /.*node_modules\/((?:@[^/]+\/)?[^/]+)/.exec(path.replaceAll('\\', '/'))?.[1] ?? [];
	return [...new Set(paths.flatMap(packageOf))].sort().map((name) => {
		return `${name}\n\n${licenceOf(`node_modules/${name}`)}`;
	});
}

rmSync('dist', { recursive: true, force: true });
const bundled = await Promise.all([
	buildFile('src/cli/launch.ts', 'dist/recreio.cjs', {
		platform: 'node',
		target: 'es2015',
		external: ['./command/main.cjs'],
		define: { OLDEST_NODE: JSON.stringify(oldestNode) },
		banner: { js: '#!/usr/bin/env node' },
	}),
	buildProgram('src/cli/main.ts', '[name].cjs', GROUPS),
	buildProgram('src/cli/worker.ts', 'worker-[name].cjs', []),
	buildWeb(),
	// A neutral build fails on any import of Node's own modules, so the library also bundles for a browser.
	buildFile('src/index.ts', 'dist/index.js', { platform: 'neutral', target: 'es2023' }),
]);
chmodSync('dist/recreio.cjs', 0o755);
writeFileSync('dist/THIRD-PARTY.txt', notices(bundled.flat()).join('\n\n'));
execFileSync(process.execPath, ['node_modules/typescript/bin/tsc', '-p', 'tsconfig.types.json'], { stdio: ['ignore', 2, 2] });
