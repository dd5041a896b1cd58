// All the outside programs of one game.
import { forfeitText } from '../../client/forfeits.js';
import type { Language } from '../../core/language.js';
import type { Match } from '../../core/match.js';
import type { Names } from '../../core/names.js';
import type { Refusal } from '../../core/result.js';
import type { Host } from '../../host/host.js';
import { adviceOn } from './advice.js';
import type { Forfeit } from './conduct.js';
import { type Program, type ProgramSettings, programNamed } from './program.js';
import { ProgramSeat } from './seat.js';
import { plainCommand } from './windows-command.js';

/** How long a game with people waits to see its programs' commands start. One that fails later still stops the game. */
const STARTING_MS = 150;

/** A forfeit as people are told of it. */
export interface ExplainedForfeit extends Forfeit {
	readonly name: string;
	readonly message: string;
	/** The likely cause and its cure, where they are known. */
	readonly advice?: string;
}

export class ProgramPlayers {
	/** The forfeits so far. Each is here before the update that shows its seat resigning. */
	readonly forfeits: Forfeit[] = [];
	/** Why a program could not play at all, if so. */
	failure?: Refusal;
	readonly seats: readonly ProgramSeat[];
	private readonly names: Names;
	/** How many of the forfeits people have been told of. */
	private told = 0;

	/** Starts a program for each seat that bears its name, unless it is broken. With `playsOn`, the seats wait at the end. */
	constructor(
		host: Host,
		{ game, setup }: Match,
		private readonly settings: ProgramSettings,
		playsOn = false,
	) {
		this.names = setup.names ?? [];
		const forfeit = (each: Forfeit): void => void this.forfeits.push(each);
		const stop = (reason: Refusal): void => {
			this.failure ??= reason;
			host.stop(reason);
		};
		this.seats = setup.players.flatMap((player, seat) => {
			const program = player === 'program' && this.programAt(seat);
			if (!program || program.broken) return [];
			const plain = !settings.tolerant && plainCommand(program.command, program.folder);
			if (plain && !plain.path) {
				stop({ code: 'no-such-program', name: program.name, text: plain.program });
				return [];
			}
			const connection = host.connect([seat], false, 'program');
			return new ProgramSeat(program, { game, connection, seat, settings, playsOn, forfeit, stop });
		});
	}

	/** Waits a moment, or until a program has ended, so that a wrong command is known before anybody moves. */
	async started(): Promise<void> {
		await Promise.race([new Promise((resolve) => setTimeout(resolve, STARTING_MS)), ...this.seats.map(({ gone }) => gone)]);
	}

	/** Lets the programs play. */
	begin(): void {
		for (const seat of this.seats) seat.listen();
	}

	/** Every forfeit so far, in words. */
	allForfeits(language: Language): ExplainedForfeit[] {
		return this.forfeits.map((forfeit) => {
			const name = this.names[forfeit.seat] ?? '';
			const advice = adviceOn(forfeit, this.programAt(forfeit.seat)?.command ?? '', language);
			return { ...forfeit, name, message: forfeitText(name, forfeit, language), advice };
		});
	}

	/** The forfeits since this was last asked. */
	newForfeits(language: Language): ExplainedForfeit[] {
		const fresh = this.allForfeits(language).slice(this.told);
		this.told += fresh.length;
		return fresh;
	}

	/** Ends the programs, and settles once all their processes are gone. */
	async close(): Promise<void> {
		for (const seat of this.seats) seat.close();
		await Promise.all(this.seats.map(({ gone }) => gone));
	}

	/** The program whose name a seat bears. */
	private programAt(seat: number): Program | undefined {
		return programNamed(this.settings.programs, this.names[seat] ?? '');
	}
}
