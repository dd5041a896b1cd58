// The line under the board, which says what is going on. A screen reader hears it whenever it changes.
import { useComputed } from '@preact/signals';
import type { VNode } from 'preact';
import type { PlayModel } from '../../client/play/model.js';
import { messageOf, type PlayMessage } from '../../client/play/state.js';
import { clientWords } from '../../client/words.js';
import { language } from '../settings.js';

/** The status line. A result comes before what the coach says of it; news comes before what it leads to. */
export function Status({ play, boardPrompt }: { play: PlayModel; boardPrompt?: string }): VNode {
	const { game, settled: state } = play;
	const slow = useComputed(() => play.state.pending?.slow ?? false);
	const paused: PlayMessage = { main: clientWords[language.value].paused };
	const { aside, main, tone } = state.phase === 'paused' ? paused : messageOf(game, state, language.value, boardPrompt);
	const parts = [<span key="aside">{aside} </span>, <strong key="main">{main} </strong>];
	return (
		<div
			class="play-status"
			data-tone={tone}
			data-waiting={slow}
			style={{ '--letters': main.length + (aside?.length ?? 0) + 1 }}
		>
			{/* biome-ignore lint/a11y/noNoninteractiveTabindex: a long text scrolls, and the keys must be able to reach it */}
			<p role="status" tabIndex={0}>
				{tone === 'result' ? parts.reverse() : parts}
			</p>
		</div>
	);
}
