// The four scores, each on a chip that turns the city to its side.
import type { VNode } from 'preact';
import type { Audience } from '../../../core/game.js';
import { changesBy, isOver, PIECES, SEATS, scoresOf } from '../../../games/skyliners/city.js';
import { nameAt } from '../../../games/skyliners/narrator.js';
import { hasResigned, type SkylinersView, totalsOf } from '../../../games/skyliners/rules.js';
import { words } from '../../../games/skyliners/words.js';
import type { CityScene } from './faces.js';
import { PieceIcon } from './piece-icon.js';
import { boardWords, signed } from './words.js';

interface Props {
	readonly view: SkylinersView;
	readonly scene: CityScene;
	/** The scores that a count has reached, while one is on its way. */
	readonly scoresSoFar?: readonly number[];
	readonly audience: Audience;
	onSide(side: number): void;
}

/** Each seat's name, score and stock; whose turn it is; and what the ghost would do to each. */
export function Chips({ view, scene: { city, side, ghost }, scoresSoFar, audience, onSide }: Props): VNode {
	const { language, names } = audience;
	const { seats, heads, gaveUp } = words[language];
	const messages = boardWords[language];
	const scores = scoresSoFar ?? scoresOf(city);
	const changes = ghost && changesBy(city, ghost);
	const before = totalsOf(view.earlier);
	return (
		<fieldset class="sky-chips" aria-label={messages.scores}>
			{SEATS.map((id, seat) => {
				const moves = !isOver(city) && city.turn === seat;
				const total = view.options.series && `${heads.total} ${before[seat] + scores[seat]}`;
				// A person's name takes the place of the side's, which then goes under it.
				const note = hasResigned(view, seat) ? gaveUp : [names?.[seat] && seats[seat], total].filter(Boolean).join(' · ');
				return (
					<button
						key={id}
						type="button"
						class={`sky-chip sky-${id}${moves ? ' is-moving' : ''}`}
						aria-pressed={seat === side}
						onClick={() => onSide(seat)}
					>
						<span class="sky-name">{nameAt(seat, audience)}</span> <b class="sky-score">{scores[seat]}</b>{' '}
						{moves && <span class="unseen">{messages.toMove} </span>}
						<span class="sky-stock">
							{PIECES.map((piece) => (
								<span key={piece}>
									<PieceIcon piece={piece} />
									<span class="unseen"> {heads[`${piece}s`]} </span>
									{city.stocks[seat][piece]}
								</span>
							))}
						</span>
						{note && <span class="sky-note"> {note}</span>}
						{changes && (
							<span class="sky-change" data-sign={Math.sign(changes[seat])}>
								{' '}
								{signed(changes[seat])}
							</span>
						)}
					</button>
				);
			})}
		</fieldset>
	);
}
