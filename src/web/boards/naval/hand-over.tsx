// Between two turns at one device. It draws only what both players know, so no hidden ship is in the page.
import type { VNode } from 'preact';
import { useId, useLayoutEffect, useRef } from 'preact/hooks';
import { nameOf } from '../../../games/naval/narrator.js';
import { Icon } from '../../icon.js';
import { BattleSea } from './battle-sea.js';
import type { NavalProps } from './props.js';
import { words } from './words.js';

/** What the last shots did, and a button for the next player. */
export function HandOver(props: NavalProps): VNode {
	const { view, events, language, onTakeDevice } = props;
	const messages = words[language];
	const next = nameOf(view.seat, props);
	const button = useRef<HTMLButtonElement>(null);
	const heading = useId();
	useLayoutEffect(() => {
		// A page that has just opened puts the focus on its first grid, so this comes after that.
		queueMicrotask(() => button.current?.focus({ preventScroll: true }));
	}, []);
	const notice = (
		<div class="naval-notice">
			<Icon name="people" />
			<h2 id={heading}>{messages.handOver(next)}</h2>
			{/* The key that fired may still be held down, and must not uncover the next fleet. */}
			<button
				ref={button}
				type="button"
				class="button primary"
				aria-describedby={heading}
				onClick={onTakeDevice}
				onKeyDown={(event) => event.repeat && event.preventDefault()}
			>
				<Icon name="eye" />
				{messages.reveal}
			</button>
		</div>
	);
	const shooter = view.shots.at(-1)?.by;
	if (shooter === undefined) return notice;
	const title = messages.fleetOf(nameOf(1 - shooter, props));
	return (
		<div class="naval-battle">
			<div class="naval-target">
				<div class="naval-caption">
					<h2>{title}</h2>
				</div>
				<BattleSea {...{ view, events, language }} label={title} shooter={shooter} />
			</div>
			{notice}
		</div>
	);
}
