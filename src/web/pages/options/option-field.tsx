// One option of a game, as the control that suits its kind.

import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import type { OptionValue } from '../../../client/forms/options.js';
import type { OptionSpec } from '../../../core/options.js';
import { type Result, refuse } from '../../../core/result.js';
import { Icon } from '../../icon.js';
import { language } from '../../settings.js';
import { Segments, Step, Switch, Typed } from '../fields.js';
import type { Editor } from './editor.js';
import { words } from './words.js';

/** The largest file that is read as a board, in megabytes. */
const LARGEST_FILE = 10;

interface Props<Spec = OptionSpec> {
	readonly spec: Spec;
	/** Its value, chosen or not. */
	readonly value: OptionValue | undefined;
	readonly editor: Editor;
}

/** A number: steps down and up, a box to type it in and, if it may be off, a button for that. */
function NumberField({ spec, value, editor }: Props<OptionSpec & { kind: 'number' }>): VNode {
	const { form } = editor;
	const messages = words[language.value];
	const { label, help } = form.game.words[language.value].options[spec.name];
	const off = value === 'off';
	const step = (by: number, name: string): VNode => {
		const next = form.neighbour(spec, by);
		return <Step by={by} label={name} stuck={next === value} onStep={() => editor.set(spec, next)} />;
	};
	return (
		<Typed
			{...editor.typed(spec.name, off ? '' : String(value), (text) => form.enter(spec, text.trim()))}
			label={label}
			help={help}
			layout="field-inline"
			placeholder={off ? '∞' : undefined}
			digits
			before={step(-1, messages.less(label))}
		>
			{step(1, messages.greater(label))}
			{spec.off && (
				<button
					type="button"
					class="button quiet field-off"
					aria-label={`${label}: ${messages.off}`}
					aria-pressed={off}
					onClick={() => editor.set(spec, off ? form.neighbour(spec, 1) : 'off')}
				>
					{messages.off}
				</button>
			)}
		</Typed>
	);
}

/** A board: a pasted ID, or a file, which then shows as its ID. */
function SourceField({ spec, value, editor }: Props): VNode {
	const { form } = editor;
	const messages = words[language.value];
	const { label, help } = form.game.words[language.value].options[spec.name];
	const picker = useRef<HTMLInputElement>(null);
	const typed = editor.typed(spec.name, String(value ?? ''), (text) => form.enterSource(spec, text.trim()));
	const read = async (file: File): Promise<Result<unknown>> => {
		if (file.size > LARGEST_FILE * 1_000_000) return refuse('file-too-big', { limit: LARGEST_FILE });
		const bytes = await file.arrayBuffer().catch((error: Error) => error);
		return bytes instanceof Error ? refuse('unreadable', { text: bytes.name }) : form.enterSource(spec, new Uint8Array(bytes));
	};
	const open = async (input: HTMLInputElement): Promise<void> => {
		const file = input.files?.[0];
		if (!file) return;
		const result = await read(file);
		// Emptied, the picker takes the same file again once it has been mended.
		input.value = '';
		editor.note(spec.name, result.ok ? undefined : { text: file.name, refusal: result.refusal });
	};
	return (
		<Typed {...typed} label={label} help={help} placeholder={messages.paste}>
			<input ref={picker} type="file" hidden onChange={({ currentTarget }) => void open(currentTarget)} />
			<button type="button" class="button" onClick={() => (typed.text ? typed.onType('') : picker.current?.click())}>
				<Icon name={typed.text ? 'close' : 'upload'} />
				{typed.text ? messages.remove : messages.openFile}
			</button>
		</Typed>
	);
}

/** An option's control. */
export function OptionField({ spec, value, editor }: Props): VNode {
	const { form } = editor;
	const { label, help, choices } = form.game.words[language.value].options[spec.name];
	const set = (chosen: OptionValue): void => editor.set(spec, chosen);
	switch (spec.kind) {
		case 'switch':
			return <Switch label={label} help={help} on={value === true} onChange={set} />;
		case 'choice': {
			const named = Object.keys(spec.choices).map((choice) => [choice, choices?.[choice] ?? choice] as const);
			return <Segments label={label} help={help} choices={named} value={value} onChange={set} />;
		}
		case 'number':
			return <NumberField spec={spec} value={value} editor={editor} />;
		case 'source':
			return <SourceField spec={spec} value={value} editor={editor} />;
		case 'text': {
			const typed = editor.typed(spec.name, String(value ?? ''), (text) => form.enter(spec, text));
			return <Typed {...typed} label={label} help={help} placeholder={spec.placeholder} />;
		}
	}
}
