// Skyliners in the browser: the scores, the city, and beside it the plan or the final count.
import type { VNode } from 'preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { capital } from '../../../core/language.js';
import { isEnding, isOver, PIECES, SEATS, type SkylinersMove, seenBy } from '../../../games/skyliners/city.js';
import type { SkylinersEvent } from '../../../games/skyliners/events.js';
import { progressOf } from '../../../games/skyliners/narrator.js';
import { hasResigned, previousGame, type SkylinersView } from '../../../games/skyliners/rules.js';
import { words } from '../../../games/skyliners/words.js';
import type { BoardProps, WebBoard } from '../board.js';
import { isShortcut } from '../grid-cursor.js';
import { Chips } from './chips.js';
import { CityView } from './city-view.js';
import { Count } from './count.js';
import { LastMoves, Pieces } from './hand.js';
import { Plan } from './plan.js';
import { useChoice } from './use-choice.js';
import { useWalk } from './use-walk.js';
import { boardWords } from './words.js';
import './board.css';
import './chips.css';
import './city-view.css';
import './plan.css';
import './count.css';
// The layouts of larger boxes come last, since they override the parts' own sizes.
import './wide.css';

/** Long enough to watch a piece fall and see what it did. */
const PACE_MS = 650;

/** Hands over each key, in lower case, that no dialog, field or grid has taken, wherever the focus is. */
function useKeys(onKey: (key: string) => void): void {
	useLayoutEffect(() => {
		const listen = (event: KeyboardEvent): void => {
			const elsewhere = event.target instanceof Element && event.target.closest('dialog, input, select, textarea');
			if (!event.defaultPrevented && !isShortcut(event) && !elsewhere) onKey(event.key.toLowerCase());
		};
		document.addEventListener('keydown', listen);
		return () => document.removeEventListener('keydown', listen);
	});
}

/** The board. */
function Board(props: BoardProps<SkylinersView, SkylinersMove, SkylinersEvent>): VNode {
	const { view, events, seats, replaying, language, onNotice } = props;
	const messages = words[language];
	const root = useRef<HTMLDivElement>(null);

	// Between the games of a series, the finished city stays until a person who still plays has seen its count.
	const [gamesSeen, setGamesSeen] = useState(view.earlier.length);
	// An online table does not wait for a count to be read, so there the count gives way to the viewer's turn.
	const called = props.active && props.online;
	const between = !replaying && !called && gamesSeen < view.earlier.length && seats.some((seat) => !hasResigned(view, seat));
	const shown = between ? previousGame(view) : view;
	const { city } = shown;
	const over = isOver(city);
	const [planWanted, setPlanWanted] = useState(false);
	const counting = over && !replaying && (between || !planWanted);
	const walk = useWalk(events, over && !replaying);
	const notice = between || walk !== undefined;
	useLayoutEffect(() => {
		if (!notice) return;
		onNotice?.(true);
		return () => onNotice?.(false);
	}, [notice]);
	// An undo can take back the end of a game, whose count is then to be seen again.
	useEffect(() => {
		if (over) return;
		setGamesSeen(view.earlier.length);
		setPlanWanted(false);
	}, [over, view.earlier.length]);
	// The count and the plan take each other's place, so the focus goes with them.
	const wasCounting = useRef(counting);
	useLayoutEffect(() => {
		if (wasCounting.current !== counting && document.activeElement === document.body)
			root.current?.querySelector<HTMLElement>('.sky-count button, .sky-grid')?.focus({ preventScroll: true });
		wasCounting.current = counting;
	}, [counting]);

	// The city turns to each person whose view this becomes.
	const [looking, setLooking] = useState({ side: view.seat, eyeLevel: false });
	useLayoutEffect(() => setLooking((now) => ({ ...now, side: view.seat })), [view.seat]);
	const { side, eyeLevel } = walk ? { side: walk.side, eyeLevel: true } : looking;
	const look = (side: number, eyeLevel: boolean): void => {
		walk?.skip();
		setLooking({ side, eyeLevel });
	};

	const active = props.active && !over;
	const choice = useChoice(props, active);
	useKeys((key) => {
		const piece = PIECES[Number(key) - 1];
		if (piece && active) choice.choose(piece);
		if (key === 'v') look((side + 1) % SEATS.length, eyeLevel);
		if (key === 't') look(side, !eyeLevel);
		if (key === 'escape') walk?.skip();
	});

	const { ghost } = choice;
	const scene = { city, side, ghost, cursor: ghost?.cell ?? choice.suggested, counted: walk?.lines[side] };
	const scoresSoFar = walk?.lines.map((lines, seat) => seenBy(city, seat).slice(0, lines).flat().length);
	const close = (): void => (between ? setGamesSeen(view.earlier.length) : setPlanWanted(true));
	return (
		<div class="sky" ref={root}>
			<div class="sky-layout">
				<Chips
					view={shown}
					scene={scene}
					scoresSoFar={scoresSoFar}
					audience={props}
					onSide={(seat) => look(seat, eyeLevel)}
				/>
				<CityView scene={scene} eyeLevel={eyeLevel} events={events} choice={choice} language={language} onLook={look}>
					<p class="sky-round">{capital(progressOf(shown, language).join(' · '))}</p>
					{isEnding(city) && !over && <p class="sky-flag">{messages.lastRound}</p>}
					{choice.tapped && <p class="sky-tip">{boardWords[language].tapAgain}</p>}
				</CityView>
				{counting ? (
					<Count view={shown} goesOn={between} walk={walk} audience={props} onClose={close} />
				) : (
					<div class="sky-desk">
						<Plan game={shown} side={side} choice={choice} language={language} />
						{over && !replaying ? (
							<button type="button" class="button sky-recount" onClick={() => setPlanWanted(false)}>
								{messages.finalCount}
							</button>
						) : (
							<Pieces stock={city.stocks[active ? city.turn : view.seat]} choice={choice} language={language} />
						)}
						<LastMoves view={shown} audience={props} />
					</div>
				)}
			</div>
		</div>
	);
}

export const board: WebBoard<SkylinersView, SkylinersMove, SkylinersEvent> = { Board, pace: () => PACE_MS };
