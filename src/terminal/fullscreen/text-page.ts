// A page of text that scrolls.
import { clamp } from '../../core/lists.js';
import { stepOf } from '../boards/widgets.js';
import { ACCENT, BOLD, PLAIN } from '../device/style.js';
import type { ScreenPage, Shell } from './shell.js';

/** Text is never set wider than this, which keeps it easy to read. */
const WIDEST = 96;

/** Shows text until a key that does not scroll, and says whether that was Ctrl+C, which leaves the program. Lines that are not indented are headings. */
export async function showTextPage(
	shell: Shell,
	title: string,
	subtitle: string,
	linesFor: (width: number) => readonly string[],
): Promise<boolean> {
	const { footer } = shell.messages;
	let top = 0;
	const page = (): ScreenPage => {
		const { width, height } = shell.terminal.size;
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
			keys: [...(hidden > 0 ? [[footer.arrows, footer.scroll] as const] : []), ['ESC', footer.back]],
			draw(surface) {
				for (const [at, line] of lines.slice(top, top + rows).entries())
					surface.put(1, margin + at, line, line.startsWith(' ') ? PLAIN : BOLD);
			},
		};
	};
	for (;;) {
		const { key } = await shell.ask(page);
		const step = stepOf(key);
		if (!step) return key === 'interrupt';
		top += step[1] || (Math.abs(step[0]) > 1 ? step[0] : 0);
	}
}
