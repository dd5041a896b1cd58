// Batalha Naval, as the rest of the program knows it.
import type { Game } from '../../core/game.js';
import { events, type NavalEvent } from './events.js';
import { formatLesson } from './lesson.js';
import { narrator } from './narrator.js';
import type { NavalMove } from './notation.js';
import { configure, flagsOf, menuValues, type NavalOptions, OPTIONS } from './options.js';
import { type NavalState, type NavalView, rules } from './rules.js';
import { words } from './words.js';

/** How many ships an outside program may take back, so that its placing comes to an end. */
const MOST_TAKEN_BACK = 100;

export const game: Game<NavalOptions, NavalState, NavalView, NavalMove, NavalEvent, typeof OPTIONS> = {
	id: 'naval',
	rules,
	players: ['human', 'normal'],
	arenaPlayers: ['hard', 'normal'],
	secret: true,
	scoreOrder: -1,
	options: OPTIONS,
	analyzeOptions: ['preset', 'fleet', 'no-touch'],
	programTerms: { allowance: ({ kind }) => (kind === 'back' ? MOST_TAKEN_BACK : undefined) },
	words,
	narrator,
	events,
	tools: { hint: true, odds: true },
	configure,
	flags: flagsOf,
	menuValues,
	learning: { topic: ({ fleet }) => fleet, lesson: formatLesson },
	daily: async () => (await import('./daily.js')).daily,
	league: async () => (await import('./league/terms.js')).terms,
	brain: async () => (await import('./bot/brain.js')).brain,
};
