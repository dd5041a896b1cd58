// The strip over the board: who plays, who is here, whose turn it is and for how long.
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { explain } from '../../core/refusals.js';
import type { TableState } from '../../host/server-messages.js';
import { Icon } from '../icon.js';
import type { Session } from '../play/session.js';
import { pageClock } from '../ports.js';
import { language } from '../settings.js';
import { holderName, iconOf, presenceOf } from './seats.js';
import type { Stay } from './stay.js';
import { clockText, words } from './words.js';

/** From this many seconds down, a turn's time stands out. */
const HURRY = 10;

/** What is left of a timed turn. */
function Countdown({ ends }: { ends: number }): VNode {
	const [ticks, setTicks] = useState(0);
	const ms = Math.max(0, ends - pageClock.now());
	const seconds = Math.ceil(ms / 1000);
	useEffect(() => (ms > 0 ? pageClock.after(ms % 1000, () => setTicks(ticks + 1)) : undefined), [ends, ticks]);
	return (
		<span class="table-time" role="timer" aria-label={words[language.value].timeLeft} data-hurry={seconds <= HURRY}>
			{clockText(seconds)}
		</span>
	);
}

/** What has to be said of the table itself, if anything. */
function noteOf(stay: Stay, table: TableState): string | undefined {
	const messages = words[language.value];
	const refusal = stay.refusal.value;
	if (refusal) return explain(refusal, language.value);
	if (stay.status.value.link === 'reconnecting') return messages.reconnecting;
	return table.next && messages.rematchOffered;
}

/** The strip. Its note lies over the names, so that the board never moves. */
export function Strip({ stay, session, table }: { stay: Stay; session: Session; table: TableState }): VNode {
	const messages = words[language.value];
	const { awaited = [], turn } = session.update.value;
	const { turnEnds } = stay.status.value;
	return (
		<div class="table-strip">
			{table.yours.length === 0 && (
				<span class="table-watching">
					<Icon name="eye" /> {messages.watching}
				</span>
			)}
			<ul aria-label={messages.seats}>
				{table.seats.map((state, seat) => {
					const name = holderName(session.seating.game, table, seat);
					const presence = table.yours.includes(seat) ? messages.you : messages.presence[presenceOf(state)];
					const about = [state.player === 'human' && presence, awaited.includes(seat) && messages.toMove].filter(Boolean);
					return (
						<li
							key={seat}
							data-player={state.player}
							data-presence={presenceOf(state)}
							data-awaited={awaited.includes(seat)}
							title={[name, ...about].join(', ')}
						>
							<Icon name={iconOf(state)} />
							<bdi>{name}</bdi>
							<span class="unseen">{about.map((each) => `, ${each}`)}</span>
						</li>
					);
				})}
			</ul>
			{turnEnds !== undefined && turn !== 'over' && <Countdown ends={turnEnds} />}
			<p class="table-note" role="status">
				{noteOf(stay, table)}
			</p>
		</div>
	);
}
