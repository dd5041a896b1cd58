// One run of an outside program: a line in, a line out, in bounded time and memory whatever it does.
import type { ChildProcessWithoutNullStreams } from 'node:child_process';
import { COMMAND_LIMIT } from '../../core/text.js';
import type { Forfeit } from './forfeit.js';
import { endGroup, startGroup } from './groups.js';

/** How many bytes of its standard error are kept, from the end. */
const LOG_BYTES = 2000;
/** How much input may wait unread. A program that is further behind is not reading, and is sent no more. */
const MOST_UNREAD = 1 << 20;
/** How long its pipes get to drain once it is gone. Only a child that has left its group can hold them open that long. */
const DRAIN_MS = 200;
/** The exit codes of a command that cannot be run or was not found: the shell's two, cmd's, and Windows' for a missing DLL. */
const NOT_STARTED = [126, 127, 9009, 0xc0000135];

/** What keeps a program from answering. */
export type ProgramFault = Pick<Forfeit, 'reason' | 'detail'>;

export class ProgramProcess {
	/** Settles once it has ended, with its children, and its pipes are closed. */
	readonly gone: Promise<void>;
	/** Why the command never started, if so. It is known once it is gone. */
	startFailure?: string;
	private readonly child: ChildProcessWithoutNullStreams;
	/** What it has written that is not yet taken as an answer. */
	private output = '';
	private spoke = false;
	private errors = Buffer.alloc(0);
	/** Its exit code or signal, once it is gone. */
	private ending?: string;
	/** Looks for the answer that is awaited, if one is. */
	private look?: () => void;

	/** Starts a command. */
	constructor(command: string) {
		const child = startGroup(command);
		this.child = child;
		this.gone = new Promise((resolve) => {
			const end = (ending: string, startFailure?: string): void => {
				this.ending ??= ending;
				this.startFailure ??= startFailure;
				this.look?.();
				resolve();
			};
			child.on('error', ({ message }) => end(message, message));
			child.on('close', (code, signal) => {
				const unstarted = !this.spoke && NOT_STARTED.includes(Number(code));
				end(String(signal ?? code), unstarted ? this.log.split('\n').at(-1) || `${command} (${code})` : undefined);
			});
		});
		// Where the system has no room for another process, there are no pipes either.
		if (child.pid !== undefined) this.attach();
	}

	/** The end of its standard error. */
	get log(): string {
		return this.errors.toString().trim();
	}

	/** Sends a line, and waits so long for the next line that it writes, or has written already. */
	ask(line: string, ms: number): Promise<string | ProgramFault> {
		this.send(line);
		return new Promise((resolve) => {
			const settle = (answer: string | ProgramFault): void => {
				if (this.look !== look) return;
				this.look = undefined;
				clearTimeout(timer);
				resolve(answer);
			};
			const look = (): void => {
				const answer = this.takeAnswer();
				if (answer === undefined) this.child.stdout?.resume();
				else settle(answer);
			};
			// If Recreio was busy as the time ran out, an answer may be waiting in the pipe, and that is read first.
			const timer = setTimeout(() => setImmediate(settle, { reason: 'timeout', detail: String(ms) }), ms);
			this.look = look;
			look();
		});
	}

	/** Sends a last line and closes its input. It then has so long to end by itself. */
	finish(line: string, ms: number): void {
		this.send(line);
		this.child.stdin?.end();
		const timer = setTimeout(() => this.kill(), ms);
		void this.gone.then(() => clearTimeout(timer));
	}

	/** Ends it at once, with its children. */
	kill(): void {
		endGroup(this.child);
	}

	/** Listens to its pipes, and for its exit. */
	private attach(): void {
		const { child } = this;
		const pipes = [child.stdin, child.stdout, child.stderr];
		// A broken pipe shows as an exit, or as silence.
		for (const pipe of pipes) pipe.on('error', () => undefined);
		child.stdout.setEncoding('utf8').on('data', (text: string) => {
			this.spoke = true;
			this.output += text;
			// A flood fills the pipe and holds up its writer, until more is wanted.
			if (this.output.length > COMMAND_LIMIT) child.stdout.pause();
			this.look?.();
		});
		child.stderr.on('data', (bytes: Buffer) => {
			this.errors = Buffer.concat([this.errors, bytes.subarray(-LOG_BYTES)]).subarray(-LOG_BYTES);
		});
		child.on('exit', () => {
			this.kill();
			const timer = setTimeout(() => setImmediate(() => pipes.map((pipe) => pipe.destroy())), DRAIN_MS);
			void this.gone.then(() => clearTimeout(timer));
		});
	}

	/** Sends a line, unless it has stopped reading. */
	private send(line: string): void {
		const { stdin } = this.child;
		if (stdin?.writable && stdin.writableLength < MOST_UNREAD) stdin.write(`${line}\n`);
	}

	/** Takes its next line, or gives the reason why there will be none. Undefined while one may still come. */
	private takeAnswer(): string | ProgramFault | undefined {
		const end = this.output.indexOf('\n');
		const line = (end < 0 ? this.output : this.output.slice(0, end)).replace(/\r$/, '');
		if (line.length > COMMAND_LIMIT && [...line].length > COMMAND_LIMIT)
			return { reason: 'too-long', detail: String(COMMAND_LIMIT) };
		if (end < 0) return this.ending === undefined ? undefined : { reason: 'exited', detail: this.ending };
		this.output = this.output.slice(end + 1);
		return line;
	}
}
