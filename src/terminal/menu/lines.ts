// The menu as numbered lines, for screen readers and pipes.

import type { Game } from '../../core/game.js';
import { explain } from '../../core/refusals.js';
import type { RefusalCode } from '../../core/result.js';
import { alignColumns, fold } from '../../core/text.js';
import { allGames, findListedGame } from '../../games/index.js';
import { type OwnedMatch, releaseIfUnplayable } from '../../node/local-game.js';
import { listScores } from '../../node/storage/records.js';
import { claimSave } from '../../node/storage/saves.js';
import { type Context, Failure, print } from '../context.js';
import { playByLines } from '../lines/play.js';
import { nextLine } from '../lines/reader.js';
import { printReplay } from '../lines/replay.js';
import { recordedMatch } from '../records.js';
import { scoreLines } from '../scores.js';
import { type Entry, gameEntries, homeEntries, switchLanguage } from './entries.js';
import { Form } from './form.js';
import type { Sheet } from './sheet.js';
import { recordEntries, type StoredEntry, savedEntries } from './stored.js';
import type { Going } from './table-forms.js';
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
async function pick<Value>(context: Context, entries: readonly Entry<Value>[]): Promise<Value | undefined> {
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

/** Asks for a stored game, a page at a time, and deletes those that the player asks to. An empty list prints `empty`, its reason. */
async function pickStored<Value>(
	context: Context,
	list: () => Promise<StoredEntry<Value>[]>,
	empty: RefusalCode,
): Promise<Value | undefined> {
	const menu = words[context.language];
	let [entries, top] = [await list(), 0];
	while (entries.length > 0) {
		const rows = entries.slice(top, top + PAGE).map(({ label, detail }) => [label, detail]);
		const left = entries.length - top - rows.length;
		const answer = await ask(context, [...numbered(rows, top + 1), ...(left > 0 ? [menu.more(left)] : [])], menu.pickStored);
		if (answer === undefined || BACK.includes(fold(answer))) return undefined;
		const doomed = DELETE.exec(fold(answer))?.[1];
		const entry = entries[Number(doomed ?? answer) - 1] ?? entries.find(({ label }) => fold(label) === fold(answer));
		if (answer === '') top = left > 0 ? top + PAGE : 0;
		else if (!entry) print(context, [menu.noSuchNumber(entries.length)]);
		else if (!doomed && entry.value !== undefined) return entry.value;
		else {
			const sure = YES.includes(fold((await ask(context, [entry.question], menu.typeYes)) ?? ''));
			print(context, [sure ? await entry.remove() : menu.kept]);
			[entries, top] = [await list(), 0];
		}
	}
	return void print(context, [explain({ code: empty }, context.language)]);
}

/** Asks for a sheet's fields until they are accepted. A number alone moves its field to the next value. */
async function fillIn<Value>(context: Context, form: Sheet<Value>): Promise<Value | undefined> {
	const { language, seed } = context;
	const menu = words[language];
	for (;;) {
		const fields = form.fields(language);
		const answer = await ask(context, numbered(fields.map(({ label, value }) => [label, value])), menu.pickOption);
		if (answer === undefined) return undefined;
		const [, number, value] = /^(\d*)[\s.]*(.*)$/s.exec(answer) ?? [];
		const field = fields[Number(number) - 1];
		const match = answer === '' ? form.start(seed) : undefined;
		if (match?.ok) return match.value;
		const result = match ?? (value ? field?.type(value) : field?.step(1));
		if (result && !result.ok) print(context, [explain(result.refusal, language, form.game)]);
		else if (!field) print(context, [menu.noSuchNumber(fields.length)]);
	}
}

/** Asks for an unfinished game, and takes it over as it stands now, or gives the way to its table. */
async function pickSave(context: Context): Promise<OwnedMatch | Going | undefined> {
	const save = await pickStored(context, () => savedEntries(context), 'nothing-to-resume');
	if (save && 'token' in save) return async () => (await import('../online/sitting.js')).sitDown(context, save);
	const owned = save && (await claimSave(context.store, save));
	const refusal = owned ? releaseIfUnplayable(owned, context.programSettings) : save && { code: 'save-gone' as const };
	return refusal ? void print(context, [explain(refusal, context.language)]) : owned;
}

/** Asks for a game and its table. */
async function pickTable(context: Context, games: readonly Game[]): Promise<Going | undefined> {
	const game = await pick(context, gameEntries(games, context.language));
	return game && fillIn(context, await (await import('./table-forms.js')).tableForm(context, game));
}

/** Asks for a table's link and then for a name, one after the other. A blank line keeps what is there. */
async function pickLink(context: Context): Promise<Going | undefined> {
	const { language } = context;
	const form = (await import('./table-forms.js')).joinForm(context);
	for (const { label, value, type } of form.fields(language)) {
		const answer = await ask(context, [], value ? `${label} (${value}):` : `${label}:`);
		if (answer === undefined || (!answer && !value)) return undefined;
		const typed = answer ? type(answer) : undefined;
		if (typed && !typed.ok) return void print(context, [explain(typed.refusal, language)]);
	}
	const going = form.start();
	return going.ok ? going.value : undefined;
}

/** Plays what was chosen, and says whether the menu goes on: after a game that ended, or a table that could not be reached. */
async function play(context: Context, chosen: OwnedMatch | Going): Promise<boolean> {
	if (typeof chosen !== 'function') return playByLines(context, chosen);
	const sitting = await chosen().catch((error) =>
		error instanceof Failure ? print(context, [error.message]) : Promise.reject(error),
	);
	return !sitting || (await import('../lines/table.js')).tableByLines(context, sitting);
}

/** Runs the menu until the player quits, or leaves a game unfinished. */
export async function menuByLines(context: Context): Promise<void> {
	const games = await allGames();
	print(context, [`Recreio: ${words[context.language].tagline}`]);
	for (;;) {
		const choice = await pick(context, homeEntries(context, games));
		if (choice === undefined || choice === 'quit') return;
		if (choice === 'language') switchLanguage(context);
		else if (choice === 'scores') print(context, scoreLines(games, listScores(context.store), context.language));
		else if (choice === 'replays') {
			const path = await pickStored(context, async () => recordEntries(context, games), 'no-records');
			if (path) await printReplay(context, await recordedMatch(context, path));
		} else {
			const ways = { resume: pickSave, friends: pickTable, join: pickLink };
			const chosen = await (typeof choice === 'string'
				? ways[choice](context, games)
				: fillIn(context, new Form(choice, context.store)));
			if (chosen && !(await play(context, chosen))) return;
		}
	}
}
