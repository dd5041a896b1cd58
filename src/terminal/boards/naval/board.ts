// Batalha Naval on the full screen: your sea on the left, the one you aim at on the right.
import { cellName, type Size } from '../../../core/grid.js';
import { handOver } from '../../../core/players.js';
import { fitText, textWidth } from '../../../core/text-width.js';
import { isElsewhere, isOnlyPerson, peopleHere } from '../../../games/audience.js';
import type { NavalEvent } from '../../../games/naval/events.js';
import { cellsOf, SEA, type Ship } from '../../../games/naval/fleets.js';
import { mergedBoard, nameOf, publicSea } from '../../../games/naval/narrator.js';
import type { NavalMove } from '../../../games/naval/notation.js';
import { isSolo, lastTurnOf, type NavalView, nextShip, shotsBy, unplaced } from '../../../games/naval/rules.js';
import { words } from '../../../games/naval/words.js';
import { ACCENT, BOLD, DIM, GREEN, INVERSE, RED } from '../../device/style.js';
import type { Span, Surface } from '../../device/surface.js';
import type { TerminalBoard } from '../board.js';
import { centred, putCentred } from '../widgets.js';
import { fit, follow, input, keys, type NavalFrame, type NavalUi, start } from './controls.js';
import { drawSea, largestCell, MARGIN, seaSize } from './draw-sea.js';
import { layMoment, momentMs, shotMs } from './moments.js';
import { drawRoster, PLACED, SUNK } from './roster.js';
import * as sea from './sea.js';
import { drawSolo } from './solo.js';

/** The least area for the two seas and their rosters, and the columns between the seas. */
const AREA = { width: 74, height: 19 };
const GAP = 6;

/** How far a title or a roster may reach past its sea. */
const OVERHANG = 4;

/** The rows under a sea: the fewest that its roster can take, and those of a blank row and a line for each kind of ship. */
const LEAST_BELOW = 2;
const MOST_BELOW = 6;

/** How long a computer waits after the last shot has landed. */
const BREATH_MS = 130;

/** Where the two seas lie. */
interface SeasLayout {
	readonly area: Surface;
	/** The size of a cell, that of a sea, and the column of the second. */
	readonly cell: Size;
	readonly whole: Size;
	readonly second: number;
}

/** The columns that a grid's title may take. */
const TITLE_WIDTH = 32;

/** The colour of a ship that is not placed for good yet. */
const PENCILLED = 83;

/** Lays out the largest seas that fit. */
function layoutOf(surface: Surface): SeasLayout {
	const fits = ({ width, height }: Size): boolean =>
		2 * width + GAP + OVERHANG <= surface.width && height + LEAST_BELOW <= surface.height;
	const cell = largestCell(fits);
	const whole = seaSize(cell);
	const second = whole.width + GAP;
	const size = { width: second + whole.width + OVERHANG, height: whole.height + MOST_BELOW };
	return { area: centred(surface, size), cell, whole, second };
}

/** Draws what stands beside a draft: the question, and the keys that answer it. */
function drawDraftKeys(side: Surface, frame: NavalFrame): void {
	const { draft } = words[frame.language];
	side.put(0, 0, draft.title, BOLD);
	for (const [row, [key, action]] of keys(frame).entries()) {
		side.put(side.put(0, 4 + row, key.padEnd(11), ACCENT | BOLD), 4 + row, action);
	}
}

/** Draws the placing: a draft, or the next ship under the cursor, green where it fits and red crosses where it does not. */
function drawPlacing({ area, cell: size, whole, second }: SeasLayout, frame: NavalFrame): void {
	const { view, ui, active, language } = frame;
	const messages = words[language];
	const tiles = sea.openWater();
	const left = unplaced(view.options, view.ships);
	sea.layBattle(tiles, view.ships, []);
	for (const { cells } of ui.draft?.ships ?? []) sea.layShip(tiles, cells, PENCILLED);
	if (active && left.length > 0 && !ui.draft) {
		const berth = { cell: ui.cursors[view.seat], heading: ui.heading };
		const cells = cellsOf(left[0], berth);
		const fits = nextShip(view.options, view.ships, berth).ok;
		if (fits) sea.layShip(tiles, cells, PENCILLED);
		else for (const cell of cells) sea.change(tiles, cell, { mark: '✕✕✕', style: sea.FIRE, ground: 52, hull: undefined });
		sea.change(tiles, berth.cell, { mark: fits ? sea.HATCH : '✕', sides: '[]' });
		const verdict = `${messages.ships[left[0]]}: ${fits ? messages.fleets.fits : messages.fleets.misfit}`;
		area.put(MARGIN, whole.height + 1, verdict, (fits ? GREEN : RED) | BOLD);
	}
	drawSea(area, size, [titleOf(frame, view.seat), ACCENT | BOLD], tiles, true);
	const side = area.region(second + MARGIN, 0, 33, 8);
	if (ui.draft) drawDraftKeys(side, frame);
	else {
		side.put(0, 0, messages.fleets.toPlace, BOLD);
		drawRoster(side.region(0, 2, 33, 5), view.options.fleet, left, PLACED, messages.ships, ACCENT);
	}
}

/**
 * The seat whose merged board stands in the place of an owner's sea, if any. With ten submarines the viewer aims on their own,
 * unless the keyboard is changing hands, and at the end each seat shows its own.
 */
function chartedSeat(frame: NavalFrame, owner: number): number | undefined {
	const { options, phase, seat, watcher, enemyShips } = frame.view;
	if (options.fleet !== 'submarines' || frame.handOver) return undefined;
	if (phase === 'over') return owner;
	return owner === seat || watcher || enemyShips ? undefined : seat;
}

