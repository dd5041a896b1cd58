// The options form in a browser: it is filled from an address, and gives one back.
import type { OptionValue } from '../../../client/forms/options.js';
import { plainFlags } from '../../../client/forms/options.js';
import { type Game, optionsOf } from '../../../core/game.js';
import { checkFlags, type OptionSpec, type StoredFlags } from '../../../core/options.js';
import { humanSeats } from '../../../core/players.js';
import { ok, type Refusal, type Result } from '../../../core/result.js';
import { choicesOf, queryOf } from '../../addresses.js';
import { changeSettings, settings } from '../../settings.js';
import { lastChoices } from './last-choices.js';

const SEED = { name: 'seed', kind: 'number', min: 0, max: Number.MAX_SAFE_INTEGER } as const;

export class WebForm extends OptionForm {
	seed?: number;
	/** Why the address could not fill the form in, if it could not. */
	readonly addressRefusal?: Refusal;

	/** A form filled in from a query, or as it was last time if the query chooses nothing or makes no sense. */
	constructor(game: Game, query: URLSearchParams) {
		const asked = [...query].filter(([key]) => key !== 'lang');
		const given = asked.length > 0 ? choicesOf(game, new URLSearchParams(asked)) : undefined;
		const { options, players, names, seed } = given?.ok ? given.value : lastChoices(game).choices;
		super(game, { options: plainFlags(game, options), players, names });
		this.seed = seed;
		if (given && !given.ok) this.addressRefusal = given.refusal;
		const [person] = humanSeats(players);
		if (!names && person !== undefined) this.name(person, settings.value.name ?? '');
	}

	/** Why the options do not go together, if they do not. */
	get refusal(): Refusal | undefined {
		const options = optionsOf(this.game, this.flags);
		return options.ok ? undefined : options.refusal;
	}

	/** The options that have a say, which those that a given board settles do not. */
	get specs(): OptionSpec[] {
		const { options } = this.game;
		const settled = options.flatMap(({ kind, name, resets = [] }) => (kind === 'source' && this.flags[name] ? resets : []));
		return options.filter(({ name }) => !settled.includes(name));
	}

	/** Takes a typed seed; a blank one leaves the game to chance. */
	enterSeed(text: string): Result<unknown> {
		const checked = checkFlags([SEED], { seed: text.trim() || undefined });
		if (checked.ok) this.seed = checked.value.seed as number | undefined;
		return checked;
	}

	/** Takes a board from a file's bytes or a pasted ID, in the form that an address can hold, and lifts any limit that it passes. */
	enterSource(spec: OptionSpec, source: Uint8Array | string): Result<unknown> {
		const { game } = this;
		if (source === '') {
			delete this.flags[spec.name];
			return ok(undefined);
		}
		const lifts = game.options.flatMap((each) => (each.kind === 'number' && each.lifted ? each.lifted.by : []));
		const options = optionsOf(game, { ...Object.fromEntries(lifts.map((name) => [name, true])), [spec.name]: source });
		if (!options.ok) return options;
		const flags = game.flags(options.value);
		for (const name of lifts) if (flags[name]) this.flags[name] = true;
		this.set(spec, flags[spec.name]);
		return options;
	}

	/** The query of some flags with these seats and names. The usual seats are left unsaid, unless someone has a name. */
	private queryWith(flags: StoredFlags): string {
		const usual = this.players.join() === this.game.players.join() && !this.seatedNames;
		return queryOf(flags, usual ? undefined : this.players, this.seatedNames);
	}

	/** The flags, with the seed if there is one. */
	private get seededFlags(): Record<string, OptionValue> {
		return this.seed === undefined ? this.flags : { ...this.flags, seed: this.seed };
	}

	/** The query that starts this game. */
	get playQuery(): string {
		return this.queryWith(this.seededFlags);
	}

	/** The query that fills the form in again. It always names the seats, since an empty one would mean last time's choices. */
	get formQuery(): string {
		return queryOf(this.seededFlags, this.players, this.seatedNames);
	}

	/** Keeps the choices for next time, less what is played only once: a seed, a given board, a guided game. */
	remember(): void {
		const { game, lastingFlags } = this;
		const options = optionsOf(game, lastingFlags);
		const flags = game.again && options.ok ? plainFlags(game, game.again(options.value)) : lastingFlags;
		const [person] = humanSeats(this.players);
		changeSettings({
			lastOptions: { ...settings.value.lastOptions, [game.id]: this.queryWith(flags) },
			...(person !== undefined && { name: this.names[person] ?? undefined }),
		});
	}
}
