// The menu's forms for online tables: making one, and joining one.
import type { Game } from '../../core/game.js';
import type { Language } from '../../core/language.js';
import { clamp, cycle, range } from '../../core/lists.js';
import { parseName } from '../../core/names.js';
import { checkFlags } from '../../core/options.js';
import { LEVELS, PLAYER_NAMES } from '../../core/players.js';
import { ok, type Result, refuse } from '../../core/result.js';
import { fold } from '../../core/text.js';
import type { SeatChoice } from '../../host/client-messages.js';
import { parseLink } from '../../host/links.js';
import { OptionForm } from '../../host/option-form.js';
import { TURN_TIME } from '../../host/protocol.js';
import { onlineForm, parseSeats, seatRange, tableOptionSpecs, tableOptions, usualSeats } from '../../host/table-choices.js';
import { readSettings, updateSettings } from '../../node/storage/settings.js';
import type { Context } from '../context.js';
import { joinTable, makeTable, type Sitting, serverFrom } from '../online/sitting.js';
import { words as tableWords } from '../online/words.js';
import { optionField } from './form.js';
import type { Field, Sheet } from './sheet.js';
import { words } from './words.js';

/** What a filled form gives: the way to its table. */
export type Going = () => Promise<Sitting>;

const SEAT_CHOICES: readonly SeatChoice[] = ['human', 'friend', ...LEVELS];

/** The times for a turn that the arrows go through, in seconds; 0 is no limit. */
const TURN_TIMES = [0, 15, 30, 60, 120, 300, 3600, 86_400];

/** The name that a player goes by at tables, which is remembered. */
class OwnName {
	value: string | null;

	/** The name that was used last. */
	constructor(private readonly context: Context) {
		const name = parseName(readSettings(context.store).online?.names[0] ?? '');
		this.value = name.ok ? name.value : null;
	}

	/** Its row. */
	field(language: Language): Field {
		const messages = words[language];
		const type = (text: string): Result<unknown> => {
			const name = parseName(text);
			if (name.ok) this.value = name.value;
			return name;
		};
		const value = this.value ?? messages.values.noName;
		return { label: messages.name, value, help: messages.table.nameHelp, takes: 'name', type, step: () => void type('') };
	}

	/** Keeps it for next time. */
	remember(): void {
		updateSettings(this.context.store, { online: { names: [this.value] } });
	}
}

class TableForm implements Sheet<Going> {
	private readonly options: OptionForm;
	private readonly name: OwnName;
	private seats: readonly SeatChoice[];
	private turnTime = 0;
	private server?: string;

	/** A form for a game as it is chosen, and as it is played at a table. */
	constructor(
		private readonly context: Context,
		private readonly chosen: Game,
		readonly game: Game,
	) {
		this.options = new OptionForm(game);
		this.name = new OwnName(context);
		this.seats = usualSeats(game);
	}

	/** The game's title, and what the form is for. */
	heading(language: Language): { title: string; blurb: string; action: string } {
		const { blurb, make } = words[language].table;
		return { title: this.game.words[language].title, blurb, action: make };
	}

	/** The row of the number of seats. New ones are for friends. */
	private countField(language: Language): Field {
		const { least, most } = seatRange(this.game);
		const { count, countHelp } = words[language].table;
		const resize = (length: number): void => {
			this.seats = range(clamp(length, least, most)).map((seat) => this.seats[seat] ?? 'friend');
		};
		const type = (text: string): Result<unknown> => {
			const checked = checkFlags([{ name: 'players', kind: 'number', min: least, max: most }], { players: text });
			if (checked.ok) resize(Number(checked.value.players));
			return checked;
		};
		const value = String(this.seats.length);
		return { label: count, value, help: countHelp, takes: 'digits', type, step: (by) => resize(this.seats.length + by) };
	}

