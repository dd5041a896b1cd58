// An outside program in one seat of one game: a client of the host, which turns updates into states and lines into moves.
import { MOST_REFUSALS } from '../../client/forfeits.js';
import type { Json } from '../../core/brain.js';
import type { GameEvent } from '../../core/events.js';
import type { Game } from '../../core/game.js';
import type { Credit } from '../../core/league.js';
import type { Match } from '../../core/match.js';
import { explain } from '../../core/refusals.js';
import type { Refusal } from '../../core/result.js';
import type { GameState } from '../../core/rules.js';
import { type Connection, changesPosition, type Update } from '../../host/connection.js';
import type { Conduct, Fault, Forfeit } from './conduct.js';
import { type ProgramFault, ProgramProcess } from './process.js';
import type { Program, RunSettings } from './program.js';
import { encodeState } from './protocols.js';

/** A program's time to end once its input has closed. */
const FINISH_MS = 1000;

/** The refusals that say nothing against an answer: the game went elsewhere while the program thought. */
const OVERTAKEN: readonly Refusal['code'][] = ['stale-move', 'not-your-turn', 'game-over'];

/** What a program's seat needs of its game. */
export interface ProgramSeatPorts {
	readonly game: Game;
	readonly connection: Connection;
	readonly seat: number;
	readonly settings: RunSettings;
	/** Whether the last state waits until `playOn` has been called. */
	readonly playsOn: boolean;
	/** Takes a forfeit, just before the seat resigns. */
	forfeit(forfeit: Forfeit): void;
	/** Stops the game, since the program cannot start. */
	stop(reason: Refusal): void;
}

/** Plays an answer, and gives the reason if it is refused. */
type Attempt = (answer: string) => Promise<Refusal | undefined> | Refusal | undefined;

/** A refusal as a program is told it. The usual sentence for what is no move points to `help`, which a program lacks. */
function programRefusal(refusal: Refusal, answer: string): Refusal {
	return refusal.code === 'unknown-command' ? { code: 'not-offered', text: answer } : refusal;
}

export class ProgramSeat {
	readonly conduct: Conduct;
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
		this.conduct = { seat: ports.seat, moves: 0, ms: 0, refusals: 0 };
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

	/** After the end, lets it play on alone for as long as its credit needs. Gives the state that it reached, unless it failed. */
	async playOn({ game: { rules, events }, state: ended, options }: Match, credit: Credit): Promise<GameState | undefined> {
		const { running, latest } = this;
		const { seat } = this.ports;
		let state = ended;
		while (running && latest) {
			const before = credit.playOn?.(state, seat);
			if (!before) break;
			const view = rules.view(before, seat);
			const legal = rules.moves(before).map((move) => rules.format(move, options));
			this.conduct.lapse = await this.demand(
				running,
				{ ...this.stateOf({ ...latest, view }), playingOn: true },
				legal,
				(text) => {
					const move = rules.parse(text, options);
					const played = move.ok ? rules.play(before, move.value) : move;
					if (!played.ok) return played.refusal;
					state = played.value;
					this.untold = events(view, rules.view(state, seat));
					return undefined;
				},
			);
			if (this.conduct.lapse) break;
		}
		if (latest) this.finish(latest);
		return this.conduct.lapse ? undefined : state;
	}

	/** Follows the game. */
	private receive(update: Update): void {
		if (update.stopped) this.close();
		if (this.closed || !changesPosition(update)) return;
		this.latest = update;
		this.untold = update.cause === 'undo' ? [] : [...this.untold, ...update.events];
		if (!update.seated || (update.turn === 'over' && !this.ports.playsOn)) this.finish(update);
		else if (update.turn === 'yours' && !this.busy) void this.playTurns();
	}

	/** Starts the program's command. */
	private start(): ProgramProcess {
		const { name, command, folder } = this.program;
		const { wrap, tolerant } = this.ports.settings;
		const started = new ProgramProcess({ command, folder, wrap, step: 'play' });
		const checked = started.gone.then(() => {
			this.conduct.log = started.log;
			if (started.startFailure && !tolerant) this.ports.stop({ code: 'cannot-start', name, text: started.startFailure });
		});
		this.gone = Promise.all([this.gone, checked]);
		[this.running, this.fresh] = [started, true];
		return started;
	}

	/** Sends the last state. */
	private finish(update: Update): void {
		this.running?.finish(encodeState(this.stateOf(update), this.program.protocol), FINISH_MS);
		this.running = undefined;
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

	/** Has a move played, unless the program forfeits or the game goes elsewhere. */
	private async playTurn(update: Update): Promise<void> {
		const { connection, seat, settings } = this.ports;
		const running = this.running ?? this.start();
		const fault = await this.demand(running, this.stateOf(update), update.legal, async (move) => {
			if (update !== this.latest) return undefined;
			const played = await connection.send({ type: 'move', move, ply: update.ply });
			return played.ok || this.closed || OVERTAKEN.includes(played.refusal.code) ? undefined : played.refusal;
		});
		if (running.startFailure && !settings.tolerant) return this.close();
		if (!fault || running !== this.running) return;
		this.ports.forfeit({ seat, ...fault });
		const resigned = await connection.send({ type: 'resign', forfeit: { reason: fault.reason, detail: fault.detail } });
		if (!resigned.ok && resigned.refusal.code !== 'game-over' && !this.closed) this.ports.stop(resigned.refusal);
	}

	/** Asks for a move until one is not refused, or is no longer wanted. Gives the fault if the program fails to make one. */
	private async demand(running: ProgramProcess, position: Json, legal: unknown, attempt: Attempt): Promise<Fault | undefined> {
		const { game, settings } = this.ports;
		let error: Json | undefined;
		for (let refusals = 1; ; refusals++) {
			const state = encodeState({ ...position, legal, moveMs: settings.moveMs, error }, this.program.protocol);
			const early = running.isAhead;
			const line = await this.ask(running, state);
			if (running !== this.running) return undefined;
			if (typeof line !== 'string') return running.account(line, state);
			const answer = line.trim();
			const refusal = await attempt(answer);
			if (!refusal) return undefined;
			this.conduct.refusals++;
			this.conduct.firstRefusal ??= { answer, refusal, state, early };
			if (refusals === MOST_REFUSALS) return running.account({ reason: 'refused', detail: answer }, state);
			error = { code: refusal.code, message: explain(programRefusal(refusal, answer), 'en', game) };
		}
	}

	/** Puts a question to the program, and times it. */
	private async ask(running: ProgramProcess, state: string): Promise<string | ProgramFault> {
		const { moveMs, startMs } = this.ports.settings;
		const ms = moveMs + (this.fresh ? startMs : 0);
		this.fresh = false;
		const since = performance.now();
		const answer = await running.ask(state, ms);
		if (typeof answer === 'string') {
			this.conduct.moves++;
			this.conduct.ms += performance.now() - since;
		}
		return answer;
	}
}
