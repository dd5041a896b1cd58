// Outside programs' forfeits as lines of text.
import { LINE_WIDTH } from '../core/grid.js';
import { wrap } from '../core/text.js';
import type { ExplainedForfeit } from '../node/programs/program-players.js';

/** How many of a log's last lines are shown. */
const LOG_LINES = 10;

/** Why each program forfeited, with the end of its log below. */
export function forfeitLines(forfeits: readonly ExplainedForfeit[] = []): string[] {
	return forfeits.flatMap(({ message, log }) => {
		const lines = log ? log.replaceAll('\t', '  ').split(/\r?\n/) : [];
		return [...wrap(message, LINE_WIDTH), ...lines.slice(-LOG_LINES).map((line) => `  | ${line}`)];
	});
}
