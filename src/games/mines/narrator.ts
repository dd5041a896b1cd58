// Caça-Minas as lines of text and as JSON.
import type { Json } from '../../core/brain.js';
import { eventsOfType, type GameEvent } from '../../core/events.js';
import type { Audience, Narrator } from '../../core/game.js';
import { cellName, LINE_WIDTH, labelledRows } from '../../core/grid.js';
import { decimal, type Language } from '../../core/language.js';
import { chunk, range, sum } from '../../core/lists.js';
import type { MinesEvent } from './events.js';
import { HIDDEN } from './field.js';
import { figuresOf, type LabelledFigure, labelledFigures } from './figures.js';
import type { MinesView } from './rules.js';
import { words } from './words.js';

/** Each cell's mark, row by row; a loss shows every mine that the view has. */
function rowsOf({ marks, questions, layout, end, blast, width }: MinesView, blank: string): string[][] {
	const shown = range(marks.length).map((cell) => {
		const mark = marks[cell];
		if (cell === blast || (end !== 'won' && layout?.[cell])) return '*';
		if (mark === HIDDEN) return questions?.includes(cell) ? '?' : '.';
		if (mark < 0) return 'F';
		return mark === 0 ? blank : String(mark);
	});
	return chunk(shown, width);
}

/** Some figures, on as few lines of some width as hold them. */
export function figureLines(figures: readonly LabelledFigure[], width: number): string[] {
	const lines: string[] = [];
	for (const { label, text } of figures) {
		const longer = `${lines.at(-1)} · ${label} ${text}`;
		if (lines.length > 0 && longer.length <= width) lines[lines.length - 1] = longer;
		else lines.push(`${label} ${text}`);
	}
	return lines;
}

/** The field under its tally. */
function board(view: MinesView, { language }: Audience): string[] {
	const figures = figureLines(labelledFigures(view, language), LINE_WIDTH);
	return [words[language].tally(view.flags, view.mines, view.secondsLeft), ...figures, ...labelledRows(rowsOf(view, ' '))];
}

/** How many cells were opened, or else what the last move did to a flag or a question mark. The end is left for the prompt to tell. */
function news(events: readonly GameEvent<MinesEvent>[], view: MinesView, { language }: Audience): string[] {
	if (view.end) return [];
	const opened = sum(eventsOfType(events, 'opened').map(({ cells }) => cells.length));
	if (opened > 0) return [words[language].opened(opened)];
	const question = eventsOfType(events, 'question').findLast(({ cell }) => cell === view.last);
	if (question) return [words[language].questioned(cellName(question.cell, view), question.on)];
	const flag = eventsOfType(events, 'flag').findLast(({ cell }) => cell === view.last);
	return flag ? [words[language].flagged(cellName(flag.cell, view), flag.on)] : [];
}

/** The result, or a nudge where a player may wonder what the game is waiting for. */
function statusText(view: MinesView, { language, players, names }: Audience): string {
	const messages = words[language];
	const who = names?.[0] ?? (players[0] === 'human' ? messages.you : messages.computer);
	if (view.end === 'won') return messages.won(who, decimal(view.elapsed / 1000, 3, language), view.secondsLeft);
	if (view.end === 'resigned') return players[0] === 'program' ? messages.forfeited(who) : messages.resigned(who);
	if (view.end) return view.blast === undefined ? messages.timeUp : messages.blown(cellName(view.blast, view));
	if (players[0] !== 'human') return '';
	if (view.opened === 0) return messages.start[view.win];
	if (view.win === 'clear') return '';
	if (view.opened === view.marks.length - view.mines) return messages.onlyMinesLeft;
	return view.flags >= view.mines ? messages.wrongFlag : '';
}

/** By how many milliseconds a win was faster than the time to beat; null for any other game. */
function marginOf({ beat, end, elapsed }: MinesView): number | null {
	return beat && end === 'won' ? beat - Math.round(elapsed) : null;
}

/** The time to beat before the first move, and how the game compares with it at the end. */
function challengeText(view: MinesView, language: Language): string {
	if (!view.beat) return '';
	const messages = words[language].challenge;
	const margin = marginOf(view);
	const [time, by] = [view.beat, Math.abs(margin ?? 0)].map((ms) => decimal(ms / 1000, 3, language));
	if (!view.end) return view.clicks === 0 ? messages.start(time) : '';
	if (margin === null) return messages.lost(time);
	if (margin === 0) return messages.tied(time);
	return margin > 0 ? messages.faster(time, by) : messages.slower(time, by);
}

/** How the game stands, and how any challenge does. */
function prompt(view: MinesView, audience: Audience): string {
	return `${statusText(view, audience)} ${challengeText(view, audience.language)}`.trim();
}

/** The time to beat and, at the end, whether it was beaten and by how much. */
function challengeJson(view: MinesView): Json {
	const margin = marginOf(view);
	return { ms: view.beat, ...(view.end && { beaten: margin !== null && margin > 0, margin }) };
}

/** The state for programs. */
function json(view: MinesView): Json {
	const { end, mines, flags, secondsLeft } = view;
	const result = end === 'won' ? 'won' : 'lost';
	const status = end ? result : 'playing';
	const rows = rowsOf(view, '0').map((row) => row.join(''));
	const state = {
		game: 'mines',
		status,
		board: rows,
		mines,
		flags,
		secondsLeft,
		...(view.beat && { beat: challengeJson(view) }),
	};
	const figures = figuresOf(view);
	return figures ? { ...state, ...(end === 'won' ? { score: secondsLeft } : { reason: end }), ...figures } : state;
}

export const narrator: Narrator<MinesView, MinesEvent> = { board, news, prompt, json };
