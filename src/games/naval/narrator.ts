// Batalha Naval as lines of text and as JSON.
import type { Json } from '../../core/brain.js';
import { eventsOfType, type GameEvent } from '../../core/events.js';
import type { Audience, Narrator } from '../../core/game.js';
import { cellName } from '../../core/grid.js';
import { listed } from '../../core/language.js';
import { chunk } from '../../core/lists.js';
import { humanSeats } from '../../core/players.js';
import { isElsewhere, isOnlyPerson, waitingFor, wayOut } from '../audience.js';
import type { NavalEvent } from './events.js';
import { CELLS, SEA, type Ship, sizeOf } from './fleets.js';
import { anyFit } from './placing.js';
import { isSolo, type NavalView, type SoloView, shotsBy, unplaced } from './rules.js';
import { type TargetGrid, targetGridOf, UNSHOT } from './target-grid.js';
import { barredGrid, dottedGrid, sideBySide } from './text-grids.js';
import { words } from './words.js';

/** A shot as it is told: one that sinks a ship is told of once, with the ship. */
type ToldShot = Extract<NavalEvent, { type: 'sunk' }> | (Extract<NavalEvent, { type: 'shot' }> & { result: 'miss' | 'hit' });

/** How the merged board marks a shot: by whether the shooter has a ship on that cell too, and by its result. */
const SHOT_MARKS = { overShip: { miss: 'n', hit: 'X' }, overWater: { miss: '-', hit: '*' } };

/** A seat's ships and its own shots in one grid. */
export function mergedBoard(view: NavalView, seat: number, ships: readonly Ship[]): string[] {
	const marks: string[] = Array(CELLS).fill('.');
	for (const ship of ships) for (const cell of ship.cells) marks[cell] = 'N';
	// A ship cell that the enemy hits leaves the board.
	for (const { cell } of shotsBy(view, 1 - seat)) marks[cell] = '.';
	for (const { cell, result } of shotsBy(view, seat))
		marks[cell] = SHOT_MARKS[marks[cell] === 'N' ? 'overShip' : 'overWater'][result === 'miss' ? 'miss' : 'hit'];
	return marks;
}

/** A seat's sea, by default the viewer's own: its ships, and where the other's shots fell. */
function openSea(view: NavalView, owner = view.seat, ships = view.ships): string[] {
	const marks: string[] = Array(CELLS).fill('.');
	for (const ship of ships) for (const cell of ship.cells) marks[cell] = '#';
	for (const { cell, result } of shotsBy(view, 1 - owner)) marks[cell] = result === 'miss' ? 'o' : 'x';
	return marks;
}

/** What a seat is called: by its person's or program's name, or "you" and "the computer" where that is clear, otherwise by number. */
export function nameOf(seat: number, audience: Audience): string {
	const { language, players, names } = audience;
	const messages = words[language];
	if (players[seat] === 'human') return names?.[seat] ?? (isOnlyPerson(seat, audience) ? messages.you : messages.seats[seat]);
	if (players[seat] === 'program') return names?.[seat] ?? messages.seats[seat];
	return humanSeats(players).length === 1 ? messages.computer : messages.numberedComputer(seat + 1);
}

/** Whether the ships that are still to place have room. */
export function restFits({ options, ships }: NavalView): boolean {
	return ships.length === 0 || anyFit(unplaced(options, ships), ships, options.noTouch) !== undefined;
}

/** A seat's sea as everyone knows it: where the other's shots fell, and the ships that they sank. */
export function publicSea(view: NavalView, owner: number): TargetGrid {
	return targetGridOf(view.options, shotsBy(view, 1 - owner));
}

/** Both seas as a watcher sees them during the game. */
function watchedSeas(view: NavalView, audience: Audience): string[] {
	const messages = words[audience.language];
	const seas = [0, 1].map((owner) => ({ name: nameOf(owner, audience), ...publicSea(view, owner) }));
	return [
		...sideBySide(seas.map(({ name, marks }) => dottedGrid(messages.seaOf(name), marks))),
		messages.watchedLegend,
		messages.afloatOf(seas.map(({ name, afloat }) => `${name} ${afloat.length}`)),
	];
}

