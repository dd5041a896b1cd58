// A game in play in the browser, as a client of the host: the latest update, what is said of it, and the requests that it makes.
import { batch, effect, signal } from '@preact/signals';
import type { Odds, Remark } from '../../core/brain.js';
import type { GameEvent } from '../../core/events.js';
import type { Audience } from '../../core/game.js';
import { explain } from '../../core/refusals.js';
import { type Result, refuse } from '../../core/result.js';
import type { GameMove } from '../../core/rules.js';
import { changesPosition, type Update } from '../../host/connection.js';
import type { WebBoard } from '../boards/board.js';
import { language } from '../settings.js';
import { words } from '../words.js';
import type { Seating } from './seating.js';

/** With no animation to wait for, a computer waits no longer than this. */
const CALM_PACE_MS = 200;

/** The answer to a move that was never sent. */
const DROPPED = refuse('game-left');

/** All that is said of one position. */
export interface Commentary {
	readonly news: readonly string[];
	readonly remark?: Remark;
	readonly odds?: Odds;
	/** What the scores say of a finished game. */
	readonly praise?: string;
	/** A refusal, or a word of the page's own. */
	readonly notice?: string;
}

export class Session {
	readonly update;
	readonly commentary = signal<Commentary>({ news: [] });
	/** How many of the person's requests are on their way. */
	readonly pending = signal(0);
	readonly paused = signal(false);
	/** The seat that has taken the device, and the events that led to the position. */
	readonly holder = signal<number | undefined>(undefined);
	events: readonly GameEvent[] = [];
	readonly oddsWanted = signal(false);
	/** Whether the board shows a notice, such as a hand-over; and the board's own prompt, if it has one. */
	readonly boardNotice = signal(false);
	readonly boardPrompt = signal<string | undefined>(undefined);
	/** Whatever has gone wrong that no refusal tells of. */
	readonly failure = signal<unknown>(undefined);
	/** The update that brought the position about; the clock's updates leave it as it is. */
	private readonly position;
	/** The end of the requests that are waiting their turn. */
	private queue: Promise<unknown> = Promise.resolve();
	private readonly stops: (() => void)[];

	/** Follows a game from its first update on. */
	constructor(
		readonly seating: Seating,
		readonly board: WebBoard,
		first: Update,
	) {
		this.update = signal(first);
		this.position = signal(first);
		this.stops = [
			effect(() => void seating.connection.send({ type: 'pause', paused: this.paused.value })),
			effect(() => this.paceComputers()),
			effect(() => this.fetchCommentary()),
		];
	}

	/** Who is playing, and in which language. */
	get audience(): Audience {
		const { players, names, seats } = this.update.peek();
		return { language: language.peek(), players, names, seats };
	}

	/** Takes the host's next update. */
	receive(update: Update): void {
		const before = this.update.peek();
		batch(() => {
			this.update.value = update;
			if (!changesPosition(update)) return;
			this.commentary.value = {
				news: newsAfter(this.seating.game, this.audience, this.commentary.peek().news, before, update),
			};
			this.events = update.cause === 'undo' ? [] : this.seating.game.events(before.view, update.view);
			this.position.value = update;
		});
	}

	/** Adds to what is said of the position. */
	private say(more: Partial<Commentary>): void {
		this.commentary.value = { ...this.commentary.peek(), ...more };
	}

	/** Tells the host, once a position has been shown for long enough, that a computer may move. Gives the way to call that off. */
	private paceComputers(): (() => void) | undefined {
		const { turn, ply, view } = this.position.value;
		if (turn !== 'computer' || this.boardNotice.value) return undefined;
		const pace = matchMedia('(prefers-reduced-motion: reduce)').matches
			? Math.min(CALM_PACE_MS, this.board.pace(view))
			: this.board.pace(view);
		const timer = setTimeout(() => void this.seating.connection.send({ type: 'ready', ply }), pace);
		return () => clearTimeout(timer);
	}

	/** Asks in the background for the odds of the position, or for the look back on a finished game. */
	private fetchCommentary(): void {
		const position = this.position.value;
		const { connection, game } = this.seating;
		const later = (work: Promise<Partial<Commentary>>): void =>
			void work.then((more) => this.position.peek() === position && this.say(more), this.fail);
		if (position.turn === 'over') {
			const review = connection.send({ type: 'review', language: language.value });
			later(review.then((answer) => ({ remark: answer.ok ? answer.value : undefined })));
			const id = position.cause === 'start' || position.practice ? undefined : this.seating.id();
			if (id)
				later(
					import('../storage/library.js').then(async ({ scoreNotice }) => ({
						praise: await scoreNotice(game, id, language.peek()),
					})),
				);
		} else if (this.oddsWanted.value && (position.turn === 'yours' || !position.seated))
			later(connection.send({ type: 'odds' }).then((answer) => (answer.ok ? { odds: answer.value } : {})));
	}

	/** Notes a failure, for the page to show. */
	private readonly fail = (error: unknown): void => {
		this.failure.value = error;
	};

	/** Makes a request after those on their way, and says whether it was granted. A refusal becomes the notice. */
	private ask<Value>(request: () => Promise<Result<Value>>, then?: (value: Value) => void): Promise<boolean> {
		this.pending.value++;
		const granted = this.queue.then(request).then((answer) => {
			if (answer.ok) then?.(answer.value);
			// A click that was already on its way as the game ended must not hide the result, and a dropped one needs no word.
			else if (answer.refusal.code !== 'game-over' && answer !== DROPPED)
				this.say({ notice: explain(answer.refusal, language.peek(), this.seating.game) });
			return answer.ok;
		});
		this.queue = granted.catch(this.fail).finally(() => this.pending.value--);
		return granted.catch(() => false);
	}

	/** Plays a person's move. While a link is down one move waits for it, and any that were made behind that one are dropped. */
	readonly play = (move: GameMove): Promise<boolean> => {
		const { connection, game, options } = this.seating;
		const steady = this.pending.peek() > 0 ? this.seating.watchLink?.() : undefined;
		if (steady?.() === false) return Promise.resolve(false);
		return this.ask(async () =>
			steady?.() === false
				? DROPPED
				: connection.send({ type: 'move', move: game.rules.format(move, options), ply: this.update.peek().ply }),
		);
	};

	/** Undoes or redoes a move, or resigns. */
	request(type: 'undo' | 'redo' | 'resign'): void {
		void this.ask(
			() => this.seating.connection.send({ type }),
			() => type !== 'resign' && this.say({ news: [words[language.peek()].play.undone[type]] }),
		);
	}

	/** Asks for a hint. */
	hint(): void {
		void this.ask(
			() => this.seating.connection.send({ type: 'hint', language: language.peek() }),
			(remark) => this.say({ remark, notice: undefined }),
		);
	}

	/** Stops following the game, and lets go of it. */
	close(): void {
		for (const stop of this.stops) stop();
		this.seating.close();
	}
}

/** Connects a session to a game. */
export function follow(seating: Seating, board: WebBoard): Promise<Session> {
	let session: Session | undefined;
	return new Promise((resolve) => {
		seating.connection.listen((update) => {
			if (session) return session.receive(update);
			session = new Session(seating, board, update);
			resolve(session);
		});
	});
}
