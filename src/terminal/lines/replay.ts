// A record printed from start to end, in text or in JSON.
import { audienceOf } from '../../client/play/state.js';
import { Replay } from '../../client/replay/replay.js';
import { clientWords } from '../../client/words.js';
import { capital } from '../../core/language.js';
import type { Match } from '../../core/match.js';
import { marksOf } from '../../host/thinking.js';
import { type Context, drained, print, printJson } from '../context.js';

/** Prints the state at the start and after each move, and once more if the clock ended the game. */
export async function printReplay(context: Context, whole: Match): Promise<void> {
	const { narrator } = whole.game;
	const { language } = context;
	const audience = audienceOf(whole.setup, language);
	const marks = await marksOf(context.ports.runner, whole, language);
	const replay = new Replay(whole);
	for (let ply = 0; ply <= replay.length || replay.match.toMove !== whole.toMove; ply++) {
		if (ply <= replay.length) replay.go(ply);
		else replay.runOutClock();
		const [view, entry, mark] = [replay.view(), whole.entries[ply - 1], marks[ply - 1]];
		// The clock's end is no move, and has no events.
		const events = entry ? replay.events() : [];
		if (context.mode === 'json') printJson({ ...narrator.json(view, events), practice: whole.practice, ...mark?.json });
		else {
			const heading = entry ? ['', `${capital(clientWords[language].move(ply, replay.length))}: ${entry.move}`] : [];
			const result = replay.match.toMove === null ? [narrator.prompt(view, audience)] : [];
			const told = [...narrator.news(events, view, audience), ...(mark ? [mark.text] : [])];
			print(context, [...heading, ...told, ...narrator.board(view, audience), ...result]);
		}
		await drained();
	}
}
