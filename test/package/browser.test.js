// The library needs nothing of Node's.
import { runInNewContext } from 'node:vm';
import { build } from 'rolldown';
import { expect, test } from 'vitest';

test('the library bundles for a browser, and each game makes a move there', async () => {
	const { output } = await build({
		input: 'dist/index.js',
		platform: 'browser',
		output: { format: 'iife', name: 'recreio' },
		write: false,
	});
	// A new context has the language's own globals only: no `process`, `Buffer` or `require`.
	const library = runInNewContext(`${output[0].code}; recreio`, { TextDecoder, TextEncoder });
	for (const game of [library.mines, library.naval, library.skyliners]) {
		const state = game.setup(game.options().value, 1);
		const move = await game.choose(game.view(state, game.toMove(state)), 'normal', 1);
		expect(game.play(state, move).ok).toBe(true);
	}
});
