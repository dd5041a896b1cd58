// The rules of Batalha Naval.
import { cellName, isCell, offGrid } from '../../core/grid.js';
import { range } from '../../core/lists.js';
import { type Random, seeded } from '../../core/random.js';
import { must, ok, type Refused, type Result, refuse } from '../../core/result.js';
import type { Outcome, Rules } from '../../core/rules.js';
import { parseDeal } from './deal.js';
import { type Berth, CELLS, FLEETS, haloOf, placementsOf, SEA, type Ship, type ShipKind, shipAt, sizeOf } from './fleets.js';
import { checkMove, formatBerths, formatMove, type NavalMove, parseBerths, parseMove } from './notation.js';
import type { NavalOptions } from './options.js';
import { randomFleet } from './placing.js';

/** A shot, which both players see. */
export interface Shot {
	readonly by: number;
	readonly cell: number;
	readonly result: 'miss' | 'hit' | 'sunk';
	/** The ship that it sank. */
	readonly ship?: Ship;
}

/** What both players know. */
interface PublicState {
	readonly options: NavalOptions;
	readonly phase: 'placing' | 'playing' | 'over';
	/** The seat to move; at the end, the winner. */
	readonly turn: number;
	/** The shots that it still has in this turn. */
	readonly shotsLeft: number;
	readonly shots: readonly Shot[];
	/** The seat that gave up, if the game ended that way. A fleet may then be only partly placed. */
	readonly resigned?: number;
	/** Only in a solo game, where the first seat has no fleet and does all the shooting: the shots that `hard` needed. */
	readonly par?: number;
}

export interface NavalState extends PublicState {
	readonly seed: number;
	/** Each seat's ships, in the order of placing. */
	readonly fleets: readonly (readonly Ship[])[];
}

/** What one seat sees. */
export interface NavalView extends PublicState {
	readonly seat: number;
	readonly ships: readonly Ship[];
	/** The other fleet, once the game is over, or all through the replay of a game that no person played. */
	readonly enemyShips: readonly Ship[] | null;
	/** Only in a watcher's view, which is from the first seat's side: the seats that are still placing their ships. */
	readonly watcher?: { readonly placing: readonly number[] };
}

/** What the one who shoots sees of a solo game. */
export type SoloView = NavalView & { readonly par: number };

/** The opening position, or the refusal of a deal that is no whole fleet with a par. A deal makes the game a solo one. */
function opening(options: NavalOptions, seed: number, deal?: string): Result<NavalState> {
	const empty: NavalState = { options, seed, phase: 'placing', turn: 0, shotsLeft: options.salvo, shots: [], fleets: [[], []] };
	if (deal === undefined) return ok(empty);
	const dealt = parseDeal(deal, options);
	if (!dealt) return refuse('damaged', { name: 'deal' });
	const hidden = place({ ...empty, turn: 1 }, { kind: 'fleet', berths: dealt.berths });
	return hidden.ok ? ok({ ...hidden.value, phase: 'playing', par: dealt.par }) : hidden;
}

/** Whether a game is a solo one, in which nobody fires back. */
export function isSolo<Seen extends Pick<PublicState, 'par'>>(seen: Seen): seen is Seen & { readonly par: number } {
	return seen.par !== undefined;
}

/** The ships that a fleet still has to place. */
export function unplaced({ fleet }: NavalOptions, ships: readonly Ship[]): readonly ShipKind[] {
	return FLEETS[fleet].slice(ships.length);
}

/** Those ships laid at random round the ones already placed; undefined if they no longer fit. */
export function randomRest(options: NavalOptions, ships: readonly Ship[], random: Random): Ship[] | undefined {
	return randomFleet(unplaced(options, ships), ships, options.noTouch, random);
}

/** Why a ship cannot lie on some cells among other ships, or undefined if it can. */
export function clashOf(
	cells: readonly number[],
	others: readonly Ship[],
	noTouch: boolean,
): Refused<'overlap' | 'touching'> | undefined {
	const taken = others.flatMap((ship) => ship.cells);
	const overlap = cells.find((each) => taken.includes(each));
	if (overlap !== undefined) return refuse('overlap', { cell: cellName(overlap, SEA) });
	// Ships may touch each other unless the no-touch rule is on, and then not even at a corner.
	const touched = noTouch ? haloOf(cells).find((each) => taken.includes(each)) : undefined;
	return touched === undefined ? undefined : refuse('touching', { cell: cellName(touched, SEA) });
}

/** The next ship of a fleet, laid at a berth, or why it cannot lie there. */
export function nextShip(options: NavalOptions, ships: readonly Ship[], berth: Berth): Result<Ship> {
	const ship = shipAt(unplaced(options, ships)[0], berth);
	if (ship.cells.length < sizeOf(ship.kind)) return refuse('sticks-out');
	return clashOf(ship.cells, ships, options.noTouch) ?? ok(ship);
}

