// The other players of a game by lines, where they are at an online table: waiting for them, and what may be typed meanwhile.
import { listed } from '../../core/language.js';
import { ok, type Result } from '../../core/result.js';
import type { GameView } from '../../core/rules.js';
import { changesPosition, type Update } from '../../host/connection.js';
import type { Context } from '../context.js';
import { holderName } from '../online/roster.js';
import type { Sitting } from '../online/sitting.js';
import { words } from '../online/words.js';
import { commandOf, type Reply, runCommand } from './commands.js';
import type { Company } from './company.js';
import { nextLine, peekLine } from './reader.js';
import { runTableCommand, tableCommandOf } from './table-commands.js';
import { say, type Voice } from './voices.js';

/** Whether a line asks to leave. */
function quits(line: Result<string> | undefined): boolean {
	return line?.ok === true && commandOf(line.value) === 'quit';
}

export class TableCompany implements Company {
	private readonly waits = new Set<() => void>();
	/** The view that has been told of last. */
	private told?: GameView;
	/** Whether a line has been taken that is to be answered at the next turn. */
	private owing = false;
	/** Whom the player was last said to be waiting for. */
	private awaited = '';

	/** Begins to follow a table. */
	constructor(
		private readonly context: Context,
		private readonly sitting: Sitting,
	) {
		sitting.table.onChange(() => {
			for (const look of [...this.waits]) look();
		});
	}

	/** Waits until the table passes a test. */
	until(test: () => boolean): Promise<'done'> {
		return new Promise((resolve) => {
			const look = (): void => {
				if (!test()) return;
				this.waits.delete(look);
				resolve('done');
			};
			this.waits.add(look);
			look();
		});
	}

	/** Whether a line is acted on out of turn. A script's moves wait for their turn, and a person is told that it has not come. */
	private actsAtOnce(line: Result<string>): boolean {
		if (this.context.mode === 'json') return quits(line) || (line.ok && tableCommandOf(line.value) !== undefined);
		return process.stdin.isTTY || !line.ok || (tableCommandOf(line.value) ?? commandOf(line.value)) !== undefined;
	}

	/** The next line that acts before the table passes a test; undefined where the input ends and nothing more is awaited. */
	async lineUntil(test: () => boolean): Promise<Result<string> | 'done' | undefined> {
		const { table } = this.sitting;
		const passed = this.until(test);
		// A program's lines are answered strictly in order.
		while (!(this.owing && this.context.mode === 'json')) {
			const line = await Promise.race([passed, peekLine()]);
			if (line === 'done' || test()) break;
			if (!line) {
				if (table.state.yours.length === 0) break;
				// A computer will soon have moved, and a person may take days.
				await this.until(() => test() || table.update?.turn !== 'computer');
				return test() ? 'done' : undefined;
			}
			const blank = line.ok && line.value.trim() === '';
			if (!blank && !this.actsAtOnce(line)) break;
			await nextLine();
			if (!blank) return line;
		}
		return passed;
	}

	/** The reply to a request. In text, `quit` ends the wait for it while the connection is lost. */
	async orQuit(reply: Result<Reply> | Promise<Result<Reply>>): Promise<Result<Reply>> {
		if (this.context.mode === 'json') return reply;
		let answered = false;
		const leaving = async (): Promise<Result<Reply>> => {
			await this.until(() => answered || this.sitting.table.client.status.link === 'reconnecting');
			return !answered && quits(await peekLine()) ? ok({ quit: true }) : reply;
		};
		return Promise.race([reply, leaving()]).finally(() => {
			answered = true;
		});
	}

	/** Tells of each move as it is made: in text always, and in JSON to a watcher. The end is left for the last answer. */
	begin(voice: Voice): void {
		const { table } = this.sitting;
		const json = this.context.mode === 'json';
		table.listen((update) => {
			const first = this.told === undefined;
			const before = this.told ?? update.view;
			const watching = update.seats?.length === 0;
			if (first) this.told = update.view;
			if (!changesPosition(update) || update.turn === 'over' || (json && !watching)) return;
			this.told = update.view;
			if (watching && (!json || !first || update.ply > 0)) voice.answer(ok({ board: true }), update, before);
			else voice.tell?.(update, before);
		});
	}

	/** Says whom the player is waiting for, if that has changed. */
	private sayAwaited({ turn, awaited = [], seated }: Update): void {
		const { context, sitting } = this;
		const people = turn === 'theirs' && seated ? awaited : [];
		const names = listed(
			people.map((seat) => holderName(sitting.table, seat, context.language)),
			context.language,
		);
		if (people.length > 0 && names !== this.awaited) say(context, [words[context.language].waitingFor(names)]);
		this.awaited = names;
	}

	/** Waits for the player's turn or the end, and meanwhile answers what need not wait. */
	async awaitTurn(voice: Voice, _before: GameView, reply: Result<Reply>): Promise<{ before: GameView } | undefined> {
		const { table } = this.sitting;
		const latest = (): Update => table.update as Update;
		const ready = (): boolean => {
			if (this.context.mode !== 'json') this.sayAwaited(latest());
			return latest().turn === 'yours' || latest().turn === 'over' || latest().stopped !== undefined;
		};
		const leaving = reply.ok && reply.value.quit;
		for (let line = leaving ? 'done' : await this.lineUntil(ready); line !== 'done'; line = await this.lineUntil(ready)) {
			if (typeof line !== 'object') return undefined;
			const answer = line.ok ? await this.run(latest(), line.value) : line;
			// What a line has led to is shown at the turn or the end, if either has now come.
			if (!(answer.ok && answer.value.board && ready())) voice.answer(answer, latest(), latest().view);
			this.owing = false;
			if (answer.ok && answer.value.quit) return undefined;
		}
		const before = this.told ?? latest().view;
		[this.told, this.owing] = [latest().view, false];
		return { before };
	}

	/** Carries out a line. */
	run(update: Update, line: string): Promise<Result<Reply>> {
		const { context, sitting } = this;
		this.owing = true;
		return this.orQuit(runTableCommand(context, sitting, line) ?? runCommand(context, sitting.table.seating, update, line));
	}
}
