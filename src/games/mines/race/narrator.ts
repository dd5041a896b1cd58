// A race as lines of text and as JSON.
import type { Json } from '../../../core/brain.js';
import type { GameEvent } from '../../../core/events.js';
import type { Audience, Narrator } from '../../../core/game.js';
import { cellName } from '../../../core/grid.js';
import { decimal } from '../../../core/language.js';
import { alignColumns } from '../../../core/text.js';
import { isOnlyPerson } from '../../audience.js';
import type { MinesEvent } from '../events.js';
import { narrator as solo } from '../narrator.js';
import { words as soloWords } from '../words.js';
import type { Racer, RaceView } from './rules.js';
import { words } from './words.js';

/** A racer as a list of them shows one. */
export interface RaceLane extends Racer {
	readonly name: string;
	/** The whole per cent opened of the safe cells that the start left closed; only a winner has 100. */
	readonly percent: number;
	/** Whether it is the viewer's, and whether a mine or resigning has put it out. */
	readonly own: boolean;
	readonly out: boolean;
}

/** What a racer is called: by name, or "you" where that is clear, otherwise by number. */
function nameOf(seat: number, audience: Audience): string {
	const { language, players, names } = audience;
	if (players[seat] !== 'human') return words[language].computer(seat + 1);
	return names?.[seat] ?? (isOnlyPerson(seat, audience) ? soloWords[language].you : words[language].seats[seat]);
}

/** Every racer's name and progress, in seat order. */
export function lanesOf({ race, marks, mines }: RaceView, audience: Audience): RaceLane[] {
	return race.racers.map((racer, seat) => ({
		...racer,
		name: nameOf(seat, audience),
		percent: Math.floor((100 * (racer.opened - race.opening)) / (marks.length - mines - race.opening)),
		own: seat === race.seat,
		out: racer.status === 'mine' || racer.status === 'resigned',
	}));
}

/** Every racer's progress, over the viewer's field. */
function board(view: RaceView, audience: Audience): string[] {
	const { statuses } = words[audience.language];
	const rows = lanesOf(view, audience).map(({ name, percent, status }) => [name, `${percent}%`.padStart(4), statuses[status]]);
	return [...alignColumns(rows), ...solo.board(view, audience)];
}

/** What the viewer's move did, and who else went out. */
function news(events: readonly GameEvent<MinesEvent>[], view: RaceView, audience: Audience): string[] {
	const { blown, resigned } = words[audience.language];
	const exits = events.flatMap((event) => {
		if ((event.type !== 'mine' && event.type !== 'resigned') || event.seat === view.race.seat) return [];
		return (event.type === 'mine' ? blown : resigned)(nameOf(event.seat, audience));
	});
	return [...solo.news(events, view, audience), ...exits];
}

/** How the race ended. */
function resultOf({ race }: RaceView, audience: Audience): string {
	const messages = words[audience.language];
	if (race.winner === null) return race.racers.some(({ status }) => status === 'time') ? messages.timeUp : messages.allOut;
	return messages.won(nameOf(race.winner, audience), decimal(race.elapsed / 1000, 3, audience.language));
}

/** The call to start, what put the viewer out, or the result. */
function prompt(view: RaceView, audience: Audience): string {
	const { race, blast, end } = view;
	const messages = words[audience.language];
	const boom = blast === undefined ? '' : `${soloWords[audience.language].blown(cellName(blast, view))} `;
	if (race.over) return boom + resultOf(view, audience);
	if (race.seat === null) return messages.watching;
	// A replay may look from a seat that is not the listener's.
	if (!isOnlyPerson(race.seat, audience)) return boom.trim();
	if (end) return boom + messages.out;
	return view.opened === race.opening ? messages.start : '';
}

/** The viewer's copy as in a game alone, and how the race stands. */
function json(view: RaceView): Json {
	const { seat, racers, over, winner } = view.race;
	// A watcher's copy is lost only when nobody wins.
	const reason = seat === null ? (racers.some(({ status }) => status === 'time') ? 'time' : 'mine') : racers[seat].status;
	return {
		...solo.json(view, []),
		...(view.end && view.end !== 'won' && { reason }),
		race: { seat, safe: view.marks.length - view.mines, racers, over, winner },
	};
}

export const narrator: Narrator<RaceView, MinesEvent> = { board, news, prompt, json };
