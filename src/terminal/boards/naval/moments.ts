// The moments of a battle: a shot splashes or bursts, a ship burns and goes down, and a win sweeps the beaten sea.
import { eventsOfType } from '../../../core/events.js';
import { SEA } from '../../../games/naval/fleets.js';
import type { NavalView, Shot } from '../../../games/naval/rules.js';
import { BOLD, ink } from '../../device/style.js';
import { isSwept } from '../tiles.js';
import type { NavalFrame } from './controls.js';
import type { SeaTiles } from './sea.js';

/** How long one picture of a shot lasts, and the sweep of a win. */
const PICTURE_MS = 80;
const WIN_MS = 640;

/** The pictures of a splash and of a burst. */
const SPLASH = ['·', 'o', '(o)', '( )'];
const BURST = ['+', '✱', '>✱<', '✱✱✱'];

/** The pictures of a sinking, which follow the burst: the mark on every cell of the ship, and the colour of its hull. */
const SINKING = [
	['✱', 226],
	['✱', 208],
	['o', 166],
	['o', 124],
	['·', 88],
] as const;

/** How long a shot takes to land, and to sink its ship if it does. */
export function shotMs({ ship }: Shot): number {
	return PICTURE_MS * (BURST.length + (ship ? SINKING.length : 0));
}

/** Whether the last shot won the game. */
function isWon({ phase, resigned }: NavalView): boolean {
	return phase === 'over' && resigned === undefined;
}

/** The shot that led to this position, if one did. */
function latestShot({ view, events }: NavalFrame): Shot | undefined {
	return eventsOfType(events, 'shot').length > 0 ? view.shots.at(-1) : undefined;
}

/** How many milliseconds the last move's moment lasts. */
export function momentMs(frame: NavalFrame): number {
	const shot = latestShot(frame);
	return shot ? shotMs(shot) + (isWon(frame.view) ? WIN_MS : 0) : 0;
}

/** Lays the moment, while it lasts, on the sea of some owner. */
export function layMoment(tiles: SeaTiles, frame: NavalFrame, owner: number): void {
	const shot = latestShot(frame);
	if (!shot || shot.by === owner || frame.age >= momentMs(frame)) return;
	const picture = Math.floor(frame.age / PICTURE_MS);
	const { cell, result, ship: { cells = [] } = {} } = shot;
	const [mark, colour] = SINKING[Math.max(0, picture - BURST.length)] ?? [];
	if (colour === undefined) {
		const done = (frame.age - shotMs(shot)) / WIN_MS;
		for (const each of tiles.keys()) if (isSwept(each, SEA, done)) tiles[each] = { ground: 220, mark: '✱', style: ink(16) };
		return;
	}
	for (const each of cells) tiles[each] = { ground: tiles[each].ground, hull: { cells, colour }, mark, style: ink(16) | BOLD };
	if (picture >= BURST.length) return;
	const water = result === 'miss';
	tiles[cell] = { ground: water ? 39 : 202, mark: (water ? SPLASH : BURST)[picture], style: ink(231) | BOLD };
}
