// A report's folder: its files, and going on after a stop.
import { appendFileSync, cpSync, existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { get } from 'node:http';
import { join } from 'node:path';
import { describe, expect, test, vi } from 'vitest';
import { folderOf, rosterOf } from '../../harness/class.mjs';
import { json, newFolder, run, start } from '../helpers.js';
import { PATIENT, scripted } from './tools.js';

const read = (folder, name) => readFileSync(join(folder, name), 'utf8');

/** Some results less what differs from run to run: times, and the folder of the records. */
const lasting = (results) =>
	JSON.parse(JSON.stringify(results, (key, value) => (['msPerMove', 'record'].includes(key) ? undefined : value)));

/** The arguments of a league of Battleship with a report. */
const league = (roster, report, ...more) => [
	'naval',
	'arena',
	'--roster',
	roster,
	'--players',
	'normal',
	'--games',
	60,
	'--report',
	report,
	...PATIENT,
	...more,
];

/** A class with every kind of thing that a journal keeps. */
const someClass = () =>
	rosterOf({
		Ana: scripted('echo hello >&2'),
		Bia: scripted('echo Hi'),
		Caio: scripted('echo auto; echo oops >&2; exit 3'),
		Duda: {},
	});

/** Waits until a report's journal has so many lines. */
const reaches = (report, lines) =>
	vi.waitUntil(() => existsSync(join(report, 'league.jsonl')) && read(report, 'league.jsonl').split('\n').length >= lines, {
		timeout: 60_000,
		interval: 5,
	});

describe.skipIf(process.platform === 'win32')('going on', () => {
	test('after Ctrl+C, SIGTERM and a kill, the same command ends with the same results, with no --seed', async () => {
		const [roster, report] = [someClass(), newFolder()];
		const args = league(roster, report, '--games', 200);
		for (const [at, signal] of ['SIGINT', 'SIGTERM', 'SIGKILL'].entries()) {
			const running = start(args);
			await reaches(report, 20 * (at + 1));
			const exited = running.kill(signal);
			if (signal !== 'SIGKILL') expect([(await running.next()).interrupted, await exited]).toEqual([true, 130]);
			await exited;
			expect(read(report, 'standings.csv').trim().split('\n')).toHaveLength(6);
		}
		const [resumed] = json(args);
		const [whole] = json(league(roster, newFolder(), '--games', 200, '--seed', resumed.seed));
		expect(lasting(resumed)).toEqual(lasting(whole));
		expect(readdirSync(join(report, 'records'))).toHaveLength(200);
	});

	test('a line that was cut off, damaged or repeated costs only its own game', () => {
		const [roster, report] = [someClass(), newFolder()];
		const [whole] = json(league(roster, report));
		const lines = read(report, 'league.jsonl').split('\n');
		const spoilt = [
			...lines.slice(0, 9),
			'{"number":9,"playerAt":[7,8]}',
			...lines.slice(10, 40),
			lines[20],
			lines[40].slice(0, 30),
		];
		writeFileSync(join(report, 'league.jsonl'), spoilt.join('\n'));
		const { stdout, stderr } = run([...league(roster, report), '--json']);
		expect([lasting(JSON.parse(stdout)), stderr]).toEqual([
			lasting(whole),
			expect.stringContaining('Going on from 38 of 60 games.'),
		]);
		expect(run(league(roster, report)).stderr).toContain('has been played already');
	});

	test('another league is refused, by what differs, and nothing is touched', () => {
		const [roster, report] = [someClass(), newFolder()];
		json(league(roster, report, '--seed', 1));
		const before = [read(report, 'league.jsonl'), read(report, 'index.html')];
		const refused = (args, cause) =>
			expect(run(args)).toMatchObject({ status: 2, stderr: expect.stringContaining(`differs in: ${cause}.`) });
		refused(league(roster, report, '--seed', 2), '--seed 1');
		refused(league(roster, report, '--games', 61, '--fleet', 'classic'), '--fleet international and --games 60');
		refused(league(roster, report, '--players', 'easy'), 'normal and easy');
		refused(league(roster, report, '--wrap', 'env'), '--wrap');
		refused(league(roster, report).with(0, 'skyliners'), 'naval');
		appendFileSync(join(roster, 'Ana', 'player.sh'), '\n# A late change');
		folderOf(scripted(), join(roster, 'Duda'));
		refused(league(roster, report), 'Ana and Duda');
		expect([read(report, 'league.jsonl'), read(report, 'index.html')]).toEqual(before);
	});

	test('a journal of format 1 goes on, and one from a later release is left alone', () => {
		const folder = newFolder();
		cpSync(new URL('../fixtures/league-v1', import.meta.url), folder, { recursive: true });
		const args = league(join(folder, 'roster'), join(folder, 'report'));
		const { stdout, stderr } = run([...args, '--json']);
		expect(stderr).toContain('Going on from 30 of 60 games.');
		expect(JSON.parse(stdout)).toMatchObject(JSON.parse(read(folder, 'expected.json')));
		writeFileSync(join(folder, 'report', 'league.jsonl'), '{"version":2}');
		expect(run(args)).toMatchObject({ status: 2, stderr: expect.stringContaining('newer') });
	});
});

test("a folder with somebody else's page is refused, and a report inside the roster is no student", () => {
	const roster = someClass();
	const site = folderOf({ 'index.html': 'mine' });
	expect([run(league(roster, site)).status, read(site, 'index.html')]).toEqual([2, 'mine']);
	for (const _ of [1, 2]) expect(json(league(roster, join(roster, 'report')))[0].players).toHaveLength(5);
});

test('a report whose records were removed keeps its standings', () => {
	const [roster, report] = [someClass(), newFolder()];
	const [whole] = json(league(roster, report));
	rmSync(join(report, 'records'), { recursive: true });
	expect(lasting(json(league(roster, report))[0])).toEqual(lasting(whole));
});

test('four long names in any script still give a record a name that fits', () => {
	const students = Object.fromEntries([1, 2, 3, 4].map((number) => [`${'𠮷'.repeat(60)}${number}`, scripted()]));
	const report = newFolder();
	json(['skyliners', 'arena', '--roster', rosterOf(students), '--games', 1, '--report', report, ...PATIENT]);
	expect(readdirSync(join(report, 'records'))).toHaveLength(1);
});

test.each([
	[
		'en',
		'name,rank,games,wins,rate,low,high,contested,credit,forfeits,refusals,broken,folder',
		/^normal,1,\d+,\d+,1,0\.\d+,1,0,,0,0,,$/,
	],
	[
		'pt',
		'nome;posição;partidas;vitórias;taxa;mínimo;máximo;disputadas;parcial;wo;recusas;defeito;pasta',
		/^normal;1;\d+;\d+;1;0,\d+;1;0;;0;0;;$/,
	],
])('the spreadsheet in %s has a header, a row a player, and no formula', (lang, header, first) => {
	const report = newFolder();
	json(league(rosterOf({ '=1+1': {}, '@a': {}, 'b;=2,-3': {}, ' +"c"': {} }), report, '--lang', lang));
	const rows = read(report, 'standings.csv').split('\r\n');
	expect([rows.length, rows[0], rows[1]]).toEqual([7, `\ufeff${header}`, expect.stringMatching(first)]);
	expect(rows.filter((row) => /(^|[,;])"?\s*[=+\-@]/.test(row))).toEqual([]);
});

test('--watch serves the standings as they move, to this computer by its own name, and no logs or files', async () => {
	const running = start(['naval', 'arena', '--roster', someClass(), '--games', 1_000_000, '--watch', '--port', 0, ...PATIENT]);
	const { url } = await running.next();
	const summary = async () => (await fetch(`${url}league.json`)).json();
	const { played } = await summary();
	await expect.poll(async () => (await summary()).played).toBeGreaterThan(played + 20);
	expect(JSON.stringify(await summary())).not.toContain('hello');
	expect((await fetch(`${url}assets/..%2findex.html`)).status).toBe(404);
	expect(await new Promise((done) => get(url, { headers: { host: 'example.org' } }, ({ statusCode }) => done(statusCode)))).toBe(
		404,
	);
	expect(await running.kill('SIGINT')).toBe(130);
});
