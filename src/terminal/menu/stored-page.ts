// The menu's page of stored games, to open or to delete.
import type { ListedGame } from '../../client/lists/model.js';
import { clientWords } from '../../client/words.js';
import type { KeyHelp } from '../../core/game.js';
import { DIM, WARNING } from '../device/style.js';
import { type Destination, EXIT } from '../fullscreen/navigation.js';
import type { ScreenPage, Shell } from '../fullscreen/shell.js';
import { DELETE_KEYS, drawList, LEAST, navigate } from './list.js';
import type { StoredList } from './stored.js';
import { words } from './words.js';

/** The most columns that the list takes. */
const WIDEST = 110;

/** Lets the player open or delete stored games; ESC goes back. */
export async function chooseStored(
	shell: Shell,
	list: StoredList,
	open: (game: ListedGame) => Promise<Destination | string>,
): Promise<Destination | string | undefined> {
	const { language } = shell.context;
	const { keys, replays } = words[language];
	const [subtitle, action] = list.which === 'finished' ? [replays, keys.watch] : [clientWords[language].resume, keys.resume];
	let [chosen, news] = [0, ''];
	const footer = (): KeyHelp[] => {
		if (list.asking)
			return [
				['Enter', keys.confirm],
				['ESC', keys.cancel],
			];
		const choosing: KeyHelp[] = list.entries.length > 1 ? [[shell.messages.footer.arrows, keys.choose]] : [];
		const opening: KeyHelp[] = list.entries[chosen].game ? [['Enter', action]] : [];
		return [...choosing, ...opening, ['D', keys.delete], ['ESC', shell.messages.footer.back]];
	};
	const page = (): ScreenPage => {
		const { entries, asking } = list;
		return {
			title: 'Recreio',
			subtitle,
			status: [[`${chosen + 1}/${entries.length}`, DIM]],
			size: LEAST,
			// The chosen line is repeated whole, since the list may have to cut it short.
			messages: [asking || news ? [asking ? entries[chosen].question : news, WARNING] : [entries[chosen].detail, DIM]],
			keys: footer(),
			draw: (surface) => drawList(surface, entries, chosen, Math.min(surface.width - 2, WIDEST)),
		};
	};
	while (list.entries.length > 0) {
		const input = await shell.ask(page);
		news = '';
		if (input.key === 'interrupt') return EXIT;
		// The Enter that brought the question does not answer it too.
		if (list.asking && input.doubled) continue;
		if (list.asking) {
			news = (await list.answer(input.key === 'enter')) ?? '';
			chosen = Math.min(chosen, list.entries.length - 1);
		} else if (input.key === 'escape') return undefined;
		else {
			const moved = navigate(input, chosen, list.entries.length);
			chosen = moved.chosen;
			const entry = list.entries[chosen];
			if (moved.opens && entry.game) return open(entry.game);
			if (moved.opens || DELETE_KEYS.includes(input.key)) list.askDelete(entry);
		}
	}
	return news || list.whyEmpty;
}
