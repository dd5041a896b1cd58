// Where the server thinks. Slow work waits its turn for a worker thread, so that no table holds up the others.
import { availableParallelism } from 'node:os';
import { setImmediate } from 'node:timers/promises';
import type { Runner } from '../host/ports.js';
import { type Job, runJob } from '../host/tasks.js';
import { WorkerPool } from '../node/worker-pool.js';
import type { Limits } from './limits.js';

/** One core is left for the sockets, and each thread costs memory. */
const MOST_THREADS = 4;

/** Does quick work on this thread, once the sockets have had their turn. */
export const quickRunner: Runner = { run: (job) => setImmediate(job).then(runJob) };

/** Some threads, and the jobs that wait for them. Those who have jobs waiting take turns, one job each. */
export class FairQueue {
	/** How many jobs are waiting or running. */
	size = 0;
	/** What starts each waiting job, by its owner. The owner who is next comes first. */
	private readonly waiting = new Map<string, (() => void)[]>();

	/** A queue for a pool that has so many free threads. */
	constructor(
		private readonly pool: Pick<WorkerPool, 'run' | 'close'>,
		private free: number,
	) {}

	/** How many of an owner's jobs are waiting. */
	waitingFor(owner: string): number {
		return this.waiting.get(owner)?.length ?? 0;
	}

	/** Does a job, when its owner's turn comes. */
	async run(owner: string, job: Job): Promise<unknown> {
		this.size++;
		if (this.free > 0) this.free--;
		else await new Promise<void>((start) => this.waiting.set(owner, [...(this.waiting.get(owner) ?? []), start]));
		try {
			return await this.pool.run('runJob', job);
		} finally {
			this.size--;
			this.passThreadOn();
		}
	}

	/** Drops the jobs that wait, and ends the threads. */
	close(): Promise<void> {
		this.waiting.clear();
		return this.pool.close();
	}

	/** Gives a thread to the next owner, who then goes to the back. */
	private passThreadOn(): void {
		const [next] = this.waiting;
		if (!next) {
			this.free++;
			return;
		}
		const [owner, [start, ...rest]] = next;
		this.waiting.delete(owner);
		if (rest.length > 0) this.waiting.set(owner, rest);
		start();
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
