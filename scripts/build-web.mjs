// Builds dist/web, the browser version: a static folder with relative addresses. Run alone, it builds nothing else.
import { createHash } from 'node:crypto';
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { brotliCompress, gzip } from 'node:zlib';
import { browserslistToTargets, Features, transform } from 'lightningcss';
import { bundle } from './bundle.mjs';

/** The folder of the files that are named for their content, and so never change. */
const ASSETS = 'assets';

/** The files that go out as they are, under their own names. */
const PUBLIC = 'src/web/public';

/** The oldest browsers that work. Scripts and styles are built for them, and index.html names them to an older one. */
export const OLDEST = { chrome: 110, firefox: 115, safari: 16 };

/** The same, as the builders of scripts and of styles take them. Safari on an iPhone needs prefixes of its own. */
const SCRIPT_TARGETS = Object.entries(OLDEST).map((browser) => browser.join(''));
const STYLE_TARGETS = browserslistToTargets(
	Object.entries({ ...OLDEST, ios_saf: OLDEST.safari }).map((browser) => browser.join(' ')),
);

/** The stylesheets that the page links, which are all that the first field needs. The others come with the first module that imports one. */
const FIRST_SHEETS = /src.web.(style|play|boards|boards.mines).[\w-]+[.]css$/;

/** Has Chromium compile a whole module as it arrives, away from the page's thread, and not each function during its first call. */
const COMPILE_AHEAD = '//# allFunctionsCalledOnLoad';

/** The files that are worth compressing. */
const TEXT = /\.(html|js|css|svg|webmanifest)$/;

/** A short name for some content. */
const hashOf = (...contents) =>
	createHash('sha256')
		.update(Buffer.concat(contents.map((each) => Buffer.from(each))))
		.digest('hex')
		.slice(0, 10);

/** Bundles an entry point of src/web in memory, and gives its chunks, the entry's first. A file's name is its address. */
function bundleWeb(entry, constants, output, plugins) {
	const named = `${ASSETS}/[name]-[hash].js`;
	return bundle(`src/web/${entry}`, {
		tsconfig: 'tsconfig.web.json',
		target: SCRIPT_TARGETS,
		constants,
		plugins,
		moduleTypes: { '.css': 'empty' },
		write: false,
		output: { minify: true, comments: false, entryFileNames: named, chunkFileNames: named, ...output },
	});
}

/** Bundles an entry point of src/web into one classic script. */
async function bundleScript(entry, constants, plugins) {
	const [script] = await bundleWeb(entry, constants, { format: 'iife', strict: true, codeSplitting: false }, plugins);
	return script;
}

/** Whether a module is a stylesheet that the first field does without. */
const isLaterSheet = (path) => path.endsWith('.css') && !FIRST_SHEETS.test(path);

/** Some stylesheets as one, without `light-dark()`, which phones from before 2024 do not know. */
export function joinSheets(paths) {
	const code = Buffer.concat(paths.map((path) => readFileSync(path)));
	return transform({ code, minify: true, targets: STYLE_TARGETS, include: Features.LightDark }).code;
}

/**
 * Turns each later stylesheet into a module that adds its rules to the linked one, so that no page can show before its style.
 * The security policy allows no `style` element, and `insertRule` takes one rule, hence the `@media` round them all.
 */
const laterSheets = {
	name: 'later-sheets',
	load(path) {
		if (!isLaterSheet(path)) return null;
		const rule = JSON.stringify(`@media all{${joinSheets([path])}}`);
		const code = `const { sheet } = document.getElementById('style'); sheet.insertRule(${rule}, sheet.cssRules.length);`;
		return { code, moduleType: 'js', moduleSideEffects: true };
	},
};

/** A plugin that adds to a set the path of every module that an entry point of src/web reaches, in the order of their imports. */
function listSources(entry, sources) {
	return {
		name: 'list-sources',
		buildEnd() {
			const visit = (id) => {
				if (sources.has(id)) return;
				sources.add(id);
				const { importedIds, dynamicallyImportedIds } = this.getModuleInfo(id);
				for (const next of [...importedIds, ...dynamicallyImportedIds]) visit(next);
			};
			visit(resolve(`src/web/${entry}`));
		},
	};
}

