// Who plays in an arena, and how its programs are run: `--players`, `--program`, `--roster` and `--wrap`.
import { resolve } from 'node:path';
import { type ArenaPlan, type Entrant, nameOf } from '../arena/plan.js';
import { sandboxFault } from '../arena/prepare.js';
import type { Game } from '../core/game.js';
import { isLevel, LEVELS, PLAYER_NAMES, parsePlayers, playerNamed, playerWords } from '../core/players.js';
import { explain } from '../core/refusals.js';
import { quoted } from '../core/text.js';
import { anchorFiles } from '../node/programs/launch.js';
import { type Program, programNamed } from '../node/programs/program.js';
import { codeOf } from '../node/storage/files.js';
import { type Context, complain, Failure, failure } from '../terminal/context.js';
import { words } from './arena-words.js';
import { type CallOf, valueOrFail } from './call.js';

/** The failure for a folder that cannot be read, given the system's error. */
export function folderFailure({ language }: Context, folder: string, error: unknown): Failure {
	const [messages, code] = [words[language], codeOf(error)];
	if (code === 'ENOENT') return new Failure(messages.noFolder(folder));
	return new Failure(code === 'ENOTDIR' ? messages.notFolder(folder) : messages.unreadable(folder, code));
}

/** The command of `--wrap`, if it was given, ready for any folder. One that does not work ends the command. */
export async function sandboxFrom({ context, flags }: CallOf<'arena'> | CallOf<'check'>): Promise<string | undefined> {
	if (flags.wrap === undefined) return undefined;
	// An empty one, as from a variable that was never set, must not mean no sandbox.
	if (flags.wrap.trim() === '') throw failure(context, { code: 'needs-value', name: 'wrap', allowed: 'COMMAND' });
	const wrap = anchorFiles(flags.wrap);
	const fault = await sandboxFault(wrap);
	if (fault)
		throw new Failure(words[context.language].badSandbox(fault.log.split('\n', 1)[0] || `${flags.wrap} (${fault.detail})`));
	return wrap;
}

/** The players that `--players` lists; without it, every program. */
function listedEntrants(call: CallOf<'arena'>, seats: number, programs: readonly Program[]): Entrant[] {
	const { context, flags } = call;
	const { language } = context;
	if (flags.players === undefined) return [...programs];
	const entrantNamed = (word: string): Entrant => {
		const player = playerNamed(word);
		if (player === 'human') throw failure(context, { code: 'arena-people' });
		const entrant = player && isLevel(player) ? player : programNamed(programs, word);
		if (entrant) return entrant;
		const allowed = [...LEVELS.map((level) => PLAYER_NAMES[language][level]), ...programs.map(nameOf)];
		throw new Failure(words[language].unknownPlayer(quoted(word), allowed.join(', ')));
	};
	const text = flags.players;
	// A number counts people, as it does in a game, so 0 leaves every seat to `normal`.
	const entrants = (/^\s*\d+\s*$/.test(text) ? valueOrFail(call, parsePlayers(text, seats)) : playerWords(text)).map(
		entrantNamed,
	);
	if (entrants.length < seats && flags.roster === undefined) throw new Failure(words[language].tooFew(entrants.length, seats));
	// One list of programs may serve several arenas, so one that is left out is only mentioned.
	for (const { name } of programs.filter((program) => !entrants.includes(program)))
		complain(context, explain({ code: 'program-unseated', name }, language));
	return entrants;
}

/** The students of `--roster`, beside other players. */
async function rosterFrom(
	{ context, flags }: CallOf<'arena'>,
	folder: string,
	others: readonly Entrant[],
): Promise<Pick<ArenaPlan, 'players' | 'strays'>> {
	const { readRoster } = await import('../arena/roster/roster.js');
	const outputs = [flags.report, flags.records].flatMap((path) => (path === undefined ? [] : resolve(path)));
	try {
		const { students, strays } = readRoster(folder, others.map(nameOf), outputs);
		if (students.length > 0) return { players: students, strays };
	} catch (error) {
		throw folderFailure(context, folder, error);
	}
	throw new Failure(words[context.language].noStudents(folder));
}

/** Everyone who plays: the students of any roster, then the others. The arena's usual players take any seats that are left. */
export async function entrantsFrom(
	call: CallOf<'arena'>,
	game: Game,
	programs: readonly Program[],
): Promise<Pick<ArenaPlan, 'players' | 'strays'>> {
	const usual = game.arenaPlayers.filter(isLevel);
	const listed = listedEntrants(call, usual.length, programs);
	const roster = call.flags.roster === undefined ? undefined : await rosterFrom(call, call.flags.roster, listed);
	const given = [...(roster?.players ?? []), ...listed];
	return { players: [...given, ...usual].slice(0, Math.max(usual.length, given.length)), strays: roster?.strays };
}
