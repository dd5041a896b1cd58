// Keeps a field's elements where its camera is, and the camera where the player left it.
import type { RefObject } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import * as v from 'valibot';
import type { Size } from '../../../core/grid.js';
import type { GameMemory } from '../../../core/memory.js';
import { useWindowEvent } from '../../use-event.js';
import { useKept } from '../use-kept.js';
import { type CellRegion, FieldCamera } from './camera.js';
import { UNIT } from './shapes.js';

/** The milliseconds that the camera must rest before the rest of the page catches up with it. */
const REST_MS = 120;

/** How much a zoom button or key zooms by. */
const ZOOM_STEP = 1.4;

const Place = v.object({ x: v.number(), y: v.number(), asked: v.optional(v.number()) });

/** For each size of field that was played in this visit, the zoom that it was left at. The next such field starts with it. */
const zooms = new Map<string, number | undefined>();

/** A camera on the page. */
export interface PageCamera {
	readonly camera: FieldCamera;
	/** The element that holds the viewport and the rulers. */
	readonly frame: RefObject<HTMLDivElement | null>;
	/** The cells that were in sight when it last came to rest. */
	readonly region: CellRegion;
	/** Brings the page to where the camera has been moved. */
	follow(): void;
	/** Zooms a step, on the middle of what is in sight. */
	zoom(way: 'closer' | 'farther'): void;
}

/** Places the parts of a field. Their own styles are set, since a custom property would restyle every cell. */
function place(frame: HTMLElement, { x, y, side, field }: FieldCamera): void {
	const styleOf = (part: string): CSSStyleDeclaration => (frame.querySelector(`.mines-${part}`) as HTMLElement).style;
	const [width, height] = [`${field.width * side}px`, `${field.height * side}px`];
	// On whole device pixels every cell is sharp.
	const [left, top] = [x, y].map((at) => Math.round(at * devicePixelRatio) / devicePixelRatio);
	Object.assign(styleOf('drawing'), { width, height, translate: `${left}px ${top}px` });
	styleOf('grid').transform = `translate(${left}px, ${top}px) scale(${side / UNIT})`;
	// A ruler lies along the field's edge, or along the viewport's where that is out of sight.
	Object.assign(styleOf('columns'), { width, translate: `${left}px ${Math.max(0, top)}px` });
	Object.assign(styleOf('rows'), { height, translate: `${Math.max(0, left)}px ${top}px` });
	// Where the cells are small, only every second or fifth has room for its name.
	const every = String(side >= 17 ? 1 : side >= 10 ? 2 : 5);
	if (frame.dataset.every !== every) frame.dataset.every = every;
}

/** The camera of a field of one size. */
export function useCamera({ width, height }: Size, memory?: GameMemory): PageCamera {
	const frame = useRef<HTMLDivElement>(null);
	const size = `${width}x${height}`;
	const [start, keep] = useKept(memory, 'camera', Place, () => ({ x: width / 2, y: height / 2, asked: zooms.get(size) }));
	const camera = useMemo(() => new FieldCamera({ width, height }, start), []);
	const [region, setRegion] = useState(camera.region);
	const timer = useRef(0);
	const shown = useRef('');
	const rest = (): void => {
		clearTimeout(timer.current);
		timer.current = 0;
		keep(camera.place);
		if (memory) zooms.set(size, camera.place.asked);
		setRegion(camera.region);
	};
	const follow = (): void => {
		const now = [camera.x, camera.y, camera.side].join();
		if (!frame.current || now === shown.current) return;
		shown.current = now;
		place(frame.current, camera);
		clearTimeout(timer.current);
		timer.current = window.setTimeout(rest, REST_MS);
	};
	// A camera that has not yet come to rest is kept as the board or the whole page goes.
	const leave = (): void => {
		if (timer.current) rest();
	};
	useWindowEvent('pagehide', leave);
	useLayoutEffect(() => {
		const viewport = frame.current?.querySelector('.mines-viewport') as HTMLElement;
		const measure = (): void => {
			const { width, height } = viewport.getBoundingClientRect();
			if (width === 0 || height === 0 || (width === camera.viewport.width && height === camera.viewport.height)) return;
			camera.resize({ width, height });
			follow();
			setRegion(camera.region);
		};
		const resizes = new ResizeObserver(measure);
		resizes.observe(viewport);
		measure();
		return () => {
			resizes.disconnect();
			leave();
		};
	}, []);
	const zoom: PageCamera['zoom'] = (way) => {
		camera.zoom(way === 'closer' ? ZOOM_STEP : 1 / ZOOM_STEP);
		follow();
		rest();
	};
	return { camera, frame, region, follow, zoom };
}
