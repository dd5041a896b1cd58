// A page of text that scrolls.
import { clamp } from '../../core/lists.js';
import type { KeyHelp } from '../../core/screen.js';
import { ACCENT, BOLD, PLAIN } from '../../terminal/style.js';
import { stepOf } from '../../terminal/widgets.js';
import type { Page, Stage } from './stage.js';

/** Text is never set wider than this, which keeps it easy to read. */
const WIDEST = 96;

/** Shows text until a key that does not scroll, and gives that key. Lines that are not indented are headings. */
export async function read(
	stage: Stage,
	title: string,
	subtitle: string,
	linesFor: (width: number) => readonly string[],
	closers: readonly KeyHelp[],
): Promise<string> {
	let top = 0;
	const page = (): Page => {
		const { width, height } = stage.terminal.size;
		const lines = linesFor(Math.min(width - 2, WIDEST));
		const rows = Math.max(3, height - 3);
		const hidden = Math.max(0, lines.length - rows);
		const margin = lines.length < rows ? 1 : 0;
		top = clamp(top, 0, hidden);
		return {
			title,
			subtitle,
			status: [[`${top > 0 ? '▲' : ' '}${top < hidden ? '▼' : ' '}`, ACCENT]],
			size: { width: 30, height: rows },
			keys: [...(hidden > 0 ? [[stage.said.footer.arrows, stage.said.footer.scroll] as const] : []), ...closers],
			draw(surface) {
				for (const [at, line] of lines.slice(top, top + rows).entries())
					surface.put(1, margin + at, line, line.startsWith(' ') ? PLAIN : BOLD);
			},
		};
	};
	for (;;) {
		const { key } = await stage.ask(page);
		const step = stepOf(key);
		if (!step) return key;
		top += step[1] || (Math.abs(step[0]) > 1 ? step[0] : 0);
	}
}
