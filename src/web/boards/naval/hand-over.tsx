// Between two turns at one device. It draws only what both players know, so no hidden ship is in the page.
import type { VNode } from 'preact';
import { useId, useLayoutEffect, useRef } from 'preact/hooks';
import { nameOf } from '../../../games/naval/narrator.js';
import { Icon } from '../../icon.js';
import { BattleSea } from './battle-sea.js';
import type { NavalProps } from './props.js';
import { words } from './words.js';

/**
 * What the last shots did, and a button for the next player, which does nothing until it is `quiet`. It never lies where a
 * shot or Start was pressed.
 */
export function HandOver(props: NavalProps & { quiet: boolean }): VNode {
	const { view, events, language, active, quiet, onTakeDevice } = props;
	const messages = words[language];
	const button = useRef<HTMLButtonElement>(null);
	const heading = useId();
	useLayoutEffect(() => {
		// A page that opens, or goes on after a pause, puts the focus on its first grid, so this comes after that.
		if (active) queueMicrotask(() => button.current?.focus({ preventScroll: true }));
	}, [active]);
	const notice = (
		<div class="naval-notice">
			<Icon name="people" />
			<h2 id={heading}>{messages.handOver(nameOf(view.seat, props))}</h2>
			<button
				ref={button}
				type="button"
				class="button primary"
				aria-describedby={heading}
				aria-disabled={!quiet}
				onClick={() => quiet && onTakeDevice?.()}
				onKeyDown={(event) => (event.repeat || !quiet) && [' ', 'Enter'].includes(event.key) && event.preventDefault()}
			>
				<Icon name="eye" />
				{messages.reveal}
			</button>
		</div>
	);
	const shooter = view.shots.at(-1)?.by;
	if (shooter === undefined) return <div class="naval-placing">{notice}</div>;
	const title = messages.fleetOf(nameOf(1 - shooter, props));
	return (
		<div class="naval-battle" data-legend={view.options.fleet === 'submarines'}>
			<div class="naval-target">
				<h2>{title}</h2>
				<BattleSea {...{ view, events, language }} label={title} shooter={shooter} />
			</div>
			{notice}
		</div>
	);
}
