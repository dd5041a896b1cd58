// The controls that a form is made of. They know no game, and the settings page uses them too.
import type { ComponentChildren, VNode } from 'preact';
import { useId } from 'preact/hooks';
import { capital } from '../../core/language.js';
import './fields.css';

interface Labelled {
	readonly label: string;
	readonly help?: string;
}

interface SegmentsProps<Value> extends Labelled {
	/** Each value, what it is called, and any line that says what it means. */
	readonly choices: readonly (readonly [value: Value, text: string, note?: string])[];
	readonly value: unknown;
	onChange(value: Value): void;
	/** Anything that belongs under the choices. */
	readonly children?: ComponentChildren;
}

/** The line that explains a control. */
function Help({ id, text }: { id: string; text?: string }): VNode {
	return (
		<p id={id} class="field-help" hidden={!text}>
			{capital(text ?? '')}
		</p>
	);
}

/** A choice of one among a few, side by side. Those that have a line of their own are cards. */
export function Segments<Value extends string>({ label, help, choices, value, onChange, children }: SegmentsProps<Value>): VNode {
	const id = useId();
	return (
		<div class="field">
			<span id={id} class="field-label">
				{label}
			</span>
			<Help id={`${id}-help`} text={help} />
			<div
				class={choices.some(([, , note]) => note) ? 'field-segments field-cards' : 'field-segments'}
				data-many={choices.length >= 6}
				role="radiogroup"
				aria-labelledby={id}
				aria-describedby={`${id}-help`}
			>
				{choices.map(([choice, text, note], at) => (
					<label key={choice}>
						<input
							type="radio"
							name={id}
							checked={choice === value}
							aria-label={capital(text)}
							aria-describedby={note && `${id}-${at}`}
							onChange={() => onChange(choice)}
						/>
						<span>
							{capital(text)}
							{note && <small id={`${id}-${at}`}>{capital(note)}</small>}
						</span>
					</label>
				))}
			</div>
			{children}
		</div>
	);
}

/** Something that is on or off. */
export function Switch({ label, help, on, onChange }: Labelled & { on: boolean; onChange(on: boolean): void }): VNode {
	const id = useId();
	return (
		<div class="field field-inline field-toggle">
			<label for={id} class="field-label">
				{label}
			</label>
			<Help id={`${id}-help`} text={help} />
			<input
				id={id}
				class="field-switch"
				type="checkbox"
				role="switch"
				checked={on}
				aria-checked={on}
				aria-describedby={`${id}-help`}
				onChange={() => onChange(!on)}
			/>
		</div>
	);
}

interface TypedProps extends Labelled {
	readonly text: string;
	/** Why what was typed cannot be used. */
	readonly fault?: string;
	readonly placeholder?: string;
	readonly digits?: boolean;
	/** The class that lays it out. */
	readonly layout?: 'field-inline' | 'field-name';
	/** Buttons before the box, and after it. */
	readonly before?: ComponentChildren;
	readonly children?: ComponentChildren;
	onType(text: string): void;
}

/** A box to type in, with its refusal under it. */
export function Typed({ label, help, text, fault, placeholder, digits, layout, before, children, onType }: TypedProps): VNode {
	const id = useId();
	return (
		<div class={`field ${layout ?? ''}`} data-stepper={Boolean(before)}>
			<label for={id} class="field-label">
				{label}
			</label>
			<Help id={`${id}-help`} text={help} />
			<div class={before ? 'field-box field-stepper' : 'field-box'}>
				{before}
				<input
					id={id}
					type="text"
					inputMode={digits ? 'numeric' : 'text'}
					autocomplete="off"
					spellcheck={false}
					value={text}
					placeholder={placeholder}
					aria-invalid={fault !== undefined}
					aria-describedby={`${id}-fault ${id}-help`}
					onInput={({ currentTarget }) => onType(currentTarget.value)}
				/>
				{children}
			</div>
			<p id={`${id}-fault`} class="field-fault" aria-live="polite">
				{fault}
			</p>
		</div>
	);
}
