// A race in the browser: the board of Caça-Minas, with the racers over it or beside it.
import type { VNode } from 'preact';
import type { MinesEvent } from '../../../games/mines/events.js';
import type { MinesMove } from '../../../games/mines/notation.js';
import { lanesOf } from '../../../games/mines/race/narrator.js';
import type { RaceView } from '../../../games/mines/race/rules.js';
import { words } from '../../../games/mines/race/words.js';
import type { BoardProps, WebBoard } from '../board.js';
import { board as solo } from '../mines/board.js';
import './race.css';

type RaceProps = BoardProps<RaceView, MinesMove, MinesEvent>;

/** Every racer's name and progress. A word says who has won or is out, and a mark which one is the viewer. */
function Lanes(props: RaceProps): VNode {
	const { racers, statuses } = words[props.language];
	const lanes = lanesOf(props.view, props);
	return (
		<ol class="race-lanes" aria-label={racers} data-tight={lanes.length > 2} data-wraps={lanes.length > 4}>
			{lanes.map(({ name, percent, status, own, out }, seat) => (
				<li key={seat} class="race-lane" data-status={out ? 'out' : status} aria-current={own}>
					<bdi class="race-name">{name}</bdi> <b class={statuses[status] ? 'unseen' : undefined}>{percent}%</b>{' '}
					{statuses[status] && <b>{statuses[status]}</b>}
					<span class="race-bar" style={{ '--done': `${percent}%` }} />
				</li>
			))}
		</ol>
	);
}

/** The racers and the viewer's field. A replay looks from a seat, but nobody in it is "you". */
function Board(props: RaceProps): VNode {
	const { width, height } = props.view;
	return (
		<div class="race">
			<div class="race-layout" style={{ '--shape': width / height }}>
				<Lanes {...props} seats={props.replaying ? [] : props.seats} />
				<solo.Board {...props} onRestart={undefined} />
			</div>
		</div>
	);
}

export const board: WebBoard<RaceView, MinesMove, MinesEvent> = { Board, pace: solo.pace, soundOf: solo.soundOf };
