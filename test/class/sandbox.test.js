// `--wrap`, and the guide's recipe for bubblewrap.
import { spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { join, relative } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { SANDBOX_TESTS, SANDBOX_WORKS } from '../../harness/bubblewrap.mjs';
import { changed, rosterOf } from '../../harness/class.mjs';
import { file, json, newFolder, run, start } from '../helpers.js';
import { LANGUAGES, PATIENT, scripted, standingOf, testIn } from './tools.js';

/** The script that a guide gives. */
const recipeIn = (page) => /```bash\n(.*?)```/s.exec(readFileSync(new URL(`../../docs/${page}`, import.meta.url), 'utf8'))[1];

test('every build and every run goes through the wrap, whole, and a namesake in a folder cannot take its place', () => {
	const diary = file('');
	const wrap = relative('.', file(`echo "$RECREIO_STEP $(basename "$PWD") $3" >> '${diary}'; exec "$@"`, 'box.sh'));
	const roster = rosterOf({ Ana: scripted('', { build: "true; echo 'it' built" }) });
	json(['mines', 'arena', '--roster', roster, '--games', 1, '--wrap', `sh ${wrap}`, ...PATIENT]);
	expect(readFileSync(diary, 'utf8').split('\n').slice(1)).toEqual([
		"build Ana true; echo 'it' built",
		'play Ana sh player.sh',
		'play Ana sh player.sh',
		'',
	]);
});

test.each(['no-such-sandbox', 'false'])('a wrap of %s stops the league before anything is run', (wrap) => {
	const roster = rosterOf({ Ana: scripted('', { build: 'touch built' }) });
	expect(run(['mines', 'arena', '--roster', roster, '--wrap', wrap])).toMatchObject({
		status: 2,
		stderr: expect.stringContaining('--wrap cannot'),
	});
	expect(existsSync(join(roster, 'Ana', 'built'))).toBe(false);
});

test('both guides give the same recipe', () => {
	const code = (page) => recipeIn(page).replace(/^#.*\n/gm, '');
	expect(code('class.pt-BR.md')).toBe(code('class.md'));
});

describe.skipIf(!SANDBOX_WORKS)(SANDBOX_TESTS, () => {
	const wrap = () => ['--wrap', `sh ${file(recipeIn('class.md'), 'sandbox.sh')}`];

	testIn(...LANGUAGES)('every language builds and plays', () => {
		// A Node from a version manager lives outside /usr, where the recipe lets nobody look.
		const languages = LANGUAGES.filter((language) => language !== 'javascript' || process.execPath.startsWith('/usr/'));
		const roster = rosterOf(Object.fromEntries(languages.map((language) => [language, changed(language)])));
		const [{ standings }] = json(['naval', 'arena', '--roster', roster, '--games', 4, ...wrap(), ...PATIENT]);
		expect(standings.map(({ broken, forfeits }) => [broken, forfeits])).toEqual(languages.map(() => [undefined, 0]));
	});

	testIn('python')('a program reaches no network, no other folder and no variable, and writes nothing that lasts', async () => {
		const server = createServer((socket) => socket.destroy());
		await once(server.listen(0, '127.0.0.1'), 'listening');
		onTestFinished(() => server.close());
		const [roster, secret] = [newFolder(), file('secret')];
		const tries = {
			network: `python3 -c "import socket; socket.create_connection(('127.0.0.1', ${server.address().port}))"`,
			neighbour: 'cat ../Bia/player.sh',
			file: `cat ${secret}`,
			variable: 'cat /proc/*/environ 2>/dev/null | grep -a RECREIO_HOME',
			writing: 'touch memory',
		};
		const attempts = Object.entries(tries).map(([name, command]) => `${command} >/dev/null 2>&1 && echo ${name} >&2`);
		rosterOf({ Ana: scripted(`${attempts.join('\n')}\nexit 1`), Bia: scripted() }, roster);
		const reached = async (...flags) => {
			const results = await start(['mines', 'arena', '--roster', roster, '--games', 2, ...flags, ...PATIENT]).next();
			return standingOf(results, 'Ana').firstForfeits[0].log;
		};
		expect(await reached(...wrap())).toBe('');
		expect((await reached()).split('\n')).toEqual(Object.keys(tries));
	});

	test('not even a child that leaves its group outlives its game', async () => {
		const mark = `${600 + Math.random()}`;
		json([
			'mines',
			'arena',
			'--roster',
			rosterOf({ Ana: scripted(`setsid sleep ${mark} &`) }),
			'--games',
			2,
			...wrap(),
			...PATIENT,
		]);
		await expect.poll(() => spawnSync('ps', ['-A', '-o', 'args='], { encoding: 'utf8' }).stdout).not.toContain(mark);
	});
});
