// One person's results at one game.
import type { VNode } from 'preact';
import { bestText, personText } from '../../../client/lists/describe.js';
import { listWords } from '../../../client/lists/words.js';
import { byLevel, type Person, type PersonResult, ruleSets, unaided, winCountsOf } from '../../../client/scores.js';
import type { Game } from '../../../core/game.js';
import { capital, dateText, percent } from '../../../core/language.js';
import { PLAYER_NAMES } from '../../../core/players.js';
import { language } from '../../settings.js';
import { Meter, RecentChart } from './charts.js';
import { words } from './words.js';

interface PersonProps {
	readonly game: Game;
	readonly person: Person;
	readonly results: readonly PersonResult[];
	/** The best scores of all, where several people compete for them. */
	readonly records: readonly PersonResult[];
}

/** The four figures at the top. */
function Figures({ results }: Pick<PersonProps, 'results'>): VNode {
	const messages = words[language.value];
	const { games, wins, streak, longestStreak } = winCountsOf(results);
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
function Rate({ results }: Pick<PersonProps, 'results'>): VNode {
	const { games, wins } = winCountsOf(results);
	return (
		<td class="scores-rate">
			{words[language.value].outOf(wins, games)}
			<Meter share={wins / games} />
		</td>
	);
}

/** Wins and the best score under each rule set. */
function RuleSets({ game, results, records }: Omit<PersonProps, 'person'>): VNode {
	const messages = words[language.value];
	const sets = ruleSets(game, results, language.value).map((set) => ({ ...set, best: bestText(game, set, language.value) }));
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
				{sets.map(({ name, results: own, best }) => (
					<tr key={name}>
						<th scope="row">{capital(name)}</th>
						{scored && !best && <td>–</td>}
						{best && (
							<td>
								<a href={`#/replay/${best.result.game.record}`} title={messages.replay}>
									{best.text}
								</a>
								<small> {dateText(best.result.game.finished, language.value)}</small>
								{records.includes(best.result) && <mark>{listWords[language.value].bestOfAll}</mark>}
							</td>
						)}
						<Rate results={own} />
					</tr>
				))}
			</tbody>
		</table>
	);
}

/** Wins against each level of the computer that was faced. */
function Levels({ results }: Pick<PersonProps, 'results'>): VNode | null {
	const messages = words[language.value];
	const faced = byLevel(results);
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
				{faced.map(({ level, results: own }) => (
					<tr key={level}>
						<th scope="row">{capital(PLAYER_NAMES[language.value][level])}</th>
						<Rate results={own} />
					</tr>
				))}
			</tbody>
		</table>
	);
}

/** A person's card for their online games, which set no best score. */
export function OnlineCard({ game, person, results }: Omit<PersonProps, 'records'>): VNode {
	return (
		<section class="card scores-card">
			<h2>
				{personText(game, person, language.value)} <span class="muted">· {listWords[language.value].online}</span>
			</h2>
			<Figures results={results} />
			<RecentChart game={game} results={results} />
		</section>
	);
}

/** A person's card. Practice counts for nothing on it. */
export function PersonCard({ game, person, results, records }: PersonProps): VNode {
	const counted = unaided(results);
	return (
		<section class="card scores-card">
			<h2>{personText(game, person, language.value)}</h2>
			{counted.length === 0 ? (
				<p class="muted">{listWords[language.value].onlyPractice}</p>
			) : (
				<>
					<Figures results={counted} />
					<RecentChart game={game} results={counted} />
					<RuleSets game={game} results={counted} records={records} />
					<Levels results={counted} />
				</>
			)}
		</section>
	);
}
