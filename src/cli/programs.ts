// `--program` and `--move-ms`. This is the only place that a program's command ever comes from.
import type { Game } from '../core/game.js';
import type { Setup } from '../core/match.js';
import { LONGEST_NAME, parseName } from '../core/names.js';
import { parsePlayers, playerNamed, playerWords } from '../core/players.js';
import { ok, type Result, refuse } from '../core/result.js';
import { seatsFriend } from '../host/table-choices.js';
import { type Program, type ProgramSettings, programNamed } from '../node/programs/program.js';
import { failure } from '../terminal/context.js';
import { type CallOf, namesFrom, valueOrFail } from './call.js';
import { USUAL_MOVE_MS } from './flags.js';

/** Reads `NAME=COMMAND`, given the programs before it. */
function parseProgram(text: string, earlier: readonly Program[]): Result<Program> {
	const at = text.indexOf('=');
	const [written, command] = [text.slice(0, at), text.slice(at + 1).trim()];
	if (at < 0 || !command) return refuse('bad-program', { text });
	const parsed = parseName(written);
	const name = parsed.ok && parsed.value;
	// `--players` would read such a name as several seats, or as a number of people.
	if (!name || /[ ,;]|^\d+$/.test(name)) return refuse('bad-program-name', { text: written, limit: LONGEST_NAME });
	if (playerNamed(name) || seatsFriend(name) || programNamed(earlier, name)) return refuse('program-name-taken', { text: name });
	return ok({ name, command });
}

/** The programs that a command was given, and their time for a move. A wrong one ends the command. */
export function programSettingsFrom(call: CallOf<'play'> | CallOf<'resume'> | CallOf<'arena'>): ProgramSettings {
	const programs: Program[] = [];
	for (const text of call.flags.program ?? []) programs.push(valueOrFail(call, parseProgram(text, programs)));
	return { programs, moveMs: call.flags['move-ms'] ?? USUAL_MOVE_MS };
}

/** Who sits where at a game with programs, and under which names. A program that has no seat ends the command. */
export function seatPrograms(call: CallOf<'play'>, game: Game): Pick<Setup, 'players' | 'names'> {
	const { programs } = programSettingsFrom(call);
	const text = call.flags.players ?? game.players.join(',');
	const programNames = programs.map(({ name }) => name);
	const players = valueOrFail(call, parsePlayers(text, game.players.length, programNames));
	const seated = playerWords(text).map((word) => programNamed(programs, word));
	const idle = programs.find((program) => !seated.includes(program));
	if (idle) throw failure(call.context, { code: 'program-unseated', name: idle.name });
	const people = namesFrom(call, players);
	return { players, names: players.map((_, seat) => seated[seat]?.name ?? people?.[seat] ?? null) };
}
