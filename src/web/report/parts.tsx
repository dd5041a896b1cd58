// The small parts that the report's pages share.
import type { VNode } from 'preact';
import type { LeaguePlayer } from '../../client/league.js';
import { percent } from '../../core/language.js';
import { Icon } from '../icon.js';
import { language } from '../settings.js';
import { nameOf } from './data.js';
import { words } from './words.js';

/** A player's interval in figures. */
export function intervalText({ interval }: LeaguePlayer): string {
	return `${interval.map((rate) => Math.round(100 * rate)).join('–')}%`;
}

/** A player's rate of wins, once it has played. */
export function rateText({ rate, games }: LeaguePlayer): string {
	return games > 0 ? percent(rate, language.value) : '–';
}

/** A rank, with its sign where it is shared. */
export function Rank({ player: { rank, sharesRank } }: { player: LeaguePlayer }): VNode {
	return (
		<span class="report-rank">
			{rank}
			{sharesRank && <abbr title={words[language.value].shared}>=</abbr>}
		</span>
	);
}

/** A player's name, with a mark if it is the computer. */
export function Name({ name, builtIn }: Pick<LeaguePlayer, 'name' | 'builtIn'>): VNode {
	return (
		<>
			<bdi>{name}</bdi>
			{builtIn && (
				<span class="report-computer" role="img" aria-label={words[language.value].computer}>
					<Icon name="computer" />
				</span>
			)}
		</>
	);
}

/** A link to a player's page, by its short name. */
export function PlayerLink({ id }: { id: number }): VNode {
	return (
		<a href={`#/player/${id}`} title={nameOf(id)}>
			<bdi>{nameOf(id, 'shortName')}</bdi>
		</a>
	);
}

/** Some warnings in one box, if there are any. */
export function Warnings({ texts }: { texts: readonly string[] }): VNode | null {
	if (texts.length === 0) return null;
	return (
		<div class="report-warnings">
			<Icon name="warning" />
			<ul>
				{texts.map((text) => (
					<li key={text}>{text}</li>
				))}
			</ul>
		</div>
	);
}
