// An outside program in one seat of one game: a client of the host, which turns updates into lines and lines into moves.
import type { Json } from '../../core/brain.js';
import type { GameEvent } from '../../core/events.js';
import type { Game } from '../../core/game.js';
import { explain } from '../../core/refusals.js';
import type { Refusal } from '../../core/result.js';
import { type Connection, changesPosition, type Update } from '../../host/connection.js';
import { type Forfeit, MOST_REFUSALS } from './forfeit.js';
import { type ProgramFault, ProgramProcess } from './process.js';
import type { Program } from './program.js';

/** The extra time for a first move, in which a program starts up; and its time to end once its input has closed. */
const START_MS = 5000;
const FINISH_MS = 1000;

/** The refusals that say nothing against an answer: the game went elsewhere while the program thought. */
const OVERTAKEN: readonly Refusal['code'][] = ['stale-move', 'not-your-turn', 'game-over'];

/** How many answers a seat's program gave, and the milliseconds that they took in all. */
export interface ProgramTiming {
	readonly seat: number;
	moves: number;
	ms: number;
}

/** What a program's seat needs of its game. */
export interface ProgramSeatPorts {
	readonly game: Game;
	readonly connection: Connection;
	readonly seat: number;
	readonly moveMs: number;
	/** Takes a forfeit, just before the seat resigns. */
	forfeit(forfeit: Forfeit): void;
	/** Stops the game, since the program cannot start. */
	stop(reason: Refusal): void;
}

export class ProgramSeat {
	readonly timing: ProgramTiming;
	/** Settles once every process that it has started is gone. */
	gone: Promise<unknown> = Promise.resolve();
	/** The process that is playing. An undo that brings a finished game back starts another. */
	private running?: ProgramProcess;
	/** Whether that process is still to be asked for its first move. */
	private fresh = true;
	private latest?: Update;
	/** What has happened since the state that it was last sent, which `last` tells of. */
	private untold: readonly GameEvent[] = [];
	private busy = false;
	private closed = false;

	/** Sits a program down. Its command starts at once. */
	constructor(
		private readonly program: Program,
		private readonly ports: ProgramSeatPorts,
	) {
		this.timing = { seat: ports.seat, moves: 0, ms: 0 };
		this.start();
	}

	/** Begins to follow the game, and to play. */
	listen(): void {
		this.ports.connection.listen((update) => this.receive(update));
	}

	/** Leaves the game. A program that has had its last state keeps its time to end. */
	close(): void {
		this.closed = true;
		this.running?.kill();
		this.running = undefined;
	}

	/** Follows the game. */
	private receive(update: Update): void {
		if (update.stopped) this.close();
		if (this.closed || !changesPosition(update)) return;
		this.latest = update;
		this.untold = update.cause === 'undo' ? [] : [...this.untold, ...update.events];
		if (update.turn === 'over' || !update.seated) {
			this.running?.finish(JSON.stringify(this.stateOf(update)), FINISH_MS);
			this.running = undefined;
			return;
		}
		if (update.turn === 'yours' && !this.busy) void this.playTurns();
	}

	/** Starts the program's command. */
	private start(): ProgramProcess {
		const { name, command } = this.program;
		const started = new ProgramProcess(command);
		const checked = started.gone.then(() => {
			if (started.startFailure) this.ports.stop({ code: 'cannot-start', name, text: started.startFailure });
		});
		this.gone = Promise.all([this.gone, checked]);
		[this.running, this.fresh] = [started, true];
		return started;
	}

	/** The game's JSON for this seat. */
	private stateOf({ view, practice }: Update): Json {
		const state = { ...this.ports.game.narrator.json(view, this.untold), practice };
		this.untold = [];
		return state;
	}

	/** Plays for as long as it is this seat's turn. */
	private async playTurns(): Promise<void> {
		this.busy = true;
		while (!this.closed && this.latest?.turn === 'yours') await this.playTurn(this.latest);
		this.busy = false;
	}

	/** Asks for a move until one is played, the program forfeits or the game goes elsewhere. */
	private async playTurn(update: Update): Promise<void> {
		const { game, connection, moveMs } = this.ports;
		const running = this.running ?? this.start();
		const state = { ...this.stateOf(update), legal: update.legal, moveMs };
		let error: Json | undefined;
		for (let refusals = 1; ; refusals++) {
			const answer = await this.ask(running, JSON.stringify({ ...state, error }));
			if (running.startFailure) return this.close();
			if (running !== this.running) return;
			if (typeof answer !== 'string') return this.forfeit(running, answer);
			if (update !== this.latest) return;
			const played = await connection.send({ type: 'move', move: answer.trim(), ply: update.ply });
			if (played.ok || this.closed || OVERTAKEN.includes(played.refusal.code)) return;
			if (refusals === MOST_REFUSALS) return this.forfeit(running, { reason: 'refused', detail: answer.trim() });
			// The usual sentence for what is no move points to `help`, which a program does not have.
			const { code } = played.refusal;
			const told: Refusal = code === 'unknown-command' ? { code: 'not-offered', text: answer } : played.refusal;
			error = { code, message: explain(told, 'en', game) };
		}
	}

	/** Puts a question to the program, and times it. */
	private async ask(running: ProgramProcess, line: string): Promise<string | ProgramFault> {
		const ms = this.ports.moveMs + (this.fresh ? START_MS : 0);
		this.fresh = false;
		const since = performance.now();
		const answer = await running.ask(line, ms);
		if (typeof answer === 'string') {
			this.timing.moves++;
			this.timing.ms += performance.now() - since;
		}
		return answer;
	}

	/** Resigns the seat. A program that still answers gets its last state, and any other is ended at once. */
	private async forfeit(running: ProgramProcess, fault: ProgramFault): Promise<void> {
		const { ports } = this;
		if (fault.reason !== 'refused') running.kill();
		// Either wait lets the last of its log come in.
		await (fault.reason === 'refused' ? new Promise(setImmediate) : running.gone);
		if (running !== this.running) return;
		ports.forfeit({ seat: ports.seat, ...fault, log: running.log });
		const resigned = await ports.connection.send({ type: 'resign' });
		if (!resigned.ok && resigned.refusal.code !== 'game-over' && !this.closed) ports.stop(resigned.refusal);
	}
}
