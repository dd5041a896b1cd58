// What all the tables of one process share.
import type { JobQueues } from './job-queues.js';
import type { Limits } from './limits.js';
import type { ServerLog } from './log.js';
import type { TableStore } from './store/table-store.js';

export interface TableServices {
	readonly store: TableStore;
	readonly jobs: JobQueues;
	readonly limits: Limits;
	readonly log: ServerLog;
	/** The address that links start with, if the server has been told one. */
	readonly publicUrl?: string;
}
