// A record printed from start to end, in text or in JSON.
import { sourceText } from '../../client/lists/describe.js';
import { audienceOf } from '../../client/play/state.js';
import { forfeitsJson, marksOf } from '../../client/replay/marks.js';
import { Replay } from '../../client/replay/replay.js';
import { clientWords } from '../../client/words.js';
import { capital } from '../../core/language.js';
import type { Match } from '../../core/match.js';
import { reviewFor } from '../../host/thinking.js';
import { localSeats } from '../../host/update.js';
import { type Context, drained, print, printJson } from '../context.js';
import { printReview, reviewJson } from './voices.js';

/** Prints the state at the start and after each move, and once more if the clock ended the game. */
export async function printReplay(context: Context, whole: Match): Promise<void> {
	const { narrator } = whole.game;
	const { language } = context;
	const audience = audienceOf(whole.setup, language);
	const marks = await marksOf(context.ports.runner, whole, language);
	const review = await reviewFor(context.ports.runner, whole, localSeats(whole)[0], language);
	const { source, daily } = whole.setup;
	const replay = new Replay(whole);
	if (context.mode !== 'json' && source) print(context, [sourceText(source, language)]);
	for (let ply = 0; ply <= replay.length || replay.match.toMove !== whole.toMove; ply++) {
		if (ply <= replay.length) replay.go(ply);
		else replay.runOutClock();
		const [view, entry, mark] = [replay.view(), whole.entries[ply - 1], marks[ply - 1]];
		// The clock's end is no move, and has no events.
		const events = entry ? replay.events() : [];
		const over = replay.match.toMove === null;
		const ending = over && { source, daily, ...reviewJson(review) };
		if (context.mode === 'json')
			printJson({
				...narrator.json(view, events),
				practice: whole.practice,
				...mark?.json,
				...forfeitsJson(replay.match, language),
				...ending,
			});
		else {
			const heading = entry ? ['', `${capital(clientWords[language].move(ply, replay.length))}: ${entry.move}`] : [];
			const result = over ? [narrator.prompt(view, audience)] : [];
			const told = [...narrator.news(events, view, audience), ...(mark ? [mark.text] : [])];
			print(context, [...heading, ...told, ...narrator.board(view, audience), ...result]);
			if (over) printReview(context, review);
		}
		await drained();
	}
}
