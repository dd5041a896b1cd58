// What the tests of the games at an online table share: a match with no host, and a terminal board's screen.
import { optionsOf } from '../../src/core/game.js';
import { chunk } from '../../src/core/lists.js';
import { Match } from '../../src/core/match.js';
import { seeded } from '../../src/core/random.js';
import { must } from '../../src/core/result.js';
import { Canvas } from '../../src/terminal/device/canvas.js';

/** An online match of people, dealt from a stream of chance. */
export function onlineMatch(game, flags = {}, random = seeded(1), seed = 0) {
	const options = must(optionsOf(game, flags));
	const players = Array(options.racers ?? game.players.length).fill('human');
	const deal = game.rules.deal && must(game.rules.deal(options, random));
	return new Match(game, options, { game: game.id, options: game.flags(options), seed, players, online: true, deal });
}

/** The result of a seat's typed move, with any chance drawn from a stream. */
export function playAs(match, seat, text, random = seeded(1)) {
	const { rules } = match.game;
	const move = must(rules.parse(text, match.options));
	const chance = match.mayMove(seat) && rules.draw ? must(rules.draw(match.stateFor(seat), move, random)) : undefined;
	return match.play(move, chance, seat);
}

/** The audience at one seat's device, or a watcher's with null. */
export const audienceAt = (match, seat, more = {}) => ({
	language: 'en',
	players: match.setup.players,
	seats: seat === null ? [] : [seat],
	...more,
});

/** What a seat, or a watcher with null, sees. */
export const viewAt = (match, seat) =>
	seat === null ? (match.game.rules.watch?.(match.state) ?? match.view(0)) : match.view(seat);

/** The room that a window of 80×24 leaves for a board. */
const AREA = { width: 80, height: 21 };

/** A terminal board's frame for a seat or a watcher. */
export function frameAt(board, match, seat, more = {}) {
	const view = viewAt(match, seat);
	const active = seat !== null && match.mayMove(seat);
	const frame = {
		view,
		events: [],
		handOver: false,
		ui: board.start(view, 0),
		active,
		age: Infinity,
		...audienceAt(match, seat, more),
	};
	return { ...frame, ui: board.fit(frame, AREA) };
}

/** The text that a terminal board draws without colour. */
export function drawn(board, frame) {
	const canvas = new Canvas(AREA, { depth: 0, ascii: false });
	board.draw(canvas.surface(), frame);
	return chunk(canvas.glyphs, AREA.width)
		.map((row) => row.join(''))
		.join('\n');
}
