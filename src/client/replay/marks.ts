// What a replay says of each move: the coach's marks, and outside programs' forfeits.
import type { Json, Remark } from '../../core/brain.js';
import { capital, type Language } from '../../core/language.js';
import { type Match, RESIGN } from '../../core/match.js';
import type { Runner } from '../../host/ports.js';
import { runTask } from '../../host/thinking.js';
import { explainForfeit, forfeitText } from '../forfeits.js';

/** A forfeit among a game's moves, with its place there. */
interface ToldForfeit {
	readonly ply: number;
	readonly json: Json & { readonly message: string };
}

/** A game's forfeits, in order. An outside program resigns in no other way. */
function forfeitsIn({ entries, movers, setup }: Match, language: Language): ToldForfeit[] {
	return entries.flatMap(({ move, forfeit }, ply) => {
		const seat = movers[ply];
		if (move !== RESIGN || setup.players[seat] !== 'program') return [];
		const name = setup.names?.[seat] ?? '';
		return { ply, json: { seat, name, ...forfeit, message: forfeitText(name, forfeit, language) } };
	});
}

/** What a state's JSON says of the forfeits among the moves that have been made. */
export function forfeitsJson(match: Match, language: Language): Json | undefined {
	const forfeits = forfeitsIn(match, language).map(({ json }) => json);
	return forfeits.length > 0 ? { reason: 'forfeit', forfeits } : undefined;
}

/** The mark of each move that has one. */
export async function marksOf(runner: Runner, whole: Match, language: Language): Promise<(Remark | undefined)[]> {
	const marks = await runTask(runner, 'marks', whole.game, { history: whole.history(), language });
	for (const { ply, json } of forfeitsIn(whole, language)) {
		// The result of a game that a forfeit ended has named the program already.
		const cause = ply === whole.entries.length - 1 && whole.toMove === null && whole.entries[ply].forfeit;
		marks[ply] = { text: cause ? `${capital(explainForfeit(cause, language))}.` : json.message, sign: '!', json: {} };
	}
	return marks;
}
