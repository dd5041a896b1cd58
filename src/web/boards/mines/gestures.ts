// Turns a mouse, a wheel and fingers into presses on cells and moves of the camera. Whatever moves the camera presses nothing.
import { clamp } from '../../../core/lists.js';
import { settings } from '../../settings.js';
import { preventFling } from '../motion.js';
import type { FieldCamera, ViewportPoint } from './camera.js';

/** How a cell was pressed: a click or a tap, a long press, the right button, or the middle one or both. */
export type CellPress = 'tap' | 'hold' | 'right' | 'middle';

export interface GestureListener {
	/** A cell is being held down, or none is any more. */
	onHold(held?: { cell: number; press: CellPress }): void;
	/** A press has acted, and holds nothing down any more. */
	onPress(cell: number, press: CellPress): void;
	/** The camera has moved. */
	onCamera(): void;
}

/** How far a finger may slip, in CSS pixels, and still be tapping. */
const SLOP = 10;

/** The bits of `buttons`. */
const [LEFT, RIGHT, MIDDLE] = [1, 2, 4];

/** A wheel's pixels: in one of its lines, to zoom by a factor of e, and the most that one turn zooms by. */
const WHEEL = { line: 32, zoom: 120, most: 30 };

/** A click that comes this many milliseconds after a release belongs to it. */
const SAME_CLICK = 100;

/** What the pointers are doing. A gesture that is `spent` has acted or been cancelled, and waits for them to lift. */
type Gesture = { kind: 'press'; cell?: number; press: CellPress; from: ViewportPoint } | { kind: 'pan' } | { kind: 'spent' };

/** The distance between two points. */
function distance(a: ViewportPoint, b: ViewportPoint): number {
	return Math.hypot(a.x - b.x, a.y - b.y);
}

export class FieldGestures {
	private gesture: Gesture = { kind: 'spent' };
	/** Where each pointer that is down was last seen. */
	private readonly pointers = new Map<number, ViewportPoint>();
	/** The mouse buttons that are down. */
	private buttons = 0;
	private holdTimer = 0;
	private releasedAt = -Infinity;
	private readonly listening = new AbortController();

	constructor(
		private readonly viewport: HTMLElement,
		private readonly camera: FieldCamera,
		private readonly listener: GestureListener,
	) {
		const options = { signal: this.listening.signal, passive: false };
		viewport.addEventListener('pointerdown', (event) => this.down(event), options);
		viewport.addEventListener('pointermove', (event) => this.move(event), options);
		viewport.addEventListener('touchmove', preventFling, options);
		viewport.addEventListener('pointerup', (event) => this.up(event), options);
		viewport.addEventListener('pointercancel', (event) => this.lift(event), options);
		viewport.addEventListener('lostpointercapture', (event) => event.target === viewport && this.lift(event), options);
		viewport.addEventListener('wheel', (event) => this.wheel(event), options);
		viewport.addEventListener('click', (event) => this.click(event), options);
		viewport.addEventListener('contextmenu', (event) => event.preventDefault(), options);
		// The mouse events that the browser makes up after a tap would only hold up its move.
		viewport.addEventListener('touchend', (event) => event.cancelable && event.preventDefault(), options);
		// The middle button would otherwise start the browser's own scrolling.
		viewport.addEventListener('mousedown', (event) => event.button === 1 && event.preventDefault(), options);
	}

	/** Stops listening. */
	stop(): void {
		clearTimeout(this.holdTimer);
		this.listening.abort();
	}

	/** Where an event happened in the viewport. */
	private pointOf({ clientX, clientY }: MouseEvent): ViewportPoint {
		const { left, top } = this.viewport.getBoundingClientRect();
		return { x: clientX - left, y: clientY - top };
	}

	/** Goes over to another gesture, and shows what it holds down. */
	private begin(gesture: Gesture): void {
		clearTimeout(this.holdTimer);
		this.gesture = gesture;
		const holds = gesture.kind === 'press' && gesture.cell !== undefined;
		this.listener.onHold(holds ? { cell: gesture.cell as number, press: gesture.press } : undefined);
	}

	/** Ends a press by acting on its cell. */
	private act(cell: number | undefined, press: CellPress): void {
		clearTimeout(this.holdTimer);
		this.gesture = { kind: 'spent' };
		if (cell === undefined) this.listener.onHold();
		else this.listener.onPress(cell, press);
	}

