// One run of an outside program: a state in, a line out, in bounded time and memory whatever it does.
import type { ChildProcessWithoutNullStreams } from 'node:child_process';
import { COMMAND_LIMIT } from '../../core/text.js';
import type { Fault } from './conduct.js';
import { endGroup, startGroup } from './groups.js';
import type { Launch } from './launch.js';
import { ProgramLog } from './log.js';

/** How much input may wait unread. A program that is further behind is not reading, and is sent no more. */
const MOST_UNREAD = 1 << 20;
/** How long its pipes get to drain once it is gone. Only a child that has left its group can hold them open that long. */
const DRAIN_MS = 200;
/** The exit codes of a command that cannot be run or was not found: the shell's two, cmd's, and Windows' for a missing DLL. */
const NOT_STARTED = [126, 127, 9009, 0xc0000135];

/** What keeps a program from answering. */
export type ProgramFault = Pick<Fault, 'reason' | 'detail'>;

export class ProgramProcess {
	/** Settles once it has ended, with its children, and its pipes are closed. */
	readonly gone: Promise<void>;
	/** Why the command never started, if so. It is known once it is gone. */
	startFailure?: string;
	/** Its exit code or signal, once it is gone. */
	ending?: string;
	private readonly child: ChildProcessWithoutNullStreams;
	/** What it has written that is not yet taken as an answer. */
	private output = '';
	private spoke = false;
	private answered = false;
	private readonly errors = new ProgramLog();
	/** Looks for the answer that is awaited, if one is. */
	private look?: () => void;

	/** Starts a command. A build has no answers, so all that it writes is its log. */
	constructor(private readonly launch: Launch) {
		const child = startGroup(launch);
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
				end(String(signal ?? code), unstarted ? this.log.split('\n').at(-1) || `${launch.command} (${code})` : undefined);
			});
		});
		// Where the system has no room for another process, there are no pipes either.
		if (child.pid !== undefined) this.attach();
	}

	/** Its standard error. */
	get log(): string {
		return this.errors.text;
	}

	/** Whether a line that it has written is waiting, with no question put to it. */
	get isAhead(): boolean {
		return this.output.includes('\n');
	}

	/** A fault in full, given the state that it was to answer. One that still answers lives on, and any other is ended first. */
	async account(fault: ProgramFault, state: string): Promise<Fault> {
		if (fault.reason !== 'refused') this.kill();
		// Either wait lets the last of its log come in.
		await (fault.reason === 'refused' ? new Promise(setImmediate) : this.gone);
		const cause: ProgramFault = this.startFailure ? { reason: 'not-started', detail: this.startFailure } : fault;
		return { ...cause, log: this.log, state, silent: !this.answered };
	}

	/** Sends a state, and waits so long for the next line that it writes, or has written already. */
	ask(state: string, ms: number): Promise<string | ProgramFault> {
		this.send(state);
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

	/** Sends any last state, and closes its input. It then has so long to end by itself. */
	finish(state: string | undefined, ms: number): void {
		if (state !== undefined) this.send(state);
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
			if (this.launch.step === 'build') return this.errors.add(Buffer.from(text));
			this.spoke = true;
			this.output += text;
			// A flood fills the pipe and holds up its writer, until more is wanted.
			if (this.output.length > COMMAND_LIMIT) child.stdout.pause();
			this.look?.();
		});
		child.stderr.on('data', (bytes: Buffer) => this.errors.add(bytes));
		child.on('exit', () => {
			this.kill();
			const timer = setTimeout(() => setImmediate(() => pipes.map((pipe) => pipe.destroy())), DRAIN_MS);
			void this.gone.then(() => clearTimeout(timer));
		});
	}

	/** Sends a state, unless it has stopped reading. */
	private send(state: string): void {
		const { stdin } = this.child;
		if (stdin?.writable && stdin.writableLength < MOST_UNREAD) stdin.write(`${state}\n`);
	}

	/** Takes its next line, or gives the reason why there will be none. Undefined while one may still come. */
	private takeAnswer(): string | ProgramFault | undefined {
		const end = this.output.indexOf('\n');
		const line = (end < 0 ? this.output : this.output.slice(0, end)).replace(/\r$/, '');
		if (line.length > COMMAND_LIMIT && [...line].length > COMMAND_LIMIT)
			return { reason: 'too-long', detail: String(COMMAND_LIMIT) };
		if (end < 0) return this.ending === undefined ? undefined : { reason: 'exited', detail: this.ending };
		this.output = this.output.slice(end + 1);
		this.answered = true;
		return line;
	}
}
