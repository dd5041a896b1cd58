// Nim in the browser: the heap, what last left it, and a button for each move. It is the smallest whole board.
import type { VNode } from 'preact';
import { eventsOfType } from '../../../core/events.js';
import { type NimEvent, type State, TAKES } from '../../../games/nim/game.js';
import type { BoardProps, WebBoard } from '../board.js';

/** The board. */
function Board({ view, events, active, onMove }: BoardProps<State, number, NimEvent>): VNode {
	return (
		<div>
			<p>
				<output>{'|'.repeat(view.sticks)}</output>
				<del>{eventsOfType(events, 'taken').map(({ count }) => '|'.repeat(count))}</del>
			</p>
			{TAKES.map((take) => (
				<button key={take} type="button" class="button" disabled={!active} onClick={() => onMove(take)}>
					{take}
				</button>
			))}
		</div>
	);
}

export const board: WebBoard<State, number, NimEvent> = { Board, pace: () => 300 };
