// `--preset` sets defaults, and leaves no trace of its own.
import { expect, test } from 'vitest';
import { valuesOf, withOption } from '../../src/client/forms/options.js';
import { optionsOf } from '../../src/core/game.js';
import { must } from '../../src/core/result.js';
import { allGames } from '../../src/games/index.js';
import { game as mines } from '../../src/games/mines/game.js';
import { game as naval } from '../../src/games/naval/game.js';
import { game as skyliners } from '../../src/games/skyliners/game.js';

const stored = (game, flags) => game.flags(must(optionsOf(game, flags)));
const pick = (game, flags, name, value) =>
	withOption(
		game,
		flags,
		game.options.find((spec) => spec.name === name),
		value,
	);

test('the original preset is what no preset gives, in every game', async () => {
	for (const game of await allGames()) expect(stored(game, { preset: 'original' })).toEqual(stored(game, {}));
});

test('the standard preset is stored as the flags that it stands for', () => {
	expect(stored(mines, { preset: 'standard' })).toEqual(stored(mines, { win: 'clear', time: 'off' }));
	expect(stored(naval, { preset: 'Padrão' })).toEqual(stored(naval, { fleet: 'international' }));
	expect(stored(skyliners, { preset: 'standard' })).toEqual(stored(skyliners, {}));
	expect(optionsOf(skyliners, { preset: 'modern' }).refusal.code).toBe('bad-choice');
});

test('other flags override a preset', () => {
	expect(stored(mines, { time: 50, preset: 'standard' })).toMatchObject({ win: 'clear', time: 50 });
	expect(stored(mines, { preset: 'standard', win: 'flags' })).toMatchObject({ win: 'flags', time: 'off' });
	expect(stored(naval, { preset: 'standard', fleet: 'classic' }).fleet).toBe('classic');
});

test('a form shows the preset that its options amount to, and picking one replaces them', () => {
	const shown = (game, flags) => valuesOf(game, flags).preset;
	expect([{}, { win: 'clear', time: 'off' }, { preset: 'standard', time: 9 }].map((flags) => shown(mines, flags))).toEqual([
		'original',
		'standard',
		'custom',
	]);
	expect(shown(naval, { fleet: 'international' })).toBe('standard');
	expect(pick(naval, { fleet: 'classic', again: true }, 'preset', 'standard')).toEqual({ preset: 'standard', again: true });
	const expert = pick(mines, pick(mines, { time: 9 }, 'preset', 'standard'), 'level', 'expert');
	expect(valuesOf(mines, expert)).toMatchObject({ preset: 'standard', win: 'clear', time: 'off', mines: 99 });
});
