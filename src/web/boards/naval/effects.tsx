// The moments of a battle: a splash, a blast that burns, a ship that goes down, and the winner's fireworks.
// Each moving thing is an element of its own that only moves and fades, which the browser does off the main thread.
import type { ComponentChildren, VNode } from 'preact';
import { useEffect, useLayoutEffect, useState } from 'preact/hooks';
import { range, sum } from '../../../core/lists.js';
import type { NavalEvent } from '../../../games/naval/events.js';
import type { Ship } from '../../../games/naval/fleets.js';
import { pageClock } from '../../ports.js';
import { isStill } from '../motion.js';
import { columnOf, rowOf, UNIT } from './geometry.js';
import { disc, star } from './marks.js';
import type { NavalProps } from './props.js';
import { DrawnShip } from './ship.js';

/** How many of the latest events may be in motion at once. */
const MOST_AT_ONCE = 5;

/** The milliseconds after which every moment is over. */
const LONGEST_MS = 3000;

const NO_MOMENTS: readonly VNode[] = [];

/** Where the fireworks burst, one after another, and the milliseconds before the first and between them. */
const FIREWORKS = [22, 67, 27, 72, 44, 15, 85];
const [FIREWORKS_AFTER_MS, FIREWORKS_EVERY_MS] = [500, 190];

/** The milliseconds before the blasts that run along a sinking ship, between them, and before the water closes over it. */
const [BLASTS_AFTER_MS, BLAST_EVERY_MS, UNDER_AFTER_MS] = [400, 130, 1100];

/** Twelve strokes that point away from the middle, between two distances from it. */
function rays(from: number, to: number): string {
	const point = (at: number, distance: number): string =>
		[Math.sin, Math.cos].map((axis) => (axis((at * Math.PI) / 6) * distance).toFixed(2)).join(' ');
	return range(12)
		.map((at) => `M${point(at, at % 2 ? from * 0.7 : from)}L${point(at, at % 2 ? to * 0.75 : to)}`)
		.join('');
}

/** Each sprite's paths, from the back to the front, under the name that its class has. */
const SPRITES = {
	ripple: [`M0 0${disc(4.8)}`, `M0 0${disc(3)}`],
	spray: [rays(4, 4.7)],
	blast: [`M0 0${star(5, 0.5)}`, `M0 0${star(2.8, 0.55)}`],
	flame: [
		'M.4-5C.8-2.6 3-1.6 3 .8a3 3 0 0 1-6 0Q-3-.8-1.8-2q.1 1 .7 1.3Q-1.4-3.4.4-5',
		'M.1-.9C.5.3 1.5.7 1.5 1.9a1.5 1.5 0 0 1-3 0Q-1.4.5.1-.9',
	],
	smoke: [`M-1.5 .5${disc(2.2)}M1.5 .8${disc(1.9)}M.3-1.4${disc(2.3)}`],
	bubbles: [`M-2.5 1${disc(0.9)}M2-2${disc(1.2)}M1.5 2.8${disc(0.6)}M-1.5-2.8${disc(0.5)}`],
	firework: [rays(3.2, 4.8), rays(1.4, 2.2)],
};

/** The sprites of each result of a shot, and the milliseconds between them. */
const SHOTS = { miss: ['spray', 'ripple'], hit: ['blast', 'flame', 'smoke'], sunk: ['blast'] } as const;
const SPRITE_EVERY_MS = 100;

/** A drawing as large as a cell, which its class sets in motion. It stays out of the page until due, to spread the work. */
function Sprite({ kind, cell, delay = 0 }: { kind: keyof typeof SPRITES; cell: number; delay?: number }): VNode | null {
	const [due, setDue] = useState(delay === 0);
	useLayoutEffect(() => (due ? undefined : pageClock.after(delay, () => setDue(true))), []);
	if (!due) return null;
	const style = { left: `${columnOf(cell) * UNIT}%`, top: `${rowOf(cell) * UNIT}%` };
	return (
		<svg class={`naval-sprite naval-${kind}`} style={style} viewBox="-5 -5 10 10" aria-hidden="true">
			{SPRITES[kind].map((shape) => (
				<path key={shape} d={shape} />
			))}
		</svg>
	);
}

/** A ship that shows itself whole, is blown up from end to end, and goes down onto its wreck. */
function Sinking({ ship }: { ship: Ship }): VNode {
	const { cells } = ship;
	const amidships = cells[cells.length >> 1];
	const ends = [...new Set([cells[0], amidships, cells[cells.length - 1]])];
	const middle = [columnOf, rowOf].map((axis) => `${(sum(cells.map(axis)) / cells.length + 0.5) * UNIT}%`);
	return (
		<>
			<svg
				class="naval-layer naval-sinking"
				style={{ transformOrigin: middle.join(' ') }}
				viewBox="0 0 100 100"
				aria-hidden="true"
			>
				<DrawnShip ship={ship} look="afloat" />
			</svg>
			{ends.map((cell, at) => (
				<Sprite key={cell} kind="blast" cell={cell} delay={BLASTS_AFTER_MS + at * BLAST_EVERY_MS} />
			))}
			<Sprite kind="bubbles" cell={amidships} delay={UNDER_AFTER_MS} />
			<Sprite kind="ripple" cell={amidships} delay={UNDER_AFTER_MS} />
		</>
	);
}

/** What is seen of a shot, or of the sinking that follows one. */
function Moment({ event }: { event: Extract<NavalEvent, { cell: number }> }): ComponentChildren {
	if (event.type === 'sunk') return <Sinking ship={event.ship} />;
	return SHOTS[event.result].map((kind, at) => <Sprite key={kind} kind={kind} cell={event.cell} delay={at * SPRITE_EVERY_MS} />);
}

/** The winner's fireworks. */
function Fireworks(): VNode {
	return (
		<div>
			{FIREWORKS.map((cell, at) => (
				<Sprite key={cell} kind="firework" cell={cell} delay={FIREWORKS_AFTER_MS + at * FIREWORKS_EVERY_MS} />
			))}
		</div>
	);
}

/**
 * The moments of one seat's shots. They are gathered, so that the next move cuts none short; a position with no events, as
 * after an undo, ends them all. They start once the move itself is painted, so that neither waits for the other's work.
 */
export function Effects({ events, shooter, cheers }: Pick<NavalProps, 'events'> & { shooter: number; cheers?: boolean }): VNode {
	const [moments, setMoments] = useState(NO_MOMENTS);
	useLayoutEffect(() => {
		const fresh = events.flatMap((event) =>
			'cell' in event && event.by === shooter ? <Moment key={`${event.type} ${event.cell}`} event={event} /> : [],
		);
		if (cheers) fresh.push(<Fireworks key="win" />);
		const start = (): void => setMoments((running) => [...running, ...fresh].slice(-MOST_AT_ONCE));
		if (events.length === 0) setMoments(NO_MOMENTS);
		else if (fresh.length > 0 && !isStill() && !document.hidden) requestAnimationFrame(() => setTimeout(start));
	}, [events]);
	useEffect(() => (moments.length > 0 ? pageClock.after(LONGEST_MS, () => setMoments(NO_MOMENTS)) : undefined), [moments]);
	return <div class="naval-effects">{moments}</div>;
}
