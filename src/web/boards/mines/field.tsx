// The field: a canvas that paints it, and over that an ARIA grid that takes the keys. One camera places both.
import type { RefObject, VNode } from 'preact';
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { MinesEvent } from '../../../games/mines/events.js';
import type { MinesMove } from '../../../games/mines/notation.js';
import type { MinesView } from '../../../games/mines/rules.js';
import type { BoardProps } from '../board.js';
import { useGridCursor } from '../grid-cursor.js';
import { FieldCamera } from './camera.js';
import { CellRows, ELEMENT_SIDE } from './cell-rows.js';
import { type CellPress, FieldGestures, type GestureListener } from './gestures.js';
import { FieldPainter, RULER } from './painter.js';
import { palette } from './palette.js';
import { kindOf, pushedBy, type TapTool } from './presses.js';
import { rehearse } from './rehearsal.js';
import { words } from './words.js';

/** A field of up to this many cells has an element for each; a larger one, only for those in sight. */
const ALL_ELEMENTS = 800;

/** The milliseconds that the camera must rest before the elements catch up with it. */
const REST = 120;

/** The milliseconds of the buzz that answers a long press. */
const BUZZ = 25;

/** How much a zoom button or key zooms by. */
const ZOOM_STEP = 1.4;

/** The moves that keys make. */
const KEYS: Readonly<Record<string, TapTool>> = { act: 'reveal', x: 'flag', f: 'flag' };

/** What the zoom buttons need of the field. A way that it cannot go has no function. */
export interface FieldZoom {
	readonly closer?: () => void;
	readonly farther?: () => void;
}

interface FieldProps
	extends Pick<
		BoardProps<MinesView, MinesMove, MinesEvent>,
		'view' | 'events' | 'active' | 'odds' | 'remark' | 'language' | 'onMove'
	> {
	readonly tool: TapTool;
	/** Told whenever the ways in which the field can zoom have changed. */
	onZoom(zoom: FieldZoom): void;
}

/** The element of a ref, once it is on the page. */
function mounted<Value>(ref: RefObject<Value | null>): Value {
	return ref.current as Value;
}

