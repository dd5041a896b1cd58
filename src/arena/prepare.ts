// Getting an arena's programs ready: each is built and tried before the first game, and one that fails is marked as broken.
import { mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { availableParallelism, tmpdir } from 'node:os';
import { join } from 'node:path';
import pLimit from 'p-limit';
import type { Fault } from '../node/programs/conduct.js';
import { runBuild, tryOut } from '../node/programs/trial.js';
import { codeOf } from '../node/storage/files.js';
import { type ArenaPlan, type Entrant, isBuiltIn, type ProgramEntrant } from './plan.js';
import { BUILD_FOLDER } from './roster/languages.js';

/** Why a sandbox's command cannot run even one that does nothing, if it cannot. Every player would seem broken under it. */
export async function sandboxFault(wrap: string): Promise<Fault | undefined> {
	const folder = mkdtempSync(join(tmpdir(), 'recreio-'));
	return runBuild({ command: 'exit 0', folder, wrap }).finally(() => rmSync(folder, { recursive: true, force: true }));
}

/** Builds a program, if it has a build, and gives the fault if that fails. */
export async function build({ build: command, folder = '.' }: ProgramEntrant, wrap?: string): Promise<Fault | undefined> {
	if (command === undefined) return undefined;
	try {
		if (command.includes(BUILD_FOLDER)) mkdirSync(join(folder, BUILD_FOLDER), { recursive: true });
	} catch (error) {
		return { reason: 'not-built', detail: codeOf(error), log: String(error) };
	}
	return runBuild({ command, folder, wrap });
}

/** A plan whose programs have been through a step, one on each core. `onDone` is told as each player is. */
async function through(
	plan: ArenaPlan,
	step: (program: ProgramEntrant) => Promise<Fault | undefined>,
	onDone: () => void,
): Promise<ArenaPlan> {
	const players = await pLimit(availableParallelism()).map(plan.players, async (player): Promise<Entrant> => {
		const ready = isBuiltIn(player) || player.broken ? player : { ...player, broken: await step(player) };
		onDone();
		return ready;
	});
	return { ...plan, players };
}

/** A plan whose programs have been built. */
export function buildAll(plan: ArenaPlan, onDone: () => void): Promise<ArenaPlan> {
	return through(plan, (program) => build(program, plan.settings.wrap), onDone);
}

/** A plan whose programs have been seen to answer. */
export function tryAll(plan: ArenaPlan, onDone: () => void): Promise<ArenaPlan> {
	return through(plan, (program) => tryOut(plan.game, plan.options, program, plan.settings), onDone);
}
