// The forms for a new game and a new table, with no screen.
import { expect, test } from 'vitest';
import { FormModel } from '../../src/client/forms/model.js';
import { lastingFlags, plainFlags } from '../../src/client/forms/options.js';
import { tableChoicesFrom } from '../../src/client/forms/table-choices.js';
import { optionsOf } from '../../src/core/game.js';
import { allGames } from '../../src/games/index.js';
import { game as mines } from '../../src/games/mines/game.js';
import { game as race } from '../../src/games/mines/race/game.js';
import { game as naval } from '../../src/games/naval/game.js';
import { game as skyliners } from '../../src/games/skyliners/game.js';
import { onlineForm } from '../../src/host/table-choices.js';

/** Picks or types a value for a form's option. */
const change = (form, type, name, value) =>
	form.send({ type, spec: form.game.options.find((spec) => spec.name === name), value });

/** The value that a form shows for an option. */
const shown = (form, name) => form.state.fields.find(({ spec }) => spec.name === name).value;

test('a table offers only what it accepts, so no guided game and no given board', async () => {
	for (const game of await Promise.all((await allGames()).map(onlineForm))) {
		const { fields } = new FormModel(game, 'table').state;
		expect(fields.filter(({ spec }) => ['guided', 'board', 'racers'].includes(spec.name))).toEqual([]);
		for (const { spec } of fields.filter((field) => field.spec.kind === 'switch')) {
			const form = new FormModel(game, 'table');
			form.send({ type: 'pick', spec, value: true });
			expect(form.state.options.ok).toBe(true);
		}
	}
});

test('a refused number keeps its text and changes nothing, and is taken once its limit is lifted', () => {
	const form = new FormModel(mines, 'local');
	expect(change(form, 'type', 'width', '60').refusal.code).toBe('bad-number');
	expect([form.state.drafts.width.text, form.state.flags]).toEqual(['60', {}]);
	change(form, 'pick', 'big', true);
	expect([form.state.drafts.width, shown(form, 'width')]).toEqual([undefined, 60]);
});

test('picking an option clears those that it replaces', () => {
	const form = new FormModel(mines, 'local');
	change(form, 'type', 'width', ' 12 ');
	change(form, 'pick', 'level', 'expert');
	expect([form.state.flags, shown(form, 'width'), form.state.drafts.width]).toEqual([{ level: 'expert' }, 30, undefined]);
});

test('choices that no longer make sense give way to the usual ones', () => {
	const { state } = new FormModel(naval, 'local', { flags: { fleet: 'armada' }, seats: ['human'], names: ['\x1b[2J', 'Bia'] });
	expect(state).toMatchObject({ flags: {}, seats: naval.players, names: [null, 'Bia'], touched: false });
});

test('a name waits at its seat while a computer holds it', () => {
	const form = new FormModel(naval, 'local');
	form.send({ type: 'name', seat: 1, text: ' Bia ' });
	expect(form.seatedNames).toBeUndefined();
	form.send({ type: 'type-seat', seat: 1, text: 'Pessoa' });
	expect(form.seatedNames).toEqual([null, 'Bia']);
});

test("a table's maker is named wherever they sit, and a new seat is a friend's", () => {
	const form = new FormModel(race, 'table', { names: ['Ana'], seats: ['hard', 'human'] });
	expect(form.state.options.refusal.code).toBe('no-friend');
	form.send({ type: 'seat-count', text: '3' });
	form.send({ type: 'turn-time', text: '30' });
	expect(form.send({ type: 'seat-count', text: '9' }).ok).toBe(false);
	const players = ['hard', 'human', 'friend'];
	expect(form.tableChoices).toEqual({ game: 'mines', options: {}, players, names: [null, 'Ana', null], turnTime: 30 });
});

test('a table refuses a seed, and names only the people at this device', () => {
	expect(new FormModel(naval, 'table', { seed: 1 }).state.options.refusal).toEqual({ code: 'not-online', name: 'seed' });
	expect(tableChoicesFrom(naval, 'amigo,humano', {}, ['Ana']).value.names).toEqual([null, 'Ana']);
	expect(tableChoicesFrom(naval, 'friend,human', {}, ['Ana', 'Bia']).refusal.code).toBe('too-many-names');
});

test('what is played only once is not remembered', () => {
	expect([lastingFlags(skyliners, { guided: true }), lastingFlags(mines, { board: 'a.txt', time: 60 })]).toEqual([
		{},
		{ time: 60 },
	]);
});

test('options that fit the standard rules are given back as that preset, and no others are', () => {
	const plain = (game, flags) => plainFlags(game, optionsOf(game, flags).value);
	expect(plain(mines, { win: 'clear', time: 'off', 'no-guess': true })).toEqual({ preset: 'standard', 'no-guess': true });
	expect(plain(mines, { preset: 'standard', time: 60 })).toEqual({ win: 'clear', time: 60 });
	expect(plain(naval, { fleet: 'international' })).toEqual({ preset: 'standard' });
	expect([plain(naval, { preset: 'original' }), plain(race, {})]).toEqual([{}, {}]);
});

test('the preset and the size or fleet come first, and another option is unusual only where they do not explain it', () => {
	const named = (game, flags, kind) =>
		new FormModel(game, 'local', { flags }).state.fields.flatMap((field) => (field[kind] ? field.spec.name : []));
	expect([mines, naval, skyliners].map((game) => named(game, {}, 'main'))).toEqual([
		['preset', 'level'],
		['preset', 'fleet'],
		['guided', 'series'],
	]);
	expect(named(mines, { preset: 'standard', level: 'expert' }, 'unusual')).toEqual([]);
	expect(named(mines, { preset: 'standard', width: 12, 'no-guess': true }, 'unusual')).toEqual(['width', 'no-guess']);
	expect(named(naval, { fleet: 'classic', salvo: 3 }, 'unusual')).toEqual(['salvo']);
});
