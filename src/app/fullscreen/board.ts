// What playing and replaying share on the full screen.
import type { Game } from '../../core/game.js';
import type { Match } from '../../core/match.js';
import type { KeyHelp } from '../../core/screen.js';
import { helpLines } from '../help.js';
import { read } from './reading.js';
import { EXIT_KEYS, type Stage } from './stage.js';

/** Where a page leads: out of the program, to the menu, or to a game to play or to replay. */
export type Next =
	{ readonly to: 'exit' | 'menu' } | { readonly to: 'play' | 'replay'; readonly match: Match; readonly source?: string };

/** The left of a game's title line. */
export function titleOf({ context, said }: Stage, { game, options, practice }: Match): { title: string; subtitle: string } {
	const { title, describe } = game.words[context.language];
	return { title, subtitle: (practice ? `${said.practice} · ` : '') + describe(options) };
}

/** The two keys that end every game's footer. */
export function lastKeys({ said: { footer } }: Stage): KeyHelp[] {
	return [
		['?', footer.help],
		['ESC', footer.leave],
	];
}

/** Shows a game's help, and says whether the player left the program from it. */
export async function showHelp(stage: Stage, game: Game, way: 'keys' | 'replay'): Promise<boolean> {
	const { footer } = stage.said;
	const { language } = stage.context;
	const closers: KeyHelp[] = [
		['?', footer.close],
		['ESC', footer.leave],
	];
	return EXIT_KEYS.includes(
		await read(stage, game.words[language].title, footer.help, (width) => helpLines(game, language, way, width), closers),
	);
}
