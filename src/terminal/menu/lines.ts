// The menu as numbered lines, for screen readers and pipes.
import type { ListedGame } from '../../client/lists/model.js';
import type { Game } from '../../core/game.js';
import { explain } from '../../core/refusals.js';
import { alignColumns, fold } from '../../core/text.js';
import { allGames, findListedGame } from '../../games/index.js';
import { shownScores } from '../../node/storage/records.js';
import type { OwnedMatch } from '../../node/storage/saves.js';
import { type Context, Failure, print } from '../context.js';
import { playByLines } from '../lines/play.js';
import { nextLine } from '../lines/reader.js';
import { printReplay } from '../lines/replay.js';
import type { TableOpener } from '../online/joining.js';
import { recordedMatch } from '../records.js';
import { scoreLines } from '../scores.js';
import { gameEntries, homeEntries, type MenuEntry, switchLanguage } from './entries.js';
import { gameForm } from './game-form.js';
import type { MenuForm } from './menu-form.js';
import { resumeListed, StoredList } from './stored.js';
import { words } from './words.js';

/** How many stored games are listed at a time. */
const PAGE = 20;

/** The typed words of a list of stored games, folded. */
const DELETE = /^(?:delete|apagar|excluir|d) ?(\d+)$/;
const BACK = ['back', 'voltar'];
const YES = ['yes', 'y', 'sim', 's'];

/** Rows as lines, numbered from `first`. */
function numbered(rows: readonly (readonly string[])[], first = 1): string[] {
	return ['', ...alignColumns(rows.map((row, at) => [`${first + at}.`, ...row]))];
}

/** Prints some lines and a question, and gives the answer; undefined when the player quits or the input ends. */
async function ask(context: Context, lines: readonly string[], question: string): Promise<string | undefined> {
	print(context, [...lines, question]);
	for (let line = await nextLine(); line; line = await nextLine()) {
		if (line.ok) return ['quit', 'sair'].includes(fold(line.value)) ? undefined : line.value.trim();
		print(context, [explain(line.refusal, context.language)]);
	}
	return undefined;
}

/** Asks for one of some entries, by its number or its name. */
async function pick<Value>(context: Context, entries: readonly MenuEntry<Value>[]): Promise<Value | undefined> {
	const menu = words[context.language];
	for (;;) {
		const answer = await ask(context, numbered(entries.map(({ label, detail }) => [label, detail])), menu.pick);
		if (answer === undefined) return undefined;
		const game = await findListedGame(answer);
		const entry =
			entries[Number(answer) - 1] ?? entries.find(({ label, value }) => fold(label) === fold(answer) || value === game);
		if (entry) return entry.value;
		print(context, [menu.noSuchNumber(entries.length)]);
	}
}

/** Asks for a stored game, a page at a time, and deletes those that the player asks to. An empty list says so. */
async function pickStored(context: Context, which: 'unfinished' | 'finished'): Promise<ListedGame | undefined> {
	const menu = words[context.language];
	const list = await StoredList.read(context, which);
	for (let top = 0; list.entries.length > 0; ) {
		const { entries } = list;
		const rows = entries.slice(top, top + PAGE).map(({ label, detail }) => [label, detail]);
		const left = entries.length - top - rows.length;
		const answer = await ask(context, [...numbered(rows, top + 1), ...(left > 0 ? [menu.more(left)] : [])], menu.pickStored);
		if (answer === undefined || BACK.includes(fold(answer))) return undefined;
		const doomed = DELETE.exec(fold(answer))?.[1];
		const entry = entries[Number(doomed ?? answer) - 1] ?? entries.find(({ label }) => fold(label) === fold(answer));
		if (answer === '') top = left > 0 ? top + PAGE : 0;
		else if (!entry) print(context, [menu.noSuchNumber(entries.length)]);
		else if (!doomed && entry.game) return entry.game;
		else {
			list.askDelete(entry);
			const sure = YES.includes(fold((await ask(context, [entry.question], menu.typeYes)) ?? ''));
			print(context, [(await list.answer(sure)) ?? menu.kept]);
			top = 0;
		}
	}
	return void print(context, [list.whyEmpty]);
}

