// The projector's page: the standings as they move, beside one of the latest games. It needs no hand, and reads from afar.
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { LeagueGame } from '../../client/league.js';
import { ReplayModel } from '../../client/replay/model.js';
import { IconLink } from '../icon-button.js';
import { Stage } from '../pages/replay/stage.js';
import { language } from '../settings.js';
import { useAsync } from '../use-async.js';
import { useModel } from '../use-client.js';
import { league, nameOf, unreached } from './data.js';
import { Name, Rank, rateText, Warnings } from './parts.js';
import { type OpenGame, openGame, replayPorts } from './replaying.js';
import { words } from './words.js';
import './projector.css';

/** The most rows on the screen at once, and the fewest that their height is reckoned for. A longer list turns its pages. */
const MOST_ROWS = 14;
const FEWEST_ROWS = 10;
const PAGE_MS = 7000;

/** A game is shown in about so many milliseconds, with so many for a move at most; and its end stays for so many. */
const GAME_MS = 25_000;
const SLOWEST_MOVE_MS = 700;
const END_MS = 4000;

/** The standings, a page at a time. A row keeps its place in the page's source, so that it can glide to a new rank. */
function Ladder(): VNode {
	const { players, credit, played, games } = league.value;
	const messages = words[language.value];
	const pages = Math.ceil(players.length / MOST_ROWS);
	const rows = Math.ceil(players.length / pages);
	const [turns, setTurns] = useState(0);
	useEffect(() => {
		// The end of the league is greeted with its first page.
		setTurns(0);
		const timer = setInterval(() => setTurns((before) => before + 1), PAGE_MS);
		return () => clearInterval(timer);
	}, [played === games]);
	// The first page stays for two turns.
	const first = Math.max(0, (turns % (pages + 1)) - 1) * rows;
	const placed = players.map((player, at) => ({ player, row: at - first })).sort((a, b) => a.player.id - b.player.id);
	return (
		<section class="projector-ladder" aria-label={messages.standings}>
			<p class="projector-heads muted">
				<span>{pages > 1 && messages.rows(first + 1, Math.min(first + rows, players.length), players.length)}</span>
				<span>{credit?.head}</span>
				<span>{messages.wins.toLowerCase()}</span>
			</p>
			<ol style={{ '--rows': Math.max(rows, FEWEST_ROWS) }}>
				{placed.map(({ player, row }) => (
					<li
						key={player.id}
						style={{ '--row': row, '--rate': player.rate }}
						data-shown={row >= 0 && row < rows}
						data-broken={Boolean(player.broken)}
					>
						<Rank player={player} />
						<span class="projector-name">
							<Name name={player.shortName} builtIn={player.builtIn} />
						</span>
						<span class="muted">{player.broken ? messages.out : player.credit?.mean}</span>
						<b>{rateText(player)}</b>
					</li>
				))}
			</ol>
		</section>
	);
}

/** A game that plays through by itself, and says when it has been seen. */
function Show({ game: { number, players, whole, board }, onSeen }: { game: OpenGame; onSeen(): void }): VNode {
	const pace = Math.min(SLOWEST_MOVE_MS, GAME_MS / whole.entries.length);
	const replay = useModel(() => new ReplayModel(whole, replayPorts(false), () => pace));
	const ended = replay.state.result !== undefined;
	useEffect(() => replay.send({ type: 'toggle' }), []);
	useEffect(() => {
		const timer = ended ? setTimeout(onSeen, END_MS) : undefined;
		return () => clearTimeout(timer);
	}, [ended]);
	return (
		<>
			<h2>
				{words[language.value].game(number)}
				{players.length === 1 && <bdi> · {nameOf(players[0])}</bdi>}
			</h2>
			<div class="play-main">
				<Stage replay={replay} board={board} />
			</div>
		</>
	);
}

/** The game to show after so many: the latest while the league goes on, and then each of the last few in turn. */
function gameAfter(seen: number): LeagueGame | undefined {
	const { recent, played, games, live } = league.peek();
	return live && played < games && !unreached.peek() ? recent.at(-1) : recent[seen % recent.length];
}

/** One game after another. */
function Games(): VNode {
	const [seen, setSeen] = useState(0);
	const hasGames = league.value.recent.length > 0;
	const opened = useAsync(async () => ({ seen, game: await openGame(gameAfter(seen)) }), [seen, hasGames]);
	return (
		<section class="projector-game">
			{opened?.game ? (
				<Show key={opened.seen} game={opened.game} onSeen={() => setSeen(seen + 1)} />
			) : (
				<p class="empty muted">{words[language.value].waiting}</p>
			)}
		</section>
	);
}

/** The page at `#/projector`, and the only one under `--watch`. */
export function ProjectorPage(): VNode {
	const { title, played, games, live, verdict, luck } = league.value;
	const messages = words[language.value];
	const over = played === games;
	const note = over ? messages.final : (!live || unreached.value) && messages.stopped;
	useEffect(() => {
		document.title = `${title} · Recreio`;
		// Every size is in rem, so the whole page, boards and all, follows the size of the screen.
		document.documentElement.classList.add('projecting');
		return () => document.documentElement.classList.remove('projecting');
	}, []);
	return (
		<main class="projector">
			<header>
				{!live && <IconLink icon="back" label={messages.standings} href="#/" back />}
				<h1>{title}</h1>
				<p>{[messages.played(played, games), note].filter(Boolean).join(' · ')}</p>
				{!over && <progress max={games} value={played} aria-label={messages.games} />}
			</header>
			<Ladder />
			<Games />
			<footer>
				{over && verdict && <p class="report-verdict">{verdict}</p>}
				{luck && <Warnings texts={[luck]} />}
			</footer>
		</main>
	);
}
