// The public face of a game. Its callers may be plain JavaScript, so it checks what the compiler checks inside the program.
import type { AnyEvent } from '../core/events.js';
import { type Game, optionsOf } from '../core/game.js';
import { LANGUAGES } from '../core/language.js';
import { range } from '../core/lists.js';
import { LEVELS } from '../core/players.js';
import { seeded } from '../core/random.js';
import { explain } from '../core/refusals.js';
import { ok, type Refusal, type Refused, refuse } from '../core/result.js';
import { quoted } from '../core/text.js';
import type { PublishedGame } from './types.js';

/** Refuses an argument that is none of its choices. */
function checkChoice<Value>(name: string, value: Value, choices: readonly Value[]): Refused | undefined {
	return choices.includes(value) ? undefined : refuse('bad-choice', { name, text: String(value), allowed: choices.join(', ') });
}

/** Throws for an argument that is none of its choices, in a function that has no result to refuse with. */
function requireChoice(name: string, value: string, choices: readonly string[]): void {
	if (choices.includes(value)) return;
	throw new RangeError(`The ${name} cannot be ${quoted(String(value))}. Choose from: ${choices.join(', ')}.`);
}

/** A game as the library exports it. `checkMove` tells why a value is no kind of move in it. */
export function publish<Options, State, View, Move, Event extends AnyEvent>(
	game: Game<Options, State, View, Move, Event>,
	checkMove: (move: Move) => Refused | undefined,
): PublishedGame<Options, State, View, Move> {
	const { rules } = game;
	// What only an online table needs of the rules is no part of the library.
	const { toMove, moves, play, tick, view, outcome, parse, draw } = rules;
	return {
		...{ toMove, moves, play, view, outcome, parse },
		...(tick && { tick }),
		setup: (options, seed) => rules.setup(options, seed),
		...(draw && { draw: (state: State, move: Move) => checkMove(move) ?? draw(state, move) }),
		resign: (state, seat) =>
			checkChoice('seat', seat, range(game.players.length)) ?? rules.resign?.(state, seat) ?? refuse('unknown-command'),
		format(move, options) {
			const malformed = checkMove(move);
			if (malformed) throw new TypeError(explain(malformed.refusal, 'en', game));
			return rules.format(move, options);
		},
		options: (flags = {}) => optionsOf(game, flags),
		async choose(view, level, seed) {
			requireChoice('level', level, LEVELS);
			return (await game.brain()).choose(view, level, seeded(seed))[0];
		},
		async analyze(text, options, level = 'hard') {
			const chosen = checkChoice('level', level, LEVELS) ?? (options ? ok(options) : optionsOf(game, {}));
			if (!chosen.ok) return chosen;
			const found =
				(await game.brain()).analyze?.({ text, options: chosen.value, level, language: 'en', random: seeded(0) }) ??
				refuse('no-help');
			return found.ok ? ok(found.value.json) : found;
		},
		explain(refusal, language = 'en') {
			requireChoice('language', language, LANGUAGES);
			// A code that has no sentence is given back as it is, so any text will do.
			return explain(refusal as Refusal, language, game);
		},
	};
}
