// An online table by lines or in JSON: the waiting room, the game, and the rematch.
import { until } from '../../client/model.js';
import { rematchTable } from '../../client/table/model.js';
import { vacantSeats } from '../../client/table/seats.js';
import { explain } from '../../core/refusals.js';
import { ok, type Result, refuse } from '../../core/result.js';
import { type Context, complain, print, printJson } from '../context.js';
import { distrusting, farewellAt, followTable, type JoinedTable, servingNote, tableFailure } from '../online/joining.js';
import { qrLines } from '../online/qr-code.js';
import { words } from '../online/words.js';
import { commandOf, type Reply } from './commands.js';
import { nextLine } from './reader.js';
import { linkLines, runTableCommand, seatLines, tableCommandOf } from './table-commands.js';
import { lineUntil, orQuit } from './table-input.js';
import { playTableByLines } from './table-turns.js';
import { errorJson, say } from './voices.js';

/** Answers a line that is typed before the game begins, or says for the first time that the table has been reached. */
function answerWaiting(context: Context, { table, link }: JoinedTable, reply: Result<Reply>): void {
	const { language, mode } = context;
	const waiting = { game: table.chosenGame, status: 'waiting', table: { link, seat: table.state.table.yours[0] ?? null } };
	if (mode === 'json')
		printJson({ ...waiting, ...(reply.ok ? reply.value.json : errorJson(reply.refusal, language, table.game)) });
	else if (reply.ok) print(context, reply.value.lines ?? []);
	else say(context, [explain(reply.refusal, language, table.game)]);
}

/** Says that the table has been reached, who serves it, how others come and who has. */
function welcome(context: Context, joined: JoinedTable): void {
	const { language, mode, abilities } = context;
	const { table, link } = joined;
	const messages = words[language];
	const serving = servingNote(joined, language);
	if (mode === 'json') {
		if (serving) complain(context, serving);
		answerWaiting(context, joined, { ok: true, value: {} });
		return;
	}
	const { status, yours, turnTime } = table.state.table;
	say(context, [serving]);
	print(context, linkLines(joined, language));
	const code = status === 'waiting' && process.stdout.isTTY ? qrLines(link, abilities) : [];
	if (code.length > 0) process.stdout.write(`${code.join('\n')}\n`);
	print(context, seatLines(joined, language));
	say(context, [
		turnTime === undefined ? undefined : `${messages.turnTime(turnTime)}.`,
		yours.length === 0 ? messages.watching : undefined,
		status === 'waiting' ? explain({ code: 'not-started' }, language) : undefined,
	]);
}

/** From now on, tells of a lost connection and, in text, of who comes and goes. */
function reportChanges(context: Context, { table }: JoinedTable): void {
	const { language, mode } = context;
	const messages = words[language];
	const tell = (text: string): void => (mode === 'json' ? complain(context, text) : say(context, [text]));
	let before = table.state;
	table.subscribe((now) => {
		const [lost, wasLost] = [now.link === 'reconnecting', before.link === 'reconnecting'];
		if (now.link === 'ended') return;
		if (lost !== wasLost) tell(lost ? messages.reconnecting : messages.reconnected);
		const deserted = vacantSeats(now.seats).find((seat) => !before.seats[seat]?.vacant);
		if (mode !== 'json')
			say(context, [
				...(now.table.status === 'over' || now.news === before.news ? [] : now.news),
				deserted === undefined ? undefined : messages.typeComputer(deserted + 1),
				now.table.next && !before.table.next && !now.rematching ? messages.rematchOffered : undefined,
			]);
		before = now;
	});
}

/** Waits for the game to begin, and says whether the player is still here. */
async function awaitStart(context: Context, joined: JoinedTable): Promise<boolean> {
	const { table } = joined;
	const lost = (): boolean => table.state.link === 'ended';
	for (;;) {
		const line = await lineUntil(context, table, () => table.state.table.status !== 'waiting' || lost());
		if (line === 'done') break;
		if (!line) return false;
		const reply = line.ok
			? await orQuit(context, table, runTableCommand(context, joined, line.value) ?? refuse('not-started'))
			: line;
		answerWaiting(context, joined, reply);
		if (reply.ok && reply.value.quit) return false;
	}
	await until(() => table.state.begun || lost());
	if (!table.state.begun) throw tableFailure(context, table.state.refusal ?? { code: 'bad-server' }, table);
	return true;
}

/** Offers a rematch, and gives its table if the player wants one. */
async function offerRematch(context: Context, { table, ticket }: JoinedTable): Promise<JoinedTable | undefined> {
	const messages = words[context.language];
	if (context.mode === 'json' || table.state.table.yours.length === 0) return undefined;
	for (;;) {
		say(context, [messages.typeRematch]);
		const line = await nextLine();
		if (!line || (line.ok && commandOf(line.value) === 'quit')) return undefined;
		if (!line.ok || tableCommandOf(line.value) !== 'rematch') continue;
		const asked = table.send({ type: 'rematch' }).then((answer): Result<Reply> => (answer.ok ? ok({}) : answer));
		const reply = await orQuit(context, table, asked);
		const next = rematchTable(table.state);
		if (reply.ok) return reply.value.quit || !next ? undefined : followTable(context, ticket, next);
		say(context, [explain(reply.refusal, context.language)]);
	}
}

/** Plays at one table. Gives the table of the rematch, or else whether the game ended. */
async function playAt(context: Context, joined: JoinedTable): Promise<JoinedTable | boolean> {
	welcome(context, joined);
	reportChanges(context, joined);
	if (!(await awaitStart(context, joined)) || !(await playTableByLines(context, joined))) {
		if (context.mode !== 'json') say(context, farewellAt(joined, context.language));
		return false;
	}
	return (await offerRematch(context, joined)) ?? true;
}

/** Plays at a table and at its rematches, and says whether the last game ended. */
export async function tableByLines(context: Context, joined: JoinedTable): Promise<boolean> {
	const next = await distrusting(context, joined, () => playAt(context, joined));
	return typeof next === 'boolean' ? next : tableByLines(context, next);
}
