import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { newFolder } from '../../harness/terminal.mjs';

/** Runs `npm run fit`, and gives its exit status, its complaint, and the weights that it wrote, if any. */
function runFit(...args) {
	const output = join(newFolder(), 'weights.json');
	const { status, stderr } = spawnSync('npm', ['run', '--silent', 'fit', '--', ...args, '--output', output], {
		encoding: 'utf8',
	});
	return { status, stderr: stderr.trim(), weights: existsSync(output) ? JSON.parse(readFileSync(output, 'utf8')) : undefined };
}

test.each(['mines', 'naval'])('fitting %s makes the same weights from the same seed, and others from another', (game) => {
	const [first, again, other] = ['1', '1', '2'].map((seed) => runFit(game, '--games', '12', '--seed', seed).weights);
	const shipped = JSON.parse(readFileSync(`src/games/${game}/bot/weights.json`, 'utf8'));
	expect(Object.keys(first)).toEqual(Object.keys(shipped));
	expect(Object.values(first).every(Number.isFinite)).toBe(true);
	expect(again).toEqual(first);
	expect(other).not.toEqual(first);
});

test.each([
	[['mines', '--games', 'many'], '--games takes a whole number, not "many".'],
	[['skyliners'], 'Name one game to fit: mines or naval.'],
	[[], 'Name one game to fit: mines or naval.'],
])('the mistake in %j writes nothing', (args, stderr) => {
	expect(runFit(...args)).toEqual({ status: 2, stderr, weights: undefined });
});
