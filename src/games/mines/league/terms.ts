// Caça-Minas in a league.
import type { LeagueTerms } from '../../../core/league.js';
import type { MinesOptions } from '../options.js';
import type { MinesState } from '../rules.js';

export const terms: LeagueTerms<MinesOptions, MinesState> = {
	credit: {
		order: 1,
		count: ({ opened }) => opened,
		whole: ({ width, height, mines }) => width * height - mines,
		words: {
			en: { head: 'cleared', title: 'Field cleared', note: 'the mean share of the safe cells that were opened.' },
			pt: { head: 'aberto', title: 'Campo aberto', note: 'a parte das casas seguras que foi aberta, em média.' },
		},
	},
	starter: async () => (await import('./starter.js')).starter,
};
