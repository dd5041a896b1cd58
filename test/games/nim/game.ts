// Nim: two players take one to three sticks in turn, and whoever takes the last one wins. It is the smallest whole game.
import { eventsOfType } from '../../core/events.js';
import type { Game, GameWords } from '../../core/game.js';
import { ok, refuse } from '../../core/result.js';

interface Options {
	readonly sticks: number;
}

/** Nothing is hidden, so the state is also the view. `turn` is the seat to move or, at the end, the loser. */
export interface State {
	readonly sticks: number;
	readonly turn: number;
}

/** Some sticks left the heap. */
export interface NimEvent {
	readonly type: 'taken';
	readonly count: number;
}

const OPTIONS = [{ name: 'sticks', kind: 'number', min: 1, max: 99 }] as const;

/** How many sticks a move may take. */
export const TAKES = [1, 2, 3];

/** The game's words, from its one sentence of rules and its word for sticks. */
function wordsOf(rule: string, sticks: string): GameWords<Options> {
	return {
		title: 'Nim',
		blurb: rule,
		rules: [rule],
		keys: [],
		commands: [['1, 2, 3', sticks]],
		seats: ['A', 'B'],
		score: sticks,
		options: { sticks: { label: sticks, help: sticks } },
		refusals: {},
		describe: (options) => `${options.sticks} ${sticks}`,
	};
}

export const game: Game<Options, State, State, number, NimEvent, typeof OPTIONS> = {
	id: 'nim',
	players: ['human', 'normal'],
	arenaPlayers: ['hard', 'easy'],
	secret: false,
	scoreOrder: 1,
	options: OPTIONS,
	analyzeOptions: [],
	tools: {},
	configure: (flags) => ok({ sticks: flags.sticks ?? 10 }),
	flags: ({ sticks }) => ({ sticks }),
	words: { en: wordsOf('Take the last stick.', 'sticks'), pt: wordsOf('Pegue o último palito.', 'palitos') },
	rules: {
		setup: ({ sticks }) => ({ sticks, turn: 0 }),
		toMove: ({ sticks, turn }) => (sticks > 0 ? turn : null),
		moves: ({ sticks }) => TAKES.filter((take) => take <= sticks),
		play: ({ sticks, turn }, take) => ok({ sticks: Math.max(0, sticks - take), turn: 1 - turn }),
		resign: (_, seat) => ok({ sticks: 0, turn: seat }),
		view: (state) => state,
		outcome: ({ sticks, turn }) => (sticks > 0 ? null : { winners: [1 - turn], scores: [null, null] }),
		parse: (text) => (TAKES.includes(Number(text)) ? ok(Number(text)) : refuse('unknown-command')),
		format: String,
	},
	events: (before, after) => (after.sticks < before.sticks ? [{ type: 'taken', count: before.sticks - after.sticks }] : []),
	narrator: {
		board: ({ sticks }) => ['|'.repeat(sticks)],
		news: (events) => eventsOfType(events, 'taken').map(({ count }) => `-${count}`),
		prompt: ({ sticks, turn }) => (sticks > 0 ? '' : `${'AB'[1 - turn]}!`),
		json: ({ sticks, turn }) => ({ game: 'nim', status: sticks > 0 ? 'playing' : 'over', sticks, turn }),
	},
	// Leaving a multiple of four wins.
	brain: async () => ({
		choose: ({ sticks }, level, random) => [(level !== 'easy' && sticks % 4) || random.pick(TAKES)],
	}),
};
