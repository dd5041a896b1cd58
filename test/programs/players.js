// What the tests of outside programs share.
import { spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { optionsOf } from '../../src/core/game.js';
import { must } from '../../src/core/result.js';
import { findGame } from '../../src/games/index.js';
import { runJob } from '../../src/host/tasks.js';
import { playUnattended } from '../../src/node/programs/unattended.js';

/** The command of the tests' player, behaving in some way. */
export const player = (way, diary = '') =>
	`"${process.execPath}" "${fileURLToPath(new URL('player.mjs', import.meta.url))}" ${way} ${diary}`;

/** One game with a command in the first seat, and `easy` in any others. */
export async function attemptGame(id, command, { flags = {}, moveMs = 60_000 } = {}) {
	const game = await findGame(id);
	const options = must(optionsOf(game, { ...flags, ...game.arenaFlags }));
	const seats = game.players.map((_, seat) => (seat === 0 ? { name: 'Bot', command } : 'easy'));
	return playUnattended(game, { options, seed: 1, seats, moveMs }, { run: runJob });
}

/** The same, where the command must start. */
export const playGame = async (...args) => must(await attemptGame(...args));

/** Whether a process is running. One that has ended, and only waits to be collected, is not. */
export const isRunning = (pid) => /^\s*[^Z\s]/.test(spawnSync('ps', ['-o', 'stat=', '-p', pid], { encoding: 'utf8' }).stdout);