	/** A seat's row. */
	private seatField(seat: number, language: Language): Field {
		const { here, friend, seatHelp } = words[language].table;
		const names = { ...PLAYER_NAMES[language], human: here, friend };
		const take = (choice: SeatChoice): void => {
			this.seats = this.seats.with(seat, choice);
		};
		return {
			label: this.game.words[language].seats[seat],
			value: names[this.seats[seat]],
			help: seatHelp,
			step: (by) => take(cycle(SEAT_CHOICES, this.seats[seat], by)),
			type: (text) => {
				const word = SEAT_CHOICES.find((choice) => fold(names[choice]) === fold(text)) ?? text;
				const read = parseSeats(this.seats.map((choice, at) => (at === seat ? word : choice)).join(), this.game);
				if (read.ok) take(read.value[seat]);
				return read;
			},
		};
	}

	/** The row of the time for a turn. */
	private timeField(language: Language): Field {
		const { table, values } = words[language];
		return {
			label: table.turnTime,
			value: this.turnTime ? tableWords[language].duration(this.turnTime) : values.off,
			help: table.turnTimeHelp,
			takes: 'digits',
			step: (by) => {
				const next =
					by > 0 ? TURN_TIMES.find((time) => time > this.turnTime) : TURN_TIMES.findLast((time) => time < this.turnTime);
				this.turnTime = next ?? 0;
			},
			type: (text) => {
				const spec = { name: 'turn-time', kind: 'number', min: 0, max: TURN_TIME.max, off: true } as const;
				const checked = checkFlags([spec], { [spec.name]: text });
				if (checked.ok) this.turnTime = Number(checked.value[spec.name]) || 0;
				return checked;
			},
		};
	}

	/** The row of the server. It has no next value, so a step clears it. */
	private serverField(language: Language): Field {
		const { server, serverHelp, thisComputer } = words[language].table;
		const type = (text: string): Result<unknown> => {
			const address = text.trim() ? serverFrom(text) : ok(undefined);
			if (address.ok) this.server = address.value;
			return address;
		};
		return {
			label: server,
			value: this.server ?? thisComputer,
			help: serverHelp,
			takes: 'text',
			type,
			step: () => void type(''),
		};
	}

	/** The rows: the name, the seats, the options that count at a table, the time and the server. */
	fields(language: Language): Field[] {
		const { game } = this;
		const specs = tableOptionSpecs(game);
		return [
			this.name.field(language),
			...(game.seating ? [this.countField(language)] : []),
			...this.seats.map((_, seat) => this.seatField(seat, language)),
			...specs.map((spec) => optionField(this.options, spec, language)),
			this.timeField(language),
			this.serverField(language),
		];
	}

	/** The way to the table, or what is wrong with the choices. */
	start(seed?: number): Result<Going> {
		const { seats: players, name } = this;
		if (seed !== undefined) return refuse('not-online', { name: 'seed' });
		if (!players.includes('friend')) return refuse('no-friend');
		const options = { ...this.options.flags };
		const checked = tableOptions(this.game, options, players);
		if (!checked.ok) return checked;
		name.remember();
		const names = players.map((_, seat) => (seat === players.indexOf('human') ? name.value : null));
		const choices = { game: this.chosen.id, options, players, names, turnTime: this.turnTime || undefined };
		return ok(() => makeTable(this.context, choices, this.server));
	}
}

/** The form that makes a table of a game. */
export async function tableForm(context: Context, game: Game): Promise<Sheet<Going>> {
	return new TableForm(context, game, await onlineForm(game));
}

/** The form that takes a link and a name. */
export function joinForm(context: Context): Sheet<Going> {
	const name = new OwnName(context);
	let link = '';
	const type = (text: string): Result<unknown> => {
		link = text;
		return text ? parseLink(text) : ok(undefined);
	};
	return {
		firstRow: 1,
		heading: (language) => ({
			title: words[language].join,
			blurb: words[language].joinHelp,
			action: words[language].table.join,
		}),
		fields: (language) => [
			{ label: 'Link', value: link, help: words[language].table.linkHelp, takes: 'text', type, step: () => void type('') },
			name.field(language),
		],
		start() {
			const parsed = parseLink(link);
			if (!parsed.ok) return parsed;
			name.remember();
			return ok(() => joinTable(context, parsed.value, name.value ?? undefined));
		},
	};
}
