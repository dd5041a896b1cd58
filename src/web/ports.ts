// The host's clock, runner and fresh seeds, in a browser.
import { type BirpcReturn, createBirpc } from 'birpc';
import type { Clock, Runner } from '../host/ports.js';

/** The address of the bundle of `worker.ts`, relative to the page. The build fills it in. */
declare const WORKER_URL: string;

export const pageClock: Clock = {
	now: () => performance.now(),
	after(ms, callback) {
		const timer = setTimeout(callback, ms);
		return () => clearTimeout(timer);
	},
};

/** A seed that nobody knows. */
export function freshSeed(): number {
	const [high, low] = crypto.getRandomValues(new Uint32Array(2));
	return (high % 2 ** 16) * 2 ** 32 + low;
}

/** The calls to the worker, once a job has needed it. */
let worker: BirpcReturn<Runner> | undefined;

/** Starts the worker. If it cannot be loaded its jobs fail, and the next job tries again. */
function startWorker(): BirpcReturn<Runner> {
	const thread = new Worker(WORKER_URL);
	const calls = createBirpc<Runner>(
		{},
		{
			post: (message) => thread.postMessage(message),
			on: (receive) => thread.addEventListener('message', ({ data }) => receive(data)),
			// A job's budget is work, so a slow device may take as long as it needs.
			timeout: -1,
		},
	);
	thread.onerror = (event): void => {
		event.preventDefault();
		calls.$close(new Error(event.message || WORKER_URL));
		worker = undefined;
	};
	return calls;
}

/** All thinking goes to one worker, so that the page itself never has a long task. */
export const workerRunner: Runner = {
	async run(job) {
		worker ??= startWorker();
		return worker.run(job);
	},
};
