// Caça-Minas in the browser.
import type { VNode } from 'preact';
import { useMemo, useRef, useState } from 'preact/hooks';
import type { Odds } from '../../../core/brain.js';
import type { MinesEvent } from '../../../games/mines/events.js';
import type { MinesMove } from '../../../games/mines/notation.js';
import type { MinesView } from '../../../games/mines/rules.js';
import type { BoardProps, WebBoard } from '../board.js';
import { Field, type FieldZoom } from './field.js';
import { Figures, HeadUp, Legend, ToolSwitch, ZoomButton } from './panels.js';
import type { TapTool } from './presses.js';
import './mines.css';

/** The field, with its panels round it. */
function Board(props: BoardProps<MinesView, MinesMove, MinesEvent>): VNode {
	const { view, events, active, odds, oddsOn, remark, language, seats, replaying, onMove, onRestart } = props;
	const [tool, setTool] = useState<TapTool>('reveal');
	const [zoom, setZoom] = useState<FieldZoom>({});
	const playing = !view.end && !replaying && seats.length > 0;
	// There are no odds to show before the mines are placed, or once they are seen.
	const hasOdds = !view.end && !view.unplaced;
	const shownOdds = hasOdds ? odds : undefined;
	// The legend stays until the next odds come, so that the field does not change its size at every move.
	const legend = useRef<Odds>(undefined);
	legend.current = shownOdds ?? (hasOdds && oddsOn ? legend.current : undefined);
	// A move changes none of these.
	const controls = useMemo(
		() => (
			<>
				<ZoomButton way="farther" zoom={zoom} language={language} />
				{playing && <ToolSwitch tool={tool} language={language} onTool={setTool} />}
				<ZoomButton way="closer" zoom={zoom} language={language} />
			</>
		),
		[zoom, tool, playing, language],
	);
	return (
		<div class="mines">
			<div class="mines-layout">
				<HeadUp view={view} language={language} onRestart={onRestart} />
				<Field
					key={`${view.width}x${view.height}`}
					{...{ view, events, active, remark, language, tool, onMove }}
					odds={shownOdds}
					onZoom={setZoom}
				/>
				{legend.current && <Legend view={view} odds={legend.current} language={language} />}
				<div class="mines-foot">{view.end === 'won' ? <Figures view={view} language={language} /> : controls}</div>
			</div>
		</div>
	);
}

export const board: WebBoard<MinesView, MinesMove, MinesEvent> = { Board, pace: () => 120 };
