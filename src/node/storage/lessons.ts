// What `hard` has learnt of the people who play on this machine.
import { ok, type Result, refuse } from '../../core/result.js';
import type { Lesson } from '../../host/ports.js';
import { readSmallFile, type SmallFile, updateSmallFile } from './small-file.js';
import type { Store } from './store.js';

/** How many of a player's latest games `hard` remembers, for each topic. */
const MOST_LESSONS = 40;

interface Lessons {
	/** The lessons on each topic, oldest first. */
	readonly topics: Readonly<Record<string, string[]>>;
	/** The ids of the latest games that taught something, so that none teaches twice. */
	readonly taught: readonly string[];
}

const LESSONS: SmallFile<Lessons> = { name: 'lessons.json', check: checkLessons };

/** Whether some data is a list of texts. */
function isTexts(data: unknown): data is string[] {
	return Array.isArray(data) && data.every((item) => typeof item === 'string');
}

/** The lessons in a file's data. This is the one file that a new game reads, so it is checked with no schema to load. */
function checkLessons(data: unknown): Result<Lessons> {
	const { topics = {}, taught = [] } = data as Record<string, unknown>;
	if (!topics || typeof topics !== 'object' || !Object.values(topics).every(isTexts))
		return refuse('damaged', { name: 'topics' });
	return isTexts(taught) ? ok({ topics: { ...topics }, taught }) : refuse('damaged', { name: 'taught' });
}

/** What `hard` has learnt on a topic, oldest first. */
export function readLessons(store: Store, topic: string): string[] {
	return readSmallFile(store, LESSONS)?.topics[topic] ?? [];
}

/** Adds what a game taught, unless that game has taught already. False if the write failed. */
export function addLesson(store: Store, gameId: string, { topic, text }: Lesson): boolean {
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
