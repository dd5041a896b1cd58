// The built program on this system and under Windows' Node, so that one scenario serves both.
import { spawn } from 'node:child_process';
import { text } from 'node:stream/consumers';
import { afterAll, beforeAll, describe, onTestFinished } from 'vitest';
import { converse } from '../../harness/conversation.mjs';
import { BIN, environment } from '../../harness/terminal.mjs';
import { WINDOWS_NODE, Wine } from '../../harness/wine.mjs';

/** Gives a process its input, and waits for its exit code and output. */
export async function finished(child, input = '') {
	const closed = new Promise((resolve) => child.on('close', resolve));
	child.stdin.write(input);
	child.stdin.end();
	const [status, stdout, stderr] = await Promise.all([closed, text(child.stdout), text(child.stderr)]);
	return { status, stdout, stderr };
}

/** The ways to run `recreio` on a system, given how to launch it there. They mirror those of `helpers.js`. */
function systemOf(launch) {
	const begin = (args, home, options) => {
		const child = launch(args.map(String), home, options);
		onTestFinished(() => void child.kill('SIGKILL'));
		return child;
	};
	const run = (args, home, { input, ...options } = {}) => finished(begin(args, home, options), input);
	return {
		run,
		start: (args, home, options) => converse(begin([...args, '--json'], home, options)),
		async json(args, home, commands = [], options = {}) {
			const input = commands.map((command) => `${command}\r\n`).join('');
			const { status, stdout, stderr } = await run([...args, '--json'], home, { ...options, input });
			if (status !== 0 || stderr) throw new Error(`exit ${status}: ${stderr}`);
			return stdout.trim().split('\n').map(JSON.parse);
		},
	};
}

/** Declares some tests for this system. */
export function describeHere(declare) {
	const launch = (args, home) => {
		const child = spawn(process.execPath, [BIN, ...args], { env: environment(home) });
		child.stdin.on('error', () => {});
		return child;
	};
	describe('on this system', () => declare(systemOf(launch)));
}

/** Declares some tests for Windows' Node. They share a Wine, whose `spawn` they get too. */
export function describeInWine(declare) {
	describe.skipIf(!WINDOWS_NODE)("under Windows' Node", () => {
		let wine;
		beforeAll(() => {
			wine = new Wine();
		}, 180_000);
		afterAll(() => wine?.close(), 180_000);
		declare({ ...systemOf((...args) => wine.recreio(...args)), spawn: (...args) => wine.spawn(...args) });
	});
}
