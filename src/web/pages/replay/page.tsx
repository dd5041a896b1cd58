// The page that steps through a finished game on its own board, with the coach's marks.
import type { VNode } from 'preact';
import { useEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { Match } from '../../../core/match.js';
import { marksOf, reviewFor } from '../../../host/thinking.js';
import type { WebBoard } from '../../boards/board.js';
import { loadBoard } from '../../boards/index.js';
import { Bar, Loading, Trouble } from '../../page.js';
import { workerRunner } from '../../ports.js';
import { go, type Route, rename } from '../../router.js';
import { language } from '../../settings.js';
import { openRecord, storeMatch } from '../../storage/library.js';
import { useAsync } from '../../use-async.js';
import { words as frameWords } from '../../words.js';
import { backAddress } from '../with-game.js';
import { ReplayController } from './controller.js';
import { Controls } from './controls.js';
import { handleKey } from './keys.js';
import { words } from './words.js';
import './replay.css';

/** How long a position is shown before the address names it, since browsers limit how often an address may change. */
const SETTLE_MS = 200;

/** Keeps the move in the address, so that a reload or Back finds it. Gives the function that does so at once. */
function useMoveInAddress({ path, query }: Route, ply: number): () => void {
	const keep = (): void => {
		const kept = new URLSearchParams(query);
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
	const [controller] = useState(
		() => new ReplayController(whole, board, Number.parseInt(route.query.get('move') ?? '', 10) || 0),
	);
	const changes = controller.changes.value;
	/** The count of changes when a game could not be taken over, which is said until the next one. */
	const [refusedAt, setRefusedAt] = useState<number>();
	const notStored = refusedAt === changes;
	const { replay, playback, seat } = controller;
	const { game, setup } = whole;
	const messages = words[language.value];
	const audience = { language: language.value, players: setup.players, names: setup.names, seats: setup.seats };
	// A coach who cannot be loaded leaves the replay without remarks, and no worse.
	const marks = useAsync(() => marksOf(workerRunner, whole, language.value).catch(() => []), [language.value]);
	useEffect(() => {
		controller.marks.value = marks ?? [];
	}, [marks]);
	const review = useAsync(() => reviewFor(workerRunner, whole, seat, language.value).catch(() => undefined), [language.value]);
	const view = useMemo(() => replay.view(seat), [changes]);
	const shown = useRef(view);
	const events = useMemo(() => game.events(shown.current, view), [replay.ply, replay.match.toMove]);
	shown.current = view;
	const keepMove = useMoveInAddress(route, replay.ply);

	const takeOver = async (): Promise<void> => {
		const taken = replay.canTakeOver ? replay.takeOver() : undefined;
		if (!taken) return;
		controller.stop();
		keepMove();
		const id = await storeMatch(taken);
		if (id) go(`#/${game.id}/${id}`);
		else setRefusedAt(changes);
	};
	useEffect(() => {
		const onKey = (event: KeyboardEvent): void => handleKey(event, controller, takeOver);
		addEventListener('keydown', onKey);
		return () => removeEventListener('keydown', onKey);
	});
	useEffect(() => () => controller.stop(), []);

	const over = replay.match.toMove === null;
	const mark = marks?.[replay.ply - 1];
	const remark = over ? (review ?? mark) : mark;
	const news = replay.ply === 0 ? messages.begin : replay.news(audience, seat).join(' ');
	const told = over ? game.narrator.prompt(view, audience) : (remark?.text ?? news);
	return (
		<div class="play replay">
			<Bar title={game.words[language.value].title} subtitle={messages.title} back={backAddress(route) ?? '#/games'}>
				<span class="replay-count" aria-hidden="true">
					{replay.ply}/{replay.length}
				</span>
			</Bar>
			<main class="play-main" data-status={String(game.narrator.json(view, []).status)}>
				<div class="play-board">
					<board.Board
						{...audience}
						view={view}
						events={events}
						handOver={false}
						ply={replay.ply}
						active={false}
						seats={[seat]}
						seed={setup.seed}
						remark={remark}
						online={setup.online}
						replaying
						onMove={async () => false}
					/>
				</div>
				{/* While it plays, the sentences change faster than they could be spoken. */}
				<div class="play-status" data-tone={notStored ? 'notice' : over ? 'result' : remark && 'hint'}>
					<p role="status" aria-live={playback.playing ? 'off' : 'polite'}>
						<strong>{notStored ? messages.notStored : told} </strong>
						<span>{over && remark?.text}</span>
					</p>
				</div>
				<Controls controller={controller} onTakeOver={takeOver} />
			</main>
		</div>
	);
}

/** The page at `#/replay/ID`. */
export function ReplayPage({ route }: { route: Route }): VNode {
	const id = route.path[1] ?? '';
	const opened = useAsync(async () => {
		const whole = await openRecord(id);
		return { id, whole, board: whole && (await loadBoard(whole.game.id)) };
	}, [id]);
	if (opened?.id !== id) return <Loading />;
	if (opened.whole && opened.board) return <Viewer whole={opened.whole} board={opened.board} route={route} />;
	return (
		<Trouble {...frameWords[language.value].noGame}>
			<a class="button primary" href="#/games">
				{words[language.value].games}
			</a>
		</Trouble>
	);
}
