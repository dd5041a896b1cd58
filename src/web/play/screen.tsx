// A game in play: its bar, its board, the status line and the tools.
import { useComputed } from '@preact/signals';
import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import type { PlayModel } from '../../client/play/model.js';
import { isOnline, remarkOf } from '../../client/play/state.js';
import { clientWords } from '../../client/words.js';
import type { Game } from '../../core/game.js';
import { capital } from '../../core/language.js';
import { ownSeats } from '../../core/match.js';
import { explain } from '../../core/refusals.js';
import type { Refusal } from '../../core/result.js';
import type { GameMove } from '../../core/rules.js';
import { noteMove } from '../doubles.js';
import { Icon } from '../icon.js';
import { Bar, Trouble } from '../page.js';
import { go, rename } from '../router.js';
import { changeSettings, language, settings } from '../settings.js';
import { playSounds } from '../sound.js';
import { useWindowEvent } from '../use-event.js';
import { webWords } from '../words.js';
import { type Actions, localActions, playAgain } from './actions.js';
import { ActionButton, Dialog, useActionKeys } from './controls.js';
import type { ShownGame } from './shown-game.js';
import { soundGame } from './sounds.js';
import { Status } from './status.js';
import './play.css';

/** What an online table adds to the screen, and the actions that it has in place of the usual ones. */
interface TableParts {
	readonly strip: VNode;
	readonly tabNote?: string;
	readonly actions: Actions;
}

/** From its first stored move the address names the game, so that a reload goes on with it. */
function nameInAddress({ play, savedAs }: ShownGame): void {
	const id = savedAs?.();
	if (id) rename(`#/${play.game.id}/${id}`);
}

/** Gives the keys to the board or, in a pause, to the button that goes on. */
function focusBoard(): void {
	const target =
		document.querySelector<HTMLElement>('.play-cover button') ?? document.querySelector('.play [role="grid"][tabindex="0"]');
	target?.focus({ preventScroll: true, focusVisible: false } as FocusOptions);
}

/** Handles `mousedown`, so that a button which is clicked leaves the keys with the board. */
function leaveKeysOnBoard(event: MouseEvent): void {
	const button = (event.target as Element).closest('button');
	if (!button || button.closest('dialog')) return;
	event.preventDefault();
	if (!document.activeElement?.matches('[role="grid"]')) focusBoard();
}

/** The switch for sounds and buzzes. */
function SoundSwitch(): VNode {
	const { sound } = settings.value;
	const label = webWords[language.value].sound;
	const toggle = (): void => {
		changeSettings({ sound: !sound });
		playSounds('flag');
	};
	return (
		<button
			type="button"
			class="button quiet round play-sound"
			title={label}
			aria-label={label}
			aria-pressed={sound}
			onClick={toggle}
		>
			<Icon name={sound ? 'sound' : 'muted'} />
		</button>
	);
}

/** The board, or in a pause the cover over it. The board keeps its state underneath, unseen and out of reach. */
function BoardBox({ shown, onPrompt }: { shown: ShownGame; onPrompt(prompt: string | undefined): void }): VNode {
	const { play, board, seed, memory } = shown;
	const { update, events, handOver, phase, heatMap, commentary, unconfirmed: pending } = play.settled;
	const [paused, oddsOn, remark] = [phase === 'paused', heatMap !== 'off', remarkOf(play.settled)];
	const fixed = useMemo(
		() => ({
			seed,
			memory,
			onPrompt,
			seats: ownSeats(update),
			online: isOnline(update),
			onMove: async (move: GameMove): Promise<boolean> => {
				noteMove();
				return (await play.send({ type: 'move', move })).ok;
			},
			onRestart: isOnline(update) ? undefined : (): void => playAgain(play),
			onTakeDevice: (): void => void play.send({ type: 'take-device' }),
			onNotice: (on: boolean): void => void play.send({ type: 'board-notice', on }),
		}),
		[play, ownSeats(update).join()],
	);
	// The board is drawn again only when something that it shows has changed, and not for a sentence under it.
	const drawn = useMemo(() => {
		const { view, ply, turn, players, names } = update;
		const props = { ...fixed, view, events, handOver, ply, players, names, remark, pending, oddsOn, odds: commentary.odds };
		return <board.Board {...props} language={language.value} active={turn === 'yours' && !paused} />;
	}, [update, handOver, paused, remark, pending, oddsOn, commentary.odds, language.value]);
	// The keys work as soon as the board shows, with no Tab first.
	useLayoutEffect(focusBoard, [paused]);
	return (
		<div class="play-board" data-covered={paused}>
			{drawn}
			{paused && (
				<div class="play-cover">
					<button type="button" class="button primary" onClick={() => play.send({ type: 'go-on' })}>
						<Icon name="play" />
						{capital(clientWords[language.value].actions.goOn)}
					</button>
				</div>
			)}
		</div>
	);
}

