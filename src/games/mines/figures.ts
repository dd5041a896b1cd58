// How well a field was cleared, by its 3BV: the fewest clicks that clear it without flags.
import type { Figure } from '../../core/game.js';
import { decimal } from '../../core/language.js';

export const figures: readonly Figure[] = [
	{
		key: '3bvPerSecond',
		label: { en: '3BV/s', pt: '3BV/s' },
		value: ({ '3bv': work, ms }) => (work && ms ? (work * 1000) / ms : null),
		text: (speed, language) => decimal(speed, 2, language),
	},
	{
		key: 'efficiency',
		label: { en: 'efficiency', pt: 'eficiência' },
		value: ({ '3bv': work, clicks }) => (work && clicks ? work / clicks : null),
		text: (share) => `${Math.round(share * 100)}%`,
	},
];
