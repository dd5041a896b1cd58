// Who is at a table, and the maker's way to give a seat to a computer.
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Game } from '../../core/game.js';
import { capital } from '../../core/language.js';
import { LEVELS, type Level, PLAYER_NAMES } from '../../core/players.js';
import { explain } from '../../core/refusals.js';
import { printable } from '../../core/text.js';
import type { SeatState, TableState } from '../../host/server-messages.js';
import { Icon, type IconName } from '../icon.js';
import { Segments } from '../pages/fields.js';
import { language } from '../settings.js';
import type { Stay } from './stay.js';
import { words } from './words.js';

type Presence = 'here' | 'away' | 'free';

/** Whether a seat's holder is here, is away, or has yet to come. */
export function presenceOf({ taken, connected }: SeatState): Presence {
	if (!taken) return 'free';
	return connected ? 'here' : 'away';
}

/** Whether a table is a rematch that waits for its people to accept. Any other table begins once its seats are taken. */
export function awaitsAcceptance({ status, seats }: TableState): boolean {
	return status === 'waiting' && seats.every(({ taken }) => taken) && seats.some(({ connected }) => !connected);
}

/** The picture of a seat's holder. */
export function iconOf(seat: SeatState): IconName {
	if (seat.player !== 'human') return 'computer';
	return presenceOf(seat) === 'away' ? 'away' : 'person';
}

/** What a game calls a seat. */
export function seatLabel(game: Game, seat: number): string {
	return capital(game.words[language.value].seats[seat] ?? String(seat + 1));
}

/** What a seat's holder is called: a person by name or else by seat, and a computer by its level. */
export function holderName(game: Game, table: TableState, seat: number): string {
	const { player, name } = table.seats[seat];
	if (player !== 'human') return words[language.value].computer(PLAYER_NAMES[language.value][player]);
	return name ? printable(name) : seatLabel(game, seat);
}

/** The list of seats. */
export function Seats({ stay, game, table }: { stay: Stay; game: Game; table: TableState }): VNode {
	const messages = words[language.value];
	const [level, setLevel] = useState<Level>('normal');
	const refusal = stay.refusal.value;
	const canGive = (seat: SeatState): boolean => table.maker && table.status !== 'over' && presenceOf(seat) !== 'here';
	return (
		<div>
			<ul class="table-seats">
				{table.seats.map((state, seat) => {
					const [name, label] = [holderName(game, table, seat), seatLabel(game, seat)];
					const asked = awaitsAcceptance(table) && !state.connected;
					const other = asked ? messages.notAccepted : messages.presence[presenceOf(state)];
					const presence = table.yours.includes(seat) ? messages.you : other;
					return (
						<li key={seat} data-presence={asked ? 'asked' : presenceOf(state)}>
							<Icon name={asked ? 'person' : iconOf(state)} />
							<span>
								<bdi>{name}</bdi>{' '}
								<small>
									{[name !== label && label, state.player === 'human' && presence].filter(Boolean).join(' · ')}
								</small>
							</span>
							{canGive(state) && (
								<button
									type="button"
									class="button"
									aria-label={messages.giveLabel(name)}
									onClick={() => stay.giveSeat(seat, level)}
								>
									{messages.give}
								</button>
							)}
						</li>
					);
				})}
			</ul>
			{table.seats.some(canGive) && (
				<Segments
					label={messages.level}
					choices={LEVELS.map((each) => [each, PLAYER_NAMES[language.value][each]] as const)}
					value={level}
					onChange={(chosen) => setLevel(chosen)}
				/>
			)}
			<p class="field-fault" role="alert">
				{refusal && explain(refusal, language.value, game)}
			</p>
		</div>
	);
}
