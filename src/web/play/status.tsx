// The line under the board, which says what is going on. A screen reader hears it whenever it changes.
import { type ReadonlySignal, useComputed } from '@preact/signals';
import type { VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import type { PlayModel } from '../../client/play/model.js';
import { messageOf, type PlayMessage } from '../../client/play/state.js';
import { clientWords } from '../../client/words.js';
import { language } from '../settings.js';

/** From so many letters a text is written smaller on a phone. */
const LONG = 90;

interface LineProps extends PlayMessage {
	/** Whether a request is taking long, and whether the text changes too fast to be spoken. */
	readonly waiting?: ReadonlySignal<boolean>;
	readonly unspoken?: boolean;
}

/** A message on the line. A result comes before what the coach says of it; news comes before what it leads to. */
export function StatusLine({ main, aside = '', tone, waiting, unspoken }: LineProps): VNode {
	const long = main.length + aside.length >= LONG;
	// A long prompt is a step of a lesson, and has the lines to itself.
	const lesson = main.length >= LONG && !tone;
	const line = useRef<HTMLParagraphElement>(null);
	// Of news that does not fit, the latest shows.
	useEffect(() => void (long && line.current?.scrollTo(0, tone ? 0 : line.current.scrollHeight)), [main, aside]);
	const parts = [
		<span key="aside" class={lesson ? 'unseen' : undefined}>
			{aside}{' '}
		</span>,
		<strong key="main">{main} </strong>,
	];
	return (
		<div class="play-status" data-tone={tone} data-waiting={waiting} data-long={long}>
			{/* biome-ignore lint/a11y/noNoninteractiveTabindex: a long text scrolls, and the keys must be able to reach it */}
			<p ref={line} role="status" aria-live={unspoken ? 'off' : 'polite'} tabIndex={0}>
				{tone === 'result' ? parts.reverse() : parts}
			</p>
		</div>
	);
}

/** The line of a game in play. */
export function Status({ play, boardPrompt }: { play: PlayModel; boardPrompt?: string }): VNode {
	const { game, settled: state } = play;
	const slow = useComputed(() => play.state.pending?.slow ?? false);
	const paused: PlayMessage = { main: clientWords[language.value].paused };
	return (
		<StatusLine {...(state.phase === 'paused' ? paused : messageOf(game, state, language.value, boardPrompt))} waiting={slow} />
	);
}
