// A game of the league, on its own board.
import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { ReplayModel } from '../../client/replay/model.js';
import { Bar, Loading, Trouble } from '../page.js';
import { Controls } from '../pages/replay/controls.js';
import { handleKey } from '../pages/replay/keys.js';
import { paceOf, Stage } from '../pages/replay/stage.js';
import { language } from '../settings.js';
import { useAsync } from '../use-async.js';
import { useModel } from '../use-client.js';
import { useWindowEvent } from '../use-event.js';
import { league, loadLeagueGame } from './data.js';
import { PlayerLink } from './parts.js';
import { type OpenGame, openGame, replayPorts } from './replaying.js';
import { words } from './words.js';

/** A game that has loaded. It plays by itself, unless it opens at a player's forfeit. */
function Viewer({ game: { number, players, whole, board }, forfeitOf }: { game: OpenGame; forfeitOf: number }): VNode {
	const forfeit = whole.entries.findIndex((entry, ply) => entry.forfeit && players[whole.movers[ply]] === forfeitOf);
	const replay = useModel(() => new ReplayModel(whole, replayPorts(true), paceOf(board), forfeit + 1));
	const { ply, length } = replay.state;
	const messages = words[language.value];
	const working = league.value.players.some(({ id, broken }) => players.includes(id) && !broken);
	useWindowEvent('keydown', (event) => handleKey(event, replay));
	useEffect(() => void (forfeit < 0 && replay.send({ type: 'toggle' })), []);
	return (
		<div class="play replay">
			<Bar title={messages.game(number)} subtitle={league.value.title}>
				<span class="replay-count" aria-hidden="true">
					{ply}/{length}
				</span>
			</Bar>
			<nav class="report-seats" aria-label={messages.player}>
				{players.map((id) => (
					<PlayerLink key={id} id={id} />
				))}
			</nav>
			<main class="play-main">
				<Stage replay={replay} board={board} notice={working || players.length < 2 ? undefined : messages.allBroken}>
					<Controls replay={replay} />
				</Stage>
			</main>
		</div>
	);
}

/** The page at `#/replay/NUMBER`. `forfeitOf` is the id of a player at whose forfeit it opens. */
export function GamePage({ number, forfeitOf }: { number: number; forfeitOf: number }): VNode {
	const messages = words[language.value];
	const opened = useAsync(async () => ({ game: await openGame(await loadLeagueGame(number)) }), [number]);
	if (!opened) return <Loading />;
	return opened.game ? (
		<Viewer game={opened.game} forfeitOf={forfeitOf} />
	) : (
		<Trouble title={messages.game(number)} message={messages.missing} />
	);
}
