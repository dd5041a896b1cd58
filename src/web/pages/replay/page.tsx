// The page that steps through a finished game on its own board, with the coach's marks.
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { sourceText } from '../../../client/lists/describe.js';
import { ReplayModel } from '../../../client/replay/model.js';
import { clientWords } from '../../../client/words.js';
import { capital } from '../../../core/language.js';
import type { Match } from '../../../core/match.js';
import { explain } from '../../../core/refusals.js';
import type { GameView } from '../../../core/rules.js';
import type { WebBoard } from '../../boards/board.js';
import { loadBoard } from '../../boards/index.js';
import { Bar, Loading, Trouble } from '../../page.js';
import { ReviewDialog } from '../../play/review.js';
import { go, type Route, rename } from '../../router.js';
import { language } from '../../settings.js';
import { inspectRecord, storeMatch } from '../../storage/library.js';
import { useAsync } from '../../use-async.js';
import { useClientPorts, useModel } from '../../use-client.js';
import { useWindowEvent } from '../../use-event.js';
import { webWords } from '../../words.js';
import { Controls } from './controls.js';
import { handleKey } from './keys.js';
import { paceOf, Stage } from './stage.js';
import { words } from './words.js';

/** How long a position is shown before the address names it, since browsers limit how often an address may change. */
const SETTLE_MS = 200;

/** Keeps the move in the address, so that a reload or Back finds it. Gives the function that does so at once. */
function useMoveInAddress({ path, query }: Route, ply: number): () => void {
	const keep = (): void => {
		const kept = new URLSearchParams(query);
		kept.delete('note');
		kept.set('move', String(ply));
		const page = `#/${path.join('/')}`;
		if (location.hash.startsWith(page) && (ply > 0 || location.hash.includes('move='))) rename(`${page}?${kept}`);
	};
	useEffect(() => {
		const timer = setTimeout(keep, SETTLE_MS);
		return () => clearTimeout(timer);
	}, [ply]);
	return keep;
}

/** A record, once it and its board have loaded. */
function Viewer({ whole, board, route }: { whole: Match; board: WebBoard; route: Route }): VNode {
	const ports = useClientPorts();
	const first = Number.parseInt(route.query.get('move') ?? '', 10) || 0;
	const replay = useModel(() => new ReplayModel(whole, ports, paceOf(board), first));
	const { ply, length, view, review } = replay.state;
	/** The view at which a game could not be taken over, which is said until the next one. */
	const [refusedAt, setRefusedAt] = useState<GameView>();
	const { game, setup } = whole;
	const messages = words[language.value];
	const keepMove = useMoveInAddress(route, ply);

	const takeOver = async (): Promise<void> => {
		const taken = replay.takeOver();
		if (!taken) return;
		keepMove();
		const id = await storeMatch(taken);
		if (id) go(`#/${game.id}/${id}`);
		else setRefusedAt(view);
	};
	const [reviewing, setReviewing] = useState(false);
	const openReview = (): void => {
		replay.send({ type: 'stop' });
		setReviewing(game.tools.review === true);
	};
	const openNote = (note: number): void => {
		setReviewing(false);
		replay.send({ type: 'note', note });
	};
	useWindowEvent('keydown', (event) => reviewing || handleKey(event, replay, { c: takeOver, a: openReview }));
	useEffect(() => void (route.query.has('note') && openNote(Number(route.query.get('note')))), []);

	return (
		<div class="play replay">
			<Bar
				title={game.words[language.value].title}
				subtitle={setup.source ? sourceText(setup.source, language.value) : messages.title}
				back="#/games"
			>
				{game.tools.review && review && (
					<button type="button" class="button quiet replay-review" onClick={openReview}>
						{capital(clientWords[language.value].actions.review)}
					</button>
				)}
				<span class="replay-count" aria-hidden="true">
					{ply}/{length}
				</span>
			</Bar>
			<main class="play-main" data-status={String(game.narrator.json(view, []).status)}>
				<Stage replay={replay} board={board} notice={refusedAt === view ? messages.notStored : undefined}>
					<Controls replay={replay} onTakeOver={takeOver} />
				</Stage>
			</main>
			{reviewing && review && <ReviewDialog review={review} onNote={openNote} onClose={() => setReviewing(false)} />}
		</div>
	);
}

/** The page at `#/replay/ID`. */
export function ReplayPage({ route }: { route: Route }): VNode {
	const id = route.path[1] ?? '';
	const opened = useAsync(async () => {
		const found = await inspectRecord(id);
		return { id, found: found.match ? { ...found, board: await loadBoard(found.match.game.id) } : found };
	}, [id]);
	if (opened?.id !== id) return <Loading />;
	const { found } = opened;
	if (found.match) return <Viewer whole={found.match} board={found.board} route={route} />;
	const { noGame, myGames } = webWords[language.value];
	const { refusal, game } = found;
	const why =
		refusal.code === 'save-gone'
			? noGame
			: { title: words[language.value].noReplay, message: explain(refusal, language.value, game) };
	const [href, label] =
		refusal.code === 'unfinished' ? [`#/${game?.id}/${id}`, clientWords[language.value].resume] : ['#/games', myGames];
	return (
		<Trouble {...why}>
			<a class="button primary" href={href}>
				{label}
			</a>
		</Trouble>
	);
}
