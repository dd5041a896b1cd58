// A list to choose from, on the full screen.
import { clamp } from '../../core/lists.js';
import { fitText, padText, textWidth } from '../../core/text-width.js';
import { acts, centred, stepOf } from '../boards/widgets.js';
import { ACCENT, BOLD, DIM, INVERSE, PLAIN } from '../device/style.js';
import type { Input, Surface } from '../device/surface.js';

/** The columns that a list takes. */
export const LIST_WIDTH = 72;

/** The least area that any list needs. */
export const LEAST = { width: 30, height: 5 };

/** The keys that ask to delete a stored game. */
export const DELETE_KEYS = ['d', 'delete'];

/** A line of a list. */
interface ListRow {
	readonly label: string;
	readonly detail: string;
}

/** Draws rows in the middle of a surface, scrolled so that the chosen one shows. The mouse reports a row's number. */
export function drawList(surface: Surface, rows: readonly ListRow[], chosen: number, width = LIST_WIDTH, quiet = true): void {
	const area = centred(surface, { width, height: rows.length });
	const top = clamp(chosen - (area.height >> 1), 0, rows.length - area.height);
	const margin = Math.max(...[...new Set(rows.map(({ label }) => label))].map(textWidth)) + 2;
	for (const [y, { label, detail }] of rows.slice(top, top + area.height).entries()) {
		const at = top + y;
		const on = at === chosen;
		area.put(0, y, (on ? '►' : '').padEnd(width), ACCENT, at);
		area.put(2, y, padText(` ${label}`, margin), on ? ACCENT | INVERSE | BOLD : PLAIN);
		area.put(margin + 4, y, fitText(detail, area.width - margin - 4), on ? (quiet ? PLAIN : BOLD) : quiet ? DIM : PLAIN);
	}
}

/** The row that an input leads to, and whether it opens that row. The arrows go round the ends. */
export function navigate({ key, target }: Input, chosen: number, count: number): { chosen: number; opens: boolean } {
	if (key === 'click' && target !== undefined) return { chosen: target, opens: true };
	const down = key === 'tab' ? 1 : (stepOf(key)?.[1] ?? 0);
	return { chosen: Math.abs(down) > 1 ? clamp(chosen + down, 0, count - 1) : (chosen + down + count) % count, opens: acts(key) };
}
