// What is said where SQLite does not load.
import { expect, test } from 'vitest';
import { loadRefusal } from '../../src/server/store/sqlite.js';
import { explainStore } from '../../src/server/store/words.js';

const NO_DLL = { code: 'ERR_DLOPEN_FAILED', message: 'The specified module could not be found.\r\n\\\\?\\C:\\index.node' };
const NO_PACKAGE = { code: 'MODULE_NOT_FOUND', message: "Cannot find module '@libsql/binary'\nRequire stack:" };

test.each([
	['win32', 'x64', NO_DLL, /could not be found\.\).*Visual C\+\+ Redistributable.*vc_redist\.x64\.exe/],
	['win32', 'arm64', NO_PACKAGE, /win32-arm64.*(x64 Node|Node x64)/],
	['win32', 'x64', NO_PACKAGE, /Cannot find module '@libsql\/binary'\).*(optional|opcionais)/],
	['linux', 'x64', { ...NO_DLL, message: 'GLIBC_2.18 not found' }, /linux-x64: GLIBC_2.18 not found.*--database/],
])('on %s-%s, %o is told with its cause and its cure', (platform, arch, error, told) => {
	const { refusal } = loadRefusal(error, { platform, arch });
	for (const language of ['en', 'pt']) expect(explainStore(refusal, language)).toMatch(told);
});
