// Where each building and tree stands when a side looks at the city from the street. The five lines lie side by side. In each,
// every building stands a little to one side of the one before it, so that even a hidden one shows an edge.
import type { Size } from '../../../core/grid.js';
import { clamp, range } from '../../../core/lists.js';
import { SIDE } from '../../../games/skyliners/city.js';
import type { CityPlot } from './scene.js';

/** A building's front, in character cells from the picture's lower left corner. Its width is even. */
export interface Frontage {
	readonly plot: CityPlot;
	readonly x: number;
	readonly width: number;
	/** The rows that it rises, and how many of them are its roof's. */
	readonly rows: number;
	readonly roof: number;
	/** How many buildings of its line and of its kind, seen or hidden, stand in front of it. */
	readonly rank: number;
}

/** All that stands in the picture. */
export interface Street {
	/** The hindmost first, which is the order to draw them in. */
	readonly buildings: readonly Frontage[];
	/** A tree for each park: its first column, and its width, which is odd. */
	readonly trees: readonly { readonly x: number; readonly width: number }[];
}

/** The columns from one line to the next in a picture of some width. One of them is a gap. */
export function pitchOf(width: number): number {
	return Math.floor((width + 1) / SIDE);
}

/**
 * The rows of a floor, and the rows that a height rises. Floors are as tall as the highest tower allows. A tower that would leave
 * the others a single row for each floor is squeezed instead, and still rises a floor above every lower one that is seen.
 */
function scaleOf(plots: readonly CityPlot[], rows: number, most: number): { floor: number; rise(height: number): number } {
	const seen = [...new Set(plots.filter(({ lit }) => lit).map(({ height }) => height))];
	const floor = clamp(Math.floor(rows / Math.max(1, ...seen)), 2 * seen.length <= rows ? 2 : 1, most);
	const rise = (height: number): number =>
		Math.min(height * floor, rows - floor * seen.filter((other) => other > height).length);
	return { floor, rise };
}

/** Whether a plot has a building that the viewer does not see. */
function isHidden({ height, lit }: CityPlot): boolean {
	return height > 0 && !lit;
}

/** Lays out the city in a picture of some size. */
export function streetOf(plots: readonly CityPlot[], size: Size): Street {
	const pitch = pitchOf(size.width);
	const width = 2 * Math.round(pitch / 3);
	const spare = pitch - 1 - width;
	const { floor, rise } = scaleOf(plots, size.height, Math.max(3, Math.floor(pitch / 4)));
	const tree = Math.max(3, Math.floor(pitch / 3) | 1);
	const frontage = (plot: CityPlot, aside: number, rank: number): Frontage => ({
		plot,
		x: plot.line * pitch + aside,
		width,
		rows: rise(plot.height),
		roof: plot.closed ? Math.min(floor, rise(plot.height) - 1) : 0,
		rank,
	});
	const lines = range(SIDE).map((line) => plots.filter((plot) => plot.line === line));
	const buildings = lines.flatMap((line) => {
		const hidden = line.filter(isHidden).sort((a, b) => a.height - b.height);
		const seen = line.filter(({ lit }) => lit);
		// The seen buildings step aside through the room that the hidden ones leave them, so that no two make one tower.
		const room = hidden.length > 0 ? spare >> 1 : spare;
		const step = clamp(Math.floor(room / Math.max(1, seen.length - 1)), 1, Math.ceil(width / 4));
		const asides = seen.map((_, rank) => (rank * step) % (room + 1));
		const taken = Math.max(0, ...asides);
		const start = hidden.length > 0 ? 0 : (spare - taken) >> 1;
		return [
			...seen.map((plot, rank) => frontage(plot, start + asides[rank], rank)),
			...hidden.map((plot, rank) => frontage(plot, taken + Math.ceil(((rank + 1) * (spare - taken)) / hidden.length), rank)),
		].reverse();
	});
	const trees = lines.flatMap((line, at) => {
		// A line's first tree stands beside its buildings, unless that is where a hidden one shows.
		const places = [pitch - 1 - tree, -1, width - tree];
		const first = Number(line.some(isHidden));
		const parks = line.filter(({ height, closed }) => closed && height === 0);
		return parks.map((_, park) => ({ x: Math.max(0, at * pitch + places[(first + park) % places.length]), width: tree }));
	});
	return { buildings, trees };
}

/** The row of a seen building's sign, counted up from the street: the top of its top floor, or the foot of its roof. */
export function signRow({ rows, roof }: Frontage): number {
	return rows - Math.max(0, roof - 1);
}

/** Where each floor starts down a wall of so many rows or pixels. Floors thinner than `least` are drawn as fewer. */
export function floorsOf({ plot }: Frontage, wall: number, least: number): { top: number; height: number }[] {
	const count = Math.min(plot.height - Number(plot.closed), Math.floor(wall / least));
	return range(count).map((at) => ({ top: Math.round((at * wall) / count), height: Math.floor(wall / count) }));
}
