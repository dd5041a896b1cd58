// A game in play on the full screen, as a client of the host: which state it is in, and the requests that it makes.

import type { Odds, Remark } from '../../core/brain.js';
import type { GameEvent } from '../../core/events.js';
import { explain } from '../../core/refusals.js';
import type { Result } from '../../core/result.js';
import type { GameMove } from '../../core/rules.js';
import { peopleHere } from '../../games/audience.js';
import { changesPosition, type Update } from '../../host/connection.js';
import { isAnswer, newsAfter } from '../../host/news.js';
import { freshSeed, systemClock } from '../../node/ports.js';
import type { Seating } from '../../node/seating.js';
import type { Frame, TerminalBoard } from '../boards/board.js';
import { audienceOf } from '../context.js';
import type { TypedCell } from './cell-entry.js';
import type { Shell } from './shell.js';
import type { Venue } from './venue.js';

/** How long one frame of an animation lasts, and how long a request goes on before the screen says so. */
const FRAME_MS = 40;
export const PATIENCE_MS = 250;

/** What the person at the keyboard has set going. */
type Activity =
	| { readonly name: 'none' | 'paused' | 'resigning' }
	/** A request that later keys must wait for. */
	| { readonly name: 'asking'; readonly since: number; readonly done: Promise<void> };

/** The state of the screen, which settles what each key does and what is shown. */
export type Phase =
	/** A person here is to move, or waits for the others, or only watches. */
	| 'turn'
	| 'waiting'
	| 'watching'
	/** The board shows a notice, such as a hand-over, that a key must lift. */
	| 'notice'
	| 'over'
	| Exclude<Activity['name'], 'none'>;

/** All that is said of one position. An answer that comes late lands on its own position, and so is never shown on another. */
interface Commentary {
	/** When the position came about. */
	readonly since: number;
	news: readonly string[];
	remark?: Remark;
	odds?: Odds;
	praise?: string;
	/** Why an outside program forfeited, where that ended the game. */
	forfeit?: string;
	/** Whether its odds or its review have been asked for. */
	fetched?: boolean;
}

export class PlayController {
	ui: unknown;
	commentary: Commentary = { since: systemClock.now(), news: [] };
	activity: Activity = { name: 'none' };
	/** Whether the computers keep their pace, or a key has hurried them until a person's next turn. */
	tempo: 'paced' | 'hurried' = 'paced';
	/** The heat map: off, on, or on with a request for it under way. */
	heatMap: 'off' | 'on' | 'fetching' = 'off';
	/** A refusal or a word of the program's own, which the next key clears. */
	notice?: string;
	/** The name of a cell, while it is being typed. */
	typed?: TypedCell;
	/** Whether the cursor shows out of turn, as it does online once a key has been pressed. */
	pointing = false;
	/** The seat that has taken the keyboard. Whoever starts a new game has it. */
	holder?: number;
	private events: readonly GameEvent[] = [];

	/** Shows a game from its first update on. */
	constructor(
		readonly shell: Shell,
		readonly seating: Seating,
		readonly board: TerminalBoard,
		public update: Update,
		readonly venue?: Venue,
	) {
		this.ui = board.start(update.view, shell.context.seed ?? freshSeed());
		if (update.ply === 0) this.holder = update.seat;
	}

	/** The state that the screen is in. */
	get phase(): Phase {
		const { turn, seated } = this.update;
		if (this.activity.name === 'asking') return this.venue?.stalled(this.activity.since) ? 'waiting' : 'asking';
		if (turn === 'over') return 'over';
		if (this.activity.name !== 'none') return this.activity.name;
		if (this.frame().handOver || this.board.waiting?.(this.frame())) return 'notice';
		if (turn === 'yours') return 'turn';
		return seated ? 'waiting' : 'watching';
	}

	/** All that the board draws from, with the cursor made true to it. */
	frame(): Frame {
		const { board, shell, update } = this;
		const { since, news, odds, remark } = this.commentary;
		const age = this.tempo === 'hurried' || news.length === 0 ? Number.POSITIVE_INFINITY : systemClock.now() - since;
		const { view, turn } = update;
		const active = turn === 'yours' || this.pointing;
		const audience = audienceOf(shell.context, update);
		const handOver = board.drawsHandOver === true && active && peopleHere(audience).length > 1 && this.holder !== update.seat;
		const frame = { ...audience, view, events: this.events, handOver, ui: this.ui, active, age, odds, remark };
		const area = shell.areaFor(board.size(view));
		if (area && board.fit) this.ui = board.fit(frame, area);
		return { ...frame, ui: this.ui };
	}

