// Who plays a game on this computer: `--players`, `--program` and their times.
// A program's command comes only from here, or from a folder that the command line names.
import type { Game } from '../core/game.js';
import type { Setup } from '../core/match.js';
import { LONGEST_NAME, nameSeats, parseName } from '../core/names.js';
import type { FlagsOf } from '../core/options.js';
import { humanSeats, type Player, parsePlayers, playerNamed, playerWords } from '../core/players.js';
import { ok, type Result, refuse } from '../core/result.js';
import { onlineFormId } from '../games/index.js';
import { seatsFriend } from '../host/table-choices.js';
import { type Program, type ProgramSettings, programNamed, type RunSettings } from '../node/programs/program.js';
import { failure } from '../terminal/context.js';
import { type CallOf, nameTexts, valueOrFail } from './call.js';
import { type TIME_FLAGS, USUAL_MOVE_MS, USUAL_START_MS } from './flags.js';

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

/** The time that programs have for a move, and to start. */
export function timesFrom(flags: FlagsOf<typeof TIME_FLAGS>): RunSettings {
	return { moveMs: flags['move-ms'] ?? USUAL_MOVE_MS, startMs: flags['start-ms'] ?? USUAL_START_MS };
}

/** The programs that a command was given, and their times. A wrong one ends the command. */
export function programSettingsFrom(call: CallOf<'play'> | CallOf<'resume'> | CallOf<'arena'>): ProgramSettings {
	const programs: Program[] = [];
	const { program: texts = [], protocol } = call.flags;
	for (const text of texts) programs.push({ ...valueOrFail(call, parseProgram(text, programs)), protocol });
	return { programs, ...timesFrom(call.flags) };
}

/** Who sits where, given the names of the programs. */
function playersFrom(call: CallOf<'play'>, game: Game, text: string, programs: readonly string[]): Player[] {
	const players = parsePlayers(text, game.players.length, programs);
	if (players.ok) return players.value;
	// Whoever asks for more seats in a game for one is after its online form, where no program plays.
	const hasRivalsOnline = programs.length === 0 && game.players.length === 1 && onlineFormId(game.id) !== game.id;
	const wantsRivals = hasRivalsOnline && (playerWords(text).length > 1 || Number(text) > 1);
	throw failure(call.context, wantsRivals ? { ...players.refusal, cause: { code: 'played-alone' } } : players.refusal, game);
}

/** Who sits where, and under which names. A program that has no seat ends the command. */
export function seatsFrom(call: CallOf<'play'>, game: Game, programs: readonly Program[]): Pick<Setup, 'players' | 'names'> {
	const text = call.flags.players ?? game.players.join(',');
	const programNames = programs.map(({ name }) => name);
	const players = playersFrom(call, game, text, programNames);
	const seated = playerWords(text).map((word) => programNamed(programs, word));
	const idle = programs.find((program) => !seated.includes(program));
	if (idle) throw failure(call.context, { code: 'program-unseated', name: idle.name });
	const texts = nameTexts(call, humanSeats(players).length);
	if (texts.length === 0 && programs.length === 0) return { players };
	const people = valueOrFail(call, nameSeats(texts, players));
	return { players, names: people.map((name, seat) => seated[seat]?.name ?? name) };
}
