// A league's journal: its first line says which league it is, and each later one how a game went. A game's line is appended as
// it ends, so a run that is killed loses only the games that were under way.
import { createHash } from 'node:crypto';
import { appendFileSync, createReadStream, existsSync } from 'node:fs';
import { basename, join } from 'node:path';
import { createInterface } from 'node:readline';
import * as v from 'valibot';
import type { StoredFlags } from '../../core/options.js';
import { ok, type Result, refuse } from '../../core/result.js';
import { CountSchema, FlagsSchema, parseJson } from '../../host/formats.js';
import type { Fault } from '../../node/programs/conduct.js';
import { writeWhole } from '../../node/storage/drafts.js';
import { readStoredBytes } from '../../node/storage/files.js';
import { type ArenaPlan, type Entrant, isBuiltIn, nameOf, programOf, seatCountOf } from '../plan.js';
import type { FinishedGame } from '../results.js';
import type { Pairing } from '../schedule.js';

export const JOURNAL_FILE = 'league.jsonl';

/** The format of the journals that this release writes, and the newest that it reads. */
const JOURNAL_VERSION = 1;

const FaultSchema = v.looseObject({ reason: v.string(), detail: v.string(), log: v.string() });

const HeadSchema = v.object({
	version: CountSchema,
	game: v.string(),
	options: FlagsSchema,
	seed: CountSchema,
	games: CountSchema,
	moveMs: CountSchema,
	startMs: CountSchema,
	wrapped: v.boolean(),
	players: v.array(v.object({ name: v.string(), digest: v.optional(v.string()), broken: v.optional(FaultSchema) })),
});

/** Which league a journal is of. */
export type JournalHead = v.InferOutput<typeof HeadSchema>;

/** A game in the journal. */
export interface JournalEntry extends Pairing, FinishedGame {}

/** What the line of a game in some league must have to be counted. */
function entrySchema(plan: ArenaPlan): v.GenericSchema {
	const below = (limit: number): v.GenericSchema<number> => v.pipe(CountSchema, v.maxValue(limit - 1));
	const seats = seatCountOf(plan);
	const seat = below(seats);
	return v.looseObject({
		number: below(plan.games),
		branch: CountSchema,
		playerAt: v.pipe(v.array(below(plan.players.length)), v.length(seats)),
		outcome: v.object({ winners: v.array(seat), scores: v.array(v.nullable(v.number())) }),
		credits: v.optional(v.pipe(v.array(v.nullable(CountSchema)), v.length(seats))),
		forfeits: v.optional(v.array(v.looseObject({ ...FaultSchema.entries, seat }))),
		conduct: v.optional(v.array(v.looseObject({ seat, moves: CountSchema, ms: v.number(), refusals: CountSchema }))),
	});
}

/** What changes when a program does: a hash of its commands, its source files, and whether they built. */
function digestOf(player: Entrant): string | undefined {
	if (isBuiltIn(player)) return undefined;
	const { command, build, protocol, broken, sources = [] } = player;
	const hash = createHash('sha256').update(JSON.stringify([command, build, protocol, broken?.reason]));
	for (const path of sources) {
		const bytes = readStoredBytes(path);
		hash.update(basename(path)).update(bytes.ok ? bytes.value : '');
	}
	return hash.digest('hex').slice(0, 16);
}

/** All of a head but its players. */
function termsOf({ game, options, seed, games, settings }: ArenaPlan): Omit<JournalHead, 'players'> {
	const { moveMs, startMs, wrap } = settings;
	return {
		version: JOURNAL_VERSION,
		game: game.id,
		options: game.flags(options),
		seed,
		games,
		moveMs,
		startMs,
		wrapped: wrap !== undefined,
	};
}

/** The head for a plan whose programs have been built, and not yet tried. */
export function headOf(plan: ArenaPlan): JournalHead {
	return { ...termsOf(plan), players: plan.players.map((player) => ({ name: nameOf(player), digest: digestOf(player) })) };
}

