// A state holds a game's secrets, so it never passes for a view: neither in a game's own code nor in code for every game.
import type { Audience, Game } from '../../src/core/game.js';
import type { Match } from '../../src/core/match.js';
import type { Random } from '../../src/core/random.js';
import type { GameMove } from '../../src/core/rules.js';
import type { RaceState, RaceView } from '../../src/games/mines/race/rules.js';
import type { Update } from '../../src/host/connection.js';
import type { MinesState, MinesView, NavalState, NavalView, SkylinersState, SkylinersView } from '../../src/index.js';
import type { Frame } from '../../src/terminal/boards/board.js';
import type { BoardProps } from '../../src/web/boards/board.js';

declare const game: Game;
declare const match: Match;
declare const move: GameMove;
declare const audience: Audience;
declare const random: Random;
const view = match.view(0);

view satisfies Update['view'];
// @ts-expect-error: an update carries no state
match.state satisfies Update['view'];
// @ts-expect-error: nor is a move a view
move satisfies Update['view'];

view satisfies Frame['view'];
// @ts-expect-error: a terminal board draws no state
match.state satisfies Frame['view'];

view satisfies BoardProps['view'];
// @ts-expect-error: a browser board draws no state
match.state satisfies BoardProps['view'];

game.narrator.board(view, audience);
// @ts-expect-error: a narrator tells of no state
game.narrator.board(match.state, audience);

game.events(view, view);
// @ts-expect-error: events come from no state
game.events(view, match.state);

(await game.brain()).choose(view, 'hard', random);
// @ts-expect-error: a computer player sees no state
(await game.brain()).choose(match.state, 'hard', random);

declare const views: { mines: MinesView; race: RaceView; naval: NavalView; skyliners: SkylinersView };
declare const states: { mines: MinesState; race: RaceState; naval: NavalState; skyliners: SkylinersState };

views.race satisfies MinesView;
// @ts-expect-error: the state has the mines
states.mines satisfies MinesView;
// @ts-expect-error: the state has every racer's field
states.race satisfies RaceView;
// @ts-expect-error: the state has both fleets
states.naval satisfies NavalView;
// @ts-expect-error: the state has the cities to come
states.skyliners satisfies SkylinersView;
