// The city in three dimensions, with the buttons and the drag that turn it.
import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { eventsOfType, type GameEvent } from '../../../core/events.js';
import type { Language } from '../../../core/language.js';
import { build, isOver, SEATS, scoresOf } from '../../../games/skyliners/city.js';
import type { SkylinersEvent } from '../../../games/skyliners/events.js';
import { words } from '../../../games/skyliners/words.js';
import { Icon } from '../../icon.js';
import { preventFling } from '../motion.js';
import { isDark } from '../theme.js';
import type { CanvasPoint } from './camera.js';
import { CityCanvas } from './city-canvas.js';
import type { CityScene } from './faces.js';
import { DAY, NIGHT } from './palette.js';
import type { PieceChoice } from './use-choice.js';
import { boardWords } from './words.js';

/** The pixels that a press may wander and still be a click, and those that a drag takes to turn a side or to reach eye level. */
const SLOP = 8;
const SIDE_DRAG = 150;
const LIFT_DRAG = 140;

interface Props {
	readonly scene: CityScene;
	readonly eyeLevel: boolean;
	/** What has just happened; the piece that was placed last falls into place. */
	readonly events: readonly GameEvent<SkylinersEvent>[];
	readonly choice: PieceChoice;
	readonly language: Language;
	/** What is written over the sky. */
	readonly children: ComponentChildren;
	onLook(side: number, eyeLevel: boolean): void;
}

/** The city. Preact hands each new scene to the canvas, and has no part in the frames between. */
export function CityView({ scene, eyeLevel, events, choice, language, children, onLook }: Props): VNode {
	const canvas = useRef<HTMLCanvasElement>(null);
	const drawing = useRef<CityCanvas | undefined>(undefined);
	const press = useRef<{ at: CanvasPoint; dragging: boolean } | undefined>(undefined);
	const night = isDark.value;
	const { seats, viewFrom } = words[language];
	const messages = boardWords[language];
	const { city, side, ghost, counted } = scene;

	useLayoutEffect(() => {
		if (canvas.current) drawing.current = new CityCanvas(canvas.current);
		return () => drawing.current?.close();
	}, []);
	useLayoutEffect(() => {
		const placed = eventsOfType(events, 'placed').at(-1);
		// While a finished city is shown, the pieces of the next one have nowhere to fall.
		if (placed && (!isOver(city) || events.at(-1)?.type === 'city-finished')) drawing.current?.drop(placed.cell);
	}, [events]);
	useLayoutEffect(() => {
		drawing.current?.show(scene, { palette: night ? NIGHT : DAY, sides: seats }, eyeLevel);
	});

	const pick = ({ offsetX, offsetY }: PointerEvent): number | undefined => drawing.current?.pick([offsetX, offsetY]);
	const onPointerDown = (event: PointerEvent): void => {
		if (!event.isPrimary || event.button !== 0) return;
		press.current = { at: [event.clientX, event.clientY], dragging: false };
		canvas.current?.setPointerCapture(event.pointerId);
	};
	const onPointerMove = (event: PointerEvent): void => {
		if (!press.current && event.pointerType === 'mouse') choice.point(pick(event));
		if (!press.current || !drawing.current || !event.isPrimary) return;
		const [across, down] = [event.clientX - press.current.at[0], event.clientY - press.current.at[1]];
		if (!press.current.dragging && Math.hypot(across, down) < SLOP) return;
		press.current = { at: [event.clientX, event.clientY], dragging: true };
		const nearest = drawing.current.drag(across / SIDE_DRAG, down / LIFT_DRAG);
		if (nearest !== side) onLook(nearest, eyeLevel);
	};
	const onPointerEnd = (event: PointerEvent): void => {
		if (!press.current || !drawing.current || !event.isPrimary) return;
		const { dragging } = press.current;
		press.current = undefined;
		// A drag only ever turns the city: it never builds.
		if (dragging) onLook(drawing.current.drag(0, 0), drawing.current.release());
		const cell = !dragging && event.type === 'pointerup' ? pick(event) : undefined;
		if (cell !== undefined) choice.press(cell, event.pointerType !== 'mouse');
	};

	const [now, then] = [city, ghost ? build(city, ghost) : city].map((each) => scoresOf(each)[side]);
	const turn = (by: number): void => onLook((side + by + SEATS.length) % SEATS.length, eyeLevel);
	return (
		<div class="sky-city">
			<div class="sky-canvas" aria-hidden="true">
				<canvas
					ref={canvas}
					onPointerDown={onPointerDown}
					onPointerMove={onPointerMove}
					onTouchMove={preventFling}
					onPointerUp={onPointerEnd}
					onPointerCancel={onPointerEnd}
					onPointerLeave={({ pointerType }) => pointerType === 'mouse' && choice.point(undefined)}
				/>
			</div>
			<div class="sky-captions">
				<p class="sky-caption">
					<span aria-live="polite">{counted === undefined ? viewFrom(seats[side], now) : seats[side]}</span>
					{then !== now && ` → ${then}`}
				</p>
				{children}
			</div>
			<button type="button" class="button round sky-previous" aria-label={messages.previousSide} onClick={() => turn(-1)}>
				<Icon name="next" />
			</button>
			<button
				type="button"
				class="button round sky-next"
				aria-label={messages.nextSide}
				title={`${messages.nextSide} (V)`}
				onClick={() => turn(1)}
			>
				<Icon name="back" />
			</button>
			<button
				type="button"
				class="button round sky-eye"
				aria-label={messages.eyeLevel}
				aria-pressed={eyeLevel}
				title={`${messages.eyeLevel} (T)`}
				onClick={() => onLook(side, !eyeLevel)}
			>
				<Icon name="eye" />
			</button>
		</div>
	);
}
