// What the pages about one game share: finding the game that the address names.
import type { VNode } from 'preact';
import type { Game } from '../../core/game.js';
import { findListedGame } from '../../games/index.js';
import { Loading, Trouble } from '../page.js';
import { language } from '../settings.js';
import { useAsync } from '../use-async.js';
import { webWords } from '../words.js';

/** Shows a page once its game has loaded, or says that no game has that name. */
export function WithGame({ name = '', children }: { name?: string; children(game: Game): VNode }): VNode {
	const found = useAsync(async () => ({ name, game: await findListedGame(name) }), [name]);
	if (found?.name !== name) return <Loading />;
	return found.game ? children(found.game) : <Trouble {...webWords[language.value].noPage} />;
}
