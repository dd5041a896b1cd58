// What pointers mean on a board, as a state machine with no screen. A gesture decides what it is once: when it has become a
// drag, or a pinch that moves, it can never be a press, wherever its fingers began. And a finger acts only if it lifts where it lay.

/** A place on a board, in CSS pixels from its corner. */
export interface Point {
	readonly x: number;
	readonly y: number;
}

/** One thing that a pointer did, anywhere on the page. */
export interface PointerInput {
	readonly type: 'down' | 'move' | 'up' | 'cancel';
	readonly id: number;
	readonly device: 'mouse' | 'pen' | 'touch';
	readonly point: Point;
	/** When it happened, in milliseconds. A busy page may hear of it much later. */
	readonly time: number;
	/** The buttons that are down, as the bits of `PointerEvent.buttons`, and the key that is held with them. */
	readonly buttons: number;
	readonly modifier?: 'shift' | 'control';
	/** For `down`: whether it is on the board, whether it is the only one of its device, and whether the page has ruled it out. */
	readonly inside?: boolean;
	readonly primary?: boolean;
	readonly ignored?: boolean;
}

/** A press on a cell. */
export interface Press {
	readonly cell: number;
	/** A click or a tap, a long press, the right or a pen's side button, the middle one or both, or a click with Shift. */
	readonly kind: 'tap' | 'hold' | 'right' | 'middle' | 'shift';
	/** Whether a finger or a pen made it. */
	readonly byFinger: boolean;
	/** Whether it is the second of a double: the same kind of press, at the same place, too soon to have seen the first's result. */
	readonly second?: boolean;
}

/** What a board tells the machine, and is told by it. */
export interface GestureListener {
	cellAt(point: Point): number | undefined;
	/** A press acts. */
	onPress(press: Press): void;
	/** A press is being held down, has become a long one, or is gone without acting. */
	onHold?(press?: Press): void;
	/** The milliseconds after which a finger's press is a long one. Without it, a slow tap is a tap. */
	holdMs?(): number;
	/** Whether the board is played so fast that one thumb may come down just before the other has lifted. */
	readonly twoThumbs?: boolean;
	/** Whether a mouse's press acts as its button goes down. */
	actsAtOnce?(press: Press): boolean;
	/** A pointer has slid from where it pressed, perhaps not yet off its cell. Says whether that begins a drag. */
	startsDrag?(slide: { cell?: number; byFinger: boolean; onCell: boolean }): boolean;
	onDrag?(from: Point, to: Point): void;
	/** A drag is let go at a point, or with none is called off, as by a second finger. */
	onDragEnd?(point?: Point): void;
	/** Two fingers have spread by a factor, and the middle between them has moved. The last one to lift goes on moving it. */
	onPinch?(factor: number, from: Point, to: Point): void;
}

/** How far a pointer may slip and still be pressing, in CSS pixels. */
const SLOP = 10;

/** A finger that lies still for this many milliseconds is resting, and not pressing. */
const REST_MS = 3000;

/** One that has lain off the board for this long is holding the device, and takes no part unless it moves. */
const GRIP_MS = 1200;

/** The second press of a double begins within so many milliseconds, on the same cell or within so many pixels. */
export const QUICK_DOUBLE = { ms: 300, finger: 8, mouse: 2 };

/**
 * Two thumbs that tap in turn, and are no pinch: the second comes down and lifts at least so many milliseconds after the first,
 * both are down together for at most so many, and neither stays for longer than a tap.
 */
const THUMBS = { apart: 25, together: 60, tap: 250 };

/** The bits of `buttons`. */
const [LEFT, RIGHT, MIDDLE] = [1, 2, 4];

/** A pointer that is down, and has not yet shown itself to be anything but a press. Off every cell it can only become a drag. */
interface Pressing {
	readonly name: 'press';
	readonly start: PointerInput;
	readonly press?: Press;
}

/** Two fingers that have not moved, and may yet prove to be thumbs that tap in turn. */
interface Thumbs {
	readonly first: Pressing;
	readonly second: Pressing;
	readonly firstEnd?: PointerInput;
}

/** What the pointers are doing. `elsewhere` they are all off the board, and `spent` they have only to lift. */
type State = Pressing | { readonly name: 'pinch'; thumbs?: Thumbs } | { readonly name: 'idle' | 'elsewhere' | 'drag' | 'spent' };

/** The distance between two points. */
export function distance(a: Point, b: Point): number {
	return Math.hypot(a.x - b.x, a.y - b.y);
}

/** The point halfway between two. */
function midpoint(a: Point, b: Point): Point {
	return { x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 };
}

/** The kind of press that some buttons make, if any. Control with a click is the right button of a Mac. */
function kindOf({ device, buttons, modifier }: PointerInput): Press['kind'] | undefined {
	if (device !== 'mouse') return buttons & RIGHT ? 'right' : buttons <= LEFT ? 'tap' : undefined;
	if (buttons & MIDDLE || buttons === LEFT + RIGHT) return 'middle';
	if (buttons === RIGHT || (buttons === LEFT && modifier === 'control')) return 'right';
	if (buttons === LEFT) return modifier ? 'shift' : 'tap';
	return undefined;
}

