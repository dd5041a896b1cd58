// The four scores, each on a chip that turns the city to its side.

import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Audience } from '../../../core/game.js';
import { wayOut } from '../../../games/audience.js';
import { changesBy, isOver, PIECES, SEATS, scoresOf } from '../../../games/skyliners/city.js';
import { nameAt } from '../../../games/skyliners/narrator.js';
import { hasResigned, type SkylinersView, totalsOf } from '../../../games/skyliners/rules.js';
import { words } from '../../../games/skyliners/words.js';
import { isStill } from '../motion.js';
import { StockIcons } from './details.js';
import { type CityScene, FALL_MS } from './faces.js';
import { boardWords, signed } from './words.js';

/** A score that rises leaps, and one that falls is knocked down. */
const LEAP = { transform: ['none', 'translateY(-15%) scale(1.55)', 'scale(0.95)', 'none'] };
const KNOCK = { transform: ['none', 'translateY(20%) rotate(-14deg) scale(0.75)', 'rotate(6deg)', 'none'] };
const REACTION_MS = 420;

interface Props {
	readonly view: SkylinersView;
	readonly scene: CityScene;
	/** The scores that a count has reached, while one is on its way, and the winners once it has ended. */
	readonly scoresSoFar?: readonly number[];
	readonly winners: readonly number[];
	/** Whether a chip has room for its stock, and for the side of a person with a name. */
	readonly roomy: boolean;
	readonly audience: Audience;
	onSide?(side: number): void;
}

/** A score, which reacts to a change after some milliseconds. */
function Score({ score, delay }: { score: number; delay: number }): VNode {
	const element = useRef<HTMLElement>(null);
	const shown = useRef(score);
	useLayoutEffect(() => {
		if (score !== shown.current && !isStill())
			element.current?.animate(score > shown.current ? LEAP : KNOCK, { duration: REACTION_MS, delay, easing: 'ease-out' });
		shown.current = score;
	}, [score]);
	return (
		<b class="sky-score" ref={element}>
			{score}
		</b>
	);
}

/** Each seat's name and score; whose turn it is; what the ghost would do to each; and, where there is room or a challenge turns on them, the stocks. */
export function Chips({ view, scene: { city, side, ghost }, scoresSoFar, winners, roomy, audience, onSide }: Props): VNode {
	const { language, names } = audience;
	const { seats, heads, gaveUp } = words[language];
	const messages = boardWords[language];
	const scores = scoresSoFar ?? scoresOf(city);
	const changes = ghost && changesBy(city, ghost);
	const before = totalsOf(view.earlier);
	return (
		<fieldset class="sky-chips" aria-label={messages.scores}>
			{SEATS.map((id, seat) => {
				const [moves, won, out] = [!isOver(city) && city.turn === seat, winners.includes(seat), hasResigned(view, seat)];
				const note = out
					? gaveUp[wayOut(seat, audience)]
					: view.options.series && `${heads.total} ${before[seat] + scores[seat]}`;
				const stock = PIECES.map((piece) => `${heads[`${piece}s`]} ${city.stocks[seat][piece]}`);
				const [name, sideName] = [nameAt(seat, audience), names?.[seat] && seats[seat]];
				const change = changes && !out ? changes[seat] : undefined;
				const unseen = [moves && messages.toMove, won && messages.winner, ...stock];
				return (
					<button
						key={id}
						type="button"
						class={`sky-chip sky-${id}${moves ? ' is-moving' : ''}${won ? ' is-winner' : ''}${out ? ' is-out' : ''}`}
						aria-pressed={seat === side}
						onClick={() => onSide?.(seat)}
					>
						<span class="sky-name">
							{name}
							{roomy && sideName && <small> {sideName}</small>}
						</span>
						<Score score={scores[seat]} delay={scoresSoFar ? 0 : FALL_MS} />
						<span role="img" aria-label={unseen.filter(Boolean).join(', ')} />
						{(roomy || view.challenger !== undefined) && (
							<span class="sky-held" aria-hidden="true">
								<StockIcons stock={city.stocks[seat]} language={language} />
							</span>
						)}
						{note && <span class="sky-note">{note}</span>}
						{change !== undefined && (
							<span class="sky-change" data-sign={Math.sign(change)}>
								{signed(change)}
							</span>
						)}
					</button>
				);
			})}
		</fieldset>
	);
}