/** The title over an owner's sea, or over the merged board that stands in its place. */
function titleOf(frame: NavalFrame, owner: number): string {
	const messages = words[frame.language];
	const charted = chartedSeat(frame, owner);
	if (charted !== undefined) {
		if (isOnlyPerson(charted, frame)) return messages.yourChart;
		return messages.chartOf(fitText(nameOf(charted, frame), TITLE_WIDTH - textWidth(messages.chartOf(''))));
	}
	if (peopleHere(frame).length !== 1 || isElsewhere(owner, frame)) return fitText(nameOf(owner, frame), TITLE_WIDTH);
	return isOnlyPerson(owner, frame) ? messages.yourSea : messages.enemySea;
}

/** Draws an owner's ships afloat and sunk. Under the viewer's own merged board they are labelled as the ones to sink. */
function drawFleet(surface: Surface, frame: NavalFrame, owner: number): void {
	const { view, language } = frame;
	const { ships, fleets } = words[language];
	const label = (chartedSeat(frame, owner) ?? owner) === owner ? fleets.afloat : fleets.toSink;
	const { afloat } = publicSea(view, owner);
	drawRoster(surface, view.options.fleet, afloat, SUNK, view.options.fleet === 'submarines' ? { ...ships, 1: label } : ships);
}

/** The tiles of a seat's sea, with only as much of its fleet as the viewer may see. */
function tilesOf(frame: NavalFrame, owner: number): sea.SeaTiles {
	const { view, ui, odds } = frame;
	const aimed = owner !== view.seat;
	const hidden = frame.handOver;
	const shipsOf = (seat: number): readonly Ship[] => (seat === view.seat ? view.ships : (view.enemyShips ?? []));
	const charted = chartedSeat(frame, owner);
	const tiles = charted === undefined ? sea.openWater() : sea.chartTiles(mergedBoard(view, charted, shipsOf(charted)));
	if (charted === undefined) sea.layBattle(tiles, hidden ? [] : shipsOf(owner), shotsBy(view, 1 - owner));
	// The final merged boards hold their six marks and nothing else.
	if (charted === undefined || view.phase !== 'over')
		for (const { cell } of lastTurnOf(view, 1 - owner)) sea.change(tiles, cell, { sides: '›‹' });
	if (aimed && !hidden && odds) sea.layOdds(tiles, odds);
	if (aimed && !hidden && frame.active) sea.markCursor(tiles, ui.cursors[view.seat]);
	layMoment(tiles, frame, owner);
	return tiles;
}

/** Draws both seas over their rosters; while the keyboard changes hands, only what both players know. */
function drawBoth(surface: Surface, frame: NavalFrame): void {
	const { view, language } = frame;
	const messages = words[language];
	const layout = layoutOf(surface);
	const { area, cell, whole, second } = layout;
	const hidden = frame.handOver;
	// A watcher has nothing to place, and is shown the two seas meanwhile; so is whoever sees both fleets.
	const placing = view.phase === 'placing' && !view.watcher && !view.enemyShips;
	if (placing && !hidden) {
		drawPlacing(layout, frame);
		return;
	}
	// The seas stay where the last player had them until the next one takes over.
	const near = hidden ? 1 - view.seat : view.seat;
	const below = whole.height + Number(area.height > whole.height + LEAST_BELOW);
	for (const owner of placing ? [] : [near, 1 - near]) {
		const side = area.region(owner === near ? 0 : second, 0, second, area.height);
		const title: Span = [titleOf(frame, owner), owner === near ? BOLD : ACCENT | BOLD];
		drawSea(side, cell, title, tilesOf(frame, owner), owner !== view.seat);
		// A game given up before its first shot may never have had whole fleets.
		if (view.phase === 'playing' || view.shots.length > 0)
			drawFleet(side.region(MARGIN, below, whole.width + OVERHANG - MARGIN, MOST_BELOW), frame, owner);
	}
	if (chartedSeat(frame, 1 - view.seat) !== undefined)
		putCentred(area, Math.min(below + 2, area.height - 1), view.phase === 'over' ? messages.endLegend : messages.legend, DIM);
	if (!hidden) return;
	const call = handOver(messages.seats[view.seat], frame.names?.[view.seat], language);
	// With no row free under the seas, the call takes the place of their titles.
	putCentred(area, placing ? area.height >> 1 : below > whole.height ? whole.height : 0, `  ${call}  `, ACCENT | INVERSE | BOLD);
}

/** Draws the one sea of a solo game, or else both. */
function draw(surface: Surface, frame: NavalFrame): void {
	if (isSolo(frame.view)) drawSolo(surface, frame.view, frame.language, tilesOf(frame, 1));
	else drawBoth(surface, frame);
}

/** The cursor's cell and the shots fired. */
function status(frame: NavalFrame): Span[] {
	const { view, ui, active, language } = frame;
	if (frame.handOver || view.watcher) return [];
	const cursor: Span[] = active && !ui.draft ? [[cellName(ui.cursors[view.seat], SEA).padEnd(3)]] : [];
	// A solo game counts its shots beside the sea.
	return view.phase === 'placing' || isSolo(view)
		? cursor
		: [...cursor, [`   ${words[language].shotCount(shotsBy(view, view.seat).length)}`, DIM]];
}

export const board: TerminalBoard<NavalView, NavalMove, NavalUi, NavalEvent> = {
	drawsHandOver: true,
	size: () => AREA,
	grid: (frame) => (frame.view.phase === 'over' || frame.view.watcher || frame.handOver ? undefined : SEA),
	start,
	fit,
	input,
	follow,
	prompt: ({ ui, language }) => ui.draft && words[language].draft.ask,
	moment: momentMs,
	pace: ({ shots }) => (shots.length > 0 ? shotMs(shots[shots.length - 1]) + BREATH_MS : 0),
	status,
	keys,
	draw,
};
