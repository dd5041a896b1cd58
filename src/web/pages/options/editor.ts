// A form while it is on screen: what has been typed into each box, and whether the form took it.

import { signal } from '@preact/signals';
import type { OptionValue } from '../../../client/forms/options.js';
import type { OptionSpec } from '../../../core/options.js';
import type { Refusal, Result } from '../../../core/result.js';
import { language } from '../../settings.js';
import type { WebForm } from './form.js';
import { faultText } from './words.js';

/** What a box holds, exactly as it was typed, and why the form refused it if it did. */
interface Draft {
	readonly text: string;
	readonly refusal?: Refusal;
}

export class Editor<Form extends WebForm = WebForm> {
	/** Counts the changes. Whatever reads it is drawn again after each. */
	readonly changes = signal(0);
	private readonly drafts = new Map<string, Draft>();

	/** Edits a form. */
	constructor(private readonly edited: Form) {}

	/** The form. It changes in place, so a component that reads it here follows the count of changes too. */
	get form(): Form {
		void this.changes.value;
		return this.edited;
	}

	/** Sets an option with a button. The option boxes go back to showing the form's values, which may all have moved. */
	set(spec: OptionSpec, value: OptionValue): void {
		this.form.set(spec, value);
		for (const { name } of this.form.game.options) {
			const refused = this.drafts.get(name)?.refusal;
			if (!refused || name === spec.name || spec.resets?.includes(name)) this.drafts.delete(name);
			else if (refused.cause?.name === spec.name) this.retry(name);
		}
		this.changes.value++;
	}

	/** Offers the form a refused number again, now that its limit has changed. */
	private retry(name: string): void {
		const spec = this.form.game.options.find((each) => each.name === name);
		const text = this.drafts.get(name)?.text;
		if (!spec || text === undefined) return;
		const result = this.form.enter(spec, text.trim());
		this.note(name, result.ok ? undefined : { text, refusal: result.refusal });
	}

	/** Keeps what a box holds or, with nothing, lets it show the form's value. */
	note(key: string, draft?: Draft): void {
		if (draft) this.drafts.set(key, draft);
		else this.drafts.delete(key);
		// A box that has left the screen comes back with the form's value.
		const { specs, game } = this.form;
		for (const spec of game.options) if (!specs.includes(spec)) this.drafts.delete(spec.name);
		this.changes.value++;
	}

	/** What a box shows, and how it offers what is typed to the form. */
	typed(
		key: string,
		value: string,
		enter: (text: string) => Result<unknown>,
	): { text: string; fault?: string; onType(text: string): void } {
		const draft = this.drafts.get(key);
		return {
			text: draft?.text ?? value,
			fault: draft?.refusal && faultText(draft.refusal, language.value, this.form.game),
			onType: (text) => {
				const result = enter(text);
				this.note(key, { text, refusal: result.ok ? undefined : result.refusal });
			},
		};
	}
}
