// Builds dist/web, the browser version: a static folder with relative addresses. Run alone, it builds nothing else.
import { createHash } from 'node:crypto';
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { brotliCompress, gzip } from 'node:zlib';
import * as esbuild from 'esbuild';
import { Features, transform } from 'lightningcss';
import * as rolldown from 'rolldown';

/** The folder of the files that are named for their content, and so never change. */
const ASSETS = 'assets';

/** The files that go out as they are, under their own names. */
const PUBLIC = 'src/web/public';

/** The oldest browsers that the syntax is written for. */
const TARGET = ['chrome111', 'firefox115', 'safari16'];

/** The files that are worth compressing. */
const TEXT = /\.(html|js|css|svg|webmanifest)$/;

/** A short name for some content. */
const hashOf = (...contents) =>
	createHash('sha256')
		.update(Buffer.concat(contents.map((each) => Buffer.from(each))))
		.digest('hex')
		.slice(0, 10);

/** The address of a bundled file, relative to the page. */
const addressOf = (path) => `${ASSETS}/${basename(path)}`;

/** Some values as the source that stands for each. */
const asSource = (values) => Object.fromEntries(Object.entries(values).map(([name, value]) => [name, JSON.stringify(value)]));

/** Bundles an entry point of src/web into one script and its stylesheet, in memory. `values` fill in the constants it declares. */
function bundle(entry, values = {}, options = {}) {
	return esbuild.build({
		entryPoints: [`src/web/${entry}`],
		tsconfig: 'tsconfig.web.json',
		outdir: ASSETS,
		entryNames: '[name]-[hash]',
		define: asSource(values),
		format: 'iife',
		target: TARGET,
		charset: 'utf8',
		bundle: true,
		minify: true,
		metafile: true,
		write: false,
		logLevel: 'warning',
		...options,
	});
}

/**
 * The app's modules, the entry first, with a file for each `import()`. Every file costs a request, and esbuild would make twice
 * as many, since it also cuts up what the entry has already loaded.
 */
async function bundleApp(values, output) {
	const built = await rolldown.build({
		input: 'src/web/main.tsx',
		tsconfig: 'tsconfig.web.json',
		moduleTypes: { '.css': 'empty' },
		transform: { target: TARGET, define: asSource(values) },
		// A module that one page imports lazily may well be part of another page.
		checks: { ineffectiveDynamicImport: false },
		write: false,
		output: {
			minify: true,
			// Asks Chromium to compile every function in the background as it arrives, and not on the main thread at its first call.
			postBanner: '//# allFunctionsCalledOnLoad',
			entryFileNames: '[name]-[hash].js',
			chunkFileNames: '[name]-[hash].js',
			// Left alone, the small modules that the pages share would each be a file, and a browser fetches only six at a time.
			codeSplitting: {
				groups: [{ name: 'common', test: /src.core.|src.web.(icon|settings|boards.mines.shapes)[.]|node_modules.@?preact/ }],
			},
			...output,
		},
	});
	return built.output;
}

/** All the CSS that the app imports, without `light-dark()`, which phones from before 2024 do not know. */
async function bundleStyle() {
	const { outputFiles } = await bundle('main.tsx', {}, { minify: false });
	const { path, contents } = outputFiles.find((file) => file.path.endsWith('.css'));
	return transform({ filename: path, code: contents, minify: true, include: Features.LightDark }).code;
}

/** The addresses of the modules that hold some sources, and of all that those import at once. */
function modulesFor(modules, sources) {
	const found = new Set(modules.filter(({ moduleIds }) => moduleIds.some((path) => sources.test(path))));
	for (const { imports } of found) for (const each of modules) if (imports.includes(each.fileName)) found.add(each);
	return [...found].map(({ fileName }) => addressOf(fileName));
}

/** For each game that has a board, the modules that playing it needs beyond those that every page loads. */
function modulesByGame(modules, loaded) {
	const games = readdirSync('src/web/boards', { withFileTypes: true }).filter((entry) => entry.isDirectory());
	return Object.fromEntries(
		games.map(({ name }) => {
			const needed = modulesFor(modules, new RegExp(`src.(games.${name}.game|web.boards.${name}.board)[.]tsx?$`));
			return [name, needed.filter((address) => !loaded.includes(address))];
		}),
	);
}

/**
 * The page, with the tags that load the app in place of their marker. Chromium does not read ahead in a page that carries its own
 * security policy, so every file is asked for before the one script that holds up the reading. The stylesheet is applied after
 * that script, which would otherwise wait for it.
 */
function pageWith({ early, style, modules: [main, ...imported] }) {
	const tags = [
		`<link rel="preload" as="script" href="${early}">`,
		`<link rel="preload" as="style" href="${style}">`,
		`<script type="module" src="${main}"></script>`,
		...imported.map((address) => `<link rel="modulepreload" href="${address}">`),
		`<script src="${early}"></script>`,
		`<link rel="stylesheet" href="${style}">`,
	];
	return readFileSync('src/web/index.html', 'utf8').replace(/<!-- app -->/, tags.join('\n\t\t'));
}

/** Writes each file, and beside a text its brotli and gzip forms. */
async function writeAll(folder, files) {
	rmSync(folder, { recursive: true, force: true });
	mkdirSync(join(folder, ASSETS), { recursive: true });
	const written = [...files].map(async ([address, contents]) => {
		const path = join(folder, address);
		writeFileSync(path, contents);
		if (!TEXT.test(address)) return;
		writeFileSync(`${path}.br`, await promisify(brotliCompress)(contents));
		writeFileSync(`${path}.gz`, await promisify(gzip)(contents, { level: 9 }));
	});
	await Promise.all(written);
}

/** Builds the browser version into a folder, and gives the paths of what went into it. `output` adds to the bundler's options. */
export async function buildWeb(folder = 'dist/web', output = {}) {
	const files = new Map(readdirSync(PUBLIC).map((name) => [name, readFileSync(join(PUBLIC, name))]));
	/** Keeps a bundled file, and gives its address. */
	const keep = ({ path, contents }) => {
		files.set(addressOf(path), contents);
		return addressOf(path);
	};

	// The worker is one script: in parts it would think a little faster, but a part that failed to arrive could not be asked for again.
	const [worker, sheet] = await Promise.all([bundle('worker.ts'), bundleStyle()]);
	const style = keep({ path: `style-${hashOf(sheet)}.css`, contents: sheet });
	const modules = await bundleApp({ WORKER_URL: keep(worker.outputFiles[0]) }, output);
	const [main] = modules.map(({ fileName, code }) => keep({ path: fileName, contents: code }));
	const loaded = [...new Set([main, ...modulesFor(modules, /src.web.main[.]tsx$/)])];
	const early = await bundle('early.ts', { MODULES_BY_GAME: modulesByGame(modules, loaded) });
	files.set('index.html', pageWith({ early: keep(early.outputFiles[0]), style, modules: loaded }));

	const BUILD = { version: hashOf(...files.values()), main, files: [...files.keys()] };
	const offline = await bundle('service-worker.ts', { BUILD });
	files.set('service-worker.js', offline.outputFiles[0].contents);
	await writeAll(folder, files);
	return [...Object.keys(worker.metafile.inputs), ...modules.flatMap(({ moduleIds }) => moduleIds)];
}

if (process.argv[1] === fileURLToPath(import.meta.url)) await buildWeb();
