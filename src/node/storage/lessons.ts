// What `hard` has learnt of the people who play on this machine.
import * as v from 'valibot';
import type { Lesson } from '../../host/ports.js';
import { MOST_LESSONS } from '../../host/storing.js';
import { readSmallFile, type SmallFile, updateSmallFile } from './small-file.js';
import type { DataFolder } from './store.js';

const LessonsSchema = v.object({
	/** The lessons on each topic, oldest first. */
	topics: v.optional(v.record(v.string(), v.array(v.string())), {}),
	/** The ids of the latest games that taught something, so that none teaches twice. */
	taught: v.optional(v.array(v.string()), []),
});

type Lessons = v.InferOutput<typeof LessonsSchema>;

const LESSONS: SmallFile<Lessons> = { name: 'lessons.json', schema: LessonsSchema };

/** What `hard` has learnt on a topic, oldest first. */
export function readLessons(store: DataFolder, topic: string): string[] {
	return readSmallFile(store, LESSONS)?.topics[topic] ?? [];
}

/** Adds what a game taught, unless that game has taught already. False if the write failed. */
export function addLesson(store: DataFolder, gameId: string, { topic, text }: Lesson): boolean {
	// The file is read back in lower case.
	const id = gameId.toLowerCase();
	return updateSmallFile<Lessons>(store, LESSONS, ({ topics, taught } = { topics: {}, taught: [] }) => {
		if (taught.includes(id)) return { topics, taught };
		return {
			topics: { ...topics, [topic]: [...(topics[topic] ?? []), text].slice(-MOST_LESSONS) },
			taught: [...taught, id].slice(-MOST_LESSONS),
		};
	});
}