/** Both seas with both fleets, as a replay that hides nothing shows them. */
function revealedSeas(view: NavalView, enemyShips: readonly Ship[], audience: Audience): string[] {
	const { seaOf, revealedLegend } = words[audience.language];
	const gridOf = (owner: number, ships: readonly Ship[]): string[] =>
		dottedGrid(seaOf(nameOf(owner, audience)), openSea(view, owner, ships));
	return [...sideBySide([gridOf(view.seat, view.ships), gridOf(1 - view.seat, enemyShips)]), revealedLegend];
}

/** The one sea of a solo game, over the ships left to sink and the shots so far. The end shows any ship that was not found. */
function soloSea(view: SoloView, { language }: Audience): string[] {
	const { solo, ships, watchedLegend } = words[language];
	const { marks, afloat } = publicSea(view, 1);
	const unfound = (view.enemyShips ?? []).flatMap(({ cells }) => cells).filter((cell) => marks[cell] === UNSHOT);
	const shown = marks.map((mark, cell) => (unfound.includes(cell) ? '#' : mark));
	const toSink = afloat.map((kind) => `${ships[kind]} ${sizeOf(kind)}`);
	return [
		...dottedGrid(solo.sea, shown),
		unfound.length > 0 ? `${watchedLegend}  ${solo.unfound}` : watchedLegend,
		...(view.phase === 'over' ? [] : [solo.toSink(toSink.join(', '))]),
		solo.tally(view.shots.length, view.par),
	];
}

/** The viewer's merged board: in battle with the seas beside it, and at the end with the other one. */
function board(view: NavalView, audience: Audience): string[] {
	if (isSolo(view)) return soloSea(view, audience);
	const messages = words[audience.language];
	const merged = (seat: number, ships: readonly Ship[]): string[] => {
		const title = isOnlyPerson(seat, audience) ? messages.yourBoard : messages.boardOf(nameOf(seat, audience));
		return barredGrid(title, mergedBoard(view, seat, ships));
	};
	const own = merged(view.seat, view.ships);
	if (view.enemyShips && view.phase !== 'over') return revealedSeas(view, view.enemyShips, audience);
	if (view.enemyShips) return [...own, ...merged(1 - view.seat, view.enemyShips), messages.endLegend];
	if (view.watcher) return view.phase === 'placing' ? [] : watchedSeas(view, audience);
	if (view.phase === 'placing') return own;
	const [mine, theirs] = [view.seat, 1 - view.seat].map((owner) => publicSea(view, owner));
	// Every hit sinks a submarine, so with those alone the merged board says all there is of the enemy's sea.
	const enemySea = view.options.fleet === 'submarines' ? [] : [dottedGrid(messages.enemySea, theirs.marks)];
	return [
		...sideBySide([own, dottedGrid(messages.yourSea, openSea(view)), ...enemySea]),
		messages.legend,
		messages.ownSeaLegend,
		...(enemySea.length > 0 ? [messages.enemySeaLegend] : []),
		messages.afloat(mine.afloat.length, theirs.afloat.length),
	];
}

/** What some shots of one seat did. Its misses are told together, and so are its hits; the latest shot comes last. */
function salvoNews(shots: readonly ToldShot[], audience: Audience): string {
	const messages = words[audience.language];
	const kindOf = (shot: ToldShot): unknown => (shot.type === 'sunk' ? shot : shot.result);
	const lastOfKinds = shots.filter((shot) => shot === shots.findLast((other) => kindOf(other) === kindOf(shot)));
	return lastOfKinds.reduce((told, shot) => {
		const names = shots.filter((other) => kindOf(other) === kindOf(shot)).map(({ cell }) => cellName(cell, SEA));
		const cells = listed(names, audience.language);
		const outcome = shot.type === 'sunk' ? messages.sank(messages.ships[shot.ship.kind]) : messages.results[shot.result];
		// A further part takes the place of the sentence's closing mark.
		return told ? `${told.slice(0, -1)}; ${cells}: ${outcome}` : messages.shot(nameOf(shot.by, audience), cells, outcome);
	}, '');
}

