// The process groups of outside programs. None outlives Recreio, however it ends.
import { type ChildProcess, type ChildProcessWithoutNullStreams, spawn, spawnSync } from 'node:child_process';
import type { Socket } from 'node:net';
import { onExit } from 'signal-exit';
import { commandLine, type Launch, WINDOWS } from './launch.js';
import { plainCommand } from './windows-command.js';

/** Each line that the guard reads lists the groups that are running. Its input ends when Recreio does, even by SIGKILL. */
const GUARD_SCRIPT = 'while read -r line; do groups=$line; done; for group in $groups; do kill -s KILL -- "-$group"; done';

/** The groups that are running, each by its first process. */
const running = new Set<ChildProcess>();
let guard: ChildProcess | undefined;
let watching = false;

/** Sees to it that the groups end with Recreio: by its own hand where it has the time, and otherwise by a guard's. */
function watchForExit(): void {
	watching = true;
	onExit(() => {
		for (const group of running) endGroup(group);
		guard?.kill('SIGKILL');
	});
	if (WINDOWS) return;
	guard = spawn('/bin/sh', ['-c', GUARD_SCRIPT], { detached: true, stdio: ['pipe', 'ignore', 'ignore'] });
	// The guard is only a second line of defence, so games go on without it.
	guard.on('error', () => undefined).unref();
	(guard.stdin as Socket | undefined)?.on('error', () => undefined).unref();
}

/** Tells the guard which groups are running. */
function tellGuard(): void {
	guard?.stdin?.write(`${[...running].map(({ pid }) => pid).join(' ')}\n`);
}

/**
 * Starts a command on Windows. A program that needs no cmd is started without it, since Windows ends Node's own children with
 * Node, however that ends, but not theirs.
 */
function spawnOnWindows(command: string, where: { cwd?: string; env?: NodeJS.ProcessEnv }): ChildProcessWithoutNullStreams {
	const { path, rest } = plainCommand(command, where.cwd) ?? {};
	const options = { ...where, windowsHide: true };
	if (!path) return spawn(command, { ...options, shell: true });
	try {
		if (/\.(exe|com)$/i.test(path))
			return spawn(path, rest ? [rest] : [], { ...options, argv0: `"${path}"`, windowsVerbatimArguments: true });
	} catch {
		// The file is no program for this computer, and cmd will say so in words.
	}
	return spawn(`"${path}" ${rest}`, { ...options, shell: true });
}

/** Runs a command as the shell does, in a group of its own that its children join. */
export function startGroup(launch: Launch): ChildProcessWithoutNullStreams {
	if (!watching) watchForExit();
	const command = commandLine(launch);
	const where = {
		cwd: launch.folder,
		env: launch.wrap === undefined ? undefined : { ...process.env, RECREIO_STEP: launch.step },
	};
	const child = WINDOWS ? spawnOnWindows(command, where) : spawn(command, { ...where, shell: true, detached: true });
	if (child.pid !== undefined) running.add(child);
	tellGuard();
	return child;
}

/** Ends a process and its descendants on Windows, which has no groups. */
function endTree(child: ChildProcess): void {
	// Once it has exited its descendants cannot be traced, and its id may be a stranger's already.
	if (child.exitCode !== null || child.signalCode !== null) return;
	spawnSync('taskkill', ['/pid', String(child.pid), '/t', '/f'], { stdio: 'ignore', windowsHide: true });
	// Where taskkill is forbidden or fails, the game must still not wait for ever.
	child.kill();
}

/** Ends every process of a group at once, by a signal that none can ignore. */
export function endGroup(first: ChildProcess): void {
	if (!running.delete(first)) return;
	try {
		if (WINDOWS) endTree(first);
		else process.kill(-Number(first.pid), 'SIGKILL');
	} catch {
		// The whole group has ended by itself.
	}
	tellGuard();
}
