// A replay on a screen: stepping, the coach's marks, and playing by itself, in real time where a person had a clock.
import type { Remark, Review } from '../../core/brain.js';
import type { GameEvent } from '../../core/events.js';
import type { Audience } from '../../core/game.js';
import { clamp } from '../../core/lists.js';
import type { Match } from '../../core/match.js';
import { humanSeats } from '../../core/players.js';
import type { GameView } from '../../core/rules.js';
import { reviewFor } from '../../host/thinking.js';
import { localSeats } from '../../host/update.js';
import { Model } from '../model.js';
import { audienceOf } from '../play/state.js';
import type { ClientPorts } from '../ports.js';
import { marksOf } from './marks.js';
import { Replay } from './replay.js';
import { notesOf, plyOfNote } from './review.js';

/** The speeds to choose from, as multiples of real time. */
export const SPEEDS: readonly number[] = [0.25, 0.5, 1, 2, 4, 8];

export interface ReplayState {
	/** How many moves have been made, and how many the game has. */
	readonly ply: number;
	readonly length: number;
	readonly view: GameView;
	/** What has happened since the position that was shown before; going back, nothing. */
	readonly events: readonly GameEvent[];
	/** What the last move did, in words, and at the end the result. */
	readonly news: string;
	readonly result?: string;
	/** Whether a practice game can go on from here. */
	readonly canTakeOver: boolean;
	/** The seat whose view is shown throughout, so that the boards never change places. */
	readonly seat: number;
	readonly playing: boolean;
	readonly speed: number;
	/** What the coach says of some moves, each with the position that follows it; and of the whole game. */
	readonly marks: readonly (Remark & { readonly ply: number })[];
	readonly review?: Review;
	/** The number of the review's note that has led to this position, if one has. */
	readonly note?: number;
}

export type ReplayIntent =
	/** These stop the playing, and go to a position, so many moves on, or to the next mark or the one before. */
	| { readonly type: 'go'; readonly ply: number }
	| { readonly type: 'step'; readonly by: number }
	/** Past the last mark it goes round to the first if `wrap` says so, and otherwise by one move. */
	| { readonly type: 'step-to-mark'; readonly by: number; readonly wrap?: boolean }
	/** Goes so many speeds up, or down. */
	| { readonly type: 'speed'; readonly by: number }
	/** Goes to the position that a note of the review is about, as soon as there is a review. */
	| { readonly type: 'note'; readonly note: number }
	| { readonly type: 'toggle' | 'stop' };

export class ReplayModel extends Model<ReplayState, ReplayIntent> {
	private readonly replay: Replay;
	/** When it was last advanced, and the game's milliseconds since the move that is shown. */
	private advancedAt = 0;
	private waited = 0;
	private cancelTimer?: () => void;
	/** Settles once the coach has reviewed the game, or cannot. */
	readonly reviewed: Promise<void>;

	/** Opens a game after so many moves. `pace` gives the milliseconds that a move stays, where real time is no guide. */
	constructor(
		readonly whole: Match,
		private readonly ports: ClientPorts,
		private readonly pace: (view: GameView) => number,
		ply = 0,
	) {
		const [replay, [seat]] = [new Replay(whole), localSeats(whole)];
		const start = { ply: 0, length: replay.length, view: replay.view(seat), events: [], news: '', canTakeOver: false };
		super({ ...start, seat, playing: false, speed: 1, marks: [] });
		this.replay = replay;
		replay.go(ply);
		replay.runOutClock();
		this.show(false);
		// A coach who cannot be loaded leaves the replay without remarks, and no worse.
		marksOf(ports.runner, whole, ports.language()).then(
			(marks) => this.set({ marks: marks.flatMap((mark, at) => (mark ? { ...mark, ply: at + 1 } : [])) }),
			() => undefined,
		);
		this.reviewed = reviewFor(ports.runner, whole, seat, ports.language()).then(
			(review) => this.set({ review }),
			() => undefined,
		);
	}

	/** Who is told of the game. */
	get audience(): Audience {
		return audienceOf(this.whole.setup, this.ports.language());
	}

	/** What the coach says here, if anything: the note that was opened, the review at the end, or else the last move's mark. */
	get mark(): Remark | undefined {
		const { ply, marks, review, note, result } = this.state;
		if (note !== undefined) return notesOf(review)[note];
		return (result !== undefined && review) || marks.find((mark) => mark.ply === ply);
	}

	/** Stops, and gives a practice game that goes on from here, if one can. */
	takeOver(): Match | undefined {
		if (!this.state.canTakeOver) return undefined;
		this.stop();
		return this.replay.takeOver();
	}

