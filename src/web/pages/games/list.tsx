// A list of stored games, a page at a time.
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { describeGame } from '../../../client/lists/describe.js';
import type { ListedGame } from '../../../client/lists/model.js';
import { resultsIn } from '../../../client/scores.js';
import { clientWords } from '../../../client/words.js';
import type { Game } from '../../../core/game.js';
import { capital } from '../../../core/language.js';
import { Icon, type IconName } from '../../icon.js';
import { IconButton } from '../../icon-button.js';
import { language } from '../../settings.js';
import { addressOf } from './store.js';
import { words } from './words.js';

/** How many more games each press of "Show more" brings. */
const STEP = 50;

const ICONS: Readonly<Record<'save' | 'table' | 'won' | 'lost' | 'damaged', IconName>> = {
	save: 'play',
	table: 'people',
	won: 'scores',
	lost: 'replay',
	damaged: 'warning',
};

/** What a line says of a game: its title, how it stands, and a line of details each. */
export function lineOf(games: readonly Game[], item: ListedGame): { title: string; state?: string; details: string[] } {
	const messages = words[language.value];
	if (item.kind === 'damaged') return { title: messages.damagedGame, details: [item.id] };
	const { title, progress, achievement, players, rules, date } = describeGame(games, item, language.value);
	const state = [progress, achievement].filter(Boolean).join(' · ');
	if (item.kind === 'table') return { title, state, details: players ? [messages.tableWith(players), date] : [date] };
	const practice = item.kind === 'record' && item.practice ? ` · ${clientWords[language.value].practice}` : '';
	return { title, state, details: [`${capital(players)} · ${rules}`, date + practice] };
}

/** The games that there are, and what can be done with a stored one. */
export interface ListActions {
	readonly games: readonly Game[];
	open(item: ListedGame, address: string): void;
	download(item: ListedGame): void;
	remove(items: readonly ListedGame[]): void;
}

/** One game: a link that opens it, and buttons to export and delete it. A table's game is on its server, so it has no file yet. */
function Line({ item, actions }: { item: ListedGame; actions: ListActions }): VNode {
	const messages = words[language.value];
	const common = clientWords[language.value];
	const { title, state, details } = lineOf(actions.games, item);
	const address = item.kind === 'damaged' ? undefined : addressOf(item);
	const look = item.kind !== 'record' ? item.kind : resultsIn(item).some(({ won }) => won) ? 'won' : 'lost';
	const which = `${title}, ${details.at(-1)}`;
	const open = (event: MouseEvent): void => {
		// A click that asks for another tab is the browser's own.
		if (!address || event.ctrlKey || event.metaKey || event.shiftKey) return;
		event.preventDefault();
		actions.open(item, address);
	};
	return (
		<li class="games-line">
			<a class="games-open" href={address} onClick={open}>
				<span class={`games-badge ${look}`}>
					<Icon name={ICONS[look]} />
				</span>
				<span class="games-text">
					{address && (
						<span class="unseen">{item.kind === 'record' ? capital(common.actions.replay) : common.resume}: </span>
					)}
					<span>
						<b>{title}</b> <span class={`games-state ${look}`}>{state}</span>
					</span>
					{details.map((detail) => (
						<small key={detail}> {detail}</small>
					))}
				</span>
			</a>
			{item.kind !== 'table' && (
				<IconButton icon="download" label={`${messages.export}: ${which}`} onPress={() => actions.download(item)} />
			)}
			<IconButton icon="trash" label={`${messages.delete}: ${which}`} onPress={() => actions.remove([item])} />
		</li>
	);
}

/** Some games, of which the `first` few show until more are asked for. */
export function List({ items, actions, first }: { items: readonly ListedGame[]; actions: ListActions; first: number }): VNode {
	const [shown, setShown] = useState(first);
	const showMore = ({ currentTarget }: { currentTarget: HTMLElement }): void => {
		const list = currentTarget.previousElementSibling;
		setShown(shown + STEP);
		// The keyboard goes on from the first new game.
		requestAnimationFrame(() => list?.children[shown]?.querySelector<HTMLElement>('[href], button')?.focus());
	};
	return (
		<>
			<ul class="card games-list">
				{items.slice(0, shown).map((item) => (
					<Line key={item.id} item={item} actions={actions} />
				))}
			</ul>
			{items.length > shown && (
				<button type="button" class="button games-more" onClick={showMore}>
					{words[language.value].more(items.length - shown)}
				</button>
			)}
		</>
	);
}
