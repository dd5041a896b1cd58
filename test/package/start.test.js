// What a game loads before its first frame. How long that takes is for the benchmark to show.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { BIN, Window } from '../../harness/terminal.mjs';
import { file } from '../helpers.js';

/** The code of each file that the program has loaded by its first frame. */
async function loadedBy(args) {
	const list = file('', 'loaded.json');
	const spy = file(
		`process.on('SIGWINCH', () => {
			require('node:fs').writeFileSync(${JSON.stringify(list)}, JSON.stringify(Object.keys(require.cache)));
			process.exit();
		});`,
		'spy.cjs',
	);
	const window = new Window(args, { command: [process.execPath, '--require', spy, BIN] });
	await window.shows('ESC');
	await window.resize(81, 24).exited;
	return JSON.parse(readFileSync(list, 'utf8')).map((path) => readFileSync(path, 'utf8'));
}

/** What marks the code of the schemas' library. */
const SCHEMAS = 'valibot';

test.skipIf(process.platform === 'win32').each(['mines', 'naval', 'skyliners'])(
	'%s starts with no schemas, no pattern of Unicode classes and next to no getters',
	async (game) => {
		const code = (await loadedBy([game])).join('\n');
		expect(code).not.toContain(SCHEMAS);
		expect(code.match(/\/\[?\\p\{/g)).toBe(null);
		expect(code.split('defineProperty(exports').length).toBeLessThan(10);
	},
);

test.skipIf(process.platform === 'win32')('the menu, which reads stored files, does load the schemas', async () => {
	expect((await loadedBy([])).join('\n')).toContain(SCHEMAS);
});
