// Runs the built program in a real pseudo-terminal, and reads its screen through a terminal emulator.
import { mkdtempSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import pty from '@lydell/node-pty';
import xterm from '@xterm/headless';

export const BIN = fileURLToPath(new URL('../dist/recreio.cjs', import.meta.url));

/** The bytes that a terminal sends for keys that have names. */
export const KEYS = {
	up: '\x1b[A',
	down: '\x1b[B',
	right: '\x1b[C',
	left: '\x1b[D',
	home: '\x1b[H',
	end: '\x1b[F',
	escape: '\x1b',
	enter: '\r',
};

/** How long a screen may take to show what is awaited. It guards against a hang; it measures nothing. */
const PATIENCE_MS = 60_000;

/** A new, empty folder. */
export const newFolder = () => mkdtempSync(join(process.env.RECREIO_SCRATCH ?? tmpdir(), 'recreio-'));

/** An environment that depends on nothing of the machine's but its PATH. */
export const environment = (home, more) => ({
	PATH: process.env.PATH,
	LANG: 'C.UTF-8',
	TERM: 'xterm-256color',
	RECREIO_HOME: home,
	...more,
});

export class Window {
	/** Everything written so far, and how the program ended. */
	output = '';
	exit;
	#wake = () => {};

	/** Starts `recreio` with some arguments, or another `command`. */
	constructor(args, { columns = 80, rows = 24, home = newFolder(), env, command = [process.execPath, BIN] } = {}) {
		this.home = home;
		this.emulator = new xterm.Terminal({ cols: columns, rows, allowProposedApi: true });
		this.child = pty.spawn(command[0], [...command.slice(1), ...args.map(String)], {
			cols: columns,
			rows,
			name: env?.TERM ?? 'xterm-256color',
			env: environment(home, env),
		});
		this.child.onData((data) => {
			this.output += data;
			this.emulator.write(data, () => this.#wake());
		});
		this.exited = new Promise((resolve) => {
			this.child.onExit((exit) =>
				this.emulator.write('', () => {
					this.exit = exit;
					this.#wake();
					resolve(exit);
				}),
			);
		});
	}

	/** The screen's rows. */
	get lines() {
		const { active } = this.emulator.buffer;
		return Array.from({ length: this.emulator.rows }, (_, y) => active.getLine(active.baseY + y).translateToString(true));
	}

	/** The screen as one text. */
	get text() {
		return this.lines.join('\n');
	}

	/** The emulator's cell at a column and row, with its colours. */
	cell(x, y) {
		const { active } = this.emulator.buffer;
		return active.getLine(active.baseY + y).getCell(x);
	}

	/** Types some bytes. */
	type(bytes) {
		this.child.write(bytes);
		return this;
	}

	/** Clicks at a column and row that count from 0; button 2 is the right one. */
	click(x, y, button = 0) {
		return this.type(`\x1b[<${button};${x + 1};${y + 1}M\x1b[<${button};${x + 1};${y + 1}m`);
	}

	/** Changes the window's size. */
	resize(columns, rows) {
		this.emulator.resize(columns, rows);
		this.child.resize(columns, rows);
		return this;
	}

	/** Waits until a whole frame holds a text, matches a pattern or passes a test, and gives the screen. */
	async shows(wanted) {
		const holds = (text) =>
			typeof wanted === 'function' ? wanted(text) : typeof wanted === 'string' ? text.includes(wanted) : wanted.test(text);
		const deadline = Date.now() + PATIENCE_MS;
		while (this.emulator.modes.synchronizedOutputMode || !holds(this.text)) {
			if (this.exit || Date.now() > deadline) throw new Error(`the screen never showed ${wanted}:\n${this.text}`);
			await new Promise((resolve) => {
				const timer = setTimeout(resolve, 500);
				this.#wake = () => resolve(clearTimeout(timer));
			});
		}
		return this.text;
	}

	/** Waits until the screen, but for its title line, has stayed the same for a while. It is for pictures and benchmarks, never tests. */
	async settled() {
		const body = () => this.lines.slice(1).join();
		for (let before; before !== body(); await sleep(2000)) before = body();
	}

	/** Closes the terminal's side, as closing its window does. The process that the window started gets SIGHUP. */
	hangUp() {
		this.child.destroy();
		return this.exited;
	}

	/** Ends the program if it is still running. */
	async close() {
		if (!this.exit) this.child.kill('SIGKILL');
		await this.exited;
	}
}
