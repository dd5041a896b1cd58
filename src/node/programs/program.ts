// Outside programs as the command line gives them, and which of them a game's seats call for.
import type { Setup } from '../../core/match.js';
import type { Refusal } from '../../core/result.js';
import { needsPrograms, seatedPrograms } from '../../core/seated-programs.js';
import { fold } from '../../core/text.js';

export interface Program {
	readonly name: string;
	/** What the shell runs. */
	readonly command: string;
}

/** The programs that may be seated, and the milliseconds that each has for a move. */
export interface ProgramSettings {
	readonly programs: readonly Program[];
	readonly moveMs: number;
}

/** The program that goes by a name, in any letter case. */
export function programNamed(programs: readonly Program[], name: string): Program | undefined {
	return programs.find((program) => fold(program.name) === fold(name));
}

/** Why a game cannot go on, if it seats a program that was not given. */
export function missingPrograms(setup: Setup, programSettings?: ProgramSettings): Refusal | undefined {
	const given = seatedPrograms(setup).every((name) => programNamed(programSettings?.programs ?? [], name));
	return given ? undefined : needsPrograms(setup);
}
