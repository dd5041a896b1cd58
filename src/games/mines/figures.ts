// How well a field was cleared, by its 3BV: the fewest clicks that clear it without flags.
import type { Figure } from '../../core/game.js';
import { decimal } from '../../core/language.js';
import { boardValue } from './field.js';
import type { MinesView } from './rules.js';

/**
 * A finished game's 3BV, how much of it was done, how much for each second, and the per cent for each click, which opening round
 * numbers can take past 100. A figure with nothing to divide by is null.
 */
export function paceOf(
	view: MinesView,
): { total: number; done: number; perSecond: number | null; efficiency: number | null } | undefined {
	if (!view.layout) return undefined;
	const { total, done } = boardValue(view, view.layout, view.marks);
	const perSecond = view.elapsed > 0 ? Math.round((done * 100_000) / view.elapsed) / 100 : null;
	return { total, done, perSecond, efficiency: view.clicks > 0 ? Math.round((100 * done) / view.clicks) : null };
}

/** The figures beside a best time. */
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