/** Whether a seat has ships still to place. */
function isPlacing({ phase, options, fleets }: NavalState, seat: number): boolean {
	return phase === 'placing' && unplaced(options, fleets[seat]).length > 0;
}

/** The state with the mover's ships replaced. A whole fleet passes the turn, and the second one starts the battle. */
function withShips(state: NavalState, ships: readonly Ship[]): NavalState {
	const fleets = state.fleets.with(state.turn, ships);
	if (unplaced(state.options, ships).length > 0) return { ...state, fleets };
	const other = 1 - state.turn;
	// Whichever fleet was ready first, the first seat opens fire.
	return isPlacing(state, other) ? { ...state, fleets, turn: other } : { ...state, fleets, turn: 0, phase: 'playing' };
}

/** Lays the mover's next ships at some berths. */
function lay(state: NavalState, berths: readonly Berth[]): Result<NavalState> {
	const ships = [...state.fleets[state.turn]];
	for (const berth of berths) {
		const ship = nextShip(state.options, ships, berth);
		if (!ship.ok) return ship;
		ships.push(ship.value);
	}
	return ok(withShips(state, ships));
}

/** Where `auto` puts the remaining ships. */
function draw(state: NavalState, move: NavalMove, random?: Random): Result<string | undefined> {
	if (move.kind !== 'auto' || state.phase !== 'placing') return ok(undefined);
	const fleet = randomRest(state.options, state.fleets[state.turn], random ?? seeded(state.seed, state.turn));
	return fleet ? ok(formatBerths(fleet)) : refuse('no-room');
}

/** A move while the fleets are being placed. */
function place(state: NavalState, move: NavalMove, chance?: string): Result<NavalState> {
	const ships = state.fleets[state.turn];
	const kinds = unplaced(state.options, ships);
	if (move.kind === 'cell') {
		// Only a submarine looks the same whichever way it heads.
		if (!move.heading && kinds[0] !== 1)
			return refuse(kinds[0] === 'T' ? 'needs-stem' : 'needs-heading', { cell: cellName(move.cell, SEA) });
		return lay(state, [{ cell: move.cell, heading: move.heading ?? 'right' }]);
	}
	if (move.kind === 'fleet') {
		return move.berths.length === kinds.length
			? lay(state, move.berths)
			: refuse('fleet-size', { count: move.berths.length, limit: kinds.length });
	}
	if (move.kind === 'back') return ships.length > 0 ? ok(withShips(state, ships.slice(0, -1))) : refuse('no-ship');
	const drawn = chance === undefined ? draw(state, move) : ok(chance);
	if (!drawn.ok) return drawn;
	const berths = parseBerths(drawn.value ?? '');
	return berths.ok ? place(state, { kind: 'fleet', berths: berths.value }) : refuse('bad-chance');
}

/** The shots that a seat has fired. */
export function shotsBy({ shots }: Pick<PublicState, 'shots'>, seat: number): Shot[] {
	return shots.filter((shot) => shot.by === seat);
}

/** The shots of a seat's latest turn. In a solo game each shot is a turn. */
export function lastTurnOf(view: NavalView, seat: number): Shot[] {
	const shots = isSolo(view) ? view.shots.slice(-1) : view.shots;
	const upToLast = shots.slice(0, shots.findLastIndex(({ by }) => by === seat) + 1);
	return upToLast.slice(upToLast.findLastIndex(({ by }) => by !== seat) + 1);
}

/** What a shot at a fleet does, after the shooter's earlier ones. */
export function resolveShot(fleet: readonly Ship[], earlier: readonly Shot[], by: number, cell: number): Shot {
	const ship = fleet.find(({ cells }) => cells.includes(cell));
	if (!ship) return { by, cell, result: 'miss' };
	const sunk = ship.cells.every((each) => each === cell || earlier.some((shot) => shot.cell === each));
	return sunk ? { by, cell, result: 'sunk', ship } : { by, cell, result: 'hit' };
}

/** Fires at a cell. */
function fire(state: NavalState, cell: number): Result<NavalState> {
	const { turn, options } = state;
	const earlier = shotsBy(state, turn);
	// A repeated shot is refused, and so costs no turn.
	if (earlier.some((shot) => shot.cell === cell)) return refuse('already-shot', { cell: cellName(cell, SEA) });
	const shot = resolveShot(state.fleets[1 - turn], earlier, turn, cell);
	const shots = [...state.shots, shot];
	if ([...earlier, shot].filter((each) => each.ship).length === FLEETS[options.fleet].length)
		return ok({ ...state, shots, phase: 'over' });
	// In a solo game the turn never passes.
	if (isSolo(state)) return ok({ ...state, shots });
	// Under the "again" rule a hit gives its shot back, in a salvo too.
	const shotsLeft = state.shotsLeft - (options.again && shot.result !== 'miss' ? 0 : 1);
	return ok(shotsLeft > 0 ? { ...state, shots, shotsLeft } : { ...state, shots, turn: 1 - turn, shotsLeft: options.salvo });
}

