// Before a league: building a program, and seeing that it starts.
import type { Game } from '../../core/game.js';
import { must } from '../../core/result.js';
import type { GameOptions } from '../../core/rules.js';
import { newMatch } from '../../host/new-match.js';
import { offeredMoves } from '../../host/program-moves.js';
import { codeOf } from '../storage/files.js';
import type { Fault } from './conduct.js';
import type { Launch } from './launch.js';
import { ProgramProcess } from './process.js';
import type { Program, RunSettings } from './program.js';
import { encodeState } from './protocols.js';
import { plainCommand } from './windows-command.js';

/** The seconds that a build may take. */
const BUILD_SECONDS = 60;

/** Starts a command, or gives the fault if the system will not even try, as with one that is too long. */
function start(launch: Launch): ProgramProcess | Fault {
	// On Windows, cmd would report a missing program as it does a crash.
	const plain = plainCommand(launch.wrap ?? launch.command, launch.folder);
	if (plain && !plain.path) return { reason: 'not-started', detail: `${plain.program} was not found`, log: '' };
	try {
		return new ProgramProcess(launch);
	} catch (error) {
		return { reason: 'not-started', detail: codeOf(error), log: '' };
	}
}

/** Runs a command that builds, and gives its fault if it fails. */
export async function runBuild(launch: Omit<Launch, 'step'>): Promise<Fault | undefined> {
	const since = performance.now();
	const running = start({ ...launch, step: 'build' });
	if ('reason' in running) return running;
	running.finish(undefined, BUILD_SECONDS * 1000);
	await running.gone;
	const { ending = '', startFailure, log } = running;
	if (ending === '0') return undefined;
	if (startFailure) return { reason: 'not-started', detail: startFailure, log };
	const slow = performance.now() - since >= BUILD_SECONDS * 1000;
	return slow ? { reason: 'slow-build', detail: String(BUILD_SECONDS), log } : { reason: 'not-built', detail: ending, log };
}

/** The first state that a seat's program is sent, in a game where each seat before it makes its first legal move. */
function firstState(game: Game, options: GameOptions, seat: number, { protocol }: Program, moveMs: number): string {
	const match = newMatch(game, { options, players: game.arenaPlayers.map(() => 'program') }, seat);
	const opening = match.view(seat);
	while (match.toMove !== seat) must(match.play(game.rules.moves(match.state)[0]));
	const view = match.view(seat);
	const position = game.narrator.json(view, game.events(opening, view));
	return encodeState({ ...position, practice: false, legal: offeredMoves(match, seat), moveMs }, protocol);
}

/**
 * Why a program cannot play at all, if it cannot: it gives no answer, right or wrong, in the first seat or in the last.
 * Left to find that out game by game, a league would wait seconds for it in each.
 */
export async function tryOut(
	game: Game,
	options: GameOptions,
	program: Program,
	settings: RunSettings,
): Promise<Fault | undefined> {
	let fault: Fault | undefined;
	for (const seat of [0, game.arenaPlayers.length - 1]) {
		const state = firstState(game, options, seat, program, settings.moveMs);
		const running = start({ command: program.command, folder: program.folder, wrap: settings.wrap, step: 'play' });
		if ('reason' in running) return running;
		const answer = await running.ask(state, settings.moveMs + settings.startMs);
		running.kill();
		await running.gone;
		if (typeof answer === 'string' || answer.reason === 'too-long') return undefined;
		fault ??= await running.account(answer, state);
	}
	return fault;
}
