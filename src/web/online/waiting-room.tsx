// A table before its game: who has come, and the invitation.
import type { VNode } from 'preact';
import type { TableModel } from '../../client/table/model.js';
import { tableWords } from '../../client/table/words.js';
import { capital, listed } from '../../core/language.js';
import { Bar } from '../page.js';
import { language } from '../settings.js';
import { Invitation } from './invitation.js';
import { occupantName, Seats } from './seats.js';
import { longClockText, words } from './words.js';

/** The waiting room. For a rematch, `offeredAt` is the table that offered it. */
export function WaitingRoomPage({ table: model, offeredAt }: { table: TableModel; offeredAt?: string }): VNode {
	const [messages, { missing, starting }] = [words[language.value], tableWords[language.value]];
	const { title, describe } = model.game.words[language.value];
	const { table, seats, link } = model.state;
	const free = seats.filter(({ presence }) => presence === 'free').length;
	const asked = seats.filter(({ presence }) => presence === 'asked').map(occupantName);
	const full = asked.length > 0 ? messages.waitingOn(listed(asked, language.value)) : `${starting}…`;
	const waiting = free > 0 ? missing(free) : full;
	const state = link === 'connected' ? waiting : messages.reconnecting;
	const rules = [describe(model.options), table.turnTime && messages.turnTime(longClockText(table.turnTime))];
	return (
		<>
			<Bar title={title} tabNote={state} />
			<main class="page table-room" data-status="waiting">
				<div class="table-state">
					<p role="status">{state}</p>
					<p class="muted">{capital(rules.filter(Boolean).join(' · '))}</p>
				</div>
				<section class="fields">
					<h2>{messages.seats}</h2>
					<div class="card">
						<Seats table={model} />
					</div>
				</section>
				{free > 0 && (
					<section class="fields">
						<h2>{messages.invite}</h2>
						<div class="card">
							<Invitation table={table} help={messages.inviteHelp} />
						</div>
					</section>
				)}
				{asked.length > 0 && (
					<details class="card table-again">
						<summary>{messages.rematchLink}</summary>
						{/* Whoever left before the offer is known only at the table that made it. */}
						<Invitation table={{ ...table, id: offeredAt ?? table.id }} help={messages.rematchHelp} />
					</details>
				)}
			</main>
		</>
	);
}
