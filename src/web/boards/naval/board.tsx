// Batalha Naval in the browser: which of its scenes is shown.
import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { humanSeats } from '../../../core/players.js';
import type { NavalEvent } from '../../../games/naval/events.js';
import type { NavalMove } from '../../../games/naval/notation.js';
import { isSolo, type NavalView, unplaced } from '../../../games/naval/rules.js';
import type { WebBoard } from '../board.js';
import { Battle } from './battle.js';
import { HandOver } from './hand-over.js';
import { Anchored, Placing } from './placing.js';
import type { NavalProps } from './props.js';
import { Solo } from './solo.js';
import { soundOf } from './sounds.js';
import { useQuiet } from './use-quiet.js';
import './effects.css';
import './layout.css';
import './sea.css';
import './solo.css';

/** How long a shot is left to land before a computer fires the next, in milliseconds. */
const SHOT_MS = 550;

const NO_EVENTS: NavalProps['events'] = [];

/** One seat's scene, behind a hand-over where the device is shared. */
function Turn(props: NavalProps & { quiet: boolean }): VNode {
	const { view, seats, players, replaying } = props;
	if (isSolo(view)) return <Solo {...props} view={view} />;
	if (props.handOver) return <HandOver {...props} />;
	const playing = !replaying && seats.includes(view.seat) && players[view.seat] === 'human';
	// A watcher has nothing to place, and is shown the two seas meanwhile; so is whoever sees both fleets.
	if (view.phase !== 'placing' || view.watcher || view.enemyShips) return <Battle {...props} />;
	// Two people may be placing at once, so this goes by the viewer's own ships and not by whose turn it is.
	const arranging = playing && !props.pending && unplaced(view.options, view.ships).length > 0;
	return arranging ? <Placing key={view.ships.length} {...props} /> : <Anchored {...props} />;
}

/** The board. Each change of seat starts afresh, so that no cursor or draft passes from one person to the next. */
function Board(props: NavalProps): VNode {
	// What had happened before the board came onto the page is not set in motion again.
	const opening = useRef(props.events).current;
	const quiet = useQuiet(props.handOver && props.active);
	return (
		<div class="naval">
			<Turn
				key={props.view.seat}
				{...props}
				quiet={quiet}
				// A replay looks from one seat, but is told to all the people of its game.
				seats={props.replaying ? humanSeats(props.players) : props.seats}
				events={props.events === opening ? NO_EVENTS : props.events}
			/>
		</div>
	);
}

export const board: WebBoard<NavalView, NavalMove, NavalEvent> = {
	Board,
	drawsHandOver: true,
	pace: ({ shots }) => (shots.length > 0 ? SHOT_MS : 0),
	soundOf,
};
