// A game in play: its bar, its board, the status line and the tools.
import './play.css';
import { useComputed } from '@preact/signals';
import type { VNode } from 'preact';
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { explain } from '../../core/refusals.js';
import { Icon } from '../icon.js';
import { Bar, Trouble } from '../page.js';
import { go, rename } from '../router.js';
import { language } from '../settings.js';
import { words } from '../words.js';
import { type Actions, actionsOf, playAgain } from './actions.js';
import { ActionButton, Dialog, useActionKeys } from './controls.js';
import type { Session } from './session.js';
import { Status } from './status.js';

/** What an online table adds to the screen, and the actions that it has in place of the usual ones. */
interface TableParts {
	readonly strip: VNode;
	readonly tabNote?: string;
	actions(confirmResign: () => void): Actions;
}

/** Pauses a running clock whenever the tab is hidden. The field stays out of sight until the player goes on. Nobody holds an online game. */
function usePauseWhenHidden(session: Session): void {
	useEffect(() => {
		const onChange = (): void => {
			const { ply, turn, seats } = session.update.peek();
			if (document.hidden && !seats && session.seating.game.rules.tick && ply > 0 && turn !== 'over')
				session.paused.value = true;
		};
		document.addEventListener('visibilitychange', onChange);
		return () => document.removeEventListener('visibilitychange', onChange);
	}, [session]);
}

/** The board, or in a pause the cover over it. The board keeps its state underneath, unseen and out of reach. */
function BoardBox({ session }: { session: Session }): VNode {
	const { seating, board, paused, boardNotice, boardPrompt } = session;
	const { view, ply, turn, players, names, seat, seats } = session.update.value;
	const shared = board.drawsHandOver === true && seating.seats.length > 1 && players[seat] === 'human';
	const handOver = shared && turn !== 'over' && session.holder.value !== seat;
	useLayoutEffect(() => {
		if (shared) boardNotice.value = handOver;
	}, [handOver]);
	const { odds, remark } = session.commentary.value;
	const box = useRef<HTMLDivElement>(null);
	const callbacks = useMemo(
		() => ({
			onMove: session.play,
			onRestart: seats ? undefined : (): void => playAgain(session),
			onTakeDevice(): void {
				session.holder.value = session.update.peek().seat;
			},
			onNotice(showing: boolean): void {
				boardNotice.value = showing;
			},
			onPrompt(prompt: string | undefined): void {
				boardPrompt.value = prompt;
			},
		}),
		[session],
	);
	// The keys work as soon as the board shows, with no Tab first.
	useLayoutEffect(() => {
		const target = box.current?.querySelector<HTMLElement>(paused.value ? '.play-cover button' : '[role="grid"][tabindex="0"]');
		target?.focus({ preventScroll: true, focusVisible: false } as FocusOptions);
	}, [paused.value]);
	const goOn = (): void => {
		paused.value = false;
	};
	return (
		<div class="play-board" ref={box} data-covered={paused.value}>
			<board.Board
				{...{ view, ply, players, names, remark, handOver, ...callbacks }}
				events={session.events}
				language={language.value}
				active={turn === 'yours' && !paused.value}
				seats={seating.seats}
				online={seats !== undefined}
				seed={seating.seed}
				odds={session.oddsWanted.value ? odds : undefined}
				oddsOn={session.oddsWanted.value}
			/>
			{paused.value && (
				<div class="play-cover">
					<button type="button" class="button primary" onClick={goOn}>
						<Icon name="play" /> {words[language.value].play.goOn}
					</button>
				</div>
			)}
		</div>
	);
}

/** The page of a game that cannot go on here. */
function Stopped({ session, title }: { session: Session; title: string }): VNode {
	const messages = words[language.value].play;
	const { game } = session.seating;
	const { stopped = { code: 'game-left' } } = session.update.value;
	if (stopped.code !== 'taken-over') return <Trouble title={title} message={explain(stopped, language.value, game)} />;
	if (stopped.deleted) return <Trouble title={title} message={messages.deletedElsewhere} />;
	return (
		<Trouble title={title} message={messages.elsewhere}>
			<button type="button" class="button primary" onClick={() => go(location.hash, true)}>
				{messages.takeBack}
			</button>
		</Trouble>
	);
}

/** The whole screen. */
export function PlayScreen({ session, table }: { session: Session; table?: TableParts }): VNode {
	const { seating } = session;
	const { game } = seating;
	const messages = words[language.value].play;
	const { title, describe, resigning } = game.words[language.value];
	const { view, practice, stopped } = session.update.value;
	const [dialog, setDialog] = useState<'menu' | 'resign'>();
	const confirmResign = (): void => setDialog('resign');
	const { tools, menu } = table ? table.actions(confirmResign) : actionsOf(session, confirmResign);
	const id = table ? undefined : seating.id();
	// As a signal it goes straight to its attribute, so that making a move renders nothing until the move is kept.
	const busy = useComputed(() => session.update.value.turn === 'computer' || session.pending.value > 0);
	useActionKeys(stopped ? [] : [...tools, ...menu]);
	usePauseWhenHidden(session);
	// From the first move the address names the game, so that a reload goes on with it.
	useLayoutEffect(() => void (id && rename(`#/${game.id}/${id}`)), [id]);
	if (session.failure.value) throw session.failure.value;
	if (stopped) return <Stopped session={session} title={title} />;
	const closer = (open: typeof dialog) => (): void => setDialog((now) => (now === open ? undefined : now));
	const resign = { label: messages.resign, icon: 'flag', primary: true, run: (): void => session.request('resign') } as const;
	return (
		<div class="play">
			<Bar
				title={title}
				tabNote={table?.tabNote}
				subtitle={(practice ? `${messages.practice} · ` : '') + describe(seating.options)}
			>
				<button
					type="button"
					class="button quiet round"
					aria-label={messages.more}
					aria-haspopup="dialog"
					onClick={() => setDialog('menu')}
				>
					<Icon name="more" />
				</button>
			</Bar>
			<main class="play-main" data-status={String(game.narrator.json(view, []).status)} aria-busy={busy}>
				{table?.strip}
				<BoardBox session={session} />
				<Status session={session} />
				<nav class="play-tools" aria-label={messages.actions}>
					{tools.map((action) => (
						<ActionButton key={action.icon} action={action} />
					))}
				</nav>
			</main>
			{dialog === 'menu' && (
				<Dialog label={messages.more} onClose={closer('menu')}>
					{menu.map((action) => (
						<ActionButton key={action.icon} action={action} before={closer('menu')} />
					))}
				</Dialog>
			)}
			{dialog === 'resign' && (
				<Dialog label={messages.resign} onClose={closer('resign')}>
					<h2>{messages.confirmResign}</h2>
					{resigning && <p class="play-consequence">{resigning}</p>}
					<ActionButton action={{ label: messages.keepPlaying, icon: 'play', run: closer('resign') }} />
					<ActionButton action={resign} before={closer('resign')} />
				</Dialog>
			)}
		</div>
	);
}
