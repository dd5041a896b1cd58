// Text of any script on the screen, and what the environment says of the terminal.
import { renameSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import xterm from '@xterm/headless';
import fc from 'fast-check';
import { eastAsianWidth } from 'get-east-asian-width';
import { expect, test, vi } from 'vitest';
import { abilitiesOf, languageOf } from '../../src/cli/environment.js';
import { alignColumns, printable, wrap } from '../../src/core/text.js';
import { fitText, padText, textWidth } from '../../src/core/text-width.js';
import { renameWithRetries } from '../../src/node/storage/files.js';
import { usualHome } from '../../src/node/storage/store.js';
import { Canvas } from '../../src/terminal/device/canvas.js';

vi.mock('node:fs', async (original) => ({ ...(await original()), renameSync: vi.fn() }));

/** A canvas of one row with some texts put at their columns. */
function row(puts, ascii = false) {
	const canvas = new Canvas({ width: 8, height: 1 }, { depth: 0, ascii });
	for (const [x, text] of puts) canvas.surface().put(x, 0, text);
	return canvas;
}

/** What a terminal shows after some frames. */
async function shown(...frames) {
	const emulator = new xterm.Terminal({ cols: 8, rows: 1, allowProposedApi: true });
	const bytes = frames.map((frame, at) => frame.changesFrom(frames[at - 1])).join('');
	await new Promise((resolve) => emulator.write(`\x1b[?7l${bytes}`, resolve));
	return emulator.buffer.active.getLine(0).translateToString().trimEnd();
}

test("every letter, digit and emoji is as wide as Unicode's table says", () => {
	const wrong = [];
	for (let code = 0; code < 0x32000; code++) {
		const character = String.fromCodePoint(code);
		const counts = /[\p{L}\p{Nd}\p{Emoji_Presentation}]/u.test(character) && !/[\u1160-\u11ff\ud7b0-\ud7ff]/.test(character);
		if (counts && textWidth(character) !== eastAsianWidth(code)) wrong.push(code.toString(16));
	}
	expect(wrong).toEqual([]);
});

test('text is cut, padded, wrapped and aligned by its columns', () => {
	expect([fitText('山田太郎', 6), fitText('Jose\u0301', 4), padText('山', 3)]).toEqual(['山田…', 'Jose\u0301', '山 ']);
	expect(wrap('山田太郎 e Ana', 5)).toEqual(['山田', '太郎', 'e Ana']);
	expect(alignColumns(['山田 1', 'Ana 2'].map((line) => line.split(' ')))).toEqual(['山田  1', 'Ana   2']);
});

test('joiners are kept, and what could command a terminal is not', async () => {
	expect(printable('a\u200c\u200d\u202e\x1b\x9b')).toBe('a\u200c\u200d???');
	expect(await shown(row([[0, 'a\u202e\x1bb']]))).toBe('a??b');
});

test('wide and combining characters take their true cells, in ASCII too', async () => {
	expect(row([]).surface().put(1, 0, '山e\u0301')).toBe(4);
	expect(await shown(row([[0, '山e\u0301|']]))).toBe('山e\u0301|');
	expect(await shown(row([[0, '𠮷e\u0301|']], true))).toBe('??e|');
});

test('half of a wide character leaves a space', async () => {
	expect(await shown(row(Object.entries({ 0: '山田', 1: 'ab' }).map(([x, text]) => [Number(x), text])))).toBe(' ab');
	expect(await shown(row([[-1, '山田太郎花']]))).toBe(' 田太郎');
});

test('a frame shows the same whatever was there before', async () => {
	const text = fc.string({ unit: fc.constantFrom('a', ' ', '山', '田', 'e\u0301'), maxLength: 4 });
	const frame = fc.array(fc.tuple(fc.integer({ min: -2, max: 8 }), text), { maxLength: 4 }).map((puts) => row(puts));
	await fc.assert(fc.asyncProperty(frame, frame, async (old, next) => (await shown(old, next)) === (await shown(next))));
});

test.each([
	[{ LANG: 'pt_BR.UTF-8' }, 'pt'],
	[{ LANG: 'en_US.UTF-8', LANGUAGE: 'fr:pt_BR:en' }, 'pt'],
	[{ LANG: 'pt_BR.UTF-8', LANGUAGE: 'en:pt' }, 'en'],
	[{ LANG: 'pt_BR.UTF-8', LANGUAGE: 'fr' }, 'pt'],
	[{ LC_ALL: 'C', LANGUAGE: 'pt' }, 'en'],
])('the language of %j is %s', (env, language) => expect(languageOf(env)).toBe(language));

test("the system's language counts only where no variable is set", () => {
	const spy = vi.spyOn(Intl.DateTimeFormat.prototype, 'resolvedOptions').mockReturnValue({ locale: 'pt-BR' });
	expect([languageOf({}), languageOf({ LANG: 'fr_FR' })]).toEqual(['pt', 'en']);
	spy.mockRestore();
});

test.each([
	[{ TERM: 'xterm' }, 256],
	[{ TERM: 'linux' }, 16],
	[{ TERM: 'vt100' }, 0],
	[{ TERM: 'xterm-mono' }, 0],
	[{ TERM: 'vt100', FORCE_COLOR: '1' }, 16],
	[{ TERM: 'linux', FORCE_COLOR: '2', NO_COLOR: '1' }, 256],
	[{ TERM: 'xterm', FORCE_COLOR: '0' }, 0],
])('%j has %d colours, and none with --no-color', (env, depth) => {
	expect([false, true].map((noColor) => abilitiesOf(env, { noColor }).depth)).toEqual([depth, 0]);
});

test('a relative XDG_DATA_HOME is ignored', () => {
	expect(usualHome({ XDG_DATA_HOME: '/data' }, 'linux')).toBe(join('/data', 'recreio'));
	expect(usualHome({ XDG_DATA_HOME: 'data' }, 'linux')).toBe(join(homedir(), '.local', 'share', 'recreio'));
});

test('a rename is tried again while the file is busy, but not for ever, and for no other fault', () => {
	const refusal = (code) => () => {
		throw Object.assign(new Error(code), { code });
	};
	for (const code of ['EPERM', 'EBUSY', 'EACCES']) renameSync.mockImplementationOnce(refusal(code));
	renameWithRetries('a', 'b');
	expect(renameSync).toHaveBeenCalledTimes(4);
	renameSync.mockImplementationOnce(refusal('ENOENT'));
	expect(() => renameWithRetries('a', 'b')).toThrow('ENOENT');
	renameSync.mockImplementation(refusal('EBUSY'));
	expect(() => renameWithRetries('a', 'b')).toThrow('EBUSY');
});
