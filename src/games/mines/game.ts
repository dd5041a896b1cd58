// Caça-Minas, as the rest of the program knows it.
import type { Game } from '../../core/game.js';
import { events, type MinesEvent } from './events.js';
import { figures } from './figures.js';
import { generate } from './generate.js';
import { narrator } from './narrator.js';
import type { MinesMove } from './notation.js';
import { configure, flagsOf, type MinesOptions, menuValues, OPTIONS } from './options.js';
import { REPLAY_FILES } from './replay-files.js';
import { again, challenge, sameAgain } from './retry.js';
import { hiddenReveals, type MinesState, type MinesView, QUIET_REFUSALS, rules } from './rules.js';
import { words } from './words.js';

export const game: Game<MinesOptions, MinesState, MinesView, MinesMove, MinesEvent, typeof OPTIONS> = {
	id: 'mines',
	rules,
	players: ['human'],
	arenaPlayers: ['hard'],
	secret: false,
	scoreOrder: 1,
	options: OPTIONS,
	analyzeOptions: [],
	arenaFlags: { win: 'clear', time: 'off' },
	// A program only opens cells, so it wins by opening every safe one.
	programTerms: { flags: { win: 'clear' }, moves: hiddenReveals, allowance: ({ kind }) => (kind === 'reveal' ? undefined : 0) },
	foreignFiles: REPLAY_FILES,
	words,
	narrator,
	events,
	figures,
	configure,
	flags: flagsOf,
	menuValues,
	practice: (options) => options.board !== undefined,
	again,
	sameAgain,
	challenge,
	quietRefusals: QUIET_REFUSALS,
	commands: { generate },
	tools: { hint: true, odds: true, quickRestart: true, puzzles: true, review: true },
	slowChance: ({ options, layout }) => options.noGuess && !layout,
	daily: async () => (await import('./daily.js')).daily,
	league: async () => (await import('./league/terms.js')).terms,
	brain: async () => (await import('./bot/brain.js')).brain,
};
