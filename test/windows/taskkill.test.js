// How a program's tree of processes is ended on Windows. Wine's taskkill has no /t, so the processes here are stand-ins.
import { spawn, spawnSync } from 'node:child_process';
import { beforeEach, expect, test, vi } from 'vitest';

vi.mock('node:child_process', () => ({ spawn: vi.fn(), spawnSync: vi.fn() }));
vi.mock('signal-exit', () => ({ onExit: vi.fn() }));

const platform = vi.spyOn(process, 'platform', 'get').mockReturnValue('win32');
const { endGroup, startGroup } = await import('../../src/node/programs/groups.js');
platform.mockRestore();

beforeEach(() => vi.clearAllMocks());

/** Starts a stand-in for a program, and ends its group once it has some exit code, or none. */
function endWith(exitCode) {
	spawn.mockReturnValue({ pid: 1234, exitCode, signalCode: null, kill: vi.fn() });
	const child = startGroup('cd bots && java Bia');
	endGroup(child);
	return child;
}

test('the tree is ended while its root still leads to it, and then the root in any case', () => {
	const { kill } = endWith(null);
	expect(spawnSync).toHaveBeenCalledExactlyOnceWith('taskkill', ['/pid', '1234', '/t', '/f'], expect.anything());
	expect(kill).toHaveBeenCalledAfter(spawnSync);
});

test("the id of a program that has exited is left alone, since it may be another's by now", () => {
	expect([endWith(0).kill.mock.calls, spawnSync.mock.calls]).toEqual([[], []]);
});
