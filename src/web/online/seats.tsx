// Who is at a table, and the maker's way to give a seat to a computer.
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { TableModel } from '../../client/table/model.js';
import type { TableSeat } from '../../client/table/seats.js';
import { tableWords } from '../../client/table/words.js';
import { capital } from '../../core/language.js';
import { LEVELS, type Level, PLAYER_NAMES } from '../../core/players.js';
import { Icon, type IconName } from '../icon.js';
import { Segments } from '../pages/fields.js';
import { language } from '../settings.js';
import { words } from './words.js';

/** The picture of a seat's holder. */
export function iconOf({ player, presence }: TableSeat): IconName {
	if (player !== 'human') return 'computer';
	return presence === 'away' ? 'away' : 'person';
}

/** What a seat's holder is called: a person by name or else by seat, and a computer by its level. */
export function occupantName({ player, name, label }: TableSeat): string {
	return player === 'human' ? (name ?? capital(label)) : words[language.value].computer(PLAYER_NAMES[language.value][player]);
}

/** Whether a seat's person is here, in words. */
export function presenceText({ player, own, presence }: TableSeat): string | undefined {
	if (player !== 'human') return undefined;
	return own ? tableWords[language.value].you : words[language.value].presence[presence];
}

/** The list of seats. */
export function Seats({ table }: { table: TableModel }): VNode {
	const messages = words[language.value];
	const [level, setLevel] = useState<Level>('normal');
	const { seats, notice } = table.state;
	return (
		<div>
			<ul class="table-seats">
				{seats.map((held, seat) => {
					const [name, label] = [occupantName(held), capital(held.label)];
					return (
						<li key={seat} data-presence={held.presence}>
							<Icon name={iconOf(held)} />
							<span>
								<bdi>{name}</bdi>{' '}
								<small>{[name !== label && label, presenceText(held)].filter(Boolean).join(' · ')}</small>
							</span>
							{held.vacant && (
								<button
									type="button"
									class="button"
									aria-label={messages.giveLabel(name)}
									onClick={() => table.send({ type: 'give-seat', seat, level })}
								>
									{messages.give}
								</button>
							)}
						</li>
					);
				})}
			</ul>
			{seats.some(({ vacant }) => vacant) && (
				<Segments
					label={messages.level}
					choices={LEVELS.map((each) => [each, PLAYER_NAMES[language.value][each]] as const)}
					value={level}
					onChange={(chosen) => setLevel(chosen)}
				/>
			)}
			<p class="field-fault" role="alert">
				{notice}
			</p>
		</div>
	);
}
