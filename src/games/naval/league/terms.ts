// Batalha Naval in a league.
import type { LeagueTerms } from '../../../core/league.js';
import { CELLS, FLEETS } from '../fleets.js';
import type { NavalOptions } from '../options.js';
import { type NavalState, shotsBy, unplaced } from '../rules.js';

/** Nothing gives a submarine away, and the search for the last one outweighs all the skill that went before. */
const SUBMARINES_ARE_LUCK = {
	en: 'A submarine is found only by chance, so with this fleet the result is mostly luck. Use --fleet international.',
	pt: 'Um submarino só se acha por acaso, então com esta frota o resultado é quase só sorte. Use --fleet international.',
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
				note: `the mean shots to sink the whole fleet: the fewer, the better. A loser fires on to the end, and a forfeit counts ${CELLS}.`,
			},
			pt: {
				head: 'tiros',
				title: 'Tiros para afundar a frota',
				note: `a média de tiros para afundar a frota toda: quanto menos, melhor. Quem perde continua atirando até o fim, e um W.O. vale ${CELLS}.`,
			},
		},
	},
	// Among larger ships that may not touch, a submarine has few places left to hide in, and skill tells again.
	luck: ({ fleet, noTouch }) => (fleet === 'submarines' || (fleet === 'classic' && !noTouch) ? SUBMARINES_ARE_LUCK : undefined),
	starter: async () => (await import('./starter.js')).starter,
};
