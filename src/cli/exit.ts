// Node can hang for ever as it exits, if a compiler thread is then waiting for a garbage collection that the main thread will
// never run. Collecting first leaves that thread room to finish. Only a program that has been computing is at risk.

/** The milliseconds of processor time from which the compiler may be at work. */
const BUSY_MS = 60;

/** Makes the exit that is under way safe. */
export function settleCompiler(): void {
	if (process.cpuUsage().user / 1000 < BUSY_MS) return;
	// These are loaded only now, to keep them out of the start-up.
	const { setFlagsFromString }: typeof import('node:v8') = require('node:v8');
	const { runInNewContext }: typeof import('node:vm') = require('node:vm');
	setFlagsFromString('--expose-gc');
	runInNewContext('gc')();
}
