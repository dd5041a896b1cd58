// What is noted of an outside program's conduct in a game.
import type { ForfeitReason } from '../../client/forfeits.js';
import type { Refusal } from '../../core/result.js';

/** What kept a program from playing on, or from playing at all. */
export interface Fault {
	readonly reason: ForfeitReason;
	/** The fact that the reason's sentence needs, such as its last answer, the milliseconds that it had, or its exit code. */
	readonly detail: string;
	/** Its standard error or its compiler's output, as that was written: make it printable before showing it. */
	readonly log: string;
	/** The state that it was to answer, as it was sent. */
	readonly state?: string;
	/** Whether it had yet to give any answer. */
	readonly silent?: boolean;
}

/** A fault that cost a seat its game. */
export interface Forfeit extends Fault {
	readonly seat: number;
}

/** An answer that was refused. */
export interface RefusedAnswer {
	readonly answer: string;
	readonly refusal: Refusal;
	/** The state that it was taken to answer, and whether it was written before that was sent. */
	readonly state: string;
	readonly early: boolean;
}

/** How a seat's program behaved. */
export interface Conduct {
	readonly seat: number;
	/** How many answers it gave, the milliseconds that they took in all, and how many of them were refused. */
	moves: number;
	ms: number;
	refusals: number;
	firstRefusal?: RefusedAnswer;
	/** What stopped it as it played on for its credit, after the end. That costs no game. */
	lapse?: Fault;
	/** Its standard error. */
	log?: string;
}
