// What a player can do in a game besides moving. The toolbar, the menu and the keys all offer these.
import { queryOf } from '../addresses.js';
import type { IconName } from '../icon.js';
import { go } from '../router.js';
import { language } from '../settings.js';
import { words } from '../words.js';
import type { Session } from './session.js';

/** A game that is restarted after no more moves than this leaves no save. */
const FALSE_START = 2;

export interface Action {
	readonly label: string;
	readonly icon: IconName;
	/** The keys that do it, in lower case. */
	readonly keys?: readonly string[];
	/** Whether it cannot be done now; for a switch, whether it is on; and whether it is the one to suggest. */
	readonly disabled?: boolean;
	readonly pressed?: boolean;
	readonly primary?: boolean;
	run(): void;
}

/** The actions for the toolbar, and those for the menu. */
export interface Actions {
	readonly tools: Action[];
	readonly menu: Action[];
}

/** The query of another game like this one. */
function againQuery({ seating: { game, options }, update }: Session): string {
	const { players, names } = update.peek();
	return queryOf(game.flags(game.again?.(options) ?? options), players, names);
}

/** Starts another game like this one, in its place in the browser's history. */
export function playAgain(session: Session): void {
	const { turn, ply } = session.update.peek();
	if (turn !== 'over' && ply <= FALSE_START) session.seating.discard();
	go(`#/${session.seating.game.id}?${againQuery(session)}`, true);
}

/** Opens a page that leads back to this game. */
export function visit(address: string): void {
	go(`${address}?${new URLSearchParams({ from: location.hash })}`);
}

/** The actions of a game on this device. `confirmResign` asks before resigning. */
export function actionsOf(session: Session, confirmResign: () => void): Actions {
	const { seating, paused, oddsWanted } = session;
	const { game } = seating;
	const messages = words[language.value].play;
	const { turn, seated, canUndo, canRedo } = session.update.value;
	const held = paused.value || session.boardNotice.value;
	const id = seating.id();
	const again: Action = { label: messages.restart, icon: 'restart', run: () => playAgain(session) };
	const undo: Action = {
		label: messages.undo,
		icon: 'undo',
		keys: ['u'],
		disabled: held || !canUndo,
		run: () => session.request('undo'),
	};
	const redo: Action = {
		label: messages.redo,
		icon: 'redo',
		keys: ['y'],
		disabled: held || !canRedo,
		run: () => session.request('redo'),
	};
	const pages: Action[] = [
		{ label: messages.rules, icon: 'rules', keys: ['?'], run: () => visit(`#/rules/${game.id}`) },
		{ label: messages.options, icon: 'options', run: () => go(`#/options/${game.id}?${againQuery(session)}`) },
		{ label: messages.settings, icon: 'globe', run: () => visit('#/settings') },
	];
	if (turn === 'over') {
		const replay: Action = {
			label: messages.replay,
			icon: 'replay',
			keys: ['r'],
			disabled: !id,
			run: () => go(`#/replay/${id}`),
		};
		const scores: Action = { label: messages.scores, icon: 'scores', run: () => go(`#/scores/${game.id}`) };
		return {
			tools: [{ ...again, label: messages.again, keys: ['n', 'f2'], primary: true }, replay, scores, undo],
			menu: pages,
		};
	}
	const toggle = (flag: typeof paused) => (): void => {
		flag.value = !flag.value;
	};
	const hint: Action = {
		label: messages.hint,
		icon: 'hint',
		keys: ['i'],
		disabled: held || turn !== 'yours',
		run: () => session.hint(),
	};
	const odds: Action = {
		label: messages.odds,
		icon: 'odds',
		keys: ['o'],
		disabled: held,
		pressed: oddsWanted.value,
		run: toggle(oddsWanted),
	};
	const pause: Action = { label: messages.pause, icon: 'pause', keys: ['p'], pressed: paused.value, run: toggle(paused) };
	const resign: Action = { label: messages.resign, icon: 'flag', disabled: held || !seated, run: confirmResign };
	// A game with a clock, or one that is only watched, has its pause at hand; any other has redo there.
	const [near, far] = game.rules.tick || !seated ? [pause, redo] : [redo, pause];
	return {
		tools: [hint, ...(game.tools.odds ? [odds] : []), undo, near],
		menu: [{ ...again, keys: game.tools.quickRestart ? ['n', 'f2'] : [] }, far, ...pages, resign],
	};
}
