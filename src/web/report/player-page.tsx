// A player's page: how it did, what went wrong, and its games.
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { type LeaguePlayer, type LeagueResult, type PlayerDetails, type Problem, winsText } from '../../client/league.js';
import { decimal, listed } from '../../core/language.js';
import { Icon } from '../icon.js';
import { Bar } from '../page.js';
import { language } from '../settings.js';
import { useAsync } from '../use-async.js';
import { league, loadDetails, loadResults, nameOf } from './data.js';
import { intervalText, PlayerLink, rateText, Warnings } from './parts.js';
import { words } from './words.js';

/** So many games are listed at first, and so many more at each press. */
const LISTED = 30;

const FILTERS = ['all', 'lost', 'won'] as const;

/** Where it came, and its figures. */
function Answer({ player, alike }: { player: LeaguePlayer; alike: readonly number[] }): VNode {
	const { players, credit } = league.value;
	const messages = words[language.value];
	const sharers = players.filter(({ rank }) => rank === player.rank).length - 1;
	if (player.broken) return <p class="report-verdict">{messages.cannotPlay}</p>;
	const walkovers = player.walkovers > 0 ? messages.walkovers(player.walkovers) : '';
	const figures = [
		[messages.wins, rateText(player), messages.record(winsText(player.wins, language.value), player.games) + walkovers],
		[messages.interval, intervalText(player)],
		...(credit && player.credit ? [[credit.title, player.credit.mean, `± ${player.credit.reach}`]] : []),
		...(player.builtIn
			? []
			: [
					[messages.forfeits, String(player.forfeits)],
					[messages.refusals, String(player.refusals)],
				]),
	];
	return (
		<section class="report-head">
			<p class="report-verdict">{messages.place(player.rank, players.length, sharers)}</p>
			<dl class="report-figures">
				{figures.map(([label, value, note]) => (
					<div key={label} class="card">
						<dt>{label}</dt>
						<dd>
							{value} <small>{note}</small>
						</dd>
					</div>
				))}
			</dl>
			{alike.length > 0 && (
				<p class="report-note">
					{messages.alike} {alike.map((id, at) => [at > 0 && ', ', <PlayerLink key={id} id={id} />])}
				</p>
			)}
		</section>
	);
}

/** Some long text, folded under its title. */
function Folded({ title, text }: { title: string; text: string }): VNode {
	return (
		<details>
			<summary>{title}</summary>
			{/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, and the keys must be able to reach it */}
			<pre tabIndex={0}>{text}</pre>
		</details>
	);
}

/** One thing that went wrong: what, why, and the game that shows it. */
function ProblemCard({ id, problem }: { id: number; problem: Problem }): VNode {
	const { kind, text, advice, games, excerpt, log, state } = problem;
	const messages = words[language.value];
	return (
		<article class="card report-problem">
			<h3>{text}</h3>
			{excerpt.length > 0 && <pre class="report-excerpt">{excerpt.join('\n')}</pre>}
			{advice?.split('\n').map((line) => (
				<p key={line}>{line}</p>
			))}
			{log && log !== excerpt.join('\n') && <Folded title={messages.wholeLog} text={log} />}
			{state && <Folded title={messages.stateSent} text={state} />}
			<div class="row">
				{games.map((number) => (
					<a key={number} class="button" href={`#/replay/${number}${kind === 'forfeit' ? `?forfeit=${id}` : ''}`}>
						<Icon name="replay" />
						{messages.watchGame(number)}
					</a>
				))}
			</div>
		</article>
	);
}

