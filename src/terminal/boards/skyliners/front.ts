// The city as one side faces it: the street, under each line how many buildings are seen in it, and a legend.
import { cellName } from '../../../core/grid.js';
import { build, type City, PLAN, SIDE, SIGHT, seenBy } from '../../../games/skyliners/city.js';
import { lineName } from '../../../games/skyliners/skyline.js';
import { words } from '../../../games/skyliners/words.js';
import { BOLD, GREEN, ink, paper, RED } from '../../device/style.js';
import type { Span, Surface } from '../../device/surface.js';
import { cursorTile } from '../tiles.js';
import { centred, putCentred, putLegend } from '../widgets.js';
import { type CityPointing, SEAT_STYLES } from './plan.js';
import { sceneOf } from './scene.js';
import { pitchOf, signRow, streetOf } from './street.js';
import { DRAWN_SAMPLES, drawStreet } from './street-drawn.js';
import { paintedSamples, paintedSign, paintStreet } from './street-painted.js';

/** The rows under the picture: the lines' names, their counts and the legend. */
const ROWS_BELOW = 3;

/** The most columns of the picture. */
const MOST_COLUMNS = 124;

/** Whether a surface can show pictures in pixels. */
function isPainted({ depth, ascii }: Surface): boolean {
	return depth > 0 && !ascii;
}

/** Draws the buildings and parks. Each seen building has a sign with its cell, so the signs can be counted. */
function drawPicture(surface: Surface, city: City, { side, choice }: CityPointing): void {
	const street = streetOf(sceneOf(city, side), surface);
	const painted = isPainted(surface);
	if (painted) paintStreet(surface, street, choice?.cell);
	else drawStreet(surface, street, SEAT_STYLES[side]);
	for (const frontage of street.buildings.filter(({ plot }) => plot.lit)) {
		const { plot, x, width } = frontage;
		const usual = painted ? paintedSign(surface, frontage) : BOLD;
		const style = plot.cell === choice?.cell ? cursorTile(surface).style : usual;
		const [left, y] = [x + width / 2 - 1, surface.height - signRow(frontage)];
		// On a thin floor, the sign takes the place of the windows.
		if (painted && !plot.closed) surface.put(x, y, ' '.repeat(width - 1), usual);
		surface.put(left, y, cellName(plot.cell, PLAN), style);
	}
}

/** Says what the picture's shapes mean. */
function drawLegend(surface: Surface, y: number, { language }: CityPointing): void {
	const { front, pieces } = words[language];
	const [seen, hidden] = isPainted(surface) ? paintedSamples(surface) : DRAWN_SAMPLES;
	putLegend(surface, y, [
		[seen, front.seen],
		[hidden, front.hidden],
		[[surface.ascii ? '/\\' : '▲', RED], pieces.roof],
		[['♣', GREEN], pieces.park],
	]);
}

/** Draws the city as it stands. The ghost is not built: it only shows what it would do to a line's count. */
export function drawFront(surface: Surface, city: City, pointing: CityPointing): void {
	const { side, language, choice, ghost } = pointing;
	const { front } = words[language];
	const pitch = pitchOf(Math.min(surface.width, MOST_COLUMNS));
	const area = centred(surface, { width: SIDE * pitch - 1, height: surface.height });
	const street = area.height - ROWS_BELOW;
	drawPicture(area.region(0, 0, area.width, street), city, pointing);
	const road: Span = surface.depth === 256 ? [' ', ink(231) | paper(238)] : ['━', BOLD];
	area.put(0, street, road[0].repeat(area.width), road[1]);
	const seen = seenBy(city, side);
	const seenAfter = ghost ? seenBy(build(city, ghost), side) : seen;
	for (const [line, cells] of SIGHT[side].entries()) {
		const column = area.region(line * pitch, street, pitch - 1, 2);
		const pointed = choice !== undefined && cells.includes(choice.cell);
		const style = pointed ? cursorTile(surface).style : road[1];
		if (pointed) column.put(0, 0, ' '.repeat(column.width), style);
		putCentred(column, 0, `${side % 2 ? front.row : front.column} ${lineName(side, line)}`, style);
		const [now, then] = [seen[line].length, seenAfter[line].length];
		putCentred(column, 1, `${front.sees} ${now}${then === now ? '' : `→${then}`}`, BOLD);
	}
	drawLegend(area, street + 2, pointing);
}
