// The page's calls to the worker that thinks, with a channel in the worker's place.
import { createBirpc } from 'birpc';
import { afterEach, expect, test, vi } from 'vitest';

afterEach(() => {
	vi.unstubAllGlobals();
	vi.resetModules();
});

/** The page's runner, whose workers answer with `run`, and the list of those that it has started. */
async function runnerWith(run) {
	const started = [];
	vi.stubGlobal('WORKER_URL', 'worker.js');
	vi.stubGlobal('Worker', function Worker() {
		const { port1, port2 } = new MessageChannel();
		createBirpc({ run }, { post: (message) => port2.postMessage(message), on: (receive) => void port2.on('message', receive) });
		started.push(port1);
		return port1;
	});
	return { runner: (await import('../../src/web/ports.js')).workerRunner, started };
}

test('a job that throws fails alone, and the same worker takes the next', async () => {
	const { runner, started } = await runnerWith(({ task }) => task ?? Promise.reject(new Error('no task')));
	await expect(runner.run({})).rejects.toThrow('no task');
	expect([await runner.run({ task: 'hint' }), started.length]).toEqual(['hint', 1]);
});

test('a worker that cannot be loaded fails its jobs, and the next job starts another', async () => {
	const { runner, started } = await runnerWith(({ task }) => task);
	const job = runner.run({ task: 'hint' });
	started[0].onerror(new Event('error'));
	await expect(job).rejects.toThrow('worker.js');
	expect([await runner.run({ task: 'odds' }), started.length]).toEqual(['odds', 2]);
});