/** The app's modules, with a file for each `import()`, and the paths of the first stylesheets, in their order. */
async function bundleApp(constants, output) {
	const sources = new Set();
	// Left alone, the small modules that the pages share would each be a file, and a browser fetches only six at a time.
	const groups = [
		{ name: 'common', test: /src.core.|src.web.boards.(motion|theme|\w+.shapes)[.]/ },
		{ name: 'styles', test: isLaterSheet },
		{ name: 'start', tags: ['$initial'] },
		{ name: 'mines', test: /src.games.mines.(?!cover|daily)[\w-]+[.]ts$/ },
	];
	const modules = await bundleWeb('main.tsx', constants, { codeSplitting: { groups }, postBanner: COMPILE_AHEAD, ...output }, [
		listSources('main.tsx', sources),
		laterSheets,
	]);
	return { modules, sheets: [...sources].filter((path) => FIRST_SHEETS.test(path)) };
}

/** The addresses of some modules, and of all that those import at once. */
function withImports(modules, chosen) {
	const found = new Set(modules.filter(chosen));
	for (const { imports } of found) for (const each of modules) if (imports.includes(each.fileName)) found.add(each);
	return [...found].map(({ fileName }) => fileName);
}

/** For each game that has a board, the modules that playing it needs beyond those that every page loads. */
function modulesByGame(modules, loaded) {
	const games = readdirSync('src/web/boards', { withFileTypes: true }).filter((entry) => entry.isDirectory());
	return Object.fromEntries(
		games.map(({ name }) => {
			const sources = [resolve(`src/games/${name}/game.ts`), resolve(`src/web/boards/${name}/board.tsx`)];
			const needed = withImports(modules, ({ moduleIds }) => sources.some((path) => moduleIds.includes(path)));
			return [name, needed.filter((address) => !loaded.includes(address))];
		}),
	);
}

/** index.html with the oldest versions filled in, and its one inline script let into the security policy by its hash. */
function pageSource() {
	// A browser hashes the script with plain line ends, whichever the checkout has.
	const page = readFileSync('src/web/index.html', 'utf8').replaceAll('\r', '');
	const hash = createHash('sha256')
		.update(/<script>(.*?)<\/script>/s.exec(page)[1])
		.digest('base64');
	const values = { ...OLDEST, hash };
	return page.replace(/%(\w+)%/g, (_, name) => values[name]);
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
		`<link id="style" rel="stylesheet" href="${style}">`,
	];
	return pageSource().replace('<!-- app -->', tags.join('\n\t\t'));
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

/** Builds the browser version into a folder, and gives its chunks. `output` adds to the bundler's options for the app. */
export async function buildWeb(folder = 'dist/web', output = {}) {
	// The worker is one script: in parts it would think a little faster, but a part that failed to arrive could not be asked for again.
	const worker = await bundleScript('worker.ts');
	const { modules, sheets } = await bundleApp({ WORKER_URL: worker.fileName }, output);
	const sheet = joinSheets(sheets);
	const style = { fileName: `${ASSETS}/style-${hashOf(sheet)}.css`, code: sheet };
	const loaded = withImports(modules, ({ isEntry }) => isEntry);
	const early = await bundleScript('early.ts', { MODULES_BY_GAME: modulesByGame(modules, loaded) });
	const files = new Map([
		...readdirSync(PUBLIC).map((name) => [name, readFileSync(join(PUBLIC, name))]),
		...[worker, style, early, ...modules].map(({ fileName, code }) => [fileName, code]),
		['index.html', pageWith({ early: early.fileName, style: style.fileName, modules: loaded })],
	]);
	const BUILD = { version: hashOf(...files.values()), main: loaded[0], files: [...files.keys()] };
	files.set('service-worker.js', (await bundleScript('service-worker.ts', { BUILD })).code);
	await writeAll(folder, files);
	return [worker, ...modules];
}

/** Builds the page of a league's report into a folder, and gives its chunk. On the disk only a classic script loads. */
export async function buildReport(folder = 'dist/report') {
	const sources = new Set();
	const script = await bundleScript('report/main.tsx', {}, [listSources('report/main.tsx', sources)]);
	mkdirSync(join(folder, ASSETS), { recursive: true });
	writeFileSync(join(folder, ASSETS, 'report.js'), script.code);
	writeFileSync(join(folder, ASSETS, 'report.css'), joinSheets([...sources].filter((path) => path.endsWith('.css'))));
	writeFileSync(join(folder, 'index.html'), readFileSync('src/web/report/index.html'));
	return [script];
}

if (process.argv[1] === fileURLToPath(import.meta.url)) await buildWeb();
