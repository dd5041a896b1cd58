// How well a field was played, by its 3BV: the fewest clicks that clear it without flags. Every screen and record takes these.
import type { Figure } from '../../core/game.js';
import { type Bilingual, decimal, type Language } from '../../core/language.js';
import { boardValue } from './field.js';
import type { MinesView } from './rules.js';

/** The figures of a finished game, by their names in JSON. One with nothing to divide by is null. */
export interface MinesFigures {
	readonly ms: number;
	/** The moves that were made, and the clicks and keys on the field that the rules refused. */
	readonly clicks: number;
	readonly wasted: number;
	/** The field's 3BV, and the part of it that the player's own moves cleared. */
	readonly '3bv': number;
	readonly '3bvDone': number;
	readonly '3bvPerSecond': number | null;
	/** The 3BV done for each click, wasted or not. Opening round numbers can take it past 1. */
	readonly efficiency: number | null;
}

/** A figure as a screen shows it. */
export interface LabelledFigure {
	readonly key: keyof typeof LABELS;
	readonly label: string;
	readonly text: string;
}

/** What the figures are called, in the order in which they are shown. `3bv` stands for `3bvDone` too. */
const LABELS = {
	ms: { en: 'time', pt: 'tempo' },
	'3bv': { en: '3BV', pt: '3BV' },
	'3bvPerSecond': { en: '3BV/s', pt: '3BV/s' },
	clicks: { en: 'clicks', pt: 'cliques' },
	wasted: { en: 'wasted', pt: 'em vão' },
	efficiency: { en: 'efficiency', pt: 'eficiência' },
} satisfies Record<string, Bilingual<string>>;

/** The 3BV done in a second, to two decimals. */
function speedOf(done: number, ms: number): number | null {
	return ms > 0 ? Math.round((done * 100_000) / ms) / 100 : null;
}

/** The 3BV done for each of some clicks. */
function efficiencyOf(done: number, clicks: number): number | null {
	return clicks > 0 ? done / clicks : null;
}

/** A game's figures, won or lost; undefined while its mines are still hidden. */
export function figuresOf(view: MinesView): MinesFigures | undefined {
	const { layout, marks, start, clicks, wasted = 0 } = view;
	if (!layout) return undefined;
	const { total, done } = boardValue(view, layout, marks, start);
	const ms = Math.round(view.elapsed);
	const rates = { '3bvPerSecond': speedOf(done, ms), efficiency: efficiencyOf(done, clicks + wasted) };
	return { ms, clicks, wasted, '3bv': total, '3bvDone': done, ...rates };
}

/** The figures that a record keeps: those that have a value. */
export function recordedFigures(view: MinesView): Record<string, number> {
	return Object.fromEntries(Object.entries(figuresOf(view) ?? {}).filter(([, value]) => value !== null));
}

/** A speed as text. */
function speedText(speed: number, language: Language): string {
	return decimal(speed, 2, language);
}

/** An efficiency as text. */
function efficiencyText(share: number): string {
	return `${Math.round(share * 100)}%`;
}

/** A finished game's figures with their labels, which are in lower case; none before the end. A dash stands for null. */
export function labelledFigures(view: MinesView, language: Language): LabelledFigure[] {
	const found = figuresOf(view);
	if (!found) return [];
	const { ms, clicks, wasted, '3bv': total, '3bvDone': done, '3bvPerSecond': speed, efficiency } = found;
	const texts: Record<LabelledFigure['key'], string> = {
		ms: `${decimal(ms / 1000, 3, language)} s`,
		'3bv': done === total ? String(total) : `${done}/${total}`,
		'3bvPerSecond': speed === null ? '–' : speedText(speed, language),
		clicks: String(clicks),
		wasted: String(wasted),
		efficiency: efficiency === null ? '–' : efficiencyText(efficiency),
	};
	return (Object.keys(LABELS) as LabelledFigure['key'][]).map((key) => ({
		key,
		label: LABELS[key][language],
		text: texts[key],
	}));
}

/** The figures beside a best time. A record of format 2 has only the whole 3BV and the moves to give them from. */
export const figures: readonly Figure[] = [
	{
		key: '3bvPerSecond',
		label: LABELS['3bvPerSecond'],
		value: ({ '3bv': total, '3bvDone': done = total, ms = 0 }) => (done === undefined ? null : speedOf(done, ms)),
		text: speedText,
	},
	{
		key: 'efficiency',
		label: LABELS.efficiency,
		value: ({ '3bv': total, '3bvDone': done = total, clicks = 0, wasted = 0 }) =>
			done === undefined ? null : efficiencyOf(done, clicks + wasted),
		text: efficiencyText,
	},
];