/** An earlier league's game, if a plan has another; or else its flags that the plan differs in, with their values. */
export function changedFlags(earlier: JournalHead, plan: ArenaPlan): string[] {
	if (earlier.game !== plan.game.id) return [earlier.game];
	const [before, after] = [earlier, termsOf(plan)].map(
		({ options, seed, games, moveMs, startMs, wrapped }): StoredFlags => ({
			...options,
			...{ seed, games, 'move-ms': moveMs, 'start-ms': startMs, wrap: wrapped },
		}),
	);
	const changed = Object.keys({ ...before, ...after }).filter((name) => before[name] !== after[name]);
	return changed.map((name) => (['string', 'number'].includes(typeof before[name]) ? `--${name} ${before[name]}` : `--${name}`));
}

/** The players that are not the same in two leagues. */
export function changedPlayers(earlier: JournalHead, now: JournalHead): string[] {
	const [was, is] = [earlier, now].map(({ players }) => players.map(({ name, digest }) => `${name}\n${digest}`));
	const changed = [...was, ...is].filter((key) => !was.includes(key) || !is.includes(key)).map((key) => key.split('\n')[0]);
	return changed.length === 0 && was.join() !== is.join() ? ['--players'] : [...new Set(changed)];
}

/** A plan with the broken programs that a journal has. A trial goes by the clock, so it is never made twice for one league. */
export function withBrokenOf({ players }: JournalHead, plan: ArenaPlan): ArenaPlan {
	const marked = (player: Entrant, at: number): Entrant =>
		isBuiltIn(player) ? player : { ...player, broken: players[at].broken as Fault | undefined };
	return { ...plan, players: plan.players.map(marked) };
}

export class Journal {
	private readonly path: string;

	/** The journal in a report's folder, which may not be there yet. */
	constructor(folder: string) {
		this.path = join(folder, JOURNAL_FILE);
	}

	/** Which league it is of; undefined if it has not been begun. */
	async head(): Promise<Result<JournalHead | undefined>> {
		if (!existsSync(this.path)) return ok(undefined);
		for await (const line of this.lines()) {
			const version = Number(/^\{"version":(\d+)/.exec(line)?.[1]);
			if (version > JOURNAL_VERSION) return refuse('newer-version', { count: version, limit: JOURNAL_VERSION });
			return parseJson(HeadSchema, line, { versioned: false, parse: JSON.parse });
		}
		return refuse('damaged', { line: 1 });
	}

	/** Begins it, noting which of a plan's programs are broken. */
	begin(head: JournalHead, plan: ArenaPlan): void {
		const players = head.players.map((player, at) => ({ ...player, broken: programOf(plan.players[at])?.broken }));
		writeWhole(this.path, JSON.stringify({ ...head, players }));
	}

	/** Adds a game. The line end goes before it, so that a line that was cut off costs no other. */
	append(entry: JournalEntry): void {
		appendFileSync(this.path, `\n${JSON.stringify(entry)}`);
	}

	/** Its games, each once, noting their numbers in `seen`. A damaged line is passed over, and so that game is played again. */
	async *entries(plan: ArenaPlan, seen = new Set<number>()): AsyncGenerator<JournalEntry> {
		const schema = entrySchema(plan);
		for await (const line of this.lines()) {
			const parsed = parseJson(schema, line, { versioned: false, parse: JSON.parse });
			const entry = parsed.ok && (parsed.value as JournalEntry);
			if (!entry || seen.has(entry.number)) continue;
			seen.add(entry.number);
			yield entry;
		}
	}

	/** Its lines, a few at a time. */
	private async *lines(): AsyncGenerator<string> {
		const input = createReadStream(this.path);
		try {
			yield* createInterface({ input, crlfDelay: Number.POSITIVE_INFINITY });
		} finally {
			input.destroy();
		}
	}
}
