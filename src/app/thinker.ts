// Where tasks run: on this thread, or on workers that start only when the first task comes.
import type { Tinypool } from 'tinypool';
import type { Game } from '../core/game.js';
import type { Answer, Ask, TaskName } from './tasks.js';

/** What the installed command hands to the program: the parts that are kept out of its start-up. */
export interface Launcher {
	pool(): Promise<typeof import('tinypool')>;
	tasks(): typeof import('./tasks.js');
	/** The path of the workers' entry point. */
	readonly worker: string;
}
declare const launcher: Launcher;

/** A small young generation keeps each worker's memory low. */
const LIMITS = { maxYoungGenerationSizeMb: 8 };

/** The tasks, once they have been loaded on this thread. */
let tasks: ReturnType<Launcher['tasks']> | undefined;

export class Thinker {
	private pool?: Promise<Tinypool>;

	/** A thinker with so many worker threads; with none it works on this one. */
	constructor(private readonly threads: number) {}

	/** Does a task. A `quick` one is done on this thread in any case. */
	async run<Name extends TaskName>(task: Name, game: Game, ask: Ask<Name>, quick = false): Promise<Answer<Name>> {
		const job = { task, game: game.id, ask };
		if (quick || this.threads === 0) {
			tasks ??= launcher.tasks();
			return tasks.runJob(job) as Promise<Answer<Name>>;
		}
		const settings = { filename: launcher.worker, minThreads: this.threads, maxThreads: this.threads, resourceLimits: LIMITS };
		this.pool ??= launcher.pool().then(({ Tinypool }) => new Tinypool(settings));
		return (await this.pool).run(job);
	}
}
