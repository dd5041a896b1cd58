// The oldest browsers: what the build gives them, against MDN's compatibility data, and what an older one is told.
import { readdirSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { browserTest, expectAccessible, visit } from '../../harness/browser.mjs';
import { joinSheets, OLDEST } from '../../scripts/build-web.mjs';

const require = createRequire(import.meta.url);
const { api, css, javascript } = require('@mdn/browser-compat-data');

/** What the scripts use only after asking whether it is there. */
const ASKED_FOR = [
	'Error.captureStackTrace',
	'Symbol.dispose',
	'Uint8Array.fromHex',
	'navigator.share',
	'navigator.userActivation',
	'navigator.vibrate',
];

/** The paths of the files under a folder that have some ending. */
const filesIn = (folder, ending) =>
	readdirSync(folder, { recursive: true }).flatMap((name) => (name.endsWith(ending) ? join(folder, name) : []));

/** The first version of a browser that has a feature with no flag and under its own name, or else with `prefix`. */
function firstVersion({ __compat: { support } }, browser, prefix) {
	const ways = [support[browser]]
		.flat()
		.filter((way) => !way.flags && !way.alternative_name && [undefined, prefix].includes(way.prefix));
	return Math.min(...ways.map((way) => Number.parseFloat(String(way.version_added).replace('≤', '')) || Infinity));
}

/** The names of those uses, each `[name, feature, prefix]`, that one of the oldest browsers lacks. A name that is no feature passes. */
function tooNew(uses) {
	const lacked = ([, feature, prefix]) =>
		feature?.__compat && Object.entries(OLDEST).some(([browser, version]) => firstVersion(feature, browser, prefix) > version);
	return [...new Set(uses.filter(lacked).map(([name]) => name))].sort();
}

/** The features that a minified stylesheet uses outside `@supports`, but for the properties that are one vendor's own. */
function usesOfStyle(sheet) {
	const code = sheet.replace(/@supports[^{]*\{([^{}]*\{[^{}]*\})*\}/g, '');
	const each = (pattern, uses) => [...code.matchAll(pattern)].flatMap(([, ...parts]) => uses(...parts));
	const { properties, selectors, types, 'at-rules': atRules } = css;
	return [
		...each(/[{;]([a-z][a-z-]*):([^;{}]+)(?=[;}])/g, (name, value) => [
			[name, properties[name], code.includes(`-webkit-${name}:${value}`) ? '-webkit-' : undefined],
			...value
				.split(' ')
				.map((word) => [`${name}: ${word}`, /^(cursor|user-select)$/.test(name) ? undefined : properties[name]?.[word]]),
		]),
		...each(/([a-z-]+)\(/g, (name) => [[`${name}()`, types[name] ?? types.color[name] ?? types['basic-shape'][name]]]),
		...each(/:([a-z-]+)(?=[^;{}]*\{)/g, (name) => [[`:${name}`, selectors[name]]]),
		...each(/@([a-z-]+)/g, (name) => [[`@${name}`, atRules[name]]]),
		// A `not` with no media type came with the ranges.
		...each(/(@media[^{]*(?:[<>]|not \())/g, () => [['media ranges', atRules.media.range_syntax]]),
	];
}

/** The classes that a script makes, the members that it takes from classes and global objects, and the colours that it writes. */
function usesOfScript(code) {
	const classOf = (name) => javascript.builtins[name] ?? api[name];
	const made = [...code.matchAll(/\bnew ([A-Z]\w{2,})/g)].map(([, name]) => [name, classOf(name)]);
	const taken = [...code.matchAll(/(?<![\w.$])([A-Z]\w{2,}|navigator|document|window|crypto)\.(\w+)/g)].map(
		([use, owner, name]) => {
			const members = classOf(owner[0].toUpperCase() + owner.slice(1));
			return [use, members?.[`${name}_static`] ?? members?.[name]];
		},
	);
	const colours = [...code.matchAll(/[`'"]([a-z-]+)\(/g)].map(([, name]) => [`${name}()`, css.types.color[name]]);
	return [...made, ...taken, ...colours];
}

test('the styles use nothing that the oldest browsers lack', () => {
	expect(tooNew(usesOfStyle(String(joinSheets(filesIn('src/web', '.css')))))).toEqual([]);
});

test('the scripts ask before they use anything that the oldest browsers lack', () => {
	const code = filesIn('dist/web', '.js').map((path) => readFileSync(path, 'utf8'));
	expect(tooNew(code.flatMap(usesOfScript))).toEqual(ASKED_FOR);
});

test('those two checks find what is too new', () => {
	const style =
		'@media not (min-width:9rem){a:has(b){color:color-mix(in srgb,red,blue);grid-template-rows:subgrid;user-select:none}}';
	expect(tooNew(usesOfStyle(style))).toEqual([
		':has',
		'color-mix()',
		'grid-template-rows: subgrid',
		'media ranges',
		'user-select',
	]);
	const script = 'new DecompressionStream(a);Object.groupBy(a);URL.canParse(a);new Map(a);a.fill="light-dark(red,blue)"';
	expect(tooNew(usesOfScript(script))).toEqual(['DecompressionStream', 'Object.groupBy', 'URL.canParse', 'light-dark()']);
});

test('what the page asks of a browser is first there in just the versions that it names', () => {
	const asked = [javascript.builtins.Array.toSorted, css.properties['container-type']];
	for (const [browser, version] of Object.entries(OLDEST))
		expect(Math.max(...asked.map((feature) => firstVersion(feature, browser)))).toBe(version);
});

browserTest.each([
	['toSorted', () => delete Array.prototype.toSorted],
	['container queries', () => Object.assign(CSS, { supports: () => false })],
])('a browser with no %s is told in both languages which versions it needs', async (_, age) => {
	const page = await visit('mines', { before: (each) => each.addInitScript(age) });
	const versions = `Firefox ${OLDEST.firefox}.*Safari ${OLDEST.safari}.*Chrome ${OLDEST.chrome}`;
	expect(await page.locator('body').innerText()).toMatch(new RegExp(`too old.*${versions}.*\\s+.*antigo demais.*${versions}`));
	expect(await page.getByRole('grid').count()).toBe(0);
	await expectAccessible(page);
});
