// What a phone keeps a tap away, and a larger screen shows round the city: the round, the stocks, the last moves and the views.
import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Audience } from '../../../core/game.js';
import { cellName } from '../../../core/grid.js';
import { capital, type Language } from '../../../core/language.js';
import { build, PIECES, PLAN, SEATS, type Stock, scoresOf } from '../../../games/skyliners/city.js';
import { nameAt, progressOf } from '../../../games/skyliners/narrator.js';
import { type CityTurn, hasResigned, type SkylinersView } from '../../../games/skyliners/rules.js';
import { words } from '../../../games/skyliners/words.js';
import { Icon } from '../../icon.js';
import type { CityScene } from './faces.js';
import { PieceIcon } from './piece-icon.js';
import { boardWords } from './words.js';

/** Where the city is looked at from, and the way to look from elsewhere. */
export interface Lookout {
	readonly side: number;
	readonly eyeLevel: boolean;
	look(side: number, eyeLevel: boolean): void;
}

interface Props {
	readonly view: SkylinersView;
	readonly scene: CityScene;
	readonly lookout: Lookout;
	readonly audience: Audience;
}

/** The pieces that a seat has left. */
export function StockIcons({ stock, language }: { stock: Stock; language: Language }): VNode {
	const label = PIECES.map((piece) => `${words[language].heads[`${piece}s`]} ${stock[piece]}`).join(', ');
	return useMemo(
		() => (
			<span class="sky-stock" role="img" aria-label={label}>
				{PIECES.map((piece) => (
					<span key={piece}>
						<PieceIcon piece={piece} />
						{stock[piece]}
					</span>
				))}
			</span>
		),
		[label],
	);
}

/** What the side sees, what it would see with the ghost built, and the round. */
export function Captions({ view, scene: { city, side, ghost, counted }, audience: { language } }: Omit<Props, 'lookout'>): VNode {
	const { seats, viewFrom } = words[language];
	const [now, then] = [city, ghost ? build(city, ghost) : city].map((each) => scoresOf(each)[side]);
	return (
		<div class="sky-captions">
			<p class="sky-caption">
				<span aria-live="polite">{counted === undefined ? viewFrom(seats[side], now) : seats[side]}</span>
				{then !== now && ` → ${then}`}
			</p>
			<p class="sky-round">
				{progressOf(view, language).map((part, at) => (at === 0 ? capital(part) : [' · ', <span key={part}>{part}</span>]))}
			</p>
		</div>
	);
}

/** The buttons that turn the city, and the one that drops to eye level. */
export function ViewButtons({ lookout: { side, eyeLevel, look }, language }: { lookout: Lookout; language: Language }): VNode {
	const messages = boardWords[language];
	const turn = (by: number): void => look((side + by + SEATS.length) % SEATS.length, eyeLevel);
	return (
		<div class="sky-views">
			<button
				type="button"
				class="button round"
				aria-label={messages.nextSide}
				title={`${messages.nextSide} (V)`}
				onClick={() => turn(1)}
			>
				<Icon name="back" />
			</button>
			<button
				type="button"
				class="button round"
				aria-label={messages.eyeLevel}
				aria-pressed={eyeLevel}
				title={`${messages.eyeLevel} (T)`}
				onClick={() => look(side, !eyeLevel)}
			>
				<Icon name="eye" />
			</button>
			<button type="button" class="button round" aria-label={messages.previousSide} onClick={() => turn(-1)}>
				<Icon name="next" />
			</button>
		</div>
	);
}

/** A move that was made: its piece and its cell. */
function Move({ turn: { piece, cell }, mover, language }: { turn: CityTurn; mover: string; language: Language }): VNode {
	return (
		<span class="sky-move" role="img" aria-label={words[language].played(mover, piece, cellName(cell, PLAN))}>
			<PieceIcon piece={piece} />
			{cellName(cell, PLAN)}
		</span>
	);
}

/** Who moves for a seat. One that resigned no longer goes by its person's name. */
function moverAt(seat: number, view: SkylinersView, audience: Audience): string {
	return hasResigned(view, seat) ? words[audience.language].seats[seat] : nameAt(seat, audience);
}

/** The moves of the other three seats since this one's, oldest first. */
export function LastMoves({ view, audience }: Pick<Props, 'view' | 'audience'>): VNode {
	return (
		<ol class="sky-moves" aria-label={boardWords[audience.language].lastMoves}>
			{view.turns.slice(1 - SEATS.length).map((turn) => (
				<li key={turn.seat} class={`sky-${SEATS[turn.seat]}`}>
					<span class="sky-name" aria-hidden="true">
						{moverAt(turn.seat, view, audience)}
					</span>
					<Move turn={turn} mover={moverAt(turn.seat, view, audience)} language={audience.language} />
				</li>
			))}
		</ol>
	);
}

/** All of these on one sheet, which lies over the plan and leaves the city in sight. */
export function Details({ view, scene, lookout, audience }: Props): VNode {
	const { language } = audience;
	return (
		<section class="sky-details" aria-label={boardWords[language].details}>
			<Captions view={view} scene={scene} audience={audience} />
			<ViewButtons lookout={lookout} language={language} />
			<ul>
				{SEATS.map((id, seat) => {
					const turn = view.turns.findLast((each) => each.seat === seat);
					return (
						<li key={id} class={`sky-${id}`}>
							<span class="sky-name">{nameAt(seat, audience)}</span>
							<StockIcons stock={scene.city.stocks[seat]} language={language} />
							{turn && <Move turn={turn} mover={moverAt(seat, view, audience)} language={language} />}
						</li>
					);
				})}
			</ul>
		</section>
	);
}
