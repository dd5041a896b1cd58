// Skyliners, as the rest of the program knows it.
import type { Game } from '../../core/game.js';
import { ok, refuse } from '../../core/result.js';
import type { SkylinersMove } from './city.js';
import { events, type SkylinersEvent } from './events.js';
import { narrator } from './narrator.js';
import { rules, type SkylinersOptions, type SkylinersState, type SkylinersView } from './rules.js';
import { words } from './words.js';

const OPTIONS = [
	{ name: 'guided', kind: 'switch', resets: ['series'] },
	{ name: 'series', kind: 'switch', resets: ['guided'] },
] as const;

export const game: Game<SkylinersOptions, SkylinersState, SkylinersView, SkylinersMove, SkylinersEvent, typeof OPTIONS> = {
	id: 'skyliners',
	rules,
	players: ['human', 'normal', 'normal', 'normal'],
	arenaPlayers: ['hard', 'normal', 'normal', 'normal'],
	secret: false,
	scoreOrder: 1,
	options: OPTIONS,
	analyzeOptions: [],
	tableOptions: ['series'],
	words,
	narrator,
	events,
	tools: { hint: true, puzzles: true, tutorial: { guided: true } },
	configure: ({ series, guided }) =>
		series && guided
			? refuse('flags-clash', { name: 'guided', text: 'series' })
			: ok({ series: series === true, guided: guided === true }),
	flags: ({ series, guided }) => ({ series, guided }),
	practice: ({ guided }) => guided,
	// The guided game is played once; a real one follows it.
	again: (options) => ({ ...options, guided: false }),
	daily: async () => (await import('./daily.js')).daily,
	league: async () => (await import('./league/terms.js')).terms,
	brain: async () => (await import('./bot/brain.js')).brain,
};
