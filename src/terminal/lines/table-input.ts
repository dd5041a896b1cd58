// The lines that are typed at an online table while something else is awaited: which act at once, and which wait their turn.
import { until } from '../../client/model.js';
import type { PlayModel } from '../../client/play/model.js';
import type { TableModel } from '../../client/table/model.js';
import { ok, type Result } from '../../core/result.js';
import type { Context } from '../context.js';
import { commandOf, type Reply } from './commands.js';
import { nextLine, peekLine } from './reader.js';
import { tableCommandOf } from './table-commands.js';

/** Whether a line asks to leave. */
function quits(line: Result<string> | undefined): boolean {
	return line?.ok === true && commandOf(line.value) === 'quit';
}

/** Whether a line is acted on out of turn. A script's moves wait for their turn, and a person is told that it has not come. */
function actsAtOnce({ mode }: Context, line: Result<string>): boolean {
	if (mode === 'json') return quits(line) || (line.ok && tableCommandOf(line.value) !== undefined);
	return process.stdin.isTTY || !line.ok || (tableCommandOf(line.value) ?? commandOf(line.value)) !== undefined;
}

/** The next line that acts before a test passes; undefined where the input ends and nothing more is awaited. */
export async function lineUntil(
	context: Context,
	table: TableModel,
	test: () => boolean,
	play?: PlayModel,
): Promise<Result<string> | 'done' | undefined> {
	const passed = until(test).then(() => 'done' as const);
	for (;;) {
		const line = await Promise.race([passed, peekLine()]);
		if (line === 'done' || test()) return passed;
		if (!line) {
			if (table.state.table.yours.length === 0) return passed;
			// A computer will soon have moved, and a person may take days.
			await until(() => test() || play?.state.update.turn !== 'computer');
			return test() ? 'done' : undefined;
		}
		const blank = line.ok && line.value.trim() === '';
		if (!blank && !actsAtOnce(context, line)) return passed;
		await nextLine();
		if (!blank) return line;
	}
}

/** The reply to a request. In text, `quit` ends the wait for it while the connection is lost. */
export async function orQuit(
	{ mode }: Context,
	table: TableModel,
	reply: Result<Reply> | Promise<Result<Reply>>,
): Promise<Result<Reply>> {
	if (mode === 'json') return reply;
	let stop: (() => void) | undefined;
	const left = new Promise<Result<Reply>>((resolve) => {
		stop = table.subscribe(
			async ({ link }) => link === 'reconnecting' && quits(await peekLine()) && resolve(ok({ quit: true })),
		);
	});
	return Promise.race([reply, left]).finally(stop);
}
