// The count of a finished city: each side's five lines added up, then the winners and the scores by round.

import type { VNode } from 'preact';
import type { Audience } from '../../../core/game.js';
import { capital } from '../../../core/language.js';
import { sum } from '../../../core/lists.js';
import { wayOut } from '../../../games/audience.js';
import { SEATS, scoresOf, seenBy } from '../../../games/skyliners/city.js';
import { nameAt, scoresByRound, winnersText } from '../../../games/skyliners/narrator.js';
import { hasResigned, type SkylinersView, totalsOf } from '../../../games/skyliners/rules.js';
import { words } from '../../../games/skyliners/words.js';
import { Icon } from '../../icon.js';
import type { CountingWalk } from './use-walk.js';
import { boardWords } from './words.js';

interface Props {
	/** The finished game, with the games before it. */
	readonly view: SkylinersView;
	/** Whether another game of the series follows. */
	readonly goesOn: boolean;
	readonly walk?: CountingWalk;
	/** The winners, once the walk has ended. */
	readonly winners: readonly number[];
	readonly audience: Audience;
	onClose(): void;
}

/** A seat's score after each round, as bars. */
function Bars({ scores, highest, label }: { scores: readonly number[]; highest: number; label: string }): VNode {
	const path = scores.map((score, round) => `M${round} ${highest}v${-score}h.8v${score}z`).join('');
	return (
		<svg class="sky-bars" viewBox={`0 0 ${scores.length} ${highest}`} preserveAspectRatio="none" role="img">
			<title>{`${label}: ${scores.join(', ')}`}</title>
			<path d={path} />
		</svg>
	);
}

/** The scores that decide a finished game. The last game of a series is won on the totals; any other on its own city. */
export function decidingScores(view: SkylinersView, goesOn: boolean): number[] {
	return goesOn ? scoresOf(view.city) : totalsOf([...view.earlier, view]);
}

/** The count, as far as the walk has got. */
export function Count({ view, goesOn, walk, winners, audience, onClose }: Props): VNode {
	const messages = words[audience.language];
	const own = boardWords[audience.language];
	const { series } = view.options;
	const title = goesOn ? capital(messages.gameOf(view.earlier.length + 1)) : messages.finalCount;
	const rounds = scoresByRound(view);
	const highest = Math.max(1, ...rounds.flat());
	return (
		<section class="sky-count" aria-label={messages.finalCount}>
			<h2>
				{title}
				{!walk && (
					<span class="sky-verdict"> {winnersText(view, decidingScores(view, goesOn), series && !goesOn, audience)}</span>
				)}
			</h2>
			<table>
				<thead>
					<tr>
						<td />
						<th scope="col">
							<span class="sky-by-round">{!walk && messages.heads.byRound}</span>
							<span class="unseen">{walk && messages.score}</span>
						</th>
						<th scope="col">{messages.heads.sees}</th>
						{series && <th scope="col">{messages.heads.total}</th>}
					</tr>
				</thead>
				<tbody>
					{SEATS.map((id, seat) => {
						const lines = seenBy(view.city, seat)
							.slice(0, walk?.lines[seat])
							.map((cells) => cells.length);
						const won = winners.includes(seat);
						return (
							<tr key={id} class={`sky-${id}${won || walk?.side === seat ? ' is-marked' : ''}`}>
								<th scope="row">
									{won && <Icon name="scores" />}
									{nameAt(seat, audience)}
									{won && <span class="unseen">, {own.winner}</span>}
									{hasResigned(view, seat) && <small> {messages.gaveUp[wayOut(seat, audience)]}</small>}
								</th>
								<td>
									{!walk && <Bars scores={rounds[seat]} highest={highest} label={capital(messages.heads.byRound)} />}
									<span class="sky-sum">{lines.join(' + ')}</span>
								</td>
								<td>{lines.length > 0 && sum(lines)}</td>
								{series && <td>{totalsOf(view.earlier)[seat] + sum(lines)}</td>}
							</tr>
						);
					})}
				</tbody>
			</table>
			<button type="button" class={`button${goesOn && !walk ? ' primary' : ''}`} onClick={walk?.skip ?? onClose}>
				{walk ? own.skip : goesOn ? own.nextGame : own.showPlan}
			</button>
		</section>
	);
}
