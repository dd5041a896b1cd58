// The city as one side faces it: what every way of drawing it starts from.
import { build, type City, SIGHT, type SkylinersMove, seenBy } from '../../../games/skyliners/city.js';

/** A cell, placed by the viewer's line (left to right) and its depth in that line. */
export interface CityPlot {
	readonly cell: number;
	readonly line: number;
	readonly depth: number;
	readonly height: number;
	/** Whether it has a roof or, at height 0, a park. */
	readonly closed: boolean;
	/** Whether the viewer sees its building. */
	readonly lit: boolean;
	/** Whether its top piece is only a preview. */
	readonly ghost: boolean;
}

/** The plots that a side faces, as they would be with the ghost's piece in place. */
export function sceneOf(city: City, side: number, ghost?: SkylinersMove): CityPlot[] {
	const shown = ghost ? build(city, ghost) : city;
	const seen = seenBy(shown, side).flat();
	return SIGHT[side].flatMap((cells, line) =>
		cells.map((cell, depth) => ({
			cell,
			line,
			depth,
			height: shown.heights[cell],
			closed: shown.closed[cell],
			lit: seen.includes(cell),
			ghost: cell === ghost?.cell,
		})),
	);
}

/** How many buildings the viewer sees in a line. */
export function litIn(plots: readonly CityPlot[], line: number): number {
	return plots.filter((plot) => plot.line === line && plot.lit).length;
}
