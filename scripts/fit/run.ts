// Fits the weights of a game's `hard`, and writes them: npm run fit -- mines|naval [--games N] [--seed N] [--output FILE]
// It never starts from the shipped weights. With no flag it makes them.
import { writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { seeded } from '../../src/core/random.js';
import { weights as minesWeights } from '../../src/games/mines/bot/prospects.js';
import { weights as navalWeights } from '../../src/games/naval/bot/hunt.js';
import { fitMines } from './mines.js';
import { fitNaval } from './naval.js';

/** For each game: its fitter, the weights that this changes, and the games that made the shipped ones. */
const FITTERS = new Map([
	['mines', { fit: fitMines, weights: minesWeights, games: 80_000 }],
	['naval', { fit: fitNaval, weights: navalWeights, games: 5000 }],
]);

/** The games between two lines of progress. */
const REPORT = 2000;

/** Ends the run over a mistake in the command, before it can overwrite the weights. */
function fail(message: string): never {
	console.error(message);
	process.exit(2);
}

/** A flag's value as a whole number. */
function wholeNumber(flag: string, text: string): number {
	return /^\d+$/.test(text) ? Number(text) : fail(`--${flag} takes a whole number, not "${text}".`);
}

/** Some weights as JSON, each to three significant digits. */
function format(weights: object): string {
	return JSON.stringify(weights, (_, value) => (typeof value === 'number' ? Number(value.toPrecision(3)) : value));
}

const { values, positionals } = parseArgs({
	allowPositionals: true,
	options: { games: { type: 'string' }, seed: { type: 'string', default: '1' }, output: { type: 'string' } },
});
const game = positionals.join(' ');
const fitter = FITTERS.get(game) ?? fail(`Name one game to fit: ${[...FITTERS.keys()].join(' or ')}.`);
const games = values.games === undefined ? fitter.games : wholeNumber('games', values.games);
// The arena and the benchmarks play on branches of a seed, so this stream, its trunk, shares no game with them.
fitter.fit(games, seeded(wholeNumber('seed', values.seed)), (played) => {
	if (played % REPORT === 0) console.error(`${played} of ${games} games: ${format(fitter.weights)}`);
});
writeFileSync(values.output ?? `src/games/${game}/bot/weights.json`, `${format(fitter.weights)}\n`);
