// Talking to a running `recreio --json`, a line at a time.
import { createInterface } from 'node:readline';

/** A process to talk to: `next` gives its next answer, or undefined once it has ended, and `send` the answer to a command. */
export function converse(child) {
	const lines = createInterface({ input: child.stdout })[Symbol.asyncIterator]();
	const exited = new Promise((resolve) => child.on('close', resolve));
	const next = async () => JSON.parse((await lines.next()).value ?? 'null') ?? undefined;
	const kill = (signal = 'SIGKILL') => child.kill(signal) && exited;
	return { child, next, kill, exited, send: (command) => child.stdin.write(`${command}\n`) && next() };
}
