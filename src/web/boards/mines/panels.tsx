// What lies round the field: the head-up row, the controls under the thumb, the legend of the odds and a win's figures.
import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import type { Odds } from '../../../core/brain.js';
import { clockText, decimal, type Language, percent } from '../../../core/language.js';
import { BANDS, type CellFace, isRemote } from '../../../games/mines/faces.js';
import { paceOf } from '../../../games/mines/figures.js';
import type { MinesView } from '../../../games/mines/rules.js';
import { words as gameWords } from '../../../games/mines/words.js';
import { Icon } from '../../icon.js';
import type { FieldZoom } from './field.js';
import { palette } from './palette.js';
import type { TapTool } from './presses.js';
import { SHAPES } from './shapes.js';
import { drawFace } from './sprites.js';
import { words } from './words.js';

/** The seconds from which the countdown turns red. */
const HURRY = 10;

/** The device pixels of a swatch in the legend; enough for the sharpest screen. */
const SWATCH = 60;

interface PanelProps {
	readonly view: MinesView;
	readonly language: Language;
}

interface ToolProps {
	readonly tool: TapTool;
	readonly language: Language;
	onTool(tool: TapTool): void;
}

/** A flag, as on the field. */
function Flag(): VNode {
	return (
		<svg class="mines-flag" viewBox="4 4 24 24" aria-hidden="true">
			<path d={SHAPES.cloth} />
			<path d={SHAPES.pole} fill="currentColor" />
		</svg>
	);
}

/** The flags, the button that starts again, and the clock, in a ring that empties with the countdown. */
export function HeadUp({ view, language, onRestart }: PanelProps & { onRestart?(): void }): VNode {
	const { secondsLeft, time, mines, end } = view;
	const messages = words[language];
	const share = secondsLeft === null || time === null ? 1 : secondsLeft / time;
	return (
		<div class="mines-head">
			<p class="mines-count">
				<Flag />
				<span class="unseen">{messages.flags}: </span>
				<span>
					{end === 'won' ? mines : view.flags}
					<small>/{mines}</small>
				</span>
			</p>
			{onRestart && (
				<button
					type="button"
					class="button round"
					aria-label={messages.restart}
					title={messages.restart}
					onClick={() => onRestart()}
				>
					<Icon name="restart" />
				</button>
			)}
			<p
				class="mines-count mines-clock"
				role="timer"
				data-hurry={secondsLeft !== null && secondsLeft <= HURRY && end !== 'won'}
			>
				<span class="unseen">{secondsLeft === null ? messages.figures.time : messages.timeLeft}: </span>
				{clockText(secondsLeft ?? Math.floor(view.elapsed / 1000))}
				<svg viewBox="0 0 24 24" aria-hidden="true">
					<circle cx="12" cy="12" r="9" />
					<circle cx="12" cy="12" r="9" pathLength="1" stroke-dasharray={`${share} 1`} transform="rotate(-90 12 12)" />
				</svg>
			</p>
		</div>
	);
}

/** The switch between digging and flagging. */
export function ToolSwitch({ tool, language, onTool }: ToolProps): VNode {
	const messages = words[language];
	return (
		<fieldset class="mines-tools" aria-label={messages.tool}>
			<button type="button" class="button quiet" aria-pressed={tool === 'reveal'} onClick={() => onTool('reveal')}>
				<svg class="icon" viewBox="2 2 28 28" aria-hidden="true">
					<path d={SHAPES.spade} />
				</svg>
				{messages.tools.reveal}
			</button>
			<button type="button" class="button quiet" aria-pressed={tool === 'flag'} onClick={() => onTool('flag')}>
				<Icon name="flag" />
				{messages.tools.flag}
			</button>
		</fieldset>
	);
}

/** A zoom button. It keeps the focus when it can go no further. */
export function ZoomButton({ way, zoom, language }: { way: keyof FieldZoom; zoom: FieldZoom; language: Language }): VNode {
	const label = way === 'closer' ? words[language].zoomIn : words[language].zoomOut;
	return (
		<button
			type="button"
			class="button round quiet"
			aria-label={label}
			title={label}
			aria-disabled={!zoom[way]}
			onClick={zoom[way]}
		>
			<svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
				<path d={`M10.5 4a6.5 6.5 0 1 0 .01 0M15.5 15.5L20 20M8 10.5h5${way === 'closer' ? 'M10.5 8v5' : ''}`} />
			</svg>
		</button>
	);
}

/** A face, as it looks on the field. */
function Swatch({ face }: { face: CellFace }): VNode {
	const canvas = useRef<HTMLCanvasElement>(null);
	const colours = palette.value;
	useLayoutEffect(() => drawFace(canvas.current as HTMLCanvasElement, face, SWATCH, colours), [face, colours]);
	return <canvas ref={canvas} />;
}

/** What the dials of the odds mean, and the chance of the cells that have none. */
export function Legend({ view, odds, language }: PanelProps & { odds: Odds }): VNode {
	const remote = useMemo(() => odds.chances.find((chance, cell) => chance !== null && isRemote(view, cell, chance)), [odds]);
	return (
		<p class="mines-legend">
			<span>{gameWords[language].legend}</span>
			{BANDS.map(({ face, label }) => (
				<span key={face}>
					<Swatch face={face} />
					{label}
				</span>
			))}
			{typeof remote === 'number' && (
				<span>
					<Swatch face="hidden" />
					{words[language].elsewhere} {percent(remote, language)}
				</span>
			)}
		</p>
	);
}

/** How well a field was won. A figure with nothing to divide by is a dash. */
export function Figures({ view, language }: PanelProps): VNode {
	const { elapsed, clicks } = view;
	const { perSecond = null, efficiency = null } = paceOf(view) ?? {};
	const names = words[language].figures;
	const figures = [
		[names.time, `${decimal(elapsed / 1000, 3, language)} s`],
		[names.clicks, clicks],
		['3BV/s', perSecond === null ? '–' : decimal(perSecond, 2, language)],
		[names.efficiency, efficiency === null ? '–' : `${efficiency}%`],
	];
	return (
		<dl class="mines-figures">
			{figures.map(([name, value]) => (
				<div key={name}>
					<dt>{name}</dt>
					<dd>{value}</dd>
				</div>
			))}
		</dl>
	);
}
