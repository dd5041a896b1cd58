// What a key does to a game on the full screen, in each of its states.

import { Match } from '../../core/match.js';
import { must } from '../../core/result.js';
import { createMatch } from '../../node/local-game.js';
import { systemClock } from '../../node/ports.js';
import type { Input } from '../device/surface.js';
import { typeCell } from './cell-entry.js';
import type { Next } from './navigation.js';
import type { Phase, PlayController } from './play-controller.js';
import { EXIT_KEYS } from './shell.js';

/** A lone key that comes this long after a move was pressed to skip the wait, and was not typed ahead. */
const AHEAD_MS = 120;

/** A game that is restarted after no more moves than this leaves no save. */
const FALSE_START = 2;

/** What became of a key: it is used up, it must wait, it asks for help, or it leads away. */
export type Fate = 'used' | 'later' | 'help' | Next;

/** What a key does; undefined leaves it to the next handler. */
export type Handler = (controller: PlayController, input: Input) => Fate | undefined;

/** For each state, the handlers that get a key in turn. A key that none takes is dropped. */
export type Handlers = Readonly<Record<Phase, readonly Handler[]>>;

/** A handler for keys that each do something and are then used up. */
function keys(actions: Readonly<Record<string, (controller: PlayController) => void>>): Handler {
	return (controller, { key }) => {
		if (!Object.hasOwn(actions, key)) return undefined;
		actions[key](controller);
		return 'used';
	};
}

/** An action that starts or ends something that the person does. */
function begin(name: 'none' | 'paused' | 'resigning'): (controller: PlayController) => void {
	return (controller) => {
		controller.activity = { name };
	};
}

const leaving: Handler = (_, { key }) => (key === '?' ? 'help' : key === 'm' ? { to: 'menu' } : undefined);
const looking = keys({ p: begin('paused'), o: (controller) => controller.toggleOdds() });
const undoing = keys({ u: (controller) => controller.request('undo'), y: (controller) => controller.request('redo') });
const hinting = keys({ i: (controller) => controller.hint() });
const resigning = keys({ q: begin('resigning') });

/** Gives an input to the board, and plays the move that it makes if a person is to move. */
const toBoard: Handler = (controller, input) => {
	const result = controller.board.input(controller.frame(), input);
	if (result) controller.ui = result.ui;
	if (result?.move !== undefined && controller.update.turn === 'yours') controller.play(result.move);
	return 'used';
};

/** While the others move, a key waits for the person's turn; but a lone one that would have made a move only skips the wait. */
const typedAhead: Handler = (controller, input) => {
	const { board, shell, tempo, commentary } = controller;
	const lone = input.target === undefined && shell.terminal.waiting === 1 && systemClock.now() - commentary.since > AHEAD_MS;
	return tempo === 'paced' && lone && board.input(controller.frame(), input)?.move !== undefined ? 'used' : 'later';
};

/** The second Q resigns, and any other key goes back to the game. */
const confirming: Handler = (controller, { key }) => {
	controller.activity = { name: 'none' };
	if (key === 'q') controller.request('resign');
	return 'used';
};

/** Another game like this one. */
function playAgain({ shell, seating: { game, options }, update: { players, names } }: PlayController): Next {
	const choices = { options: game.again?.(options) ?? options, players, names };
	return { to: 'play', owned: createMatch(shell.context.store, game, choices) };
}

/** In a game that is played for time, one key starts another at any moment. It is no letter, which a stray hand could press. */
const restarting: Handler = (controller, { key }) => {
	const { seating, update } = controller;
	if (!seating.game.tools.quickRestart || key !== 'f2') return undefined;
	if (update.turn !== 'over' && update.ply <= FALSE_START) seating.files.discard?.();
	return playAgain(controller);
};

/** Lifts the board's notice. A notice that has told of the news leaves none of it for after. */
const lifting: Handler = (controller, input) => {
	const fate = toBoard(controller, input);
	if (input.key === 'enter') controller.holder = controller.update.seat;
	if (controller.phase !== 'notice' && !controller.seating.game.secret) controller.commentary.news = [];
	return fate;
};

/** N plays again. */
const repeating: Handler = (controller, { key }) => (key === 'n' ? playAgain(controller) : undefined);

/** R replays a finished game. */
const reviewing: Handler = (controller, { key }) => {
	const { shell, seating, update, commentary } = controller;
	const { history } = update;
	// What is said of the game gives way to the footer, while the cells that it points to stay lit.
	if (commentary.remark && shell.crowded) commentary.remark = { ...commentary.remark, text: '' };
	return key === 'r' && history ? { to: 'replay', match: must(Match.restore(seating.game, history)) } : undefined;
};

/** The handlers that an online table uses too. */
export const keyHandlers = { leaving, resigning, confirming, lifting, reviewing, toBoard };

/** The keys of a local game. */
const HANDLERS: Handlers = {
	turn: [leaving, restarting, looking, undoing, hinting, resigning, toBoard],
	waiting: [leaving, looking, typedAhead],
	watching: [leaving, restarting, looking, undoing, toBoard],
	notice: [leaving, looking, undoing, lifting],
	asking: [() => 'later'],
	paused: [leaving, restarting, keys({ p: begin('none') })],
	resigning: [confirming],
	over: [leaving, restarting, repeating, reviewing, undoing, toBoard],
};

/** Does what a key means in the present state. Any key skips an animation and the computers' pace. */
export function pressKey(controller: PlayController, input: Input): Fate {
	let fate: Fate | undefined;
	for (const handler of (controller.venue?.handlers ?? HANDLERS)[controller.phase]) fate ??= handler(controller, input);
	controller.tempo = 'hurried';
	return fate ?? 'used';
}

/** Handles the oldest input. */
export function handleInput(controller: PlayController, input: Input): Fate {
	const { shell, board, phase, venue } = controller;
	const questioned = phase === 'resigning' || venue?.asking;
	// ESC answers no to the question, as any other key does.
	if (EXIT_KEYS.includes(input.key) && !(questioned && input.key === 'escape')) return { to: 'exit' };
	if (!shell.areaFor(board.size(controller.update.view))) return 'used';
	// A button that has only gone down may show on the board, and means nothing yet.
	if (input.key === 'press') return (phase === 'turn' && toBoard(controller, input)) || 'used';
	controller.notice = input.key === 'paste' ? shell.messages.noPaste : undefined;
	// A friend's turn may be long, so online the cursor can be moved meanwhile.
	const early = venue !== undefined && phase === 'waiting';
	controller.pointing ||= early && controller.update.turn !== 'yours' && controller.update.turn !== 'over';
	if (input.key === 'paste' || ((phase === 'turn' || early) && !questioned && typeCell(controller, input, systemClock.now())))
		return 'used';
	return pressKey(controller, input);
}