/** A field of one size. */
export function Field(props: FieldProps): VNode {
	const { view, events, active, odds, remark, language } = props;
	const { width, height } = view;
	// The listeners outlive a render, so they read the props from here.
	const latest = useRef(props);
	latest.current = props;
	const canvas = useRef<HTMLCanvasElement>(null);
	const viewport = useRef<HTMLDivElement>(null);
	const grid = useRef<HTMLDivElement>(null);
	const painter = useRef<FieldPainter>(null);
	const restTimer = useRef(0);
	const camera = useMemo(() => new FieldCamera({ width, height }), []);
	// Whether a key was used since the last press. The cursor shows then, however the grid got the focus.
	const [keyed, setKeyed] = useState(false);
	const [inSight, setInSight] = useState(camera.region);

	/** Brings the canvas and the grid to where the camera is, and the grid's elements once it rests. */
	const follow = (): void => {
		mounted(grid).style.transform = `translate(${camera.x}px, ${camera.y}px) scale(${camera.side / ELEMENT_SIDE})`;
		mounted(painter).redraw();
		clearTimeout(restTimer.current);
		restTimer.current = window.setTimeout(() => {
			settle();
			mounted(painter).prepare();
		}, REST);
	};
	/** Gives elements to the cells now in sight, and tells the zoom buttons what they can do. */
	const settle = (): void => {
		if (width * height > ALL_ELEMENTS) setInSight(camera.region);
		latest.current.onZoom({
			closer: camera.canZoomIn ? () => zoom(ZOOM_STEP) : undefined,
			farther: camera.canZoomOut ? () => zoom(1 / ZOOM_STEP) : undefined,
		});
	};
	/** Fits the camera and the canvas to the room that the field has, if that has changed. */
	const measure = (): void => {
		const { width, height } = mounted(viewport).getBoundingClientRect();
		if (width === 0 || height === 0 || (width === camera.viewport.width && height === camera.viewport.height)) return;
		camera.resize({ width, height });
		follow();
		settle();
		mounted(painter).paint();
	};
	/** Zooms on the middle of what is in sight. */
	const zoom = (factor: number): void => {
		camera.zoom(factor);
		follow();
	};
	/** Brings a cell into sight, with the clues round it. */
	const show = (cell: number, margin = 1): void => {
		camera.show(cell, margin);
		follow();
	};

	const start = view.last ?? (height >> 1) * width + (width >> 1);
	const { cursor, moveTo, idOf, gridProps } = useGridCursor(view, start, (key, cell) => {
		if (key === '+' || key === '=' || key === '-') zoom(key === '-' ? 1 / ZOOM_STEP : ZOOM_STEP);
		else if (Object.hasOwn(KEYS, key) && latest.current.active) void latest.current.onMove({ kind: KEYS[key], cell });
		else return false;
		show(cell);
		return true;
	});
	// The cell that was last pressed. The cursor goes there, but the field must not slide from under the finger.
	const pointed = useRef<number>(undefined);

	/** Takes the cursor and the keys to a cell that is being pressed. */
	const point = (cell: number): void => {
		pointed.current = cell;
		setKeyed(false);
		moveTo(cell);
		if (document.activeElement !== grid.current)
			mounted(grid).focus({ preventScroll: true, focusVisible: false } as FocusOptions);
	};
	/** Shows what a press is about to act on. The cursor goes there now, which leaves the release with only its move to make. */
	const onHold: GestureListener['onHold'] = (held) => {
		if (held) point(held.cell);
		mounted(painter).press(held && latest.current.active ? pushedBy(latest.current.view, held.cell, held.press) : []);
	};
	/** Makes the move that a press means. */
	const onPress = (cell: number, press: CellPress): void => {
		const { view, active, tool, onMove } = latest.current;
		const kind = active ? kindOf(view, cell, press, tool) : undefined;
		point(cell);
		if (kind && press === 'hold') navigator.vibrate?.(BUZZ);
		if (kind) mounted(painter).pressUntil(pushedBy(view, cell, press), onMove({ kind, cell }));
		else onHold();
	};

	useLayoutEffect(() => {
		const box = mounted(viewport);
		const painting = new FieldPainter(mounted(canvas), camera);
		painter.current = painting;
		const gestures = new FieldGestures(box, camera, { onPress, onHold, onCamera: follow });
		const resizes = new ResizeObserver(measure);
		resizes.observe(box);
		return () => {
			resizes.disconnect();
			gestures.stop();
			painting.stop();
			clearTimeout(restTimer.current);
		};
	}, []);

	// The legend of the odds takes room from the field. The observer would tell of it only after a paint at the old size.
	useLayoutEffect(measure, [odds === undefined]);
	useEffect(() => rehearse(view), [view.unplaced]);

	const colours = palette.value;
	useLayoutEffect(
		() => mounted(painter).show({ view, events, odds, palette: colours, named: remark?.cell }),
		[view.marks, view.end, view.layout, events, odds, colours, remark?.cell],
	);

	useLayoutEffect(() => {
		if (cursor !== pointed.current) show(cursor);
		pointed.current = undefined;
	}, [cursor]);

	// The cursor goes to the cell that the coach speaks of, and follows the moves of a computer or a replay.
	const followed = remark?.cell ?? (active || view.end ? undefined : view.last);
	useLayoutEffect(() => {
		if (followed === undefined) return;
		moveTo(followed);
		show(followed, 2);
	}, [followed, remark]);

	const region = width * height > ALL_ELEMENTS ? inSight : { left: 0, top: 0, right: width, bottom: height };
	return (
		<div class="mines-field" data-active={active} style={{ '--ruler': `${RULER}px` }}>
			<canvas ref={canvas} />
			<div ref={viewport} class="mines-viewport">
				{/* biome-ignore lint/a11y/useAriaPropsSupportedByRole: the role is among the cursor's attributes */}
				<div
					ref={grid}
					class="mines-grid"
					aria-label={words[language].field}
					aria-rowcount={height}
					aria-colcount={width}
					style={{ width: `${width * ELEMENT_SIDE}px`, height: `${height * ELEMENT_SIDE}px` }}
					data-keyed={keyed}
					{...gridProps}
					onKeyDownCapture={() => setKeyed(true)}
				>
					<CellRows {...{ view, odds, remark, language, region, cursor, idOf }} />
				</div>
			</div>
		</div>
	);
}
