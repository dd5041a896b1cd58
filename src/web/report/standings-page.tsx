// The report's first page: who won, the standings, and head to head.
import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { type LeaguePlayer, winsText } from '../../client/league.js';
import { rowName } from '../../core/grid.js';
import { capital } from '../../core/language.js';
import { Icon } from '../icon.js';
import { language } from '../settings.js';
import { league } from './data.js';
import { intervalText, Name, Rank, rateText, Warnings } from './parts.js';
import { words } from './words.js';

/** A rate of wins as a mark on its interval, on a scale from none to all. */
function RateBar({ player: { rate, interval, games } }: { player: LeaguePlayer }): VNode {
	const [low, high] = interval;
	return (
		<span class="report-bar" aria-hidden="true">
			{games > 0 && <span style={{ left: `${100 * low}%`, width: `${100 * (high - low)}%` }} />}
			{games > 0 && <b style={{ left: `${100 * rate}%` }} />}
		</span>
	);
}

/** A player's row. A line is drawn above one that opens a rank. */
function Row({ player, opensRank }: { player: LeaguePlayer; opensRank: boolean }): VNode {
	const { id, games, credit, forfeits, refusals, broken } = player;
	const faults = (count: number): VNode => <td class={count > 0 ? 'report-wide report-bad' : 'report-wide muted'}>{count}</td>;
	return (
		<tr data-opens-rank={opensRank}>
			<td>
				<Rank player={player} />
			</td>
			<th scope="row">
				<a class="report-link" href={`#/player/${id}`}>
					<Name name={player.name} builtIn={player.builtIn} />
				</a>
				{broken && <small class="report-reason report-bad">{broken}</small>}
				{!broken && forfeits > 0 && (
					<small class="report-reason report-narrow report-bad">{`${words[language.value].forfeits}: ${forfeits}`}</small>
				)}
			</th>
			<td class="report-rate">
				{rateText(player)}
				<small class="report-narrow">{intervalText(player)}</small>
			</td>
			<td class="report-wide">
				<span class="report-interval">
					<RateBar player={player} />
					<small>{intervalText(player)}</small>
				</span>
			</td>
			{league.value.credit && <td>{credit?.mean}</td>}
			<td class="report-wide muted">{games}</td>
			{faults(forfeits)}
			{faults(refusals)}
		</tr>
	);
}

/** Every player, best first. */
function Standings(): VNode {
	const { players, credit } = league.value;
	const messages = words[language.value];
	const wide = [messages.games, messages.forfeits, messages.refusals];
	return (
		<section class="card">
			<table class="report-standings" aria-label={messages.standings}>
				<thead>
					<tr>
						<th scope="col">
							<span class="unseen">{messages.rank}</span>
						</th>
						<th scope="col">{messages.player}</th>
						<th scope="col">{messages.wins}</th>
						<th scope="col" class="report-wide">
							{messages.interval}
						</th>
						{credit && <th scope="col">{capital(credit.head)}</th>}
						{wide.map((head) => (
							<th key={head} scope="col" class="report-wide">
								{head}
							</th>
						))}
					</tr>
				</thead>
				<tbody>
					{players.map((player, at) => (
						<Row key={player.id} player={player} opensRank={player.rank !== players[at - 1]?.rank} />
					))}
				</tbody>
			</table>
			<p class="report-note">{messages.rankNote}</p>
			{credit && <p class="report-note">{`${capital(credit.head)}: ${credit.note}`}</p>}
		</section>
	);
}

/** How one player did against another, shaded by how far that is from even. */
function Meeting({ player, rival }: { player: LeaguePlayer; rival: LeaguePlayer }): VNode {
	const [met, ahead] = [player.met[rival.id], player.ahead[rival.id]];
	if (met === 0) return <td />;
	const rate = ahead / met;
	const title = words[language.value].meetings(player.name, rival.name, winsText(ahead, language.value), met);
	return (
		<td title={title} data-shade={Math.round(4 * rate)}>
			{Math.round(100 * rate)}
		</td>
	);
}

/** Each player that could play, against each other. A column goes by the letter of its player's row. */
function HeadToHead(): VNode | null {
	const players = league.value.players.filter(({ broken }) => !broken);
	const messages = words[language.value];
	if (players.length < 2) return null;
	return (
		<section class="card">
			<h2>{messages.headToHead}</h2>
			<p class="report-note">{messages.headToHeadNote}</p>
			{/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, and the keys must be able to reach it */}
			<div class="report-scroll" tabIndex={0}>
				<table class="report-meetings">
					<thead>
						<tr>
							<td />
							{players.map(({ id, name }, at) => (
								<th key={id} scope="col" title={name}>
									{rowName(at)}
								</th>
							))}
						</tr>
					</thead>
					<tbody>
						{players.map((player, at) => (
							<tr key={player.id}>
								<th scope="row" title={player.name}>
									<b>{rowName(at)}</b> <bdi>{player.shortName}</bdi>
								</th>
								{players.map((rival) => (
									<Meeting key={rival.id} player={player} rival={rival} />
								))}
							</tr>
						))}
					</tbody>
				</table>
			</div>
		</section>
	);
}

/** The page at `#/`. */
export function StandingsPage(): VNode {
	const { title, rules, seed, played, games, verdict, warnings } = league.value;
	const messages = words[language.value];
	useEffect(() => {
		document.title = `${title} · ${messages.standings} · Recreio`;
	}, []);
	return (
		<main class="page report">
			<header class="report-head">
				<h1>{title}</h1>
				<p class="muted">{[capital(rules), messages.played(played, games), messages.seed(seed)].join(' · ')}</p>
				{verdict && <p class="report-verdict">{verdict}</p>}
				<Warnings texts={[...(played < games ? [messages.unfinished] : []), ...warnings]} />
				<div class="row">
					<a class="button" href="standings.csv" download>
						<Icon name="download" />
						{messages.csv}
					</a>
					<a class="button" href="#/projector">
						<Icon name="play" />
						{messages.projector}
					</a>
				</div>
			</header>
			<Standings />
			<HeadToHead />
		</main>
	);
}
