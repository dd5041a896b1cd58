// The waiting room on the full screen: the link, its QR code, and who has come.
import { vacantSeats } from '../../client/table/seats.js';
import { tableWords } from '../../client/table/words.js';
import type { KeyHelp } from '../../core/game.js';
import { cycle } from '../../core/lists.js';
import { LEVELS, type Level, PLAYER_NAMES } from '../../core/players.js';
import { wrap } from '../../core/text.js';
import { fitText, padText, textWidth } from '../../core/text-width.js';
import { centred, putSpans, stepOf } from '../boards/widgets.js';
import { ACCENT, BOLD, DIM, GREEN, ink, PLAIN, paper, WARNING } from '../device/style.js';
import type { Input, Surface } from '../device/surface.js';
import { type Destination, EXIT, lastKeys, menuKey, showHelp } from '../fullscreen/navigation.js';
import { EXIT_KEYS, type ScreenPage, type Shell } from '../fullscreen/shell.js';
import { type JoinedTable, servingNote, tableFailure } from './joining.js';
import { qrRows } from './qr-code.js';
import { windowTitle } from './table-page.js';
import { seatText, words } from './words.js';

/** The columns of the list of seats, and those between it and the code. */
const PANEL_WIDTH = 38;
const GAP = 3;

/** The rows that the title, the link and the footer leave to no code. */
const OTHER_ROWS = 3;

/** White on black, whatever the terminal's theme. */
const CODE_STYLE = ink(231) | paper(16);

export class WaitingRoom {
	private readonly code: readonly string[];
	/** The seat that the maker points at, and the level of the computer that would take it. */
	private chosen = 0;
	private level: Level = 'normal';

	/** The room of a table. */
	constructor(
		private readonly shell: Shell,
		private readonly joined: JoinedTable,
	) {
		this.code = qrRows(joined.link, shell.context.abilities.ascii);
	}

	/** The seat that a computer would take: the one pointed at, while it is vacant. */
	private get target(): number | undefined {
		const vacant = vacantSeats(this.joined.table.state.seats);
		return vacant.includes(this.chosen) ? this.chosen : vacant[0];
	}

	/** Draws the seats, and what is awaited. */
	private drawPanel(surface: Surface, coded: boolean): void {
		const { language } = this.shell.context;
		const { seats, table } = this.joined.table.state;
		const { turnTime, yours } = table;
		const { missing, starting } = tableWords[language];
		const messages = words[language];
		const awaited = seats.filter(({ presence }) => presence === 'free' || presence === 'asked').length;
		const notes = [
			yours.length === 0 && messages.watching,
			turnTime !== undefined && `${messages.turnTime(turnTime)}.`,
			servingNote(this.joined, language),
			!coded && messages.noRoomForCode,
		].flatMap((note) => (note ? wrap(note, PANEL_WIDTH) : []));
		const area = centred(surface, { width: PANEL_WIDTH, height: seats.length + 3 + notes.length });
		const margin = Math.max(...seats.map(({ label }) => textWidth(label))) + 2;
		area.put(0, 0, awaited > 0 ? `${missing(awaited)}.` : `${starting}...`, BOLD);
		for (const [seat, held] of seats.entries()) {
			area.put(0, 2 + seat, (seat === this.target ? '►' : '').padEnd(PANEL_WIDTH), ACCENT, seat);
			putSpans(area, 2, 2 + seat, [
				held.presence === 'here' ? ['● ', GREEN] : ['○ ', DIM],
				[padText(held.label, margin)],
				[fitText(seatText(held, language), PANEL_WIDTH - margin - 4), held.presence === 'free' ? DIM : BOLD],
			]);
		}
		for (const [at, line] of notes.entries()) area.put(0, seats.length + 3 + at, line, DIM);
	}

	/** The keys that work now. */
	private keys(): KeyHelp[] {
		const { language } = this.shell.context;
		const own = words[language].footer;
		const choosing: KeyHelp[] = vacantSeats(this.joined.table.state.seats).length > 1 ? [['↑↓', own.seat]] : [];
		const giving: KeyHelp[] = [
			['C', `${own.computer} (${PLAYER_NAMES[language][this.level]})`],
			['←→', own.level],
			...choosing,
		];
		return [...(this.target === undefined ? [] : giving), menuKey(this.shell), ...lastKeys(this.shell)];
	}

	/** The whole screen. The code is shown only where all of it fits. */
	private page(): ScreenPage {
		const { shell, joined, code } = this;
		const { language } = shell.context;
		const { game, options, state } = joined.table;
		const messages = words[language];
		const { width, height } = shell.terminal.size;
		const whole = { width: code[0].length + GAP + PANEL_WIDTH, height: code.length };
		const coded = whole.width <= width && whole.height + OTHER_ROWS <= height;
		const trouble = state.link === 'reconnecting' ? messages.reconnecting : state.notice;
		const lead = trouble ? ([trouble, WARNING] as const) : ([messages.invite, PLAIN] as const);
		return {
			title: game.words[language].title,
			subtitle: game.words[language].describe(options),
			status: [[messages.waitingRoom, DIM]],
			size: coded ? whole : { width: PANEL_WIDTH, height: state.seats.length + 2 },
			messages: [lead, [joined.link, ACCENT | BOLD]],
			keys: this.keys(),
			draw: (surface) => {
				const area = coded ? centred(surface, whole) : surface;
				for (const [y, row] of (coded ? code : []).entries()) area.put(0, y, row, CODE_STYLE);
				this.drawPanel(coded ? area.region(whole.width - PANEL_WIDTH, 0, PANEL_WIDTH, whole.height) : area, coded);
			},
		};
	}

	/** Points at a seat, changes the level, or gives the seat to a computer. */
	private press({ key, target: clicked }: Input): void {
		const { joined, target } = this;
		const [across, down] = stepOf(key) ?? [0, 0];
		void joined.table.send({ type: 'dismiss-notice' });
		if (target === undefined) return;
		if (key === 'click' && clicked !== undefined) this.chosen = clicked;
		else if (down) this.chosen = cycle(vacantSeats(joined.table.state.seats), target, Math.sign(down));
		else if (across) this.level = cycle(LEVELS, this.level, Math.sign(across));
		else if (key === 'c') void joined.table.send({ type: 'give-seat', seat: target, level: this.level });
	}

	/** Waits for the game to begin, and gives where the player goes instead, if anywhere. */
	async wait(): Promise<Destination | undefined> {
		const { shell } = this;
		const { table } = this.joined;
		while (!table.state.begun) {
			const { link, refusal } = table.state;
			if (link === 'ended' && refusal) throw tableFailure(shell.context, refusal, table);
			shell.terminal.setTitle(windowTitle(table, shell.context.language));
			const input = shell.peek();
			if (!input) {
				shell.show(this.page());
				await shell.terminal.wait();
				continue;
			}
			shell.consume();
			if (EXIT_KEYS.includes(input.key)) return EXIT;
			if (input.key === 'm') return { to: 'menu' };
			if (input.key !== '?') this.press(input);
			else if (await showHelp(shell, table.game, 'keys', words[shell.context.language])) return EXIT;
		}
		return undefined;
	}
}
