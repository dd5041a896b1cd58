// Captures the README's pictures of the terminal from the real program, in both languages.
import { rmSync, writeFileSync } from 'node:fs';
import { toSvg } from '../harness/svg.mjs';
import { Window } from '../harness/terminal.mjs';

/** Each picture's command, its window and theme, and the keys that lead to it. `i` asks for a hint and a space follows it. */
const SCENES = {
	skyliners: {
		args: ['skyliners', '--players', 'human,easy,easy,normal', '--seed', 8],
		size: { columns: 120, rows: 30 },
		keys: 'i '.repeat(11),
		ready: /(round|rodada) 12[\s\S]*(Your turn|Sua vez)/,
	},
	naval: {
		args: ['naval', '--fleet', 'classic', '--players', 'human,normal', '--seed', 11],
		size: { columns: 156, rows: 43 },
		keys: `a\r${'i '.repeat(27)}`,
		ready: /27 (shots|tiros)[\s\S]*(Your shot|Sua vez)/,
	},
	mines: { args: ['mines', '--no-guess', '--auto-flag', '--seed', 12], keys: ` ${'i '.repeat(4)}i`, ready: /is safe|é segura/ },
	count: {
		args: ['skyliners', '--players', 'human,normal,normal,normal', '--seed', 5],
		theme: 'light',
		keys: 'i '.repeat(16),
		ready: /and wins|e vence/,
	},
};

for (const [name, { args, size, theme, keys, ready }] of Object.entries(SCENES)) {
	for (const language of ['en', 'pt']) {
		const window = new Window([...args, '--lang', language], size);
		await window.shows('ESC');
		window.type(keys);
		await window.settled();
		await window.shows(ready);
		writeFileSync(`docs/pictures/${name}.${language}.svg`, toSvg(window, theme));
		await window.close();
		rmSync(window.home, { recursive: true });
	}
}
