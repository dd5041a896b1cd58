// The loop of a game on the full screen. Keys are taken strictly in order: one that cannot act yet holds up those behind it.

import { resumeArguments } from '../../core/seated-programs.js';
import type { Update } from '../../host/connection.js';
import { hostLocally, type OwnedMatch } from '../../node/local-game.js';
import { systemClock } from '../../node/ports.js';
import type { Seating } from '../../node/seating.js';
import { loadBoard } from '../boards/index.js';
import { audienceOf, stoppedFailure } from '../context.js';
import { forfeitLines } from '../forfeits.js';
import { releaseHeldKey } from './cell-entry.js';
import { type Next, showHelp } from './navigation.js';
import { PlayController } from './play-controller.js';
import { handleInput, pressKey } from './play-keys.js';
import { playPage } from './play-page.js';
import { EXIT_KEYS, type Shell } from './shell.js';
import type { Venue } from './venue.js';

/** How long an exit key waits for the keys ahead of it, while the game is too busy to take them. */
const EXIT_MS = 300;

/** Connects a new controller to a game. */
async function connect(shell: Shell, seating: Seating, venue?: Venue): Promise<PlayController> {
	const board = await loadBoard(seating.game);
	let controller: PlayController | undefined;
	return new Promise((resolve) => {
		seating.connection.listen((update: Update) => {
			if (controller) return controller.receive(update);
			controller = new PlayController(shell, seating, board, update, venue);
			resolve(controller);
		});
	});
}

/** Shows the help with the game held, and says whether the player left the program from it. */
async function helpDuring(controller: PlayController): Promise<boolean> {
	const { shell, seating } = controller;
	const { onAway } = shell.terminal;
	controller.hold(true);
	shell.terminal.onAway = undefined;
	const left = await showHelp(shell, seating.game, 'keys', controller.venue?.help);
	shell.terminal.onAway = onAway;
	controller.hold(left);
	return left;
}

/** Handles the keys that are waiting, as far as they can act now, and says where one leads if it leaves. */
async function takeKeys(controller: PlayController): Promise<Next | undefined> {
	const { shell } = controller;
	for (;;) {
		const input = shell.peek();
		const held = releaseHeldKey(controller, input, systemClock.now());
		const fate = held ? pressKey(controller, held) : input && handleInput(controller, input);
		if (fate === undefined || fate === 'later') return undefined;
		if (!held) shell.consume();
		if (typeof fate === 'object') return fate;
		if (fate === 'help' && (await helpDuring(controller))) return { to: 'exit' };
		// Most requests are answered at once, and then no frame is drawn in between.
		const { activity } = controller;
		if (activity.name === 'asking') await Promise.race([activity.done, new Promise(setImmediate)]);
	}
}

/** Runs a game until the player goes elsewhere. */
async function loop(controller: PlayController): Promise<Next> {
	const { shell, seating, venue } = controller;
	const { terminal } = shell;
	for (let leaveAt = Number.POSITIVE_INFINITY; ; ) {
		const next = await takeKeys(controller);
		const { stopped } = controller.update;
		if (stopped) throw stoppedFailure(shell.context, stopped, seating);
		if (next) return next;
		if (venue?.done) return { to: 'menu' };
		if (terminal.queued(EXIT_KEYS)) leaveAt = Math.min(leaveAt, systemClock.now() + EXIT_MS);
		if (systemClock.now() >= leaveAt) return { to: 'exit' };
		const wait = controller.advance();
		const page = playPage(controller);
		shell.show(venue?.dress(page, controller) ?? page);
		await terminal.wait(Math.min(wait, venue?.nextLook ?? wait, leaveAt - systemClock.now()));
	}
}

/** Plays at any seating until the player goes elsewhere. Gives where that is, and the result if the game is over. */
export async function playSeating(shell: Shell, seating: Seating, venue?: Venue): Promise<{ next: Next; result?: string }> {
	const controller = await connect(shell, seating, venue);
	shell.terminal.onAway = (away): void => controller.hold(away);
	const next = await loop(controller).finally(() => {
		shell.terminal.onAway = undefined;
		seating.close();
	});
	const { update } = controller;
	if (update.turn !== 'over') return { next };
	return { next, result: seating.game.narrator.prompt(update.view, audienceOf(shell.context, update)) };
}

/** Plays a local game on the full screen. Gives where the player goes next, and what to say of the game on leaving. */
export async function playOnScreen(shell: Shell, owned: OwnedMatch): Promise<{ next: Next; farewell: string[] }> {
	const seating = await hostLocally(owned, shell.runner, shell.context.programSettings);
	const { next, result } = await playSeating(shell, seating);
	await seating.programs?.close();
	const forfeits = forfeitLines(seating.programs?.allForfeits(shell.context.language));
	const saved = seating.files.saved ? [shell.messages.saved(resumeArguments(owned.match.setup))] : [];
	return { next, farewell: [...forfeits, ...(result ? [result] : saved)] };
}