export class Gestures {
	private state: State = { name: 'idle' };
	/** The last input of each pointer that is down. */
	private readonly pointers = new Map<number, PointerInput>();
	/** The fingers that hold the device, as they were last seen; and when a pointer last went down. */
	private readonly grips = new Map<number, PointerInput>();
	private stirredAt = 0;
	/** The last press that acted, and the input that made it act. */
	private last?: { readonly press: Press; readonly end: PointerInput };
	private cancelTimer?: () => void;

	constructor(
		private readonly listener: GestureListener,
		/** Calls back after so many milliseconds, and gives the way to cancel that. */
		private readonly after: (ms: number, callback: () => void) => () => void,
	) {}

	/** Whether some pointer is down. */
	get busy(): boolean {
		return this.pointers.size + this.grips.size > 0;
	}

	/** Takes an input. */
	take(input: PointerInput): void {
		const before = this.pointers.get(input.id);
		if (input.type === 'down') this.down(input);
		else if (!before) this.moveGrip(input);
		else if (input.type === 'move') this.move(before, input);
		else this.lift(input);
	}

	/** Calls off whatever is going on, and forgets every pointer. */
	reset(): void {
		this.pointers.clear();
		this.grips.clear();
		this.abandon({ name: 'idle' });
	}

	/** Goes over to another state. */
	private enter(state: State): void {
		this.cancelTimer?.();
		this.state = state;
	}

	/** Goes over to another state, and takes back the press or the drag that was under way. */
	private abandon(state: State): void {
		const { name } = this.state;
		this.enter(state);
		if (name === 'press') this.listener.onHold?.();
		if (name === 'drag') this.listener.onDragEnd?.();
	}

	/** A pointer has gone down. With another one down, anywhere, it makes a pinch. */
	private down(input: PointerInput): void {
		// The first pointer of a device shows that any other of that device has lifted unseen.
		if (input.primary && [...this.pointers.values(), ...this.grips.values()].some(({ device }) => device === input.device))
			this.reset();
		if (this.state.name === 'elsewhere' && input.time - this.stirredAt >= GRIP_MS) {
			for (const [id, grip] of this.pointers) this.grips.set(id, grip);
			this.pointers.clear();
			this.enter({ name: 'idle' });
		}
		const { name } = this.state;
		this.stirredAt = input.time;
		this.pointers.set(input.id, input);
		if (!input.inside && (name === 'idle' || name === 'elsewhere')) this.enter({ name: 'elsewhere' });
		else if (name === 'idle') this.press(input);
		else this.abandon({ name: 'pinch', thumbs: this.thumbsWith(input) });
	}

	/** The press under way and that of another finger, where the two may be thumbs. */
	private thumbsWith(start: PointerInput): Thumbs | undefined {
		const { state: first, listener } = this;
		if (!listener.twoThumbs || first.name !== 'press' || !first.press?.byFinger || !start.inside) return undefined;
		const press = this.pressOf(start);
		if (!press?.byFinger || press.cell === first.press.cell || start.time - first.start.time < THUMBS.apart) return undefined;
		return { first, second: { name: 'press', start, press } };
	}

	/** One of two still fingers lifts. Both tap once the second has lifted too, if they kept the time of thumbs. */
	private liftThumb(thumbs: Thumbs, end: PointerInput): Thumbs | undefined {
		const { first, second, firstEnd } = thumbs;
		const { start } = firstEnd ? second : first;
		if (end.type !== 'up' || end.id !== start.id || end.time - start.time > THUMBS.tap) return undefined;
		if (distance(end.point, start.point) > SLOP) return undefined;
		if (!firstEnd) return end.time - second.start.time <= THUMBS.together ? { ...thumbs, firstEnd: end } : undefined;
		if (end.time - firstEnd.time < THUMBS.apart) return undefined;
		this.release(first, firstEnd);
		this.release(second, end);
		return undefined;
	}

	/** A finger that held the device has lifted or moved. If it slides it counts again, and with another one makes a pinch. */
	private moveGrip(input: PointerInput): void {
		const grip = this.grips.get(input.id);
		if (!grip || (input.type === 'move' && distance(grip.point, input.point) <= SLOP)) return;
		this.grips.delete(input.id);
		if (input.type === 'move') this.down({ ...input, inside: false, primary: false });
	}

