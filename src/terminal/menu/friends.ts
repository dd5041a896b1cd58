// The pages of the full-screen menu that lead to an online table.
import { tableWords } from '../../client/table/words.js';
import type { Game } from '../../core/game.js';
import { putCentred } from '../boards/widgets.js';
import { type Destination, EXIT } from '../fullscreen/navigation.js';
import type { Shell } from '../fullscreen/shell.js';
import type { TableOpener } from '../online/joining.js';
import { words as onlineWords } from '../online/words.js';
import { gameEntries } from './entries.js';
import { fillForm } from './form-page.js';
import { drawList, LEAST, navigate } from './list.js';
import { joinForm, tableForm } from './table-forms.js';
import { words } from './words.js';

/** Goes to a table, and says so for the moment that it takes. */
export async function goToTable(shell: Shell, open: TableOpener): Promise<Destination> {
	const { connecting } = onlineWords[shell.context.language];
	shell.show({
		title: 'Recreio',
		size: LEAST,
		keys: [],
		draw: (surface) => putCentred(surface, surface.height >> 1, connecting),
	});
	return { to: 'table', joined: await open() };
}

/** Asks for a link and a name, and goes to that table; ESC goes back. */
export function chooseLink(shell: Shell): Promise<Destination | undefined> {
	return fillForm(shell, joinForm(shell.context), (open) => goToTable(shell, open));
}

/** Asks for a game, then for its seats and options, and makes the table; ESC goes back. */
export async function chooseTable(shell: Shell, games: readonly Game[]): Promise<Destination | undefined> {
	const { context } = shell;
	const [{ keys }, { friends }] = [words[context.language], tableWords[context.language]];
	const entries = gameEntries(games, context.language);
	for (let chosen = 0; ; ) {
		const input = await shell.ask(() => ({
			title: 'Recreio',
			subtitle: friends,
			size: LEAST,
			keys: [
				[shell.messages.footer.arrows, keys.choose],
				['Enter', keys.open],
				['ESC', shell.messages.footer.back],
			],
			draw: (surface) => drawList(surface, entries, chosen),
		}));
		if (input.key === 'interrupt') return EXIT;
		if (input.key === 'escape') return undefined;
		const moved = navigate(input, chosen, entries.length);
		chosen = moved.chosen;
		const next =
			moved.opens && (await fillForm(shell, await tableForm(context, games[chosen]), (open) => goToTable(shell, open)));
		if (next) return next;
	}
}
