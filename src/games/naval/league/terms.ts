// Batalha Naval in a league.
import type { LeagueTerms } from '../../../core/league.js';
import { CELLS, FLEETS } from '../fleets.js';
import type { NavalOptions } from '../options.js';
import { type NavalState, shotsBy, unplaced } from '../rules.js';

/** Every hit sinks a submarine and says nothing of the others, so no way of shooting beats another. */
const SUBMARINES_ARE_LUCK = {
	en: 'With ten submarines no shot is better than another, so the result is mostly luck. Use --fleet international.',
	pt: 'Com dez submarinos nenhum tiro é melhor que outro, e o resultado é quase só sorte. Use --fleet international.',
};

/** Whether there were two whole fleets to sink, which there are not in a game given up while placing. */
function hadBattle({ options, fleets }: NavalState): boolean {
	return fleets.every((ships) => unplaced(options, ships).length === 0);
}

/** The loser fires on until the fleet is sunk, with nobody firing back, or its count would be cut short. */
function playOn(state: NavalState, seat: number): NavalState | undefined {
	const sunk = shotsBy(state, seat).filter(({ ship }) => ship).length;
	if (sunk === FLEETS[state.options.fleet].length || !hadBattle(state)) return undefined;
	return { ...state, phase: 'playing', turn: seat, shotsLeft: 1, resigned: undefined };
}

export const terms: LeagueTerms<NavalOptions, NavalState> = {
	credit: {
		order: -1,
		forfeited: CELLS,
		histogram: true,
		count: (state, seat) => (hadBattle(state) ? shotsBy(state, seat).length : undefined),
		playOn,
		words: {
			en: {
				head: 'shots',
				title: 'Shots to sink the fleet',
				note: `The mean shots to sink the whole fleet: the fewer, the better. A loser fires on to the end, and a forfeit counts ${CELLS}.`,
			},
			pt: {
				head: 'tiros',
				title: 'Tiros para afundar a frota',
				note: `A média de tiros para afundar a frota toda: quanto menos, melhor. Quem perde continua atirando até o fim, e um W.O. vale ${CELLS}.`,
			},
		},
	},
	luck: ({ fleet }) => (fleet === 'submarines' ? SUBMARINES_ARE_LUCK : undefined),
	starter: async () => (await import('./starter.js')).starter,
};
