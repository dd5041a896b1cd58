// Before an arena's first game: its programs are built and tried, and its report's journal is begun or recognised.
import { type ArenaPlan, isRoster, labelOf, programOf, seatCountOf } from '../arena/plan.js';
import { buildAll, tryAll } from '../arena/prepare.js';
import { brokenText } from '../arena/problems.js';
import { prepareFolder } from '../arena/records.js';
import { fileInTheWay } from '../arena/report/folder.js';
import {
	changedFlags,
	changedPlayers,
	headOf,
	JOURNAL_FILE,
	Journal,
	type JournalHead,
	withBrokenOf,
} from '../arena/report/journal.js';
import { someOf } from '../arena/verdict.js';
import { codeOf } from '../node/storage/files.js';
import { type Context, complain, Failure, failure } from '../terminal/context.js';
import { words } from './arena-words.js';
import { withProgress } from './progress.js';

/** The failure for a report that cannot be written, given the system's error. */
export function reportFailure({ language }: Context, folder: string, error: unknown): Failure {
	return new Failure(words[language].reportUnwritable(folder, codeOf(error)));
}

/** Does something in a report's folder. An error ends the command. */
export function inReport(context: Context, folder: string, work: () => void): void {
	try {
		work();
	} catch (error) {
		throw reportFailure(context, folder, error);
	}
}

/** The league that a report's folder holds, if any. A folder that cannot take a report ends the command. */
async function earlierLeague(context: Context, folder: string): Promise<JournalHead | undefined> {
	inReport(context, folder, () => prepareFolder(folder));
	const head = await new Journal(folder).head().catch((error) => Promise.reject(reportFailure(context, folder, error)));
	if (!head.ok) throw failure(context, head.refusal, undefined, `${folder}/${JOURNAL_FILE}`);
	const file = !head.value && fileInTheWay(folder);
	if (file) throw new Failure(words[context.language].inTheWay(folder, file));
	return head.value;
}

/** A plan after one step of getting its programs ready, with a line of progress meanwhile. */
function afterStep(context: Context, plan: ArenaPlan, title: string, step: typeof buildAll): Promise<ArenaPlan> {
	let done = 0;
	const work = step(plan, () => void done++);
	return withProgress(context, { total: plan.players.length, done: () => done, title }, work);
}

/** A plan whose programs have been tried, where it is a league. A `--program` that cannot start was mistyped, and ends the command. */
async function tried(context: Context, plan: ArenaPlan): Promise<ArenaPlan> {
	if (!plan.settings.tolerant) return plan;
	const ready = await afterStep(context, plan, words[context.language].trying, tryAll);
	for (const { name, broken, submission } of ready.players.flatMap((player) => programOf(player) ?? []))
		if (broken?.reason === 'not-started' && submission === undefined)
			throw failure(context, { code: 'cannot-start', name, text: broken.detail });
	return ready;
}

/** A plan that is ready to play, in the league that any report's folder holds. Without `--seed` that league's is taken. */
async function readyPlan(context: Context, planned: ArenaPlan, report?: string): Promise<ArenaPlan> {
	const messages = words[context.language];
	const earlier = report === undefined ? undefined : await earlierLeague(context, report);
	const seed = context.seed ?? earlier?.seed ?? planned.seed;
	const refuseAny = (differences: readonly string[]): void => {
		if (differences.length > 0)
			throw new Failure(messages.anotherLeague(String(report), someOf(differences, context.language)));
	};
	// This comes before the builds, since one difference may be that the sandbox was left out.
	if (earlier) refuseAny(changedFlags(earlier, { ...planned, seed }));
	const built = await afterStep(context, { ...planned, seed }, messages.building, buildAll);
	if (report === undefined) return tried(context, built);
	const head = headOf(built);
	if (earlier) {
		refuseAny(changedPlayers(earlier, head));
		return withBrokenOf(earlier, built);
	}
	const ready = await tried(context, built);
	inReport(context, report, () => new Journal(report).begin(head, ready));
	return ready;
}

/** Gets a plan ready, and says which programs cannot play. Only in a lone table does the first game find that out as soon. */
export async function prepare(context: Context, planned: ArenaPlan, report?: string): Promise<ArenaPlan> {
	const { language } = context;
	const isLeague = planned.players.length > seatCountOf(planned) || isRoster(planned) || report !== undefined;
	const plan = await readyPlan(context, { ...planned, settings: { ...planned.settings, tolerant: isLeague } }, report);
	for (const player of plan.players) {
		const fault = programOf(player)?.broken;
		if (fault) complain(context, words[language].cannotPlay(labelOf(player, language), brokenText(fault, language)));
	}
	return plan;
}
