// The city in three dimensions: a drag turns it, and a tap builds on it.
import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { eventsOfType, type GameEvent } from '../../../core/events.js';
import type { Language } from '../../../core/language.js';
import { isOver, isSameMove, type SkylinersMove } from '../../../games/skyliners/city.js';
import type { SkylinersEvent } from '../../../games/skyliners/events.js';
import { words } from '../../../games/skyliners/words.js';
import type { Point } from '../gestures.js';
import { isDark } from '../theme.js';
import { pointIn, useGestures } from '../use-gestures.js';
import { CityCanvas } from './city-canvas.js';
import type { Lookout } from './details.js';
import type { CityScene } from './faces.js';
import { DAY, NIGHT } from './palette.js';
import { HOLD_MS, type PieceChoice } from './use-choice.js';

/** The pixels that a drag takes to turn a side, and to reach eye level. */
const SIDE_DRAG = 150;
const LIFT_DRAG = 140;

interface Props {
	readonly scene: CityScene;
	readonly lookout: Lookout;
	/** What has just happened, and the move that is on its way to the table. The last piece falls into place. */
	readonly events: readonly GameEvent<SkylinersEvent>[];
	readonly pending?: SkylinersMove;
	readonly choice: PieceChoice;
	readonly language: Language;
	/** What lies over the sky. */
	readonly children: ComponentChildren;
	/** While there is something to skip or to close, a tap anywhere does that and nothing else. */
	onDismiss?(): void;
}

/** The city. Preact hands each new scene to the canvas, and has no part in the frames between. */
export function CityView({ scene, lookout, events, pending, choice, language, children, onDismiss }: Props): VNode {
	const canvas = useRef<HTMLCanvasElement>(null);
	const drawing = useRef<CityCanvas>(undefined);
	/** The move that fell when it was sent, and so does not fall again when it is confirmed. */
	const sent = useRef<SkylinersMove>(undefined);
	const palette = isDark.value ? NIGHT : DAY;
	const { side, eyeLevel, look } = lookout;

	useLayoutEffect(() => {
		if (canvas.current) drawing.current = new CityCanvas(canvas.current);
		return () => drawing.current?.close();
	}, []);
	useLayoutEffect(() => {
		const placed = eventsOfType(events, 'placed').at(-1);
		// While a finished city is shown, the pieces of the next one have nowhere to fall.
		const inSight = !isOver(scene.city) || events.at(-1)?.type === 'city-finished';
		if (placed && inSight && !isSameMove(placed, sent.current)) drawing.current?.drop(placed.cell);
		sent.current = undefined;
	}, [events]);
	useLayoutEffect(() => {
		if (!pending) return;
		sent.current = pending;
		drawing.current?.drop(pending.cell);
	}, [pending?.piece, pending?.cell]);
	useLayoutEffect(() => drawing.current?.show(scene, { palette, sides: words[language].seats }, eyeLevel));

	const pick = ({ x, y }: Point): number | undefined => drawing.current?.pick([x, y]);
	useGestures(canvas, {
		cellAt: onDismiss ? (): number => 0 : pick,
		onPress: onDismiss ?? choice.press,
		holdMs: () => HOLD_MS,
		startsDrag: () => true,
		onDrag: (from, to) => {
			const nearest = drawing.current?.drag((to.x - from.x) / SIDE_DRAG, (to.y - from.y) / LIFT_DRAG) ?? side;
			if (nearest !== side) look(nearest, eyeLevel);
		},
		onDragEnd: () => drawing.current && look(drawing.current.drag(0, 0), drawing.current.release()),
	});
	const hover = (event: PointerEvent): void => {
		if (event.pointerType === 'mouse' && event.buttons === 0) choice.hover(pick(pointIn(event.target as Element, event)));
	};
	return (
		<div class="sky-city">
			<div class="sky-canvas" aria-hidden="true">
				<canvas
					ref={canvas}
					onPointerMove={hover}
					onPointerLeave={({ pointerType }) => pointerType === 'mouse' && choice.hover(undefined)}
				/>
			</div>
			{children}
		</div>
	);
}