/** Asks for a form's fields until they are accepted. A number alone moves its field to the next value. */
async function fillIn<Value>(context: Context, form: MenuForm<Value>): Promise<Value | undefined> {
	const { language } = context;
	const menu = words[language];
	for (;;) {
		const fields = form.fields(language);
		const answer = await ask(context, numbered(fields.map(({ label, value }) => [label, value])), menu.pickOption);
		if (answer === undefined) return undefined;
		const [, number, value] = /^(\d*)[\s.]*(.*)$/s.exec(answer) ?? [];
		const field = fields[Number(number) - 1];
		const match = answer === '' ? form.start() : undefined;
		if (match?.ok) return match.value;
		const result = match ?? (value ? field?.type(value) : field?.step(1));
		if (result && !result.ok) print(context, [explain(result.refusal, language, form.game)]);
		else if (!field) print(context, [menu.noSuchNumber(fields.length)]);
	}
}

/** Asks for an unfinished game, and takes it over as it stands now, or gives the way to its table. */
async function pickSave(context: Context): Promise<OwnedMatch | TableOpener | undefined> {
	const game = await pickStored(context, 'unfinished');
	const resumed = game && (await resumeListed(context, game));
	return resumed?.ok === false ? void print(context, [explain(resumed.refusal, context.language)]) : resumed?.value;
}

/** Asks for a game and its table. */
async function pickTable(context: Context, games: readonly Game[]): Promise<TableOpener | undefined> {
	const game = await pick(context, gameEntries(games, context.language));
	return game && fillIn(context, await (await import('./table-forms.js')).tableForm(context, game));
}

/** Asks for a table's link and then for a name, one after the other. A blank line keeps what is there. */
async function pickLink(context: Context): Promise<TableOpener | undefined> {
	const { language } = context;
	const form = (await import('./table-forms.js')).joinForm(context);
	for (const { label, value, type } of form.fields(language)) {
		const answer = await ask(context, [], value ? `${label} (${value}):` : `${label}:`);
		if (answer === undefined || (!answer && !value)) return undefined;
		const typed = answer ? type(answer) : undefined;
		if (typed && !typed.ok) return void print(context, [explain(typed.refusal, language)]);
	}
	const open = form.start();
	return open.ok ? open.value : undefined;
}

/** Plays what was chosen, and says whether the menu goes on: after a game that ended, or a table that could not be reached. */
async function play(context: Context, chosen: OwnedMatch | TableOpener): Promise<boolean> {
	if (typeof chosen !== 'function') return playByLines(context, chosen);
	const joined = await chosen().catch((error) =>
		error instanceof Failure ? print(context, [error.message]) : Promise.reject(error),
	);
	return !joined || (await import('../lines/table.js')).tableByLines(context, joined);
}

/** Runs the menu until the player quits, or leaves a game unfinished. */
export async function menuByLines(context: Context): Promise<void> {
	const games = await allGames();
	print(context, [`Recreio: ${words[context.language].tagline}`]);
	for (;;) {
		const choice = await pick(context, homeEntries(context, games));
		if (choice === undefined || choice === 'quit') return;
		if (choice === 'language') switchLanguage(context);
		else if (choice === 'scores') print(context, scoreLines(games, await shownScores(context.store, games), context.language));
		else if (choice === 'replays') {
			const record = await pickStored(context, 'finished');
			if (record) await printReplay(context, await recordedMatch(context, record.id));
		} else {
			const ways = { resume: pickSave, friends: pickTable, join: pickLink };
			const chosen = await (typeof choice === 'string'
				? ways[choice](context, games)
				: fillIn(context, gameForm(context, choice)));
			if (chosen && !(await play(context, chosen))) return;
		}
	}
}
