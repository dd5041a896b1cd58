import { expect, test } from 'vitest';
import { range } from '../../src/core/lists.js';
import { SetScores } from '../../src/games/mines/bot/set-scores.js';
import { forSeeds } from '../helpers.js';

test('each set keeps its latest score as the table grows, though hashes share their low bits', () =>
	forSeeds(10, (random) => {
		const hashes = range(2000).map(() => (random.below(200) - 100) * 2 ** 32 + random.below(40));
		const scores = new SetScores();
		const expected = new Map();
		for (const hash of hashes.slice(0, 1500)) {
			expected.set(hash, random.pick([-1, 1]) * (1 + random.below(3000)));
			scores.set(hash, expected.get(hash));
		}
		expect(hashes.map((hash) => scores.get(hash))).toEqual(hashes.map((hash) => expected.get(hash) ?? 0));
	}));
