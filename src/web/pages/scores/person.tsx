// One person's results at one game.

import type { VNode } from 'preact';
import { personText } from '../../../client/lists/describe.js';
import { listWords } from '../../../client/lists/words.js';
import { levelOf, type Person, ruleSets, type Showing, tallyOf, unaided } from '../../../client/scores.js';
import type { Game } from '../../../core/game.js';
import { capital, dateText, percent } from '../../../core/language.js';
import { LEVELS, PLAYER_NAMES } from '../../../core/players.js';
import { language } from '../../settings.js';
import { Meter, RecentChart } from './charts.js';
import { words } from './words.js';

interface PersonProps {
	readonly game: Game;
	readonly person: Person;
	readonly showings: readonly Showing[];
	/** The best scores of all, where several people compete for them. */
	readonly records: readonly (Showing | undefined)[];
}

/** The four figures at the top. */
function Figures({ showings }: Pick<PersonProps, 'showings'>): VNode {
	const messages = words[language.value];
	const { games, wins, streak, longestStreak } = tallyOf(showings);
	const figures = [
		[messages.winRate, percent(wins / games, language.value)],
		[messages.wins, messages.outOf(wins, games)],
		[messages.streak, streak],
		[messages.longest, longestStreak],
	];
	return (
		<dl class="scores-figures">
			{figures.map(([label, value]) => (
				<div key={label}>
					<dt>{label}</dt>
					<dd>{value}</dd>
				</div>
			))}
		</dl>
	);
}

/** The cell that gives the wins among some games. */
function Rate({ showings }: Pick<PersonProps, 'showings'>): VNode {
	const { games, wins } = tallyOf(showings);
	return (
		<td class="scores-rate">
			{words[language.value].outOf(wins, games)}
			<Meter share={wins / games} />
		</td>
	);
}

/** Wins and the best score under each rule set. */
function RuleSets({ game, showings, records }: Omit<PersonProps, 'person'>): VNode {
	const messages = words[language.value];
	const sets = ruleSets(game, showings, language.value);
	const scored = sets.some(({ best }) => best);
	return (
		<table class="scores-table">
			<thead>
				<tr>
					<th scope="col">{messages.rules}</th>
					{scored && <th scope="col">{messages.best}</th>}
					<th scope="col">{messages.wins}</th>
				</tr>
			</thead>
			<tbody>
				{sets.map(({ name, showings: own, best }) => (
					<tr key={name}>
						<th scope="row">{capital(name)}</th>
						{scored && !best && <td>–</td>}
						{best && (
							<td>
								<a href={`#/replay/${best.game.record}`} title={messages.replay}>
									{best.score} {game.words[language.value].score}
								</a>
								<small> {dateText(best.game.finished, language.value)}</small>
								{records.includes(best) && <mark>{listWords[language.value].bestOfAll}</mark>}
							</td>
						)}
						<Rate showings={own} />
					</tr>
				))}
			</tbody>
		</table>
	);
}

/** Wins against each level of the computer that was faced. */
function Levels({ showings }: Pick<PersonProps, 'showings'>): VNode | null {
	const messages = words[language.value];
	const levels = LEVELS.map((level) => ({ level, own: showings.filter(({ game }) => levelOf(game) === level) }));
	const faced = levels.filter(({ own }) => own.length > 0);
	if (faced.length === 0) return null;
	return (
		<table class="scores-table">
			<thead>
				<tr>
					<th scope="col">{messages.opponent}</th>
					<th scope="col">{messages.wins}</th>
				</tr>
			</thead>
			<tbody>
				{faced.map(({ level, own }) => (
					<tr key={level}>
						<th scope="row">{capital(PLAYER_NAMES[language.value][level])}</th>
						<Rate showings={own} />
					</tr>
				))}
			</tbody>
		</table>
	);
}

/** A person's card for their online games, which set no best score. */
export function OnlineCard({ game, person, showings }: Omit<PersonProps, 'records'>): VNode {
	return (
		<section class="card scores-card">
			<h2>
				{personText(game, person, language.value)} <span class="muted">· {listWords[language.value].online}</span>
			</h2>
			<Figures showings={showings} />
			<RecentChart game={game} showings={showings} />
		</section>
	);
}

/** A person's card. Practice counts for nothing on it. */
export function PersonCard({ game, person, showings, records }: PersonProps): VNode {
	const counted = unaided(showings);
	return (
		<section class="card scores-card">
			<h2>{personText(game, person, language.value)}</h2>
			{counted.length === 0 ? (
				<p class="muted">{listWords[language.value].onlyPractice}</p>
			) : (
				<>
					<Figures showings={counted} />
					<RecentChart game={game} showings={counted} />
					<RuleSets game={game} showings={counted} records={records} />
					<Levels showings={counted} />
				</>
			)}
		</section>
	);
}
