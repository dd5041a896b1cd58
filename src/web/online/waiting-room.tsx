// A table before its game: who has come, and the invitation.
import type { VNode } from 'preact';
import type { Game } from '../../core/game.js';
import { capital, listed } from '../../core/language.js';
import type { GameOptions } from '../../core/rules.js';
import type { TableState } from '../../host/server-messages.js';
import { Bar } from '../page.js';
import { language } from '../settings.js';
import { Invitation } from './invitation.js';
import { awaitsAcceptance, holderName, presenceOf, Seats } from './seats.js';
import { offeredAt, type Stay } from './stay.js';
import { clockText, words } from './words.js';

/** The waiting room. */
export function WaitingRoom({
	stay,
	game,
	options,
	table,
}: {
	stay: Stay;
	game: Game;
	options: GameOptions;
	table: TableState;
}): VNode {
	const messages = words[language.value];
	const { title, describe } = game.words[language.value];
	const free = table.seats.filter(({ taken }) => !taken).length;
	// A rematch has no free seat, and waits for its people to come back.
	const away = table.seats.flatMap((each, seat) => (presenceOf(each) === 'away' ? holderName(game, table, seat) : []));
	const full = away.length > 0 ? messages.waitingOn(listed(away, language.value)) : messages.starting;
	const waiting = free > 0 ? messages.waitingFor(free) : full;
	const state = stay.status.value.link === 'connected' ? waiting : messages.reconnecting;
	const rules = [describe(options), table.turnTime && messages.turnTime(clockText(table.turnTime))];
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
						<Seats stay={stay} game={game} table={table} />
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
				{awaitsAcceptance(table) && (
					<details class="card table-again">
						<summary>{messages.rematchLink}</summary>
						{/* Whoever left before the offer is known only at the table that made it. */}
						<Invitation table={{ ...table, id: offeredAt.get(table.id) ?? table.id }} help={messages.rematchHelp} />
					</details>
				)}
			</main>
		</>
	);
}