	/** Carries an intent out. */
	send(intent: ReplayIntent): void {
		const { ply, marks, playing, speed } = this.state;
		if (intent.type === 'go') this.go(intent.ply);
		else if (intent.type === 'step') this.go(ply + intent.by);
		else if (intent.type === 'step-to-mark') {
			const ahead = intent.by > 0 ? marks : marks.toReversed();
			const mark = ahead.find((each) => (each.ply - ply) * intent.by > 0) ?? (intent.wrap ? ahead.at(0) : undefined);
			this.go(mark?.ply ?? ply + intent.by);
		} else if (intent.type === 'speed') {
			// The time that has passed counts at the old speed.
			this.advance();
			this.set({ speed: SPEEDS[clamp(SPEEDS.indexOf(speed) + intent.by, 0, SPEEDS.length - 1)] });
			this.advance();
		} else if (intent.type === 'note') void this.reviewed.then(() => this.openNote(intent.note));
		else if (intent.type === 'toggle' && !playing) this.start();
		else this.stop();
	}

	/** Leaves no timer behind. */
	override close(): void {
		this.stop();
	}

	/** Stops, and shows the position after so many moves. */
	private go(ply: number): void {
		this.stop();
		this.replay.go(ply);
		this.replay.runOutClock();
		this.show();
	}

	/** Shows the position of a note, if it has one. */
	private openNote(note: number): void {
		const found = notesOf(this.state.review)[note];
		const ply = found && plyOfNote(found, this.whole, this.state.seat);
		if (ply === undefined) return;
		this.go(ply);
		this.set({ note });
	}

	/** Puts the replay's position into the state. Only one that has been `reached` from an earlier one has events. */
	private show(reached = true): void {
		const { replay, audience } = this;
		const { game } = this.whole;
		const { seat, ...before } = this.state;
		const { ply, canTakeOver } = replay;
		const view = replay.view(seat);
		const result = replay.match.toMove === null ? game.narrator.prompt(view, audience) : undefined;
		const events = reached && ply >= before.ply ? game.events(before.view, view) : [];
		// A second of the clock leaves the position, and so its events, as they are.
		const moved = ply !== before.ply || result !== before.result;
		const news = game.narrator.news(replay.events(seat), view, audience).join(' ');
		this.set({ ply, view, result, canTakeOver, ...(moved && { events, news, note: undefined }) });
	}

	/** Plays on from the move that is shown, or from the start if that is the last. */
	private start(): void {
		const { replay } = this;
		if (replay.ply === replay.length) replay.go(0);
		this.waited = replay.match.elapsed - this.timeOf(replay.ply);
		this.advancedAt = this.ports.clock.now();
		this.set({ playing: true });
		this.advance();
	}

	/** Stops where it is. */
	private stop(): void {
		this.cancelTimer?.();
		this.set({ playing: false });
	}

	/** The clock when so many moves had been made; past the last move, the clock at the end. */
	private timeOf(ply: number): number {
		const { entries, elapsed } = this.whole;
		return ply > entries.length ? elapsed : (entries[ply - 1]?.at ?? 0);
	}

	/** Whether it plays in real time. Without people, a whole game on the clock may have taken less than a blink. */
	private get timed(): boolean {
		return this.whole.game.rules.tick !== undefined && humanSeats(this.whole.setup.players).length > 0;
	}

	/** The game's milliseconds from the move that is shown to the next, or to the end. */
	private get gap(): number {
		const { ply, length } = this.replay;
		if (this.timed) return this.timeOf(ply + 1) - this.timeOf(ply);
		return ply < length ? this.pace(this.replay.view(this.state.seat)) : 0;
	}

	/** While it plays, makes the moves that are due, and waits for the next move or second. */
	private advance(): void {
		const { replay } = this;
		const { clock } = this.ports;
		const { playing, speed } = this.state;
		if (!playing) return;
		this.cancelTimer?.();
		this.waited += (clock.now() - this.advancedAt) * speed;
		this.advancedAt = clock.now();
		while (this.waited >= this.gap && replay.ply < replay.length) {
			this.waited -= this.gap;
			replay.go(replay.ply + 1);
		}
		const ended = this.waited >= this.gap;
		const time = this.timeOf(replay.ply) + this.waited;
		if (ended) replay.runOutClock();
		else {
			if (this.timed) replay.match.tick(Math.floor(time));
			this.cancelTimer = clock.after(Math.min(this.gap - this.waited, 1000 - (time % 1000)) / speed, () => this.advance());
		}
		this.show();
		this.set({ playing: !ended });
	}
}
