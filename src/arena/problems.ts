// What is wrong with a program, in plain words. The terminal, the JSON and the report all tell it from here.
import { explainForfeit } from '../client/forfeits.js';
import type { Problem } from '../client/league.js';
import type { Game } from '../core/game.js';
import { capital, type Language } from '../core/language.js';
import { explain } from '../core/refusals.js';
import { quoted } from '../core/text.js';
import { adviceOn, adviceOnRefusal, isStray } from '../node/programs/advice.js';
import type { Fault, RefusedAnswer } from '../node/programs/conduct.js';
import { causeIn, excerptOf, isSyntaxError } from '../node/programs/log.js';
import type { Program } from '../node/programs/program.js';
import type { InGame, PlayerTotals } from './results.js';
import { words } from './words.js';

/** The line of a fault's log that names its cause. A program that ran out of time or was refused has not said why. */
export function causeOf({ reason, log }: Fault): string | undefined {
	return reason === 'exited' || reason === 'not-built' ? causeIn(log, reason === 'not-built') : undefined;
}

/** Why a program is broken, on one line. */
export function brokenText(fault: Fault, language: Language): string {
	const cause = causeOf(fault);
	return capital(explainForfeit(fault, language)) + (cause ? `: ${cause}` : '.');
}

/** What was wrong with a refused answer. */
export function refusalText(refused: RefusedAnswer, game: Game, language: Language): string {
	const { stray, illegal } = words[language];
	const answer = quoted(refused.answer);
	return isStray(refused) ? stray(answer) : illegal(answer, explain(refused.refusal, language, game));
}

/** The problem of a fault, which happened in some games or kept the program from all. */
function faultProblem(
	kind: Problem['kind'],
	fault: Fault,
	games: readonly InGame<unknown>[],
	{ command }: Program,
	language: Language,
): Problem {
	const cause = explainForfeit(fault, language);
	return {
		kind,
		text: kind === 'lapse' ? words[language].lapsed(cause) : `${capital(cause)}.`,
		advice: adviceOn(fault, command, language),
		games: games.map(({ game }) => game),
		record: games[0]?.record,
		excerpt: excerptOf(fault.log, fault.reason === 'not-built'),
		log: fault.log,
		state: isSyntaxError(fault.log) ? undefined : fault.state,
	};
}

/** A program's problems, the root first: a refused answer comes before the forfeits that follow from it. */
export function problemsOf(
	game: Game,
	program: Program,
	totals: Readonly<PlayerTotals> | undefined,
	language: Language,
): Problem[] {
	if (program.broken) return [faultProblem('broken', program.broken, [], program, language)];
	const { firstRefusal, firstForfeits = [], firstLapse } = totals ?? {};
	const problems: Problem[] = [];
	if (firstRefusal) {
		const { game: number, record, state } = firstRefusal;
		const [text, advice] = [
			refusalText(firstRefusal, game, language),
			adviceOnRefusal(firstRefusal, program.command, language),
		];
		problems.push({ kind: 'refusal', text, advice, games: [number], record, excerpt: [], log: '', state });
	}
	// Forfeits of one cause are told once, with the first one's log.
	const keyOf = (fault: Fault): string => [fault.reason, fault.reason !== 'refused' && fault.detail, causeOf(fault)].join();
	for (const key of new Set(firstForfeits.map(keyOf))) {
		const alike = firstForfeits.filter((forfeit) => keyOf(forfeit) === key);
		problems.push(faultProblem('forfeit', alike[0], alike, program, language));
	}
	if (firstLapse && firstForfeits.length === 0)
		problems.push(faultProblem('lapse', firstLapse, [firstLapse], program, language));
	return problems;
}
