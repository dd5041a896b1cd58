// A game played by typed lines: a client of the host that reads a command, and answers once a person can move again.

import { ok, type Result } from '../../core/result.js';
import { resumeArguments } from '../../core/seated-programs.js';
import { hostLocally, type OwnedMatch } from '../../node/local-game.js';
import { foregroundRunner } from '../../node/ports.js';
import type { Seating } from '../../node/seating.js';
import { type Context, print, stoppedFailure } from '../context.js';
import { words } from '../words.js';
import type { Reply } from './commands.js';
import { type Company, localCompany } from './company.js';
import { Follower } from './follower.js';
import { nextLine, peekLine } from './reader.js';
import { jsonVoice, textVoice, type Voice } from './voices.js';

/** The next line that is not blank. In text the wait ends with the game; a program is told of that with its next answer. */
async function awaitCommand({ mode }: Context, follower: Follower, voice: Voice): Promise<Result<string> | undefined> {
	const ended = follower.until(({ turn, stopped }) => mode !== 'json' && (turn === 'over' || stopped !== undefined));
	for (;;) {
		if ((await Promise.race([peekLine(), ended.then(() => 'ended')])) === 'ended') return ok('board');
		const line = await nextLine();
		if (!line?.ok || line.value.trim() !== '') return line;
		voice.blank?.(follower.update);
	}
}

/** Plays a game until it ends, the player quits or the input does; says whether it ended. */
export async function converse(context: Context, seating: Seating, company: Company): Promise<boolean> {
	const { language, mode } = context;
	const voice = mode === 'json' ? jsonVoice(context, seating) : textVoice(context, seating);
	company.begin?.(voice);
	const follower = new Follower(seating.connection);
	await follower.until(() => true);
	let reply: Result<Reply> = ok({ board: true });
	for (let before = follower.update.view; ; ) {
		const waited = await company.awaitTurn(voice, before, reply);
		if (!waited) return false;
		before = waited.before;
		const { update } = follower;
		if (update.stopped) {
			// A program that has asked gets an answer, so that it knows that its move was not played.
			if (mode === 'json' && update.stopped.code === 'taken-over')
				voice.answer({ ok: false, refusal: update.stopped }, update, before);
			throw stoppedFailure(context, update.stopped, seating);
		}
		if (update.turn === 'over') {
			const review = await seating.connection.send({ type: 'review', language });
			// The clock may have ended the game before the command could, so its reply no longer counts.
			voice.answer(ok({ board: true }), update, before, review.ok ? review.value : undefined);
			return true;
		}
		voice.answer(reply, update, before);
		const line = reply.ok && reply.value.quit ? undefined : await awaitCommand(context, follower, voice);
		if (!line) return false;
		before = follower.update.view;
		reply = line.ok ? await company.run(follower.update, line.value) : line;
	}
}

/** Plays a game by lines, and says whether it ended. */
export async function playByLines(context: Context, owned: OwnedMatch): Promise<boolean> {
	const seating = await hostLocally(owned, foregroundRunner(), context.programSettings);
	const ended = await converse(context, seating, localCompany(context, seating)).finally(() => seating.close());
	await seating.programs?.close();
	if (context.mode !== 'json' && seating.files.saved)
		print(context, [words[context.language].saved(resumeArguments(owned.match.setup))]);
	return ended;
}
