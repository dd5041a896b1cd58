// Skyliners on the full screen: the plan on the left, the city on the right.
import type { KeyHelp } from '../../../core/game.js';
import { peopleHere } from '../../../games/audience.js';
import {
	CELLS,
	isEnding,
	isOver,
	PIECES,
	PLAN,
	refusalOf,
	SEATS,
	type SkylinersMove,
	scoresOf,
} from '../../../games/skyliners/city.js';
import type { SkylinersEvent } from '../../../games/skyliners/events.js';
import { guideStepOf } from '../../../games/skyliners/guide.js';
import { progressOf } from '../../../games/skyliners/narrator.js';
import { hasResigned, previousGame, type SkylinersView } from '../../../games/skyliners/rules.js';
import { words } from '../../../games/skyliners/words.js';
import { BOLD, INVERSE, YELLOW } from '../../device/style.js';
import type { Input, Span, Surface } from '../../device/surface.js';
import type { Frame, TerminalBoard } from '../board.js';
import { acts, centred, moveCursor, putCentred } from '../widgets.js';
import { drawCount } from './count.js';
import { drawFront } from './front.js';
import { drawIsometric } from './isometric.js';
import { drawOutline } from './outline.js';
import { type CityPointing, drawPlan, PLAN_SIZE, SEAT_STYLES } from './plan.js';
import { sceneOf } from './scene.js';

interface CityUi {
	/** The chosen piece and the cursor. */
	readonly choice: SkylinersMove;
	/** How many times the view has been turned from the viewer's own side. */
	readonly turned: number;
	/** Whether the window's first way of drawing the city has been swapped for the other. */
	readonly flipped: boolean;
	/** How many games of a series have had their count seen. */
	readonly counted: number;
	/** The number of moves made when the choice was last set for a new turn. */
	readonly moment: number;
}

type CityFrame = Frame<SkylinersView, CityUi>;

/** The room in which the isometric city's buildings stand apart, so that it is the first view. */
const ISOMETRIC_ROOM = { width: 110, height: 44 };

/** Whether the count of a series game is waiting to be seen by a person who still plays. */
function waiting(frame: CityFrame): boolean {
	const { view, ui } = frame;
	return ui.counted < view.earlier.length && peopleHere(frame).some((seat) => !hasResigned(view, seat));
}

/** Each turn starts with the floor chosen, or in a guided game the step's move, and with the city seen from the mover's side. */
function fit({ view, ui: before, active, seats }: CityFrame): CityUi {
	// An online table does not wait for a count to be read, so the count gives way to the viewer's turn.
	const ui = seats && active && before.counted < view.earlier.length ? { ...before, counted: view.earlier.length } : before;
	if (ui.moment === view.turns.length) return ui;
	const choice: SkylinersMove = guideStepOf(view)?.move ?? { ...ui.choice, piece: 'floor' };
	const counted = Math.min(ui.counted, view.earlier.length);
	return { ...ui, choice, counted, turned: active || isOver(view.city) ? 0 : ui.turned, moment: view.turns.length };
}

/** Whether the final count is shown. At the end, turning the view goes round the sides and back to it. */
function counting(frame: CityFrame): boolean {
	return waiting(frame) || (isOver(frame.view.city) && frame.ui.turned % (SEATS.length + 1) === 0);
}

/** Moves the cursor, chooses a piece, turns the view or builds. */
function input(frame: CityFrame, { key, target }: Input): { ui: CityUi; move?: SkylinersMove } | undefined {
	const { ui, view } = frame;
	if (waiting(frame)) return acts(key) ? { ui: { ...ui, counted: view.earlier.length } } : undefined;
	if (key === 'v') return { ui: { ...ui, turned: ui.turned + 1 } };
	if (key === 't') return counting(frame) ? undefined : { ui: { ...ui, flipped: !ui.flipped } };
	const piece = PIECES[key === 'click' && target !== undefined ? target - CELLS : Number(key) - 1];
	if (piece) return { ui: { ...ui, choice: { ...ui.choice, piece } } };
	const cell = key === 'click' || key === 'point' ? target : acts(key) ? ui.choice.cell : moveCursor(ui.choice.cell, key, PLAN);
	if (cell === undefined) return undefined;
	const choice = { ...ui.choice, cell };
	return { ui: { ...ui, choice }, move: key === 'click' || acts(key) ? choice : undefined };
}

