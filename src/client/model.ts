// What every part of the client is to a front end: a state to draw, and intents to send.
import { computed, effect, type Signal, signal, untracked } from '@preact/signals-core';

export abstract class Model<State extends object, Intent> {
	private readonly current: Signal<State>;
	/** What ends each of the model's own reactions. */
	private readonly disposers: (() => void)[] = [];

	/** A model in its first state. */
	constructor(first: State) {
		this.current = signal(first);
	}

	/** Plain data, replaced at every change. A component or an `until` that reads it follows its changes. */
	get state(): State {
		return this.current.value;
	}

	/** Carries out what the player wants. */
	abstract send(intent: Intent): unknown;

	/** Calls back now and after every change, until the function that it gives is called. */
	subscribe(listener: (state: State) => void): () => void {
		return this.current.subscribe(listener);
	}

	/** Ends the model's reactions, and their timers. */
	close(): void {
		for (const dispose of this.disposers.splice(0)) dispose();
	}

	/** Changes some fields. If they are all as they were, nobody is told. */
	protected set(change: Partial<State>): void {
		const before = this.current.peek();
		if ((Object.keys(change) as (keyof State)[]).some((key) => change[key] !== before[key]))
			this.current.value = this.complete({ ...before, ...change });
	}

	/** Fills in the fields that follow from the others. */
	protected complete(state: State): State {
		return state;
	}

	/** Reacts now and whenever the selected value changes. A function that the reaction gives is called before the next one. */
	protected react<Value>(select: () => Value, reaction: (value: Value) => unknown): void {
		const selected = computed(select);
		const run = (): (() => void) | undefined => {
			const { value } = selected;
			const cancel = untracked(() => reaction(value));
			return typeof cancel === 'function' ? () => void cancel() : undefined;
		};
		this.disposers.push(effect(run));
	}
}

/** Waits until a test of some models' states passes. */
export function until(test: () => boolean): Promise<void> {
	return new Promise((resolve) => {
		effect(function () {
			if (!test()) return;
			this.dispose();
			resolve();
		});
	});
}
