// Where the server thinks. Slow work waits its turn for a worker thread, so that no table holds up the others.
import { availableParallelism } from 'node:os';
import { setImmediate } from 'node:timers/promises';
import pLimit, { type LimitFunction } from 'p-limit';
import type { Runner } from '../host/ports.js';
import { type Job, runJob } from '../host/tasks.js';
import { WorkerPool } from '../node/worker-pool.js';
import type { Limits } from './limits.js';

/** One core is left for the sockets, and each thread costs memory. */
const MOST_THREADS = 4;

/** Does quick work on this thread, once the sockets have had their turn. */
export const quickRunner: Runner = { run: (job) => setImmediate(job).then(runJob) };

/**
 * Some threads, and the jobs that wait for them. Those who have jobs waiting take turns: each has a queue of its own, which lets
 * only one job a thread through to the queue that all share.
 */
export class FairQueue {
	/** How many jobs are waiting or running. */
	size = 0;
	private readonly shared: LimitFunction;
	/** Each owner who has a job: its queue, and how many of its jobs have no thread yet. */
	private readonly owners = new Map<string, { readonly queue: LimitFunction; waiting: number }>();

	/** A queue for a pool that has so many threads. */
	constructor(
		private readonly pool: Pick<WorkerPool, 'run' | 'close'>,
		threads: number,
	) {
		this.shared = pLimit(threads);
	}

	/** How many of an owner's jobs are waiting. */
	waitingFor(owner: string): number {
		return this.owners.get(owner)?.waiting ?? 0;
	}

	/** Does a job, when its owner's turn comes. */
	run(owner: string, job: Job): Promise<unknown> {
		const own = this.owners.get(owner) ?? { queue: pLimit(this.shared.concurrency), waiting: 0 };
		this.owners.set(owner, own);
		this.size++;
		own.waiting++;
		const start = (): Promise<unknown> => {
			own.waiting--;
			return this.pool.run('runJob', job);
		};
		return own
			.queue(() => this.shared(start))
			.finally(() => {
				this.size--;
				if (own.queue.activeCount === 0) this.owners.delete(owner);
			});
	}

	/** Drops the jobs that wait, and ends the threads. */
	close(): Promise<void> {
		this.shared.clearQueue();
		for (const { queue } of this.owners.values()) queue.clearQueue();
		return this.pool.close();
	}
}

export class JobQueues {
	/** Fields have a thread of their own, since one may take seconds and no game under way should wait for it. */
	private readonly deals = new FairQueue(new WorkerPool(1), 1);
	private readonly turns: FairQueue;

	/** No thread starts before it has a job. */
	constructor(private readonly limits: Limits) {
		const threads = Math.max(1, Math.min(MOST_THREADS, availableParallelism() - 1));
		this.turns = new FairQueue(new WorkerPool(threads), threads);
	}

	/** Whether `hard` may be given another seat. */
	get hasRoomForHard(): boolean {
		return this.turns.size < this.limits.queuedTurns;
	}

	/** The runner for an address's deal, unless too many are waiting. */
	dealerFor(address: string): Runner | undefined {
		const { deals, limits } = this;
		if (deals.size >= limits.queuedDeals || deals.waitingFor(address) >= limits.queuedDealsPerAddress) return undefined;
		return { run: (job) => deals.run(address, job) };
	}

	/** The runner for a table's computers. */
	runnerFor(table: string): Runner {
		return { run: (job) => (job.quick ? quickRunner.run(job) : this.turns.run(table, job)) };
	}

	/** Ends the threads. */
	async close(): Promise<void> {
		await Promise.all([this.deals.close(), this.turns.close()]);
	}
}
