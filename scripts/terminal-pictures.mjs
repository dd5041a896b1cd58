// Captures the README's pictures of the terminal from the real program, in both languages.
import { rmSync, writeFileSync } from 'node:fs';
import { toSvg } from '../harness/svg.mjs';
import { Window } from '../harness/terminal.mjs';

/** Each picture's command, and the keys that lead to it. `i` asks for a hint and a space follows it. */
const SCENES = {
	mines: { args: ['--level', 'expert', '--no-guess', '--seed', 7], keys: ` ${'i '.repeat(150)}i`, ready: /is safe|é segura/ },
	naval: {
		args: ['--fleet', 'classic', '--players', 'human,hard', '--seed', 11],
		keys: `a\r${'i '.repeat(34)}`,
		ready: /34 (shots|tiros)[\s\S]*(Your shot|Sua vez)/,
	},
	skyliners: { args: ['--seed', 5], keys: `${'i '.repeat(6)}i`, ready: /(round|rodada) 7[\s\S]*%/ },
};

for (const [game, { args, keys, ready }] of Object.entries(SCENES)) {
	for (const language of ['en', 'pt']) {
		const window = new Window([game, ...args, '--lang', language]);
		await window.shows('ESC');
		window.type(keys);
		await window.settled();
		await window.shows(ready);
		writeFileSync(`docs/pictures/${game}.${language}.svg`, toSvg(window));
		await window.close();
		rmSync(window.home, { recursive: true });
	}
}