/** Draws the city from a side, under a line that says how many buildings that side sees. */
function drawCity(surface: Surface, { view: { city }, ui }: CityFrame, pointing: CityPointing): void {
	const { side, choice, ghost, language } = pointing;
	const messages = words[language];
	const style = SEAT_STYLES[side] | BOLD;
	const picture = surface.region(0, 1, surface.width, surface.height - 1);
	const painted = surface.colour && !surface.ascii;
	const roomy = painted && surface.width >= ISOMETRIC_ROOM.width && surface.height >= ISOMETRIC_ROOM.height;
	const now = scoresOf(city)[side];
	const title = messages.viewFrom(messages.seats[side], now);
	if (roomy === ui.flipped) {
		putCentred(surface, 0, title, style);
		drawFront(picture, city, pointing);
		return;
	}
	// In three dimensions the ghost is built, so the title gives the count with it too.
	const scene = sceneOf(city, side, ghost);
	const then = scene.filter(({ lit }) => lit).length;
	putCentred(surface, 0, then === now ? title : `${title} → ${then}`, style);
	(painted ? drawIsometric : drawOutline)(picture, scene, style, messages.seats[side], choice?.cell);
}

/** Draws the plan beside the city, or the final count. */
function draw(surface: Surface, frame: CityFrame): void {
	const { view, ui, active, language, players, names, seats } = frame;
	if (counting(frame)) {
		drawCount(surface, waiting(frame) ? previousGame(view) : view, frame);
		return;
	}
	const side = (view.seat + (isOver(view.city) ? (ui.turned % (SEATS.length + 1)) - 1 : ui.turned)) % SEATS.length;
	const choice = active ? ui.choice : undefined;
	const ghost = choice && !refusalOf(view.city, choice) ? choice : undefined;
	const pointing = { side, choice, ghost, language, players, names, seats };
	drawPlan(centred(surface.region(0, 0, PLAN_SIZE.width, surface.height), PLAN_SIZE), view, pointing);
	drawCity(surface.region(PLAN_SIZE.width + 1, 0, surface.width - PLAN_SIZE.width - 1, surface.height), frame, pointing);
}

/** The round and whose turn it is, with a notice in the last round. */
function status(frame: CityFrame): Span[] {
	const { view, language } = frame;
	const messages = words[language];
	if (waiting(frame)) return [[`${messages.gameOf(view.earlier.length)} · `], [messages.finalCount, BOLD]];
	const where: Span = [`${progressOf(view, language).join(' · ')} · `];
	if (isOver(view.city)) return [where, [messages.finalCount, BOLD]];
	const turn: Span = [messages.toMove(messages.seats[view.city.turn]), SEAT_STYLES[view.city.turn] | BOLD];
	return isEnding(view.city) ? [[` ${messages.lastRound} `, YELLOW | INVERSE | BOLD], [' '], where, turn] : [where, turn];
}

/** The footer's keys. The pieces' keys are on the board, beside their names. */
function keys(frame: CityFrame): KeyHelp[] {
	const { footer, pieces } = words[frame.language];
	if (waiting(frame)) return [['Enter', footer.go]];
	if (counting(frame)) return [['V', footer.turn]];
	const looking: KeyHelp[] = [
		['V', footer.turn],
		['T', footer.flip],
	];
	return frame.active ? [['space', `${footer.place} ${pieces[frame.ui.choice.piece]}`], ...looking] : looking;
}

export const board: TerminalBoard<SkylinersView, SkylinersMove, CityUi, SkylinersEvent> = {
	size: () => ({ width: 80, height: PLAN_SIZE.height }),
	start: ({ earlier }) => ({
		choice: { piece: 'floor', cell: 7 },
		turned: 0,
		flipped: false,
		counted: earlier.length,
		moment: -1,
	}),
	grid: (frame) => (frame.active && !waiting(frame) ? PLAN : undefined),
	fit,
	input,
	follow: ({ ui }, { move }) => ({ ...ui, choice: move }),
	waiting,
	timing: () => ({ animation: 0, pace: 700 }),
	status,
	keys,
	draw,
};
