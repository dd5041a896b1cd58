// What was last chosen for a game, which is what one tap on the home page plays.
import { presetSpec } from '../../../client/forms/options.js';
import type { Game } from '../../../core/game.js';
import { must } from '../../../core/result.js';
import type { GameChoices } from '../../../host/new-match.js';
import { choicesOf } from '../../addresses.js';
import { settings } from '../../settings.js';

/** The choices of last time and their query; a newcomer's if there were none, or if they no longer make sense. */
export function lastChoices(game: Game): { choices: GameChoices; query: string } {
	const first = presetSpec(game.options) ? 'preset=standard' : '';
	const query = settings.value.lastOptions[game.id] ?? first;
	const last = choicesOf(game, new URLSearchParams(query));
	return last.ok ? { choices: last.value, query } : { choices: must(choicesOf(game, new URLSearchParams(first))), query: first };
}

/** The address of a new game. */
export function playAddress(game: Game, query: string): string {
	return query ? `#/${game.id}?${query}` : `#/${game.id}`;
}
