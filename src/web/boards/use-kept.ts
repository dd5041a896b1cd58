// State of a board that is kept with its game, through a reload or a visit to another page.
import { useState } from 'preact/hooks';
import * as v from 'valibot';
import type { GameMemory } from '../../core/memory.js';

/**
 * Like `useState`, but starts from what was last kept under a name, if that fits the schema. The first value is kept too.
 * The name is read once, and with no memory, as in a replay, nothing is kept.
 */
export function useKept<Value>(
	memory: GameMemory | undefined,
	name: string,
	schema: v.GenericSchema<unknown, Value>,
	first: () => Value,
): [Value, (value: Value) => void] {
	const [value, setValue] = useState(() => {
		const kept = v.safeParse(schema, memory?.get(name));
		const start = kept.success ? kept.output : first();
		memory?.set(name, start);
		return start;
	});
	const keep = (next: Value): void => {
		memory?.set(name, next);
		setValue(next);
	};
	return [value, keep];
}