	/** A pointer has gone down. */
	private down(event: PointerEvent): void {
		const from = this.pointOf(event);
		const cell = this.camera.cellAt(from);
		this.pointers.set(event.pointerId, from);
		// A screen reader's made-up pointer cannot be captured.
		if (event.buttons !== 0) this.viewport.setPointerCapture(event.pointerId);
		if (this.pointers.size > 1) this.begin({ kind: 'pan' });
		else if (event.pointerType === 'mouse') this.changeButtons(event, from);
		else {
			this.begin({ kind: 'press', cell, press: 'tap', from });
			this.holdTimer = window.setTimeout(() => this.act(cell, 'hold'), settings.value.longPressMs);
		}
	}

	/** A mouse button has gone down or up. The right one flags at once; the others act when one is let go. */
	private changeButtons({ buttons, ctrlKey }: PointerEvent, point: ViewportPoint): void {
		const { gesture } = this;
		const pressed = buttons & ~this.buttons;
		const cell = this.camera.cellAt(point);
		this.buttons = buttons;
		if (!pressed) {
			if (gesture.kind === 'press') this.act(cell === gesture.cell ? cell : undefined, gesture.press);
		} else if (buttons & MIDDLE || buttons === LEFT + RIGHT) this.begin({ kind: 'press', cell, press: 'middle', from: point });
		// Control with a click is the right button of a Mac.
		else if (buttons === RIGHT || ctrlKey) this.act(cell, 'right');
		else if (buttons === LEFT) this.begin({ kind: 'press', cell, press: 'tap', from: point });
	}

	/** A pointer has moved; a second mouse button is reported as a move too. */
	private move(event: PointerEvent): void {
		const before = this.pointers.get(event.pointerId);
		if (!before) return;
		const { gesture, camera } = this;
		const point = this.pointOf(event);
		const mouse = event.pointerType === 'mouse';
		this.pointers.set(event.pointerId, point);
		if (mouse && event.buttons !== this.buttons) this.changeButtons(event, point);
		else if (gesture.kind === 'pan') this.drag(event.pointerId, before, point);
		else if (gesture.kind === 'press') {
			// A mouse holds its press while it is on the cell, and takes it up again if it comes back without having panned.
			const onCell = mouse && camera.cellAt(point) === gesture.cell;
			if (!onCell && distance(point, gesture.from) > SLOP && (!mouse || camera.overflows)) {
				this.begin({ kind: 'pan' });
				this.drag(event.pointerId, gesture.from, point);
			} else if (onCell) this.begin(gesture);
			else if (mouse) this.listener.onHold();
		}
	}

	/** Moves the field with a pointer. With a second one down it is a pinch, which keeps the field under both. */
	private drag(id: number, from: ViewportPoint, to: ViewportPoint): void {
		const other = [...this.pointers].find(([each]) => each !== id)?.[1];
		const share = other ? 0.5 : 1;
		this.camera.pan((to.x - from.x) * share, (to.y - from.y) * share);
		if (other) {
			const factor = Math.max(SLOP, distance(to, other)) / Math.max(SLOP, distance(from, other));
			this.camera.zoom(factor, { x: (to.x + other.x) / 2, y: (to.y + other.y) / 2 });
		}
		this.listener.onCamera();
	}

	/** A pointer has been let go. */
	private up(event: PointerEvent): void {
		if (!this.pointers.has(event.pointerId)) return;
		if (event.pointerType === 'mouse') this.changeButtons(event, this.pointOf(event));
		else if (this.gesture.kind === 'press') this.act(this.gesture.cell, 'tap');
		this.releasedAt = event.timeStamp;
		this.lift(event);
	}

	/** Forgets a pointer; with the last one goes whatever it was doing. */
	private lift({ pointerId }: PointerEvent): void {
		if (!this.pointers.delete(pointerId) || this.pointers.size > 0) return;
		this.buttons = 0;
		if (this.gesture.kind !== 'spent') this.begin({ kind: 'spent' });
	}

	/** A click that no pointer made, such as a screen reader's, taps the cell that it is sent to. */
	private click({ detail, target, timeStamp }: MouseEvent): void {
		const { cell } = (target as HTMLElement).dataset;
		if (detail === 0 && cell && timeStamp - this.releasedAt > SAME_CLICK) this.act(Number(cell), 'tap');
	}

	/** The wheel pans, or zooms with Control, which is also how a trackpad's pinch arrives. */
	private wheel(event: WheelEvent): void {
		event.preventDefault();
		const unit = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : WHEEL.line;
		const [across, down] = [event.deltaX * unit, event.deltaY * unit];
		if (event.ctrlKey || event.metaKey) {
			this.camera.zoom(Math.exp(-clamp(down, -WHEEL.most, WHEEL.most) / WHEEL.zoom), this.pointOf(event));
		} else if (event.shiftKey) this.camera.pan(-across - down, 0);
		else this.camera.pan(-across, -down);
		this.listener.onCamera();
	}
}