	/** Takes the host's next update. */
	receive(update: Update): void {
		const before = this.update;
		this.update = update;
		this.shell.terminal.wake();
		if (!changesPosition(update)) return;
		this.events = update.cause === 'undo' ? [] : this.seating.game.events(before.view, update.view);
		const news = newsAfter(this.seating.game, audienceOf(this.shell.context, update), this.commentary.news, before, update);
		// Where several move at once, another's move leaves what is being typed and said here as it is.
		const aside = this.venue && before.turn === 'yours' && update.turn === 'yours' && this.activity.name !== 'asking';
		if (!aside) this.typed = undefined;
		if (!aside || news.length > 0) this.commentary = { since: systemClock.now(), news };
		const forfeit = this.seating.programs?.newForfeits(this.shell.context.language).at(-1)?.message;
		if (forfeit && update.turn === 'over') this.commentary.forfeit = forfeit;
		else if (forfeit) this.notice = forfeit;
		this.pointing &&= update.seated && update.turn !== 'yours' && update.turn !== 'over';
		if (!isAnswer(before, update) || update.turn === 'yours') this.tempo = 'paced';
	}

	/** Waits for a request that keys must wait for too. A refusal becomes the notice. */
	private ask<Value>(request: Promise<Result<Value>>, then?: (value: Value) => void): void {
		const done = request.then((answer) => {
			this.activity = { name: 'none' };
			if (answer.ok) then?.(answer.value);
			else this.notice = explain(answer.refusal, this.shell.context.language, this.seating.game);
			this.shell.terminal.wake();
		});
		this.activity = { name: 'asking', since: systemClock.now(), done };
	}

	/** Plays a person's move. */
	play(move: GameMove): void {
		const { connection, game, options } = this.seating;
		this.ask(connection.send({ type: 'move', move: game.rules.format(move, options), ply: this.update.ply }));
	}

	/** Undoes or redoes a move, or resigns. */
	request(type: 'undo' | 'redo' | 'resign'): void {
		this.ask(this.seating.connection.send({ type }), () => {
			if (type !== 'resign') this.notice = this.shell.messages.undone[type];
		});
	}

	/** Asks for a hint, and moves the cursor to it. */
	hint(): void {
		this.ask(this.seating.connection.send({ type: 'hint', language: this.shell.context.language }), (hint) => {
			this.commentary.remark = hint;
			this.ui = this.board.follow(this.frame(), hint);
		});
	}

	/** Turns the heat map on or off. */
	toggleOdds(): void {
		this.heatMap = this.heatMap === 'off' ? 'on' : 'off';
		Object.assign(this.commentary, { odds: undefined, fetched: false });
	}

	/** Holds the clock and the computers while the game is out of sight, or lets them go unless it is paused. */
	hold(hidden: boolean): void {
		void this.seating.connection.send({ type: 'pause', paused: hidden || this.phase === 'paused' });
	}

	/** Fetches the odds of this position. */
	private async fetchOdds(commentary: Commentary): Promise<void> {
		this.heatMap = 'fetching';
		const odds = await this.seating.connection.send({ type: 'odds' });
		if (this.heatMap !== 'fetching') return;
		const missing = !odds.ok && odds.refusal.code === 'no-help';
		this.heatMap = missing ? 'off' : 'on';
		if (odds.ok) commentary.odds = odds.value;
		if (missing) this.notice = explain(odds.refusal, this.shell.context.language);
	}

	/** Fetches what the coach and the scores say of a finished game. */
	private async fetchReview(commentary: Commentary): Promise<void> {
		const { shell, seating, update } = this;
		const review = await seating.connection.send({ type: 'review', language: shell.context.language });
		const { bestScoreNotice } = await import('../ending.js');
		commentary.remark = review.ok ? review.value : undefined;
		commentary.praise = bestScoreNotice(shell.context, seating, update);
	}

	/** Asks in the background for whatever this position still lacks. */
	private fetchCommentary(phase: Phase): void {
		const { commentary } = this;
		const wantsOdds = this.heatMap === 'on' && (phase === 'turn' || phase === 'watching');
		if (commentary.fetched || !(wantsOdds || phase === 'over')) return;
		commentary.fetched = true;
		void (wantsOdds ? this.fetchOdds(commentary) : this.fetchReview(commentary)).then(() => this.shell.terminal.wake());
	}

	/** Lets the game go on as far as it may now, and says in how many milliseconds it should be looked at again. */
	advance(): number {
		const { board, shell, phase, update } = this;
		const frame = this.frame();
		this.hold(!shell.areaFor(board.size(frame.view)));
		this.fetchCommentary(phase);
		const { animation, pace } = board.timing(frame.view);
		const nextFrame = frame.age < animation ? FRAME_MS : Number.POSITIVE_INFINITY;
		if (this.activity.name === 'asking') return Math.min(nextFrame, PATIENCE_MS);
		if (this.typed?.held) return Math.min(nextFrame, this.typed.held.until - systemClock.now());
		// An online table sets its own pace.
		if (this.venue || (phase !== 'waiting' && phase !== 'watching')) return nextFrame;
		const due = this.tempo === 'hurried' ? 0 : this.commentary.since + pace - systemClock.now();
		if (due > 0) return Math.min(nextFrame, due);
		if (this.heatMap !== 'fetching') void this.seating.connection.send({ type: 'ready', ply: update.ply });
		return nextFrame;
	}
}
