// `--help`, for the program and for each command of a game.
import type { Context } from '../app/context.js';
import type { Game } from '../core/game.js';
import { LINE_WIDTH } from '../core/grid.js';
import type { Language } from '../core/language.js';
import type { OptionSpec } from '../core/options.js';
import { glossary, wrap } from '../core/text.js';
import { allGames } from '../games/index.js';
import { ADVISER, COMMON, placeholderOf } from './flags.js';
import type { Route } from './route.js';
import { words } from './words.js';

/** A flag's value is shown beside its name up to this width, and before its meaning beyond it. */
const WIDEST_FLAG = 24;

/** Some flags and what they mean. */
function flagLines(specs: readonly OptionSpec[], language: Language, game?: Game): string[] {
	const common: Readonly<Record<string, string>> = words[language].flags;
	const entries = specs.map((spec): [string, string] => {
		const meaning = (spec === ADVISER ? undefined : game?.words[language].options[spec.name]?.help) ?? common[spec.name];
		const whole = `--${spec.name} ${placeholderOf(spec)}`.trim();
		return whole.length <= WIDEST_FLAG
			? [whole, meaning]
			: [`--${spec.name} ${spec.name[0].toUpperCase()}`, `${placeholderOf(spec)}: ${meaning}`];
	});
	return glossary(entries, LINE_WIDTH);
}

/** The ways to call a game, each with what it does. */
function gameUsage(game: Game, language: Language): [string, string][] {
	const { commands, file } = words[language];
	const tools = Object.entries(game.tools ?? {}).map(([name, { help }]): [string, string] => [
		`recreio ${game.id} ${name}`,
		help[language],
	]);
	return [
		[`recreio ${game.id}`, game.words[language].blurb],
		[`recreio ${game.id} analyze ${file}...`, commands.analyze],
		[`recreio ${game.id} arena`, commands.arena],
		...tools,
	];
}

/** The help for a command of a game, or else for the whole program. */
export async function helpFor({ language, store }: Context, { game, specs, command, tool }: Route): Promise<string[]> {
	const said = words[language];
	const everywhere = ['', `${said.everywhere}:`, ...flagLines(COMMON, language)];
	if (game) {
		const usage = gameUsage(game, language).filter(([call]) => command === 'play' || call.includes(` ${tool ?? command}`));
		const options = ['', `${said.options}:`, ...flagLines(specs, language, game)];
		return [game.words[language].title, '', `${said.usage}:`, ...glossary(usage, LINE_WIDTH), ...options, ...everywhere];
	}
	const games = await allGames();
	const usage: [string, string][] = [
		['recreio', said.commands.menu],
		...games.map((each): [string, string] => [`recreio ${each.id}`, each.words[language].title]),
		[`recreio resume [${said.game}]`, said.commands.resume],
		[`recreio replay ${said.file}|last`, said.commands.replay],
		[`recreio scores [${said.game}]`, said.commands.scores],
		[`recreio ${said.game} analyze ${said.file}...`, said.commands.analyze],
		[`recreio ${said.game} arena`, said.commands.arena],
		...games.flatMap((each) => gameUsage(each, language).slice(3)),
	];
	return [
		said.intro,
		'',
		`${said.usage}:`,
		...glossary(usage, LINE_WIDTH),
		...everywhere,
		'',
		said.more,
		...wrap(said.home(store.home), LINE_WIDTH),
	];
}
