// Keeps a canvas showing the city while the camera moves and pieces fall. It draws by itself, and only while something moves.
import { clamp } from '../../../core/lists.js';
import { SEATS } from '../../../games/skyliners/city.js';
import { isStill } from '../motion.js';
import { type CanvasPoint, type CityCamera, lensOf, mix } from './camera.js';
import { type CityFace, type CityScene, cellAt, FALL_MS, facesOf, SETTLE_MS } from './faces.js';
import { type CityStyle, paint, stripOf } from './paint.js';

/** The milliseconds in which the camera covers about two thirds of what is left of its way. */
const EASE_MS = 110;
/** However often the page changes, the city waits no more milliseconds than this to be drawn. */
const MOST_WAIT_MS = 150;
/** The camera has arrived once it is this near. */
const NEAR = 0.002;
/** The fewest storeys that the picture has room for. */
const LEAST_STOREYS = 3;
/** More device pixels to a CSS pixel than this cost time and show nothing. */
const MOST_DENSITY = 2;

export class CityCanvas {
	private shown?: { scene: CityScene; look: CityStyle };
	private camera?: CityCamera;
	private goal: CityCamera = { side: 0, lift: 1, storeys: LEAST_STOREYS };
	/** Whether a drag holds the camera. */
	private held = false;
	private falling?: { cell: number; since: number };
	private faces: readonly CityFace[] = [];
	/** What the canvas holds: a scene from a camera, and the cell whose piece was landing. Undefined while it is blank. */
	private drawn?: { shown: unknown; camera: CityCamera; cell?: number };
	/** The frame that is asked for, and the time of the one before it. */
	private frame?: number;
	private drawnAt = 0;
	/** Whether the page has changed since the last frame, which then has style, layout and paint to do. */
	private pageChanged = false;
	/** The canvas's size in CSS pixels. */
	private size = { width: 0, height: 0 };
	/** Ends the listening to the page. */
	private readonly listening = new AbortController();
	private readonly observer = new ResizeObserver(([{ contentRect }]) => {
		this.size = contentRect;
		this.draw(performance.now());
	});

	/** Takes over a canvas, whose size its stylesheet gives. */
	constructor(private readonly canvas: HTMLCanvasElement) {
		this.observer.observe(canvas);
		const redraw = (): void => {
			this.drawn = undefined;
			this.wake();
		};
		// A phone may take the context away, mostly from a page that is out of view, and gives it back blank. Safari does not say so.
		canvas.addEventListener('contextrestored', redraw, { signal: this.listening.signal });
		document.addEventListener('visibilitychange', redraw, { signal: this.listening.signal });
	}

	/** Shows a scene, turning the shorter way round to its side. There is room for one more piece on the tallest tower. */
	show(scene: CityScene, look: CityStyle, eyeLevel: boolean): void {
		const from = this.camera?.side ?? scene.side;
		this.shown = { scene, look };
		this.goal = {
			side: scene.side + SEATS.length * Math.round((from - scene.side) / SEATS.length),
			lift: eyeLevel ? 0 : 1,
			storeys: Math.max(LEAST_STOREYS, Math.max(...scene.city.heights) + 1),
		};
		this.camera ??= this.goal;
		this.pageChanged = true;
		this.wake();
	}

	/** Lets the top piece of a cell fall into place. */
	drop(cell: number): void {
		if (!isStill()) this.falling = { cell, since: performance.now() };
	}

	/** Moves the camera by hand, by some sides and some of its lift, and gives the seat that is now nearest. */
	drag(sides: number, lifts: number): number {
		const { side, lift, storeys } = this.camera ?? this.goal;
		this.held = true;
		this.camera = { side: side + sides, lift: clamp(lift + lifts, 0, 1), storeys };
		this.wake();
		return ((Math.round(this.camera.side) % SEATS.length) + SEATS.length) % SEATS.length;
	}

	/** Ends a drag, and says whether it left the camera nearer to eye level than to the top. */
	release(): boolean {
		this.held = false;
		this.wake();
		return (this.camera ?? this.goal).lift < 0.5;
	}

	/** The cell that shows at a point of the canvas. */
	pick(point: CanvasPoint): number | undefined {
		return cellAt(this.faces, point);
	}

	/** Stops for good. */
	close(): void {
		this.observer.disconnect();
		this.listening.abort();
		if (this.frame !== undefined) cancelAnimationFrame(this.frame);
	}

	/** Asks for a frame, unless one is on its way. */
	private wake(): void {
		if (this.frame !== undefined) return;
		this.drawnAt = performance.now();
		this.frame = requestAnimationFrame((now) => this.advance(now));
	}

	/** Moves everything on to a time and draws it; asks for another frame while anything still moves. */
	private advance(now: number): void {
		// A frame either lays the page out or draws the city: both together would hold a slow phone up.
		if (this.pageChanged && !this.held && now - this.drawnAt < MOST_WAIT_MS) {
			this.pageChanged = false;
			this.frame = requestAnimationFrame((later) => this.advance(later));
			return;
		}
		this.pageChanged = false;
		const landing = this.falling?.cell;
		const { camera = this.goal, goal } = this;
		const share = isStill() ? 1 : 1 - Math.exp(-Math.max(now - this.drawnAt, 0) / EASE_MS);
		const ease = (key: keyof CityCamera): number => mix(camera[key], goal[key], share);
		const next = { side: ease('side'), lift: ease('lift'), storeys: ease('storeys') };
		const arrived = Math.hypot(next.side - goal.side, next.lift - goal.lift, next.storeys / goal.storeys - 1) < NEAR;
		if (!this.held) this.camera = arrived ? goal : next;
		if (this.falling && now - this.falling.since >= FALL_MS + SETTLE_MS) this.falling = undefined;
		this.drawnAt = now;
		this.draw(now, landing);
		const moving = this.falling || !(arrived || this.held);
		this.frame = moving ? requestAnimationFrame((later) => this.advance(later)) : undefined;
	}

	/** Draws the scene as it is at a time. If nothing has changed but a piece that is landing, only its strip is drawn. */
	private draw(now: number, landing?: number): void {
		const { canvas, camera, shown, falling } = this;
		const pen = canvas.getContext('2d');
		if (!pen || !camera || !shown) return;
		const { width, height } = this.size;
		const density = Math.min(devicePixelRatio, MOST_DENSITY);
		const pixels = { width: Math.round(width * density), height: Math.round(height * density) };
		const resized = canvas.width !== pixels.width || canvas.height !== pixels.height;
		if (resized) Object.assign(canvas, pixels);
		pen.setTransform(density, 0, 0, density, 0, 0);
		const lens = lensOf(camera, width, height);
		const fall = falling && { cell: falling.cell, ms: Math.max(now - falling.since, 0) };
		this.faces = facesOf(shown.scene, lens, fall);
		const still = !resized && this.drawn?.shown === shown && this.drawn.cell === landing && this.drawn.camera === camera;
		this.drawn = { shown, camera, cell: falling?.cell };
		const strip = still && landing !== undefined ? stripOf(lens, landing) : { left: 0, right: width };
		paint(pen, this.faces, lens, shown.scene, shown.look, strip);
	}
}