/** One of a player's games, as a link to it. */
function GameLink({ id, result: [number, players, winners, forfeited, credits] }: { id: number; result: LeagueResult }): VNode {
	const messages = words[language.value];
	const seat = players.indexOf(id);
	const rivals = players
		.filter((other) => other !== id)
		.map((other) => nameOf(other, players.length > 2 ? 'shortName' : 'name'));
	const victory = rivals.length > 0 && forfeited.length === rivals.length ? 'walkover' : 'won';
	const outcome = forfeited.includes(seat) ? 'forfeit' : winners.includes(seat) ? victory : 'lost';
	return (
		<li>
			<a href={`#/replay/${number}`}>
				<span class="muted">{messages.game(number)}</span>
				<b data-outcome={outcome}>{messages.outcomes[outcome]}</b>
				<bdi>{rivals.length > 0 && messages.against(listed(rivals, language.value))}</bdi>
				<span class="muted">{credits[seat] && `${league.value.credit?.head}: ${credits[seat]}`}</span>
			</a>
		</li>
	);
}

/** A player's games: all, those lost, or those won. What is shown is kept with the page, for coming back from a game. */
function Games({ id, results }: { id: number; results: readonly LeagueResult[] }): VNode {
	const messages = words[language.value];
	const [shown, setShown] = useState<{ filter: (typeof FILTERS)[number]; count: number }>(
		history.state?.shown ?? { filter: 'all', count: LISTED },
	);
	const show = (next: typeof shown): void => {
		history.replaceState({ ...history.state, shown: next }, '');
		setShown(next);
	};
	const isWon = ([, players, winners]: LeagueResult): boolean => winners.includes(players.indexOf(id));
	const chosen = results.filter((result) => shown.filter === 'all' || isWon(result) === (shown.filter === 'won'));
	const more = Math.min(LISTED, chosen.length - shown.count);
	return (
		<section class="card report-games">
			<div class="row">
				<h2>{messages.itsGames}</h2>
				{FILTERS.map((filter) => (
					<button
						key={filter}
						type="button"
						class="button"
						aria-pressed={filter === shown.filter}
						onClick={() => show({ filter, count: LISTED })}
					>
						{messages.filters[filter]}
					</button>
				))}
			</div>
			<ul>
				{chosen.slice(0, shown.count).map((result) => (
					<GameLink key={result[0]} id={id} result={result} />
				))}
			</ul>
			{chosen.length === 0 && <p class="muted">{messages.none}</p>}
			{more > 0 && (
				<button type="button" class="button" onClick={() => show({ ...shown, count: shown.count + LISTED })}>
					{messages.more(more)}
				</button>
			)}
		</section>
	);
}

/** How the program was built and run, and a log of its own. */
function Program({ details: { submission, build, run, msPerMove, log } }: { details: PlayerDetails }): VNode | null {
	const messages = words[language.value];
	const time = msPerMove !== undefined && `${decimal(msPerMove, 1, language.value)} ms`;
	const facts = Object.entries({ folder: submission, build, run, moveTime: time }).filter(([, value]) => value);
	if (facts.length === 0) return null;
	return (
		<section class="card report-program">
			<h2>{messages.program}</h2>
			<dl>
				{facts.map(([key, value]) => (
					<div key={key}>
						<dt>{messages[key as 'folder' | 'build' | 'run' | 'moveTime']}</dt>
						<dd>{value}</dd>
					</div>
				))}
			</dl>
			{log && <Folded title={messages.logOf(log.game)} text={log.text} />}
		</section>
	);
}

/** The page at `#/player/ID`. */
export function PlayerPage({ player }: { player: LeaguePlayer }): VNode {
	const { id, name } = player;
	const messages = words[language.value];
	const loaded = useAsync(() => Promise.all([loadDetails(id), loadResults(id)]), [id]);
	const [details, results] = loaded ?? [];
	return (
		<>
			<Bar title={name} subtitle={league.value.title} />
			<main class="page report report-player" aria-busy={!loaded}>
				<Answer player={player} alike={details?.alike ?? []} />
				{loaded && !details && <Warnings texts={[messages.missing]} />}
				{details && details.problems.length > 0 && (
					<section class="report-head">
						<h2>{messages.problems}</h2>
						{details.problems.map((problem) => (
							<ProblemCard key={problem} id={id} problem={problem} />
						))}
					</section>
				)}
				{details && <Program details={details} />}
				{results && <Games id={id} results={results} />}
			</main>
		</>
	);
}
