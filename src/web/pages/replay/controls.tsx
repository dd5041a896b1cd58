// A replay's time line and buttons.

import type { VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { SPEEDS } from '../../../client/replay/model.js';
import { Icon, type IconName } from '../../icon.js';
import { language } from '../../settings.js';
import { Step } from '../fields.js';
import type { ReplayController } from './controller.js';
import { words } from './words.js';

/** A slider over the moves, with the coach's marks above it. */
function TimeLine({ controller }: { controller: ReplayController }): VNode {
	const messages = words[language.value];
	const { ply, length } = controller.replay;
	// Marks may lie too close together to be buttons, so a pointer picks one here and the keys have a button of their own.
	return (
		<div class="replay-line">
			<div class="replay-marks" aria-hidden="true">
				{controller.marked.map((at) => (
					<span
						key={at}
						data-sign={controller.marks.value[at - 1]?.sign ?? '•'}
						style={{ left: `${(100 * at) / length}%` }}
						onPointerUp={() => controller.go(at)}
					/>
				))}
			</div>
			<input
				type="range"
				min={0}
				max={length}
				value={ply}
				aria-label={messages.timeLine}
				aria-valuetext={messages.move(ply, length)}
				onInput={({ currentTarget }) => controller.go(currentTarget.valueAsNumber)}
			/>
		</div>
	);
}

/** A round button. Where it has nothing to do it keeps the focus, and does nothing. */
function Control({ icon, label, stuck, onPress }: { icon: IconName; label: string; stuck: boolean; onPress(): void }): VNode {
	return (
		<button
			type="button"
			class="button quiet round"
			aria-label={label}
			title={label}
			aria-disabled={stuck}
			onClick={() => stuck || onPress()}
		>
			<Icon name={icon} />
		</button>
	);
}

/** Everything that drives a replay. */
export function Controls({ controller, onTakeOver }: { controller: ReplayController; onTakeOver(): void }): VNode {
	const messages = words[language.value];
	const { replay, playback, marked } = controller;
	const [atStart, atEnd] = [replay.ply === 0, replay.ply === replay.length];
	const { online } = replay.whole.setup;
	// The keys drive the replay from the start, and read the board only once the focus is moved to it.
	const playButton = useRef<HTMLButtonElement>(null);
	useEffect(() => playButton.current?.focus({ preventScroll: true }), []);
	return (
		<section class="play-tools replay-tools" aria-label={messages.controls}>
			<TimeLine controller={controller} />
			<div class="replay-buttons">
				<Control icon="first" label={messages.first} stuck={atStart} onPress={() => controller.go(0)} />
				<Control icon="back" label={messages.previous} stuck={atStart} onPress={() => controller.step(-1)} />
				<button
					ref={playButton}
					type="button"
					class="button primary round"
					aria-label={playback.playing ? messages.pause : messages.play}
					onClick={() => controller.toggle()}
				>
					<Icon name={playback.playing ? 'pause' : 'play'} />
				</button>
				<Control icon="next" label={messages.next} stuck={atEnd} onPress={() => controller.step(1)} />
				<Control icon="last" label={messages.last} stuck={atEnd} onPress={() => controller.go(replay.length)} />
				{marked.length > 0 && (
					<Control
						icon="hint"
						label={messages.nextMark(marked.length)}
						stuck={false}
						onPress={() => controller.stepToMark(1)}
					/>
				)}
			</div>
			<div class="replay-buttons replay-more">
				<div class="replay-speed">
					<Step
						by={-1}
						label={messages.slower}
						stuck={playback.speed === SPEEDS[0]}
						onStep={() => controller.changeSpeed(-1)}
					/>
					<output aria-label={messages.speed}>{playback.speed.toLocaleString(language.value)}×</output>
					<Step
						by={1}
						label={messages.faster}
						stuck={playback.speed === SPEEDS.at(-1)}
						onStep={() => controller.changeSpeed(1)}
					/>
				</div>
				{!online && (
					<button type="button" class="button replay-take" aria-disabled={!replay.canTakeOver} onClick={onTakeOver}>
						{messages.takeOver}
					</button>
				)}
			</div>
			<p class="replay-keys">
				{messages.keys}
				{online ? '' : `, ${messages.takeOverKey}`}.
			</p>
		</section>
	);
}