/** The page of a game that cannot go on here. */
function Stopped({ game, stopped }: { game: Game; stopped: Refusal }): VNode {
	const messages = webWords[language.value].play;
	const { title } = game.words[language.value];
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

/** The question before resigning. */
function ConfirmResign({ play }: { play: PlayModel }): VNode {
	const { confirmResign, actions } = clientWords[language.value];
	const { resigning } = play.game.words[language.value];
	const [goOn, resign] = [(): void => void play.send({ type: 'go-on' }), (): void => void play.send({ type: 'resign' })];
	return (
		<Dialog label={capital(actions.resign)} onClose={goOn}>
			<h2>{confirmResign}</h2>
			{resigning && <p class="play-consequence">{resigning}</p>}
			<ActionButton action={{ label: webWords[language.value].play.keepPlaying, icon: 'play', run: goOn }} />
			<ActionButton action={{ label: capital(actions.resign), icon: 'flag', primary: true, run: resign }} />
		</Dialog>
	);
}

/** The whole screen. */
export function PlayView({ shown, table }: { shown: ShownGame; table?: TableParts }): VNode {
	const { play } = shown;
	const { game } = play;
	const { phase, update } = play.settled;
	const busy = useComputed(() => play.state.update.turn === 'computer' || play.state.pending !== undefined);
	const [messages, { practice, actions }] = [webWords[language.value].play, clientWords[language.value]];
	const { title, describe } = game.words[language.value];
	const [menuOpen, setMenuOpen] = useState(false);
	const [boardPrompt, setBoardPrompt] = useState<string>();
	const { tools, menu } = table?.actions ?? localActions(play);
	const status = useMemo(() => String(game.narrator.json(update.view, []).status), [update]);
	useActionKeys(update.stopped ? [] : [...tools, ...menu]);
	useWindowEvent('visibilitychange', () => document.hidden && play.send({ type: 'look-away' }));
	useLayoutEffect(() => soundGame(shown), []);
	useLayoutEffect(() => play.subscribe(() => nameInAddress(shown)), []);
	if (update.stopped) return <Stopped game={game} stopped={update.stopped} />;
	const closeMenu = (): void => setMenuOpen(false);
	return (
		// biome-ignore lint/a11y/noStaticElementInteractions: it only steers the focus of the buttons inside
		<div class="play" onMouseDown={leaveKeysOnBoard}>
			<Bar
				title={title}
				tabNote={table?.tabNote}
				subtitle={(update.practice ? `${practice} · ` : '') + describe(play.options)}
			>
				<SoundSwitch />
				<button
					type="button"
					class="button quiet round"
					aria-label={capital(actions.menu)}
					aria-haspopup="dialog"
					onClick={() => setMenuOpen(true)}
				>
					<Icon name="more" />
				</button>
			</Bar>
			<main class="play-main" data-status={status} aria-busy={busy}>
				{table?.strip}
				<BoardBox shown={shown} onPrompt={setBoardPrompt} />
				<Status play={play} boardPrompt={boardPrompt} />
				<nav class="play-tools" aria-label={messages.actions}>
					{tools.map((action) => (
						<ActionButton key={action.icon} action={action} />
					))}
				</nav>
			</main>
			{menuOpen && (
				<Dialog label={capital(actions.menu)} onClose={closeMenu}>
					{menu.map((action) => (
						<ActionButton key={action.icon} action={action} before={closeMenu} />
					))}
				</Dialog>
			)}
			{phase === 'resigning' && <ConfirmResign play={play} />}
		</div>
	);
}
