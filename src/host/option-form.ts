// A game's options, seats and names while they are being chosen. Every front end's form stands on this.
import { type Game, optionsOf } from '../core/game.js';
import { clamp, cycle } from '../core/lists.js';
import { type Names, parseName } from '../core/names.js';
import { checkFlags, flagOf, maximumOf, type OptionSpec, type StoredFlags } from '../core/options.js';
import type { Player } from '../core/players.js';
import type { Result } from '../core/result.js';
import type { GameOptions } from '../core/rules.js';

/** The value of one option. */
export type OptionValue = StoredFlags[string];

/** What a form starts from. */
export interface Filling {
	readonly options: StoredFlags;
	readonly players: readonly Player[];
	readonly names?: Names;
}

/** From this number on, a step is ten. */
const LARGE = 1000;

/** Flags without some of them. */
function without(flags: StoredFlags, names: readonly string[]): StoredFlags {
	return Object.fromEntries(Object.entries(flags).filter(([name]) => !names.includes(name)));
}

/** The flags that give some options, less each one that says only what would hold without it. */
export function plainFlags(game: Game, options: GameOptions): StoredFlags {
	let flags = game.flags(options);
	const wanted = JSON.stringify(flags);
	for (const name of Object.keys(flags)) {
		const fewer = without(flags, [name]);
		const given = optionsOf(game, fewer);
		if (given.ok && JSON.stringify(game.flags(given.value)) === wanted) flags = fewer;
	}
	return flags;
}

export class OptionForm {
	/** The options that were chosen; the others follow from them. */
	readonly flags: Record<string, OptionValue>;
	players: readonly Player[];
	/** Each seat's name, which waits there while a computer holds the seat. */
	names: Names;

	/** A form that is filled in as given, where that still makes sense. */
	constructor(
		readonly game: Game,
		filling?: Filling,
	) {
		this.flags = filling && optionsOf(game, filling.options).ok ? { ...filling.options } : {};
		this.players = filling?.players.length === game.players.length ? filling.players : game.players;
		this.names = this.players.map((_, seat) => {
			const name = parseName(filling?.names?.[seat] ?? '');
			return name.ok ? name.value : null;
		});
	}

	/** Every option's value, chosen or not. */
	get values(): StoredFlags {
		const { game, flags } = this;
		const [usual, chosen] = [{}, flags].map((each) => {
			const options = optionsOf(game, each);
			return options.ok ? game.flags(options.value) : {};
		});
		return { ...usual, ...flags, ...game.menuValues?.(flags), ...without(chosen, Object.keys(flags)) };
	}

	/** The flags to remember for next time, which a given board is not. */
	get lastingFlags(): StoredFlags {
		return without(
			this.flags,
			this.game.options.flatMap(({ name, kind }) => (kind === 'source' ? name : [])),
		);
	}

	/** The names of the people who are seated, if any of them has one. */
	get seatedNames(): Names | undefined {
		const names = this.names.map((name, seat) => (this.players[seat] === 'human' ? name : null));
		return names.some(Boolean) ? names : undefined;
	}

	/** Sets an option, clears those that it replaces, and brings the numbers back within their limits. An empty text clears it. */
	set(spec: OptionSpec, value: OptionValue): void {
		this.flags[spec.name] = value;
		for (const name of [...(spec.resets ?? []), ...(value === '' ? [spec.name] : [])]) delete this.flags[name];
		for (const other of this.game.options) {
			const number = this.flags[other.name];
			if (other.kind === 'number' && typeof number === 'number')
				this.flags[other.name] = Math.min(number, maximumOf(other, this.flags));
		}
	}

	/** Sets an option to what was typed, or says why it cannot be that. */
	enter(spec: OptionSpec, typed: OptionValue): Result<unknown> {
		const checked = checkFlags(this.game.options, { ...this.flags, [spec.name]: typed });
		if (checked.ok) this.set(spec, flagOf(checked.value, spec) as OptionValue);
		return checked;
	}

	/** The value after an option's own, or the one before it. */
	neighbour(spec: OptionSpec, by: number): OptionValue {
		const value = this.values[spec.name];
		if (spec.kind === 'switch') return !value;
		if (spec.kind === 'choice') return cycle(Object.keys(spec.choices), String(value), by);
		if (spec.kind !== 'number') return '';
		if (value === 'off')
			return by > 0 ? Number(this.game.menuValues?.(without(this.flags, [spec.name]))[spec.name] ?? spec.min) : 'off';
		const next = Number(value) + by * (Number(value) >= LARGE ? 10 : 1);
		return next < spec.min && spec.off ? 'off' : clamp(next, spec.min, maximumOf(spec, this.flags));
	}

	/** Gives a seat to a person or a computer. */
	seat(seat: number, player: Player): void {
		this.players = this.players.with(seat, player);
	}

	/** Names the person at a seat, or says why the text is no name. */
	name(seat: number, text: string): Result<unknown> {
		const name = parseName(text);
		if (name.ok) this.names = this.names.with(seat, name.value);
		return name;
	}
}
