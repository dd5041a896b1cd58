// What the form of a game and the form of a table share: the main options, the fold with the rest, and the foot that submits.
import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { FormModel, OptionField } from '../../../client/forms/model.js';
import { capital } from '../../../core/language.js';
import { Icon } from '../../icon.js';
import { rename } from '../../router.js';
import { language } from '../../settings.js';
import { OptionControl } from './option-field.js';
import { refusalText, words } from './words.js';
import './options.css';

interface FormProps {
	readonly form: FormModel;
	/** The address that fills the form in again. */
	readonly address: string;
	/** What its button holds, and what that does. */
	readonly action: ComponentChildren;
	onSubmit(): void;
	/** Who plays, where that is among the first things to choose. */
	readonly players?: ComponentChildren;
	/** The page's own fields for the fold, and the labels of those that are not as usual. */
	readonly more?: ComponentChildren;
	readonly unusual?: readonly string[];
}

/** The controls of some options. */
function controlsOf(form: FormModel, fields: readonly OptionField[]): VNode[] {
	return fields.map((field) => <OptionControl key={field.spec.name} {...field} form={form} />);
}

/** All that is not chosen first. It names whatever in it is not as usual, and is then open from the start. */
function Fold({ form, more, unusual = [] }: Pick<FormProps, 'form' | 'more' | 'unusual'>): VNode | null {
	const fields = form.state.fields.filter(({ main, settled }) => !main && !settled);
	const { options } = form.game.words[language.value];
	const changed = [...fields.flatMap((field) => (field.unusual ? options[field.spec.name].label : [])), ...unusual];
	const fold = useRef<HTMLDetailsElement>(null);
	useLayoutEffect(() => void fold.current?.toggleAttribute('open', changed.length > 0), []);
	if (fields.length === 0 && !more) return null;
	return (
		<details class="card options-fold" ref={fold}>
			<summary>
				<span>
					{words[language.value].more} {changed.length > 0 && <small>{words[language.value].changed(changed)}</small>}
				</span>
				<Icon name="next" />
			</summary>
			<div>
				{controlsOf(form, fields)}
				{more}
			</div>
		</details>
	);
}

/** A form. Its foot stays on screen, with the rules that were chosen or what is wrong with them. */
export function FormFrame({ form, address, action, onSubmit, players, ...fold }: FormProps): VNode {
	const { game } = form;
	const { options, fields, touched } = form.state;
	const main = fields.filter((field) => field.main && !field.settled);
	// The address follows the form, so that a reload, or Back from the game, finds it as it was left.
	useLayoutEffect(() => {
		if (touched && options.ok) rename(address);
	}, [address, touched]);
	const submit = (event: Event & { currentTarget: HTMLFormElement }): void => {
		event.preventDefault();
		const atFault = event.currentTarget.querySelector<HTMLElement>('[aria-invalid="true"]');
		// What is wrong is never left out of sight.
		const folded = atFault
			? atFault.closest('details')
			: !options.ok && event.currentTarget.querySelector('summary small')?.closest('details');
		if (folded) folded.toggleAttribute('open', true);
		atFault?.focus();
		if (atFault || !options.ok) return;
		rename(address);
		onSubmit();
	};
	return (
		<form class="options" onSubmit={submit}>
			{main.length > 0 && <div class="card options-main">{controlsOf(form, main)}</div>}
			{players && (
				<section class="card options-main" aria-label={words[language.value].players}>
					{players}
				</section>
			)}
			<Fold form={form} {...fold} />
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
