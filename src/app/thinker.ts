// Where tasks run: on this thread, or on workers that start only when the first task comes.
import { dirname, join } from 'node:path';
import type { Tinypool } from 'tinypool';
import type { Game } from '../core/game.js';
import type { Answer, Ask, TaskName } from './tasks.js';

/** A small young generation keeps each worker's memory low, at no cost in speed. */
const LIMITS = { maxYoungGenerationSizeMb: 8 };

export class Thinker {
	private pool?: Promise<Tinypool>;

	/** A thinker with so many worker threads; with none it works on this one. */
	constructor(private readonly threads: number) {}

	/** Does a task. A `quick` one is done on this thread in any case. */
	async run<Name extends TaskName>(task: Name, game: Game, ask: Ask<Name>, quick = false): Promise<Answer<Name>> {
		const job = { task, game: game.id, ask };
		if (quick || this.threads === 0) return (await import('./tasks.js')).runJob(job) as Promise<Answer<Name>>;
		this.pool ??= import('tinypool').then(({ Tinypool }) => {
			// The build turns `import.meta.url` into the path of the command's file.
			const filename = join(dirname(import.meta.url), 'worker.js');
			return new Tinypool({ filename, minThreads: this.threads, maxThreads: this.threads, resourceLimits: LIMITS });
		});
		return (await this.pool).run(job);
	}
}
