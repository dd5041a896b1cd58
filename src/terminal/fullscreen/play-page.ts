// What the full screen shows of a game in play: its board, the lines under it and the footer.

import type { KeyHelp } from '../../core/game.js';
import { textWidth } from '../../core/text-width.js';
import { systemClock } from '../../node/ports.js';
import type { Frame } from '../boards/board.js';
import { putCentred } from '../boards/widgets.js';
import { ACCENT, BOLD, DIM, PLAIN, YELLOW } from '../device/style.js';
import type { Span } from '../device/surface.js';
import { lastKeys } from './navigation.js';
import { PATIENCE_MS, type Phase, type PlayController } from './play-controller.js';
import type { Page } from './shell.js';

/** The paragraphs under the board. */
function paragraphs(
	{ shell, seating, board, notice, commentary, activity, typed }: PlayController,
	phase: Phase,
	frame: Frame,
): Span[] {
	const { messages } = shell;
	const { remark, odds, praise, forfeit } = commentary;
	const prompt = phase === 'notice' ? '' : (board.prompt?.(frame) ?? seating.game.narrator.prompt(frame.view, frame));
	if (phase === 'paused') return [];
	if (phase === 'resigning')
		return [[seating.game.words[frame.language].resigning ?? ''], [messages.confirmResign, YELLOW | BOLD]];
	if (notice) return [[notice, YELLOW | BOLD]];
	if (typed?.unfinished) return [[messages.typeColumn(typed.text.toUpperCase()), ACCENT]];
	if (forfeit)
		return [
			[forfeit, YELLOW | BOLD],
			[prompt, BOLD],
		];
	if (phase === 'over') return [[`${prompt} ${praise ?? ''}`.trim(), BOLD], [remark?.text ?? '']];
	if (remark?.text) return [[remark.text, ACCENT]];
	if (activity.name === 'asking' && systemClock.now() - activity.since >= PATIENCE_MS) return [[messages.thinking, DIM]];
	const news = odds?.rough ? messages.estimate : commentary.news.join(' ');
	const together = `${news} ${prompt}`.trim();
	const { width } = shell.terminal.size;
	// A long prompt is a step of a guided game, and has the lines to itself.
	if (textWidth(prompt) > width - 2) return [[prompt, ACCENT]];
	return textWidth(together) <= width - 2 ? [[together]] : [[news, PLAIN], [prompt]];
}

/** The keys that work now, the most useful first. */
function footerKeys({ shell, seating, board, update }: PlayController, phase: Phase, frame: Frame): KeyHelp[] {
	const { footer } = shell.messages;
	const when = (works: boolean | undefined, key: string, action: string): KeyHelp[] => (works ? [[key, action]] : []);
	const own = board.keys(frame).map(([key, action]): KeyHelp => [key === 'space' ? footer.space : key, action]);
	const undoing = [...when(update.canUndo, 'U', footer.undo), ...when(update.canRedo, 'Y', footer.redo)];
	const menu: KeyHelp = ['M', footer.menu];
	switch (phase) {
		case 'over':
			return [['N', seating.game.again ? footer.newGame : footer.again], ...own, ['R', footer.replay], menu, ...undoing];
		case 'notice':
			return [...own, menu];
		case 'paused':
			return [['P', footer.goOn], menu];
		case 'waiting':
		case 'watching':
			return [[footer.space, footer.skip], ['P', footer.pause], menu];
		default:
			return [
				...own,
				['I', footer.hint],
				...when(seating.game.tools.odds, 'O', footer.odds),
				...undoing,
				...when(seating.game.rules.tick !== undefined, 'P', footer.pause),
				[footer.arrows, footer.move],
				['Q', footer.resign],
				menu,
			];
	}
}

/** The whole screen. A pause hides the board. */
export function playPage(controller: PlayController): Page {
	const { board, shell, seating, update, phase } = controller;
	const { title, describe } = seating.game.words[shell.context.language];
	const frame = controller.frame();
	const { footer } = shell.messages;
	const confirming: KeyHelp[] = [
		['Q', footer.resign],
		['ESC', footer.goOn],
	];
	return {
		title,
		subtitle: (update.practice ? `${shell.messages.practice} · ` : '') + describe(seating.options),
		status: board.status(frame),
		size: board.size(frame.view),
		messages: paragraphs(controller, phase, frame),
		button: seating.game.tools.quickRestart && phase !== 'resigning' ? ['F2', footer.restart] : undefined,
		keys: phase === 'resigning' ? confirming : [...footerKeys(controller, phase, frame), ...lastKeys(shell)],
		draw: (surface) =>
			phase === 'paused' ? putCentred(surface, surface.height >> 1, shell.messages.paused, BOLD) : board.draw(surface, frame),
	};
}
