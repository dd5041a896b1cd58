// Skyliners in a league.
import type { LeagueTerms } from '../../../core/league.js';
import { type SkylinersOptions, type SkylinersState, totalsOf } from '../rules.js';

export const terms: LeagueTerms<SkylinersOptions, SkylinersState> = {
	credit: {
		order: 1,
		// What the seat sees at the end is the work of the computer that played it on.
		forfeited: 0,
		count: (state, seat) => totalsOf([...state.earlier, state])[seat],
		words: {
			en: { head: 'seen', title: 'Buildings seen', note: 'the mean number of buildings seen at the end. A forfeit counts 0.' },
			pt: { head: 'prédios', title: 'Prédios vistos', note: 'a média de prédios vistos no fim da partida. Um W.O. vale 0.' },
		},
	},
	starter: async () => (await import('./starter.js')).starter,
};
