// The library needs nothing of Node's. It is built with Rolldown, so another bundler stands for that of a program which uses it.
import { runInNewContext } from 'node:vm';
import { build } from 'esbuild';
import { expect, test } from 'vitest';

test('the library bundles for a browser, and each game makes a move there', async () => {
	const { outputFiles } = await build({
		entryPoints: ['dist/index.js'],
		bundle: true,
		platform: 'browser',
		globalName: 'recreio',
		write: false,
	});
	// A new context has the language's own globals only: no `process`, `Buffer` or `require`.
	const library = runInNewContext(`${outputFiles[0].text}; recreio`, { TextDecoder, TextEncoder });
	for (const game of [library.mines, library.naval, library.skyliners]) {
		const state = game.setup(game.options().value, 1);
		const move = await game.choose(game.view(state, game.toMove(state)), 'normal', 1);
		expect(game.play(state, move).ok).toBe(true);
	}
});
