// The two ways of answering a typed line: in sentences and boards, or in JSON.
import type { Json, Remark } from '../../core/brain.js';
import { LINE_WIDTH } from '../../core/grid.js';
import { handOver, humanSeats } from '../../core/players.js';
import { explain } from '../../core/refusals.js';
import type { Result } from '../../core/result.js';
import type { GameView } from '../../core/rules.js';
import { wrap } from '../../core/text.js';
import type { Update } from '../../host/connection.js';
import type { Seating } from '../../node/seating.js';
import { audienceOf, type Context, print, printJson } from '../context.js';
import { bestScoreNotice } from '../ending.js';
import { forfeitLines } from '../forfeits.js';
import { words } from '../words.js';
import type { Reply } from './commands.js';

/** Blank lines enough to push one person's board off the screen before the other sits down. */
const SCREENFUL = 60;

/** A way of answering. `before` is the view that the command started from. */
export interface Voice {
	answer(reply: Result<Reply>, update: Update, before: GameView, review?: Remark): void;
	/** Tells of a move as it is made. */
	tell?(update: Update, before: GameView): void;
	/** Called for a blank line. */
	blank?(update: Update): void;
}

/** Prints some sentences, each on lines of its own. */
export function say(context: Context, sentences: readonly (string | undefined)[]): void {
	print(
		context,
		sentences.flatMap((text) => (text ? wrap(text, LINE_WIDTH) : [])),
	);
}

/** Answers with one object for each line. A refusal repeats the last state as it was, unless others may have moved since. */
export function jsonVoice({ language }: Context, { game, table, programs }: Seating): Voice {
	let state: Json = {};
	let stated: GameView | undefined;
	return {
		answer(reply, { view, practice }, before, review) {
			if (reply.ok) {
				state = { ...game.narrator.json(view, game.events(before, view)), practice };
				stated = view;
				const forfeits = programs?.newForfeits(language) ?? [];
				printJson({
					...state,
					...(forfeits.length > 0 && { forfeits }),
					...reply.value.json,
					...(review && { review: { text: review.text, ...review.json } }),
				});
			} else {
				const error = { code: reply.refusal.code, message: explain(reply.refusal, language, game) };
				printJson({
					...state,
					...(table
						? { ...game.narrator.json(view, game.events(before, view)), practice }
						: stated && game.narrator.json(stated, [])),
					error,
				});
			}
		},
	};
}

/** Answers in sentences and boards. Where two people hide things, each board waits for its owner's Enter. */
export function textVoice(context: Context, seating: Seating): Voice {
	const { language } = context;
	const { game } = seating;
	const { narrator } = game;
	const own = game.words[language];
	// The seat whose board was shown last, and whether the keyboard is on its way to another.
	let holder: number | undefined;
	let handing = false;
	const showBoard = (update: Update): void => {
		const audience = audienceOf(context, update);
		[holder, handing] = [update.seat, false];
		print(context, ['', ...narrator.board(update.view, audience)]);
		say(context, [narrator.prompt(update.view, audience)]);
	};
	const tellForfeits = (): void => print(context, forfeitLines(seating.programs?.newForfeits(language)));
	say(context, [`${own.title} · ${own.describe(seating.options)}`, words[language].typeHelp]);
	return {
		answer(reply, update, before, review) {
			if (!reply.ok) return say(context, [explain(reply.refusal, language, game)]);
			const { lines = [], board } = reply.value;
			const news = narrator.news(game.events(before, update.view), update.view, audienceOf(context, update));
			const shared = game.secret && (update.seats ?? humanSeats(update.players)).length > 1;
			// Whoever starts a new game has the keyboard.
			if (update.ply === 0) holder ??= update.seat;
			if (board && shared && update.turn !== 'over' && holder !== update.seat && !handing) {
				print(context, Array(SCREENFUL).fill(''));
				tellForfeits();
				say(context, [...news, handOver(own.seats[update.seat], update.names?.[update.seat], language)]);
				handing = true;
				return;
			}
			if (lines.length === 1) say(context, lines);
			else print(context, lines);
			if (board && lines.length === 0) say(context, news);
			tellForfeits();
			if (board) showBoard(update);
			say(context, [bestScoreNotice(context, seating, update), review?.text]);
		},
		tell(update, before) {
			tellForfeits();
			print(context, narrator.news(game.events(before, update.view), update.view, audienceOf(context, update)));
		},
		blank: (update) => handing && showBoard(update),
	};
}
