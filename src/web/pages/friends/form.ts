// The options form of a table: its game's options, with seats that friends can take and a time for each turn.
import { plainFlags } from '../../../client/forms/options.js';
import { type Game, optionsOf } from '../../../core/game.js';
import { range } from '../../../core/lists.js';
import { parseName } from '../../../core/names.js';
import type { OptionSpec, StoredFlags } from '../../../core/options.js';
import type { Refusal, Result } from '../../../core/result.js';
import type { GameOptions } from '../../../core/rules.js';
import type { SeatChoice, TableChoices } from '../../../host/client-messages.js';
import { tableOptionSpecs, tableOptions, usualSeats } from '../../../host/table-choices.js';
import { queryOf } from '../../addresses.js';
import { tableChoicesOf, tableQuery } from '../../online/choices.js';
import { changeSettings, settings } from '../../settings.js';
import { WebForm } from '../options/form.js';
import { lastChoices } from '../options/last-choices.js';

/** What a game's last table is remembered under, beside its last options. */
function memoryOf(chosen: Game): string {
	return `${chosen.id} table`;
}

/** Those of the options last played on this device that a table has too, if they go together. */
function localFlags(chosen: Game, game: Game): StoredFlags {
	const flags = Object.entries(plainFlags(chosen, lastChoices(chosen).choices.options));
	const shared = Object.fromEntries(flags.filter(([name]) => game.options.some((spec) => spec.name === name)));
	return optionsOf(game, shared).ok ? shared : {};
}

export class TableForm extends WebForm {
	seats: readonly SeatChoice[];
	turnTime?: number;
	/** The name of whoever makes the table. */
	ownName = '';

	/** A form for `game`, the online form of `chosen`, filled in from a query, or else as it was last time. */
	constructor(
		private readonly chosen: Game,
		game: Game,
		query: URLSearchParams,
	) {
		const asked = query.has('players') ? query : new URLSearchParams(settings.value.lastOptions[memoryOf(chosen)]);
		const given = tableChoicesOf(game, asked);
		super(game, new URLSearchParams(queryOf(given.ok ? given.value.options : localFlags(chosen, game), game.players)));
		this.seats = given.ok ? given.value.players : usualSeats(game);
		this.turnTime = given.ok ? given.value.turnTime : undefined;
		this.enterName(settings.value.name ?? '');
	}

	/** The options that a table has a choice of. */
	override get specs(): OptionSpec[] {
		return tableOptionSpecs(this.game);
	}

	/** The table's options, or what is wrong with them. */
	get options(): Result<{ options: GameOptions }> {
		return tableOptions(this.game, this.flags, this.seats);
	}

	/** Why the options do not go together, if they do not. */
	override get refusal(): Refusal | undefined {
		const { options } = this;
		return options.ok ? undefined : options.refusal;
	}

	/** Takes the maker's name, or says why the text is no name. */
	enterName(text: string): Result<unknown> {
		const name = parseName(text);
		if (name.ok) this.ownName = name.value ?? '';
		return name;
	}

	/** Changes the number of seats. A new one is a friend's. */
	countSeats(count: number): void {
		this.seats = range(count).map((seat) => this.seats[seat] ?? 'friend');
	}

	/** The query that makes this table. The maker's name comes from the settings. */
	override get playQuery(): string {
		const choices: TableChoices = { game: this.chosen.id, options: this.flags, players: this.seats, turnTime: this.turnTime };
		return tableQuery(choices);
	}

	/** Keeps the choices for next time. */
	override remember(): void {
		changeSettings({
			lastOptions: { ...settings.value.lastOptions, [memoryOf(this.chosen)]: this.playQuery },
			name: this.ownName,
		});
	}
}
