// What the tests of outside programs share.
import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { optionsOf } from '../../src/core/game.js';
import { must } from '../../src/core/result.js';
import { findGame } from '../../src/games/index.js';
import { runJob } from '../../src/host/tasks.js';
import { playUnattended } from '../../src/node/programs/unattended.js';
import { file } from '../helpers.js';

/** The command of the tests' player, behaving in some way. */
export const player = (way, diary = '') =>
	`"${process.execPath}" "${fileURLToPath(new URL('player.mjs', import.meta.url))}" ${way} ${diary}`;

/** One game with a command in the first seat, and a rival in any others. */
export async function attemptGame(id, command, { flags = {}, moveMs = 60_000, protocol, credited, rival = 'easy' } = {}) {
	const game = await findGame(id);
	const options = must(optionsOf(game, { ...flags, ...game.arenaFlags }));
	const seats = game.players.map((_, seat) => (seat === 0 ? { name: 'Bot', command, protocol } : rival));
	const credit = credited && (await game.league()).credit;
	return playUnattended(game, { options, seed: 1, seats, settings: { moveMs, startMs: 5000 }, credit }, { run: runJob });
}

/** The same, where the command must start. */
export const playGame = async (...args) => must(await attemptGame(...args));

/** The states that the teacher's guide prints, as a program reads them. */
export async function guideStates() {
	const stateOf = async (id, flags, isIt) => {
		const diary = file('');
		await playGame(id, player('first', diary), { flags });
		return { ...readFileSync(diary, 'utf8').trim().split('\n').map(JSON.parse).find(isIt), moveMs: 1000 };
	};
	return [
		await stateOf('mines', { width: 5, height: 4, mines: 3, first: 'open' }, (_, at) => at === 1),
		await stateOf('naval', { fleet: 'international' }, ({ last }) => last.some(({ by, ship }) => by === 0 && ship)),
		await stateOf('skyliners', {}, ({ round }) => round === 4),
	];
}

/** Whether a process is running. One that has ended, and only waits to be collected, is not. */
export const isRunning = (pid) => /^\s*[^Z\s]/.test(spawnSync('ps', ['-o', 'stat=', '-p', pid], { encoding: 'utf8' }).stdout);
