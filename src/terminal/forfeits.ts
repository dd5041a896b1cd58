// Outside programs' forfeits as lines of text.
import { LINE_WIDTH } from '../core/grid.js';
import { wrap } from '../core/text.js';
import { excerptOf } from '../node/programs/log.js';
import type { ExplainedForfeit } from '../node/programs/program-players.js';

/** Why each program forfeited, with an excerpt of its log and any advice below. */
export function forfeitLines(forfeits: readonly ExplainedForfeit[] = []): string[] {
	return forfeits.flatMap(({ message, log, advice }) => [
		...wrap(message, LINE_WIDTH),
		...excerptOf(log).map((line) => `  | ${line}`),
		...(advice?.split('\n').flatMap((line) => wrap(line, LINE_WIDTH)) ?? []),
	]);
}
