// Odd things in the data folder, very long games, and what format 2 adds.
import { execFileSync } from 'node:child_process';
import { copyFileSync, mkdirSync, readdirSync, readFileSync, statSync, symlinkSync, writeFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { must } from '../../src/core/result.js';
import { formatClockLine, formatMoveLine, formatSave, parseSave } from '../../src/host/formats.js';
import { readLessons } from '../../src/node/storage/lessons.js';
import { listScores, openRecord } from '../../src/node/storage/records.js';
import { claimNewest, listSaves } from '../../src/node/storage/saves.js';
import { readSettings, updateSettings } from '../../src/node/storage/settings.js';
import { listTickets, writeTicket } from '../../src/node/storage/tickets.js';
import { file } from '../helpers.js';
import { filesOf, finish, flag, newGame, newStore, savedMoves, wonGame } from './games.js';

const ODD = [
	['a named pipe', (path) => execFileSync('mkfifo', [path])],
	['a loop of links', (path) => symlinkSync(path, path)],
	['a folder', (path) => mkdirSync(path)],
];

/** Records a won game, and gives the record's path. */
function record(store) {
	const playing = wonGame(store);
	finish(playing);
	return playing.saver.record;
}

describe.skipIf(process.platform === 'win32').each(ODD)('%s', (_, make) => {
	test('in the place of any file holds nothing up, and is left alone', async () => {
		const store = newStore();
		for (const folder of ['saves', 'records']) mkdirSync(store.path(folder));
		for (const name of ['settings.json', 'lessons.json', 'index.jsonl', 'records/odd.json', 'saves/mines-odd.jsonl'])
			make(store.path(name));
		flag(newGame(store), 2);
		finish(wonGame(store), { topic: 'submarines', text: 'one' });
		updateSettings(store, { language: 'pt' });
		expect([readSettings(store), readLessons(store, 'submarines'), listScores(store).length]).toEqual([{}, [], 1]);
		expect((await openRecord(store, store.path('records/odd.json'))).refusal.code).toMatch(/unreadable|is-folder/);
		expect([await savedMoves(store), (await claimNewest(store)).match.entries.length]).toEqual([[2], 2]);
		expect(readdirSync(store.home).sort()).toEqual(['index.jsonl', 'lessons.json', 'records', 'saves', 'settings.json']);
	});
});

test.skipIf(process.platform === 'win32').each(ODD.slice(0, 2))('%s in the place of a folder gives one warning', (_, make) => {
	const store = newStore();
	for (const folder of ['saves', 'records']) make(store.path(folder));
	expect([record(store), listSaves(store), listScores(store)]).toEqual([undefined, [], []]);
	expect(store.warnings).toMatchObject([{ kind: 'unwritable' }]);
});

test('drafts that kills left are removed, and no other file is', () => {
	const store = newStore();
	for (const folder of ['saves', 'records']) mkdirSync(store.path(folder));
	for (const name of ['settings.json.12.tmp', 'saves/a.jsonl.12.tmp', 'records/a.json.ab.tmp', 'notes.json.1.tmp'])
		writeFileSync(store.path(name), '');
	expect([listSaves(store), listScores(store), filesOf(store)]).toEqual([[], [], ['notes.json.1.tmp']]);
});

test('a game past the size limit of named files is read back, as a save and as a record anywhere', async () => {
	const store = newStore();
	const { match, saver } = wonGame(store);
	// An even number of flags on one cell changes nothing, and spaces make each move long.
	const idle = Array(12_000).fill({ move: `flag${' '.repeat(900)}A2`, at: 0 });
	must(saver.replace({ ...match.history(), moves: idle }));
	expect(statSync(listSaves(store)[0].path).size).toBeGreaterThan(10_000_000);
	const claimed = await claimNewest(store);
	expect(claimed.match.entries.length).toBe(12_000);
	claimed.saver.finish({ ...match.history(), moves: [...idle, ...match.entries] }, match.game.rules.outcome(match.state));
	const copy = file('');
	copyFileSync(claimed.saver.record, copy);
	for (const name of ['last', copy]) expect((await openRecord(store, name)).match.entries.length).toBe(12_001);
	expect((await openRecord(store, file('.'.repeat(11e6)))).refusal).toEqual({ code: 'file-too-big', limit: 10 });
});

test('the scores notice an indexed record that was damaged or edited', () => {
	const store = newStore();
	const [damaged, edited] = [record(store), record(store)];
	writeFileSync(damaged, '{"version":2,"ga');
	writeFileSync(edited, readFileSync(edited, 'utf8').replace('"practice":false', '"practice":true'));
	expect(listScores(store)).toMatchObject([{ record: edited, practice: true }]);
	expect([store.warnings, filesOf(store, 'damaged').length]).toMatchObject([[{ kind: 'unusable', path: damaged }], 1]);
});

test("a record with an illegal move is set aside when it is opened, but only if it is the store's own", async () => {
	const store = newStore();
	const own = record(store);
	const text = readFileSync(own, 'utf8').replace('"A1"', '"Z9"');
	writeFileSync(own, text);
	for (const name of [file(text), 'last']) expect((await openRecord(store, name)).refusal.code).toBe('illegal-move');
	expect([store.warnings, listScores(store)]).toMatchObject([[{ path: own, kept: expect.any(String) }], []]);
});

test('names keep their case in saves, records, the index and the settings', () => {
	const store = newStore();
	const names = ['Zé "N]ULL" \\N', null];
	const { match, saver } = wonGame(store);
	const history = { ...match.history(), names };
	expect(must(parseSave(formatSave(history))).history.names).toEqual(names);
	expect(must(parseSave(formatSave(history).toUpperCase())).history.names).toEqual([names[0].toUpperCase(), null]);
	saver.finish(history, { winners: [0], scores: [1], figures: { '3bv': 1 } });
	const indexed = listScores(store);
	expect(indexed).toMatchObject([{ names, figures: { '3bv': 1 } }]);
	writeFileSync(store.path('index.jsonl'), '');
	expect(listScores(store)).toEqual(indexed);
	updateSettings(store, { games: { naval: { options: {}, players: ['human', 'hard'], names } } });
	expect(readSettings(store).games.naval.names).toEqual(names);
});

test("JSON's own words and escapes are read in any case, and leave the names as they are", () => {
	const text = formatSave({ ...newGame(newStore()).match.history(), names: ['Zé NULL', null] });
	const retyped = text.replace('false', 'False').replace('null', 'NULL').replace('é', '\\U00E9').replace('"names"', '"Names"');
	expect(must(parseSave(retyped))).toEqual(must(parseSave(text)));
});

test("a save's later lines carry the seat that resigned, and the clock", () => {
	const history = newGame(newStore()).match.history();
	const moves = [{ move: 'resign', seat: 0 }];
	const text = formatSave(history) + formatMoveLine({ ...history, moves });
	expect(must(parseSave(text)).history).toMatchObject({ moves });
	expect(must(parseSave(text + formatClockLine({ ...history, elapsed: 9 }))).history).toMatchObject({
		elapsed: 9,
	});
});

test.each([
	['"topics":null', 'topics'],
	['"topics":"submarines"', 'topics'],
	['"topics":{"submarines":"one"}', 'topics.submarines'],
	['"topics":{"submarines":["one",2]}', 'topics.submarines.1'],
	['"taught":{}', 'taught'],
	['"taught":[null]', 'taught.0'],
])('lessons with %s are set aside, and the warning names the field', (field, name) => {
	const store = newStore();
	writeFileSync(store.path('lessons.json'), `{"version":1,${field}}`);
	expect(readLessons(store, 'submarines')).toEqual([]);
	expect(store.warnings).toMatchObject([{ kind: 'unusable', refusal: { code: 'damaged', name } }]);
	expect(readFileSync(store.warnings[0].kept, 'utf8')).toContain(field);
});

test('a ticket opens whole even if a server would refuse its choices', () => {
	const store = newStore();
	const create = { game: 'mines', options: { mines: '10'.padStart(300, '0') }, players: ['human', 'friend'] };
	const ticket = { id: 'padded', token: 'a'.repeat(32), server: 'http://127.0.0.1:7327/', create };
	writeTicket(store, ticket);
	expect(listTickets(store)).toMatchObject([ticket]);
});
