// A replay's board and the line under it, which the replay's page and a league's report both show.
import type { ComponentChildren, VNode } from 'preact';
import type { ReplayModel } from '../../../client/replay/model.js';
import type { GameView } from '../../../core/rules.js';
import type { WebBoard } from '../../boards/board.js';
import { StatusLine } from '../../play/status.js';
import { language } from '../../settings.js';
import { words } from './words.js';
import './replay.css';

/** The least time that a move stays on screen, at the usual speed, where a replay is not in real time. */
const SHORTEST_MS = 400;

/** How long a move stays on a board. */
export function paceOf(board: WebBoard): (view: GameView) => number {
	return (view) => Math.max(SHORTEST_MS, board.pace(view));
}

interface StageProps {
	readonly replay: ReplayModel;
	readonly board: WebBoard;
	/** A warning that takes the line's place, if any. */
	readonly notice?: string;
	/** What goes under the line. */
	readonly children?: ComponentChildren;
}

/** The position that a replay shows, and what is said of it. */
export function Stage({ replay, board, notice, children }: StageProps): VNode {
	const { ply, view, events, seat, playing, news, result } = replay.state;
	const { setup } = replay.whole;
	const over = result !== undefined;
	const remark = replay.mark;
	return (
		<>
			<div class="play-board">
				<board.Board
					{...replay.audience}
					view={view}
					events={events}
					handOver={false}
					ply={ply}
					active={false}
					seats={[seat]}
					seed={setup.seed}
					remark={remark}
					online={setup.online}
					replaying
					onMove={async () => false}
				/>
			</div>
			<StatusLine
				main={notice ?? result ?? remark?.text ?? (ply === 0 ? words[language.value].begin : news)}
				aside={(over && remark?.text) || ''}
				tone={notice ? 'notice' : over ? 'result' : remark && 'hint'}
				unspoken={playing}
			/>
			{children}
		</>
	);
}
