// The line that shows how far some long work has got.
import type { Context } from '../terminal/context.js';
import { words } from './arena-words.js';

/** The columns of the bar, and the milliseconds between its drawings. */
const BAR = 30;
const PROGRESS_MS = 100;

/** Waits for some work, showing how many of its steps are `done` where there is a terminal to show that on. */
export async function withProgress<Value>(
	{ abilities, language, mode }: Context,
	{ total, done, title = '' }: { total: number; done(): number; title?: string },
	work: Promise<Value>,
): Promise<Value> {
	if (!process.stderr.isTTY || (mode === 'lines' && process.stdout.isTTY)) return work;
	const [full, empty] = abilities.ascii ? '#.' : '━─';
	const text = (count: number): string =>
		`${full.repeat((BAR * count) / total).padEnd(BAR, empty)} ${words[language].progress(count, total)}  ${title}`.trimEnd();
	const show = (): void => void process.stderr.write(`\r${text(done())}`);
	const timer = setInterval(show, PROGRESS_MS);
	show();
	return work.finally(() => {
		clearInterval(timer);
		// The terminal may have echoed ^C after the text.
		process.stderr.write(`\r${' '.repeat(text(total).length + 2)}\r`);
	});
}