/** The start of the battle, and a sentence for each run of shots by one seat, so that a whole salvo fits a status line. */
function news(events: readonly GameEvent<NavalEvent>[], view: NavalView, audience: Audience): string[] {
	const runs: ToldShot[][] = [];
	for (const event of events) {
		if (event.type !== 'sunk' && (event.type !== 'shot' || event.result === 'sunk')) continue;
		if (runs.at(-1)?.[0].by !== event.by) runs.push([]);
		runs[runs.length - 1].push(event as ToldShot);
	}
	const began = eventsOfType(events, 'battle-began').map(() => words[audience.language].ready);
	// A solo game is one long run, of which only the latest shot is news.
	return [...began, ...runs.map((shots) => salvoNews(isSolo(view) ? shots.slice(-1) : shots, audience))];
}

/** The task of a solo game, its next shot, or how it ended beside the par. */
function soloPrompt({ phase, resigned, shots, par }: SoloView, { language }: Audience): string {
	const { solo } = words[language];
	if (resigned !== undefined) return solo.resigned;
	if (phase === 'over') return solo.won(shots.length, solo.margin(shots.length - par)) + (shots.length > par ? '.' : '!');
	return shots.length === 0 ? solo.begin(par) : solo.fire(shots.length + 1);
}

/** What the viewer is to do, whom they wait for, or who won. */
function prompt(view: NavalView, audience: Audience): string {
	if (isSolo(view)) return soloPrompt(view, audience);
	const messages = words[audience.language];
	if (view.resigned !== undefined)
		return messages[wayOut(view.resigned, audience)](nameOf(view.resigned, audience), nameOf(view.turn, audience));
	if (view.phase === 'over') return messages.won(nameOf(view.turn, audience), shotsBy(view, view.turn).length);
	const movers = view.phase === 'placing' && view.watcher ? view.watcher.placing : [view.turn];
	const awaited = movers.filter((seat) => isElsewhere(seat, audience));
	if (awaited.length > 0) return waitingFor(awaited, messages.seats, audience);
	if (view.turn !== view.seat || audience.players[view.seat] !== 'human') return '';
	const addressed = (sentence: string): string =>
		isOnlyPerson(view.seat, audience) ? sentence : messages.addressed(nameOf(view.seat, audience), sentence);
	if (view.phase === 'playing') return addressed(messages.fire(view.shotsLeft));
	const [kind] = unplaced(view.options, view.ships);
	return addressed(restFits(view) ? messages.place(messages.ships[kind], sizeOf(kind)) : messages.refusals['no-room']());
}

/** Marks as ten strings. */
function rowsOf(marks: readonly string[]): string[] {
	return chunk(marks, SEA.width).map((row) => row.join(''));
}

/** The shots among some events, for programs. One that sinks a ship says which. */
function shotsJson(events: readonly GameEvent<NavalEvent>[]): Json[] {
	const sinkings = eventsOfType(events, 'sunk');
	const shipJson = ({ kind, cells }: Ship): Json => ({
		name: words.en.ships[kind],
		size: sizeOf(kind),
		cells: cells.map((cell) => cellName(cell, SEA)),
	});
	return eventsOfType(events, 'shot').map(({ by, cell, result }) => {
		const sunk = sinkings.find((each) => each.by === by && each.cell === cell);
		return { by, cell: cellName(cell, SEA), result, ...(sunk && { ship: shipJson(sunk.ship) }) };
	});
}

/** The state for programs. */
function json(view: NavalView, events: readonly GameEvent<NavalEvent>[]): Json {
	const { phase, seat, turn, shotsLeft, ships, enemyShips, options } = view;
	const state = {
		game: 'naval',
		status: phase,
		board: rowsOf(mergedBoard(view, seat, ships)),
		last: shotsJson(events),
		seat: view.watcher ? null : seat,
		enemySea: rowsOf(publicSea(view, 1 - seat).marks),
		...(view.watcher && { seas: [0, 1].map((owner) => rowsOf(publicSea(view, owner).marks)) }),
		...(enemyShips && { opponentBoard: rowsOf(mergedBoard(view, 1 - seat, enemyShips)) }),
	};
	if (phase === 'over') return { ...state, winner: turn, ...(view.resigned !== undefined && { reason: 'resigned' }) };
	if (phase === 'playing') return { ...state, turn, shotsLeft };
	if (view.watcher) return { ...state, turn, placing: view.watcher.placing };
	return { ...state, turn, toPlace: unplaced(options, ships).map(sizeOf), fits: restFits(view) };
}

export const narrator: Narrator<NavalView, NavalEvent> = { board, news, prompt, json };
