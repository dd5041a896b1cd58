// Windows' Node under Wine, in a prefix of its own. Tests that need it use `describe.skipIf(!WINDOWS_NODE)`.
import { spawn, spawnSync } from 'node:child_process';
import { appendFileSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { findProgram } from './find-program.mjs';
import { BIN, environment, newFolder } from './terminal.mjs';

const { RECREIO_WINDOWS_NODE } = process.env;

/** The paths of Wine's programs, where they are there. */
const TOOLS = { wine: findProgram('wine'), wineserver: findProgram('wineserver') };

/** The path of node.exe, if there is one and Wine to run it. */
export const WINDOWS_NODE = TOOLS.wine && TOOLS.wineserver && RECREIO_WINDOWS_NODE ? resolve(RECREIO_WINDOWS_NODE) : undefined;

/** How to get what is missing. */
export const WINE_ADVICE = "Windows' Node needs Wine: put `wine` on the PATH, and the path of node.exe in RECREIO_WINDOWS_NODE.";

const RELAY = fileURLToPath(new URL('wine-relay.cjs', import.meta.url));

/** How long Wine's server outlasts its last program, in seconds, if nobody closes it. */
const LINGER_SECONDS = 60;

/** A path as a program under Wine knows it. */
export const windowsPath = (path) => `Z:${path.replaceAll('/', '\\')}`;

export class Wine {
	#prefix = newFolder();
	#env = environment(undefined, {
		HOME: this.#prefix,
		WINEPREFIX: this.#prefix,
		WINEPATH: windowsPath(dirname(WINDOWS_NODE)),
		WINEDEBUG: '-all',
		// Without these Wine would offer to download Mono and Gecko, and would add to the desktop's menus.
		WINEDLLOVERRIDES: 'mscoree,mshtml,winemenubuilder.exe=',
	});

	/** Sets up a Windows 10. Its services start here, so that they inherit no program's pipes. */
	constructor() {
		for (const step of [
			['wineserver', `-p${LINGER_SECONDS}`],
			['wine', 'wineboot', '--init'],
			['wine', 'winecfg', '-v', 'win10'],
		]) {
			const { status, error } = this.#run(step);
			if (status === 0) continue;
			this.close();
			throw error ?? new Error(`${step.join(' ')} exited with ${status}`);
		}
	}

	/**
	 * Starts a Windows program with pipes, as `spawn` does. Its `kill` ends it by force, as the Task Manager does, and its
	 * `close` event comes only once it is gone. With `shell`, the command is a line for cmd.
	 */
	spawn(command, args, { env, cwd, shell } = {}) {
		const orders = join(mkdtempSync(join(this.#prefix, 'input-')), 'orders');
		writeFileSync(orders, '');
		const child = spawn(TOOLS.wine, [WINDOWS_NODE, RELAY, orders, JSON.stringify([command, args.map(String), { shell }])], {
			env: { ...this.#env, ...env },
			cwd,
			stdio: ['ignore', 'pipe', 'pipe'],
		});
		const send = (...order) => {
			appendFileSync(orders, `${JSON.stringify(order)}\n`);
			return true;
		};
		const stdin = { write: (text) => send('write', text), end: () => send('end') };
		return { stdin, stdout: child.stdout, stderr: child.stderr, kill: () => send('kill'), on: child.on.bind(child) };
	}

	/** Starts `recreio` with a data folder. */
	recreio(args, home, { env, cwd, bin = BIN } = {}) {
		return this.spawn('node', [windowsPath(bin), ...args], { env: { RECREIO_HOME: windowsPath(home), ...env }, cwd });
	}

	/** Ends every program of this prefix, and removes it. */
	close() {
		for (const flag of ['--kill', '--wait']) this.#run(['wineserver', flag]);
		rmSync(this.#prefix, { recursive: true, force: true });
	}

	/** Runs one of Wine's own tools to its end. The time limit guards against a hang. */
	#run([tool, ...args]) {
		return spawnSync(TOOLS[tool], args, { env: this.#env, stdio: 'ignore', timeout: 150_000 });
	}
}