/** The state after a move. */
function play(state: NavalState, move: NavalMove, chance?: string): Result<NavalState> {
	if (state.phase === 'over') return refuse('game-over');
	const malformed = checkMove(move);
	if (malformed) return malformed;
	const places = move.kind === 'fleet' ? move.berths : move.kind === 'cell' ? [move] : [];
	const outside = places.find(({ cell }) => !isCell(cell, SEA));
	if (outside) return offGrid(String(outside.cell), SEA);
	if (state.phase === 'placing') return place(state, move, chance);
	if (move.kind === 'cell' && !move.heading) return fire(state, move.cell);
	return refuse(isSolo(state) ? 'only-shots' : 'already-placed');
}

/** Giving up ends the game at once, even while placing, and the other seat wins. */
function resign(state: NavalState, seat: number): Result<NavalState> {
	if (state.phase === 'over') return refuse('game-over');
	// A solo game is won only by sinking the fleet, so the seat that hides it cannot give up.
	if (isSolo(state) && seat !== state.turn) return refuse('not-your-turn');
	return ok({ ...state, phase: 'over', turn: 1 - seat, resigned: seat });
}

/** The legal shots, or the legal places for the next ship. */
function moves(state: NavalState): NavalMove[] {
	const { options, phase, turn, fleets } = state;
	if (phase === 'placing') {
		const [kind] = unplaced(options, fleets[turn]);
		const places = placementsOf(kind).filter((berth) => nextShip(options, fleets[turn], berth).ok);
		const back: NavalMove[] = fleets[turn].length > 0 ? [{ kind: 'back' }] : [];
		return [...places.map(({ cell, heading }): NavalMove => ({ kind: 'cell', cell, heading })), ...back];
	}
	const shot = new Set(shotsBy(state, turn).map(({ cell }) => cell));
	return range(phase === 'over' ? 0 : CELLS)
		.filter((cell) => !shot.has(cell))
		.map((cell) => ({ kind: 'cell', cell }));
}

/** A seat sees its own ships and every shot, and the other fleet only at the end. */
function view({ options, phase, turn, shotsLeft, shots, fleets, resigned, par }: NavalState, viewer: number): NavalView {
	// Nobody sits behind the fleet of a solo game, so the shooter's view is the only one.
	const seat = par === undefined ? viewer : 0;
	return {
		options,
		phase,
		turn,
		shotsLeft,
		shots,
		seat,
		ships: fleets[seat],
		enemyShips: phase === 'over' ? fleets[1 - seat] : null,
		...(resigned !== undefined && { resigned }),
		...(par !== undefined && { par }),
	};
}

/** A watcher sees every shot, and no ship that is afloat until the end. */
function watch(state: NavalState): NavalView {
	const placing = [0, 1].filter((seat) => isPlacing(state, seat));
	const ships = state.phase === 'over' ? state.fleets[0] : [];
	return { ...view(state, 0), ships, turn: placing[0] ?? state.turn, watcher: { placing } };
}

/** The winner scores the shots that it took to sink the fleet, so a win by resignation has no score. */
function outcome(state: NavalState): Outcome | null {
	if (state.phase !== 'over') return null;
	const sank = (seat: number): boolean => seat === state.turn && state.resigned === undefined;
	const scores = [0, 1].map((seat) => (sank(seat) ? shotsBy(state, seat).length : null));
	return { winners: [state.turn], scores, ...(isSolo(state) && { figures: { par: state.par } }) };
}

export const rules: Rules<NavalOptions, NavalState, NavalView, NavalMove> = {
	setup: (options, seed, deal) => must(opening(options, seed, deal)),
	// There is no `deal`, so an online table never has one.
	acceptsDeal: (options, deal) => opening(options, 0, deal).ok,
	toMove: (state) => (state.phase === 'over' ? null : state.turn),
	// Both fleets may be placed at the same time; shots are taken in turn.
	actAs: (state, seat) => (isPlacing(state, seat) ? { ...state, turn: seat } : undefined),
	moves,
	draw,
	play,
	resign,
	view,
	watch,
	reveal: (state, seat) => ({ ...view(state, seat), enemyShips: state.fleets[1 - seat] }),
	outcome,
	parse: parseMove,
	format: formatMove,
};
