// A replay's time line and buttons.
import type { VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { type ReplayModel, SPEEDS } from '../../../client/replay/model.js';
import { clientWords } from '../../../client/words.js';
import { capital } from '../../../core/language.js';
import { Icon } from '../../icon.js';
import { IconButton } from '../../icon-button.js';
import { language } from '../../settings.js';
import { words } from './words.js';

/** A slider over the moves, with the coach's marks above it. */
function TimeLine({ replay }: { replay: ReplayModel }): VNode {
	const messages = words[language.value];
	const { ply, length, marks } = replay.state;
	// Marks may lie too close together to be buttons, so a pointer picks one here and the keys have a button of their own.
	return (
		<div class="replay-line">
			<div class="replay-marks" aria-hidden="true">
				{marks.map(({ ply: at, sign = '•' }) => (
					<span
						key={at}
						data-sign={sign}
						style={{ left: `${(100 * at) / length}%` }}
						onPointerUp={() => replay.send({ type: 'go', ply: at })}
					/>
				))}
			</div>
			<input
				type="range"
				min={0}
				max={length}
				value={ply}
				aria-label={messages.timeLine}
				aria-valuetext={capital(clientWords[language.value].move(ply, length))}
				onInput={({ currentTarget }) => replay.send({ type: 'go', ply: currentTarget.valueAsNumber })}
			/>
		</div>
	);
}

/** Everything that drives a replay. Without `onTakeOver` no game can go on from it. */
export function Controls({ replay, onTakeOver }: { replay: ReplayModel; onTakeOver?(): void }): VNode {
	const messages = words[language.value];
	const { ply, length, playing, speed, marks, canTakeOver } = replay.state;
	const [atStart, atEnd] = [ply === 0, ply === length];
	const offered = onTakeOver && !replay.whole.setup.online;
	// The keys drive the replay from the start, and read the board only once the focus is moved to it.
	const playButton = useRef<HTMLButtonElement>(null);
	useEffect(() => playButton.current?.focus({ preventScroll: true }), []);
	return (
		<section class="play-tools replay-tools" aria-label={messages.controls}>
			<TimeLine replay={replay} />
			<div class="replay-buttons">
				<IconButton icon="first" label={messages.first} stuck={atStart} onPress={() => replay.send({ type: 'go', ply: 0 })} />
				<IconButton
					icon="back"
					label={messages.previous}
					stuck={atStart}
					onPress={() => replay.send({ type: 'step', by: -1 })}
				/>
				<button
					ref={playButton}
					type="button"
					class="button primary round"
					aria-label={playing ? messages.pause : messages.play}
					onClick={() => replay.send({ type: 'toggle' })}
				>
					<Icon name={playing ? 'pause' : 'play'} />
				</button>
				<IconButton icon="next" label={messages.next} stuck={atEnd} onPress={() => replay.send({ type: 'step', by: 1 })} />
				<IconButton
					icon="last"
					label={messages.last}
					stuck={atEnd}
					onPress={() => replay.send({ type: 'go', ply: length })}
				/>
			</div>
			<div class="replay-buttons replay-more">
				<div class="replay-speed">
					<IconButton
						icon="minus"
						label={messages.slower}
						stuck={speed === SPEEDS[0]}
						onPress={() => replay.send({ type: 'speed', by: -1 })}
					/>
					<output aria-label={messages.speed}>{speed.toLocaleString(language.value)}×</output>
					<IconButton
						icon="plus"
						label={messages.faster}
						stuck={speed === SPEEDS.at(-1)}
						onPress={() => replay.send({ type: 'speed', by: 1 })}
					/>
				</div>
				{marks.length > 0 && (
					<IconButton
						icon="hint"
						label={messages.nextMark(marks.length)}
						onPress={() => replay.send({ type: 'step-to-mark', by: 1, wrap: true })}
					/>
				)}
				{offered && (
					<button type="button" class="button replay-take" aria-disabled={!canTakeOver} onClick={onTakeOver}>
						{messages.takeOver}
					</button>
				)}
			</div>
			<p class="replay-keys">
				{messages.keys}
				{offered ? `, ${messages.takeOverKey}` : ''}.
			</p>
		</section>
	);
}