	/** The press that a pointer begins, if any. */
	private pressOf(start: PointerInput): Press | undefined {
		const { listener, last } = this;
		const [cell, kind, byFinger] = [listener.cellAt(start.point), kindOf(start), start.device !== 'mouse'];
		if (cell === undefined || !kind || start.ignored) return undefined;
		const reach = byFinger ? QUICK_DOUBLE.finger : QUICK_DOUBLE.mouse;
		const soon = last?.press.kind === kind && start.time - last.end.time < QUICK_DOUBLE.ms;
		const second = soon && (last.press.cell === cell || distance(last.end.point, start.point) <= reach);
		return { cell, kind, byFinger, second };
	}

	/** Begins a press. */
	private press(start: PointerInput): void {
		const { listener } = this;
		const press = this.pressOf(start);
		if (!press) {
			this.abandon({ name: 'press', start });
			return;
		}
		this.enter({ name: 'press', start, press });
		if (!press.byFinger && listener.actsAtOnce?.(press)) this.act(press, start);
		else listener.onHold?.(press);
		if (press.byFinger) this.watchFinger(press);
	}

	/** Shows a finger's press turn into a long one, and then lapse. What it does is decided as it lifts, by the inputs' own times. */
	private watchFinger(press: Press): void {
		const { listener, after } = this;
		const holdMs = press.kind === 'tap' ? listener.holdMs?.() : undefined;
		const cancels = [after(REST_MS, () => listener.onHold?.())];
		if (holdMs) cancels.push(after(holdMs, () => listener.onHold?.({ ...press, kind: 'hold', second: false })));
		this.cancelTimer = (): void => {
			for (const cancel of cancels) cancel();
		};
	}

	/** Lets a press act. */
	private act(press: Press, end: PointerInput): void {
		this.enter({ name: 'spent' });
		this.last = { press, end };
		this.listener.onPress(press);
	}

	/** A pointer has moved. A second button of a mouse that goes down or up is told as a move too. */
	private move(before: PointerInput, input: PointerInput): void {
		const { state, listener } = this;
		this.pointers.set(input.id, input);
		if (state.name === 'pinch') this.pinch(state, before, input);
		else if (state.name === 'drag') listener.onDrag?.(before.point, input.point);
		else if (state.name === 'elsewhere') return;
		else if (input.device === 'mouse' && input.buttons & ~before.buttons) this.press(input);
		else if (state.name !== 'press') return;
		else if (input.device === 'mouse' && input.buttons !== before.buttons) this.release(state, input);
		else if (distance(input.point, state.start.point) > SLOP) this.slide(state, input);
		else if (input.device === 'mouse') listener.onHold?.(state.press);
	}

	/** A press has slid away. A mouse that drags nothing may come back to its cell, but a finger has made its choice. */
	private slide({ start, press }: Pressing, { point, device }: PointerInput): void {
		const { listener } = this;
		const byFinger = device !== 'mouse';
		const onCell = press !== undefined && listener.cellAt(point) === press.cell;
		if (listener.startsDrag?.({ cell: press?.cell, byFinger, onCell })) {
			this.abandon({ name: 'drag' });
			listener.onDrag?.(start.point, point);
		} else if (byFinger) this.abandon({ name: 'spent' });
		else listener.onHold?.(onCell ? press : undefined);
	}

	/** One finger of a pinch has moved. */
	private pinch(state: { thumbs?: Thumbs }, { point: from }: PointerInput, { point: to, id }: PointerInput): void {
		const starts = [state.thumbs?.first.start, state.thumbs?.second.start];
		if (starts.some((start) => start?.id === id && distance(start.point, to) > SLOP)) state.thumbs = undefined;
		const other = [...this.pointers.values()].find((each) => each.id !== id)?.point;
		const factor = other ? Math.max(SLOP, distance(to, other)) / Math.max(SLOP, distance(from, other)) : 1;
		this.listener.onPinch?.(factor, midpoint(from, other ?? from), midpoint(to, other ?? to));
	}

	/** A press is let go. It acts if it is still where it began. */
	private release({ start, press }: Pressing, end: PointerInput): void {
		const still = distance(end.point, start.point) <= SLOP;
		const ms = end.time - start.time;
		const holdMs = this.listener.holdMs?.() ?? Infinity;
		const stands = press?.byFinger ? still && ms < REST_MS : still || this.listener.cellAt(end.point) === press?.cell;
		if (!press || !stands) this.abandon({ name: 'spent' });
		else if (press.byFinger && press.kind === 'tap' && ms >= holdMs) this.act({ ...press, kind: 'hold', second: false }, end);
		else this.act(press, end);
	}

	/** A pointer has been let go, or the browser has taken it. */
	private lift(input: PointerInput): void {
		const { state } = this;
		this.pointers.delete(input.id);
		if (input.type === 'up' && state.name === 'press') this.release(state, input);
		else if (input.type === 'up' && state.name === 'drag') {
			this.enter({ name: 'spent' });
			this.listener.onDragEnd?.(input.point);
		} else if (state.name === 'pinch') state.thumbs &&= this.liftThumb(state.thumbs, input);
		if (this.pointers.size === 0) this.abandon({ name: 'idle' });
	}
}
