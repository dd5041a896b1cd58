// The walk round a finished city, which counts each side's five lines in turn.
import { useEffect, useRef, useState } from 'preact/hooks';
import { eventsOfType, type GameEvent } from '../../../core/events.js';
import { clamp } from '../../../core/lists.js';
import { SEATS, SIDE } from '../../../games/skyliners/city.js';
import type { SkylinersEvent } from '../../../games/skyliners/events.js';
import { isStill } from '../motion.js';

const STEP_MS = 300;
/** At each side, the steps spent arriving, and all of its steps: those, one for each line, and one to read the sum. */
const ARRIVING = 2;
const SIDE_STEPS = ARRIVING + SIDE + 1;
const STEPS = SEATS.length * SIDE_STEPS;

export interface CountingWalk {
	/** The side being counted. */
	readonly side: number;
	/** For each seat, how many of its lines have been counted. */
	readonly lines: readonly number[];
	skip(): void;
}

/** The walk round a city that has just been finished, while it lasts. There is none for a city that was found finished. */
export function useWalk(events: readonly GameEvent<SkylinersEvent>[], showsFinished: boolean): CountingWalk | undefined {
	// The event is kept, since at an online table the next city's moves come while the walk goes on.
	const finish = useRef<SkylinersEvent>(undefined);
	finish.current = eventsOfType(events, 'city-finished').at(-1) ?? finish.current;
	const key = showsFinished ? finish.current : undefined;
	const [progress, setProgress] = useState({ key, step: STEPS });
	const step = key === undefined || isStill() ? STEPS : progress.key === key ? progress.step : 0;
	useEffect(() => {
		if (step >= STEPS) return;
		const timer = setTimeout(() => setProgress({ key, step: step + 1 }), STEP_MS);
		return () => clearTimeout(timer);
	}, [key, step]);
	if (step >= STEPS) return undefined;
	return {
		side: Math.floor(step / SIDE_STEPS),
		lines: SEATS.map((_, seat) => clamp(step - seat * SIDE_STEPS - ARRIVING + 1, 0, SIDE)),
		skip: () => setProgress({ key, step: STEPS }),
	};
}
