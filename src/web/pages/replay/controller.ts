// A replay on a page: where it stands, and the timer that plays it.

import { signal } from '@preact/signals';
import { Replay } from '../../../client/replay/replay.js';
import type { Remark } from '../../../core/brain.js';
import type { Match } from '../../../core/match.js';
import { localSeats } from '../../../host/update.js';
import type { WebBoard } from '../../boards/board.js';
import { pageClock } from '../../ports.js';

/** The least time that a move of a game with no clock stays on screen, at the usual speed. */
const SHORTEST_MS = 400;

export class ReplayController {
	/** Counts the changes. Whatever reads it is drawn again after each. */
	readonly changes = signal(0);
	readonly playback: Playback;
	/** The seat whose view is shown throughout, so that the boards never change places. */
	readonly seat: number;
	/** What the coach says of each move, once that is known. */
	readonly marks = signal<readonly (Remark | undefined)[]>([]);
	private readonly shown: Replay;
	private cancelTimer?: () => void;

	/** Opens a game after so many moves. */
	constructor(whole: Match, board: WebBoard, ply: number) {
		this.shown = new Replay(whole);
		this.seat = localSeats(whole)[0];
		this.playback = new Playback(this.replay, () => Math.max(SHORTEST_MS, board.pace(this.replay.view(this.seat))));
		this.replay.go(ply);
		this.replay.runOutClock();
	}

	/** The replay. It changes in place, so a component that reads it here follows the count of changes too. */
	get replay(): Replay {
		void this.changes.value;
		return this.shown;
	}

	/** The positions that follow a marked move. */
	get marked(): number[] {
		return this.marks.value.flatMap((mark, at) => (mark ? at + 1 : []));
	}

	/** Stops, and shows the position after so many moves. */
	go(ply: number): void {
		this.stop();
		this.replay.go(ply);
		this.replay.runOutClock();
		this.changes.value++;
	}

	/** Goes so many moves on, or back. */
	step(by: number): void {
		this.go(this.replay.ply + by);
	}

	/** Goes to the next mark or the one before, round the ends; in a game with no marks, by one move. */
	stepToMark(by: number): void {
		const { marked, replay } = this;
		const near = by > 0 ? marked.find((at) => at > replay.ply) : marked.findLast((at) => at < replay.ply);
		this.go(near ?? marked.at(by > 0 ? 0 : -1) ?? replay.ply + by);
	}

	/** Plays, or stops playing. */
	toggle(): void {
		if (this.playback.playing) this.stop();
		else this.playback.start(pageClock.now());
		this.advance();
	}

	/** Goes so many speeds up, or down. */
	changeSpeed(by: number): void {
		// The time that has passed counts at the old speed.
		this.playback.advance(pageClock.now());
		this.playback.changeSpeed(by);
		this.advance();
	}

	/** Stops playing, and leaves no timer behind. */
	stop(): void {
		this.playback.stop();
		this.cancelTimer?.();
	}

	/** Makes the moves that are due, and waits for the next. */
	private advance(): void {
		this.cancelTimer?.();
		const wait = this.playback.advance(pageClock.now());
		if (Number.isFinite(wait)) this.cancelTimer = pageClock.after(wait, () => this.advance());
		this.changes.value++;
	}
}
