// What the form of a game and the form of a table share: the options, and the foot that submits.
import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import type { FormModel } from '../../../client/forms/model.js';
import { capital } from '../../../core/language.js';
import { rename } from '../../router.js';
import { language } from '../../settings.js';
import { OptionControl } from './option-field.js';
import { refusalText, words } from './words.js';

interface FormProps {
	readonly form: FormModel;
	/** The address that fills the form in again. */
	readonly address: string;
	/** What its button holds, and what that does. */
	readonly action: ComponentChildren;
	onSubmit(): void;
	readonly children: ComponentChildren;
}

/** The section of a game's options, if it offers any. */
export function OptionsSection({ form, name = '' }: { form: FormModel; name?: string }): VNode | null {
	const fields = form.state.fields.filter(({ settled }) => !settled);
	if (fields.length === 0) return null;
	return (
		<section class={`fields ${name}`}>
			<h2>{words[language.value].game}</h2>
			<div class="card">
				{fields.map((field) => (
					<OptionControl key={field.spec.name} {...field} form={form} />
				))}
			</div>
		</section>
	);
}

/** A form. Its foot stays on screen, with the rules that were chosen or what is wrong with them. */
export function FormFrame({ form, address, action, onSubmit, children }: FormProps): VNode {
	const { game } = form;
	const { options, touched } = form.state;
	// The address follows the form, so that a reload, or Back from the game, finds it as it was left.
	useLayoutEffect(() => {
		if (touched && options.ok) rename(address);
	}, [address, touched]);
	const submit = (event: Event & { currentTarget: HTMLFormElement }): void => {
		event.preventDefault();
		const atFault = event.currentTarget.querySelector<HTMLElement>('[aria-invalid="true"]');
		atFault?.focus();
		if (atFault || !options.ok) return;
		rename(address);
		onSubmit();
	};
	return (
		<form class="options" onSubmit={submit}>
			{children}
			<div class="options-foot">
				<p class={options.ok ? 'muted' : 'field-fault'} role="status">
					{options.ok
						? capital(game.words[language.value].describe(options.value))
						: refusalText(options.refusal, language.value, game)}
				</p>
				<button type="submit" class="button primary" aria-disabled={!options.ok}>
					{action}
				</button>
			</div>
		</form>
	);
}
