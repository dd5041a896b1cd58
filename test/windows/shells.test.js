// The manual's commands in sh, PowerShell and cmd, and what PowerShell makes of a list that has no quotes.
import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { json, newFolder, run } from '../helpers.js';

/** A file of the repository, as text. */
const read = (path) => readFileSync(new URL(`../../${path}`, import.meta.url), 'utf8');

/** The paths of the files in a folder of the repository. */
const filesIn = (folder) => readdirSync(new URL(`../../${folder}`, import.meta.url)).map((name) => `${folder}/${name}`);

const PAGES = ['README.md', 'README.pt-BR.md', ...filesIn('docs')].filter((path) => path.endsWith('.md'));

/** What one of the shells reads in its own way: anywhere in a command, and outside double quotes. */
const ANYWHERE = { 'a variable or a substitution': /[$%`]/, 'a variable set for one command': /^\w+=/ };
const UNQUOTED = {
	'a list without quotes': /,/,
	'single quotes': /'/,
	'a comment': /#/,
	'input from a file': /</,
	'a wildcard, a tilde, a group or an escape': /[*?~(){}\\^@]/,
	'two commands on a line': /[&;]/,
	'a bare --, which PowerShell drops': / --( |$)/,
	'bytes into a file, which Windows PowerShell turns into text': /mbf.*>/,
	'a tool that Windows lacks': /^(printf|export|rm|cp|cat|install|env|sudo)\b/,
};

/** Why a command would not mean the same in all three shells. */
function faultsOf(command) {
	const matching = (rules, text) => Object.keys(rules).filter((fault) => rules[fault].test(text));
	return [...matching(ANYWHERE, command), ...matching(UNQUOTED, command.replace(/"[^"]*"/g, '_'))];
}

/**
 * The commands of a page that are meant for every shell: its `sh` blocks, less those that have a `powershell` and a `bat` block
 * right after them; and the commands and flags in its text, less a table's rows that name one shell.
 */
function commandsOf(page) {
	const block = (language) => `\`\`\`${language}\\n[^\`]*\`\`\`\\s*`;
	const shared = page.replace(new RegExp(['sh', 'powershell', 'bat'].map(block).join(''), 'g'), '');
	const lines = [...shared.matchAll(/```sh\n(.*?)\n```/gs)].flatMap(([, body]) => body.split('\n'));
	const prose = shared.replace(/```.*?```/gs, '').replace(/^\| (sh|PowerShell|cmd) \|.*/gm, '');
	const spans = [...prose.matchAll(/`([^`\n]+)`/g)].map(([, span]) => span.replaceAll('\\|', '|'));
	return [...lines, ...spans.filter((span) => /^(\w+=\S+ )*(recreio|npm|node) |^--[a-z-]+ |\$\(/.test(span))];
}

describe('every command works in sh, PowerShell and cmd', () => {
	const faulty = (commands) => commands.flatMap((command) => faultsOf(command).map((fault) => `${command}: ${fault}`));

	test.each(PAGES)('in %s', (path) => expect(faulty(commandsOf(read(path)))).toEqual([]));

	test.each(filesIn('examples/programs'))('in %s', (path) => {
		const commands = read(path).match(/(?<=^(\/\/|#) {3}).*/gm);
		expect([commands.length > 0, faulty(commands)]).toEqual([true, []]);
	});

	test.each([
		'```sh\nrecreio naval --players human,hard\n```',
		'```sh\nrecreio   # the menu\n```',
		'```sh\nnpm install -g "$(npm pack)"\n```',
		'```sh\nA=1 recreio\n```\n\n```bat\nset A=1\n```',
		'Try `--names Ana,Bia`.',
		'Try `npm run bench -- naval`.',
	])('and %j would be caught', (page) => expect(faulty(commandsOf(page))).toHaveLength(1));
});

test.each(['README.md', 'README.pt-BR.md'])('%s installs the file that npm packs', (path) => {
	const { name, version } = JSON.parse(read('package.json'));
	expect(commandsOf(read(path))).toContain(`npm install -g ${name}-${version}.tgz`);
});

test('the manual says which Node has the mouse on Windows', () => {
	expect(read('docs/terminals.md')).toMatch(/Windows.*Node 22\.17.*24\.2/);
});

describe('a list whose commas PowerShell has turned into spaces', () => {
	const env = { PSModulePath: ['user', 'machine', 'own'].map((owner) => `/${owner}/Modules`).join(':') };

	/** The names in the scores after a game of Battleship with some flags. */
	function namesAfter(flags, options) {
		const home = newFolder();
		json(['naval', ...flags], ['auto', 'auto', 'resign'], { home, ...options });
		return json(['scores'], [], { home })[0].people.map(({ name }) => name);
	}

	test('still seats the players, in a game and in the arena, and still gives a board', () => {
		expect(run(['naval', '--players', 'human hard', '--json'], { env }).status).toBe(0);
		expect(json(['naval', 'arena', '--players', 'easy normal', '--games', 1], [], { env })[0].players).toEqual([
			'easy',
			'normal',
		]);
		const [spaced, whole] = ['3x3:2 2 u800', '3x3:2,2,u800'].map((id) => json(['mines', '--board', id], [], { env })[0].board);
		expect(spaced).toEqual(whole);
	});

	test.each([
		['naval', '2'],
		['naval', 'human human'],
		['skyliners', 'human human easy hard'],
	])('is one name in %s for %s, as ever, with a warning that gives the cause and the cure', (game, players) => {
		expect(run([game, '--players', players, '--names', 'Ana Bia'], { env })).toMatchObject({
			status: 0,
			stdout: expect.stringContaining('Ana Bia'),
			stderr: expect.stringMatching(/one name.*PowerShell.*--names "Ana,Bia"/),
		});
	});

	test.each([
		['in quotes', ['--players', 2, '--names', 'Ana Maria,Bia'], { env }],
		['for one person', ['--names', 'Ana Maria'], { env }],
		['given with --name', ['--players', 2, '--name', 'Ana Maria'], { env }],
		['in another shell', ['--players', 2, '--names', 'Ana Maria'], { env: { PSModulePath: '/machine:/own' } }],
	])('is not mistaken for a name with a space %s', (_, flags, options) => {
		expect(namesAfter(flags, options)).toContain('Ana Maria');
		expect(run(['naval', ...flags], options).stderr).toBe('');
	});
});
