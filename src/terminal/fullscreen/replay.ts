// A record on the full screen: step through it, let it play, or take over.
import type { Remark } from '../../core/brain.js';
import type { KeyHelp } from '../../core/game.js';
import { decimal } from '../../core/language.js';
import { range } from '../../core/lists.js';
import type { Match } from '../../core/match.js';
import { Playback } from '../../host/playback.js';
import { Replay } from '../../host/replay.js';
import { marksOf } from '../../host/thinking.js';
import { localSeats } from '../../host/update.js';
import { ownMatch } from '../../node/local-game.js';
import { systemClock } from '../../node/ports.js';
import type { Frame, TerminalBoard } from '../boards/board.js';
import { loadBoard } from '../boards/index.js';
import { stepOf } from '../boards/widgets.js';
import { audienceOf } from '../context.js';
import { ACCENT, DIM, PLAIN } from '../device/style.js';
import type { Input } from '../device/surface.js';
import { lastKeys, type Next, showHelp } from './navigation.js';
import { EXIT_KEYS, type Page, type Shell } from './shell.js';

/** The least time that a move of a game with no clock stays on screen, at the usual speed. */
const SHORTEST_MS = 250;

/** The most columns that the time line takes. */
const LINE = 60;

/** How many speeds each key goes up; `=` shares its key with `+`. */
const SPEED_KEYS: Readonly<Record<string, number>> = { '+': 1, '=': 1, '-': -1 };

class ReplayController {
	marks: readonly (Remark | undefined)[] = [];
	readonly playback: Playback;
	private readonly replay: Replay;
	private ui: unknown;
	/** The seat whose view is shown throughout, so that the boards never change places. */
	private readonly seat: number;

	/** Opens a game at its start. */
	constructor(
		private readonly shell: Shell,
		private readonly whole: Match,
		private readonly board: TerminalBoard,
	) {
		this.replay = new Replay(whole);
		this.seat = localSeats(whole)[0];
		this.ui = board.start(this.replay.view(this.seat), 0);
		this.playback = new Playback(this.replay, () => Math.max(SHORTEST_MS, board.timing(this.replay.view(this.seat)).pace));
	}

	/** All that the game's board draws from. */
	private frame(): Frame {
		const { board, shell, replay } = this;
		const view = replay.view(this.seat);
		const audience = audienceOf(shell.context, this.whole.setup);
		const frame = {
			...audience,
			view,
			events: [],
			handOver: false,
			ui: this.ui,
			active: false,
			age: Number.POSITIVE_INFINITY,
			remark: this.marks[replay.ply - 1],
		};
		const area = shell.areaFor(board.size(view));
		if (board.waiting?.(frame)) this.ui = board.start(view, 0);
		if (area && board.fit) this.ui = board.fit({ ...frame, ui: this.ui }, area);
		return { ...frame, ui: this.ui };
	}

	/** Where a moving key leads: across by moves or to the ends, and up or down to the marked moves. */
	private plyFor([across, down]: readonly [number, number]): number {
		const { ply } = this.replay;
		if (across !== 0) return Math.abs(across) > 1 ? across * Number.POSITIVE_INFINITY : ply + across;
		const marked = range(this.marks.length).flatMap((at) => (this.marks[at] ? at + 1 : []));
		const jump = down > 0 ? marked.find((at) => at > ply) : marked.findLast((at) => at < ply);
		return Math.abs(down) > 1 ? ply + down : (jump ?? ply + down);
	}

	/** Handles a key, and says where it leads if it leaves. */
	handle(input: Input): Next | undefined {
		const { playback, replay } = this;
		const { key } = input;
		const step = stepOf(key);
		const taken = key === 't' ? replay.takeOver() : undefined;
		if (taken) return { to: 'play', owned: ownMatch(this.shell.context.store, taken) };
		if (key === 'm') return { to: 'menu' };
		if (key === 'space' && !playback.playing) playback.start(systemClock.now());
		else if (key === 'space' || step) playback.stop();
		else if (Object.hasOwn(SPEED_KEYS, key)) playback.changeSpeed(SPEED_KEYS[key]);
		else this.ui = this.board.input(this.frame(), input)?.ui ?? this.ui;
		if (step) {
			replay.go(this.plyFor(step));
			replay.runOutClock();
		}
		return undefined;
	}

	/** A line that shows how far the game has got, and where its marked moves are. */
	private timeLine(): string {
		const { ply, length } = this.replay;
		const width = Math.min(LINE, length + 1, this.shell.terminal.size.width - 22);
		const column = (at: number): number => Math.round((at * (width - 1)) / Math.max(1, length));
		const line: string[] = range(width).map((at) => (at <= column(ply) ? '━' : '─'));
		for (const [at, mark] of this.marks.entries())
			if (mark?.sign && line[column(at + 1)] !== '!') line[column(at + 1)] = mark.sign;
		return `${line.join('')} ${this.shell.messages.move(ply, length)}`;
	}

	/** The whole screen. */
	page(): Page {
		const { shell, board, whole, replay, playback } = this;
		const { footer } = shell.messages;
		const frame = this.frame();
		const size = board.size(frame.view);
		const over = replay.match.toMove === null;
		const keys: KeyHelp[] = [
			[footer.space, playback.playing ? footer.stop : footer.auto],
			playback.playing ? ['+ -', footer.speed] : [footer.arrows, footer.step],
			...(replay.canTakeOver ? [['T', footer.takeOver] as const] : []),
			['M', footer.menu],
		];
		const result = over ? whole.game.narrator.prompt(frame.view, frame) : '';
		const told = [frame.remark?.text ?? replay.news(frame, this.seat).join(' '), result].join(' ').trim();
		const roomy = shell.terminal.size.height > size.height + 3;
		const speed = decimal(playback.speed, 2, frame.language).replace(/[.,]?0+$/, '');
		return {
			title: whole.game.words[frame.language].title,
			subtitle: `${footer.replay} ${replay.ply}/${replay.length} · ${speed}×`,
			status: board.status(frame),
			size,
			messages: [
				[roomy || !told ? this.timeLine() : '', DIM],
				[told, frame.remark ? ACCENT : PLAIN],
			],
			keys: [...keys, ...lastKeys(shell)],
			draw: (surface) => board.draw(surface, frame),
		};
	}
}

/** Shows a record until the player goes elsewhere. */
export async function replayOnScreen(shell: Shell, whole: Match): Promise<Next> {
	const { terminal, runner, context } = shell;
	const controller = new ReplayController(shell, whole, await loadBoard(whole.game));
	void marksOf(runner, whole, context.language).then((marks) => {
		controller.marks = marks;
		terminal.wake();
	});
	for (;;) {
		for (let input = shell.peek(); input; input = shell.peek()) {
			shell.consume();
			if (input.key === '?') controller.playback.stop();
			const leaves = EXIT_KEYS.includes(input.key) || (input.key === '?' && (await showHelp(shell, whole.game, 'replay')));
			const next = leaves ? { to: 'exit' as const } : controller.handle(input);
			if (next) return next;
		}
		const wait = controller.playback.advance(systemClock.now());
		shell.show(controller.page());
		await terminal.wait(wait);
	}
}
