// The pages that the menu's first page leads to. They are loaded only when one is opened.
import type { Game } from '../../core/game.js';
import { explain } from '../../core/refusals.js';
import { wrap } from '../../core/text.js';
import { allGames, type Cover } from '../../games/index.js';
import { releaseIfUnplayable } from '../../node/local-game.js';
import { listScores } from '../../node/storage/records.js';
import { claimSave } from '../../node/storage/saves.js';
import { hasBoard } from '../boards/index.js';
import type { Next } from '../fullscreen/navigation.js';
import type { Shell } from '../fullscreen/shell.js';
import { read } from '../fullscreen/text-page.js';
import { recordedMatch } from '../records.js';
import { scoreLines } from '../scores.js';
import { type homeEntries, switchLanguage } from './entries.js';
import { Form } from './form.js';
import { fillSheet } from './options.js';
import { recordEntries, savedEntries, type Unfinished } from './stored.js';
import { chooseStored, type Shelf } from './stored-page.js';
import { words } from './words.js';

const EXIT: Next = { to: 'exit' };

/** Shows some text; any key but Ctrl+C goes back. */
async function showText(
	shell: Shell,
	subtitle: string,
	linesFor: (width: number) => readonly string[],
): Promise<Next | undefined> {
	return (await read(shell, 'Recreio', subtitle, linesFor, [['ESC', words[shell.context.language].keys.back]])) === 'interrupt'
		? EXIT
		: undefined;
}

/** Lets the player watch or delete a finished game. */
async function chooseRecord(shell: Shell, games: readonly Game[]): Promise<Next | string | undefined> {
	const { context } = shell;
	const { replays, keys } = words[context.language];
	const shelf: Shelf<string> = {
		subtitle: replays,
		action: keys.watch,
		empty: 'no-records',
		list: async () => recordEntries(context, games),
		open: async (path) => ({ to: 'replay', match: await recordedMatch(context, path) }),
	};
	return chooseStored(shell, shelf, await shelf.list());
}

/** Lets the player go on with an unfinished game, or delete one. A game that is the only one needs no choosing. */
export async function chooseSave(shell: Shell, deleting: boolean): Promise<Next | string | undefined> {
	const { context } = shell;
	const { resume, keys } = words[context.language];
	const shelf: Shelf<Unfinished> = {
		subtitle: resume,
		action: keys.resume,
		empty: 'nothing-to-resume',
		list: () => savedEntries(context),
		async open(save) {
			if ('token' in save) return (await import('./friends.js')).returnToTable(shell, save);
			const owned = await claimSave(context.store, save);
			if (!owned) return explain({ code: 'save-gone' }, context.language);
			const refusal = releaseIfUnplayable(owned, context.programSettings);
			return refusal ? explain(refusal, context.language) : { to: 'play', owned };
		},
	};
	const saves = await shelf.list();
	const only = saves.length === 1 ? saves[0].value : undefined;
	return only && !deleting ? shelf.open(only) : chooseStored(shell, shelf, saves, only !== undefined);
}

/** Opens an entry of the first page. It leads somewhere, comes back with a message, or just comes back. */
export async function openEntry(
	shell: Shell,
	{ value, label }: ReturnType<typeof homeEntries<Cover>>[number],
): Promise<Next | string | undefined> {
	const { context } = shell;
	if (value === 'quit') return EXIT;
	if (value === 'language') return void switchLanguage(context);
	if (value === 'scores') {
		const lines = scoreLines(await allGames(), listScores(context.store), context.language);
		return showText(shell, label, () => lines);
	}
	if (value === 'replays') return chooseRecord(shell, (await allGames()).filter(hasBoard));
	if (value === 'friends') return (await import('./friends.js')).chooseTable(shell, await allGames());
	if (value === 'join') return (await import('./friends.js')).chooseLink(shell);
	if (value === 'resume') return chooseSave(shell, false);
	return fillSheet(shell, new Form((await value.load()).game, context.store), (owned) => ({ to: 'play', owned }));
}

/** Shows the menu's own help. */
export function showMenuHelp(shell: Shell): Promise<Next | undefined> {
	const { help, keys } = words[shell.context.language];
	return showText(shell, keys.help, (width) =>
		help.flatMap((text) => [...wrap(text, width - 2).map((line) => `  ${line}`), '']),
	);
}
