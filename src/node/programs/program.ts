// Outside programs as the command line gives them, and which of them a game's seats call for.
import type { Setup } from '../../core/match.js';
import type { Refusal } from '../../core/result.js';
import { needsPrograms, seatedPrograms } from '../../core/seated-programs.js';
import { fold } from '../../core/text.js';
import type { Fault } from './conduct.js';
import type { Protocol } from './protocols.js';

export interface Program {
	readonly name: string;
	/** What the shell runs, and where, if not in the current folder. */
	readonly command: string;
	readonly folder?: string;
	/** How it reads a state; JSON unless this says otherwise. */
	readonly protocol?: Protocol;
	/** Why it could not be built or started, if so. It then forfeits each game without being run. */
	readonly broken?: Fault;
}

/** How programs are run. */
export interface RunSettings {
	/** The milliseconds for a move, and those that the first has on top, in which a program starts up. */
	readonly moveMs: number;
	readonly startMs: number;
	/** The command of a sandbox, which every other is run under. */
	readonly wrap?: string;
	/** Whether a command that cannot start only forfeits its game. Otherwise it is taken for a typing mistake, and stops it. */
	readonly tolerant?: boolean;
}

/** The programs that may be seated, and how they are run. */
export interface ProgramSettings extends RunSettings {
	readonly programs: readonly Program[];
}

/** The program that goes by a name, in any letter case. Two students' names may differ in no more than that. */
export function programNamed(programs: readonly Program[], name: string): Program | undefined {
	return programs.find((program) => program.name === name) ?? programs.find((program) => fold(program.name) === fold(name));
}

/** Why a game cannot go on, if it seats a program that was not given. */
export function missingPrograms(setup: Setup, programSettings?: ProgramSettings): Refusal | undefined {
	const given = seatedPrograms(setup).every((name) => programNamed(programSettings?.programs ?? [], name));
	return given ? undefined : needsPrograms(setup);
}
